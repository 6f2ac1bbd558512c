"""The hole that the table draws is the one for which the rules refuse a tile."""

from random import Random

from game.core.record import read_record
from game.titles.rhombus.lattice import CORNERS, Colour, Shape, Tile

WITH_A_BAY = "rhombus bT0,0 rR0,0 rR0,-2 bT-1,1 rR-1,-3 oL-1,-3 oL1,3 oL1,5 oL-1,1 rR1,3"


def test_a_tile_closes_off_triangles_just_when_it_is_refused_for_a_hole():
    random, played, holes = Random(1), read_record(WITH_A_BAY), 0
    while played.ply < 24:
        played = played.play(random.choice(played.legal_moves))
        position = played.position
        points = {corner for tile in position.tiles for corner in tile.corners}
        for tile in {Tile(Colour.BLUE, Shape.T, x - dx, y - dy) for x, y in points for dx, dy in CORNERS[Shape.T]}:
            if position.slants_bound and position.adjoins(tile) and not position.overlaps(tile):
                refused = played.refusal(tile) == "That would leave a hole"
                assert bool(position.hole(tile)) == refused, tile
                holes += refused
    assert holes
