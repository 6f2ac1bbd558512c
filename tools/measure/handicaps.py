"""What a bot scores, with the suggested handicap, against one two levels higher: `python -m tools.measure.handicaps`.

The matches begin as those of the window do, and their seeds are not those that graded the starts or fitted the worths.
"""

import argparse
from itertools import cycle, islice, product
from random import Random

from game.bots.arena import Tally
from game.bots.ratings import Scale, scale_of
from game.club.handicaps import suggest
from game.core.handicap import Handicap
from game.core.match import SIDES
from game.core.registry import TITLES, Title
from game.scenes.play.starting import dealt_match
from tools.levels.bot_matches import amber_score, bots
from tools.measure.command_line import positive, score_text

LEVELS = (1, 2, 3, 4)
TARGET = (0.35, 0.65)


def measure(title: Title, scale: Scale, level: int, matches: int) -> tuple[Handicap, Tally]:
    random, players = Random(f"measure {level}"), bots(level, level + 2)
    handicap = suggest(title, [scale.rating_of(level), scale.rating_of(level + 2)])
    # Each side starts as often with either of two head starts that take turns.
    terms = islice(cycle(product((handicap, handicap.for_rematch()), SIDES)), matches)
    starts = (dealt_match(title.id, players, starter, 0, each, random=random) for each, starter in terms)
    return handicap, Tally.of([amber_score(match, random) for match in starts])


def report(title: Title, scale: Scale, matches: int) -> bool:
    """Prints a line for each level. Returns whether every score is on target."""
    scores = []
    for level in LEVELS:
        handicap, tally = measure(title, scale, level, matches)
        given = f"+{handicap.head_start[0]}" if handicap.head_start[0] else handicap.edge[0].name.lower()
        if handicap.next_head_start:
            given += f" and +{handicap.next_head_start[0]} by turns"
        print(f"{title.id} {level} v {level + 2}, {given}: {score_text(tally)}", flush=True)
        scores.append(tally.score)
    return all(TARGET[0] <= score <= TARGET[1] for score in scores)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(TITLES), metavar="GAME")
    parser.add_argument("--matches", type=positive, default=200, help="for each level")
    options = parser.parse_args()
    titles = [TITLES.get(game) or parser.error(f"{game} is not a game") for game in options.games]
    met = [report(title, scale, options.matches) for title in titles if (scale := scale_of(title))]
    raise SystemExit(not all(met))
