"""Random consistent positions, most of which no play could reach."""

from contextlib import suppress

from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Illegal, Seat
from game.titles.konigsberg import position_text as konigsberg
from game.titles.konigsberg.islands import DEEP_BRIDGES, GAPS, ISLANDS, Bridge
from game.titles.rhombus import position_text as rhombus
from game.titles.rhombus.cover import Cover
from game.titles.rhombus.lattice import CORNERS, Colour, Tile
from game.titles.singer import position_text as singer
from game.titles.singer.stage import CELLS


def random_position(game, random):
    while True:
        with suppress(Illegal):
            return read_record(f"{game} {_SETUPS[game](random)}")


def _clock(random):
    slots = [random.choice([piece, piece, 0]) for piece in random.sample(range(1, 13), 12)]
    last = random.choice([*range(13), "passed", "passed", "both-passed"])
    return f"{','.join(map(str, slots))};{random.randrange(2)};{last}"


def _konigsberg(random):
    gaps = random.sample(GAPS, random.randint(0, len(GAPS)))
    bridges = frozenset(Bridge(*random.sample(gap, 2), index < DEEP_BRIDGES) for index, gap in enumerate(gaps))
    return konigsberg.Setup(random.sample(ISLANDS, 2), bridges, random.choice(list(Seat)))


def _singer(random):
    played = Round.begin(TITLES["singer"].rules)
    for _pillar in range(6):
        played = played.play(random.choice(played.legal_moves))
    free = [cell for cell in CELLS if cell not in played.position.pillars]
    cells = random.sample(free, 12)
    microphones = frozenset(cells[: random.randint(0, 6)]), frozenset(cells[6 : random.randint(6, 12)])
    score = random.randint(0, 5), random.randint(0, 4)
    return singer.Setup(played.position.pillars, random.sample(free, 2), microphones, score, random.choice(list(Seat)))


def _rhombus(random):
    """The colours come in any order. Half of the pictures stretch as far as they can from 0,0."""
    shapes = rhombus.shapes_by_colour(mirrored=random.random() < 0.5)
    colours = random.sample(list(Colour) * 12, random.randint(1, 36))
    across, up = random.choice([(0, 0)] * 6 + [(1, 0), (-1, 0), (1, 1), (-1, -1), (0, 1), (0, -1)])
    tiles, cover = [], Cover.of([])
    for colour in colours:
        shape = shapes[colour]
        near = {Tile(colour, shape, x - dx, y - dy) for x, y in cover.points or [(0, 0)] for dx, dy in CORNERS[shape]}
        ranked = sorted(sorted(near), key=lambda tile: across * tile.x + up * tile.y + random.random())
        tiles.append(next(tile for tile in ranked if not tiles or not cover.refusal(tile)))
        cover.add(tiles[-1])
    first = [0, 0, 0]
    left = [12 - colours.count(colour) for colour in Colour]
    while sum(first) < sum(left) // 2:
        owed = [index for index in range(3) if left[index] - first[index] > 6]
        first[random.choice(owed or [index for index in range(3) if first[index] < min(6, left[index])])] += 1
    return rhombus.Setup(tiles, (first, [total - held for total, held in zip(left, first, strict=True)]))


_SETUPS = {"clock": _clock, "rhombus": _rhombus, "singer": _singer, "konigsberg": _konigsberg}
