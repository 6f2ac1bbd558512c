"""A bot that `tools.measure.duel` runs inside a checkout. It may use only what every release since 1.0.0 has.

The arguments are the game, the level and the seconds a move. It first prints where its `game` package lies. Then it
answers each line of JSON, which holds a record, the lead and a seed, with a move.
"""

import json
import sys
from random import Random

import game
from game.bots.arena import bot_mover
from game.core.record import read_record
from game.core.registry import TITLES


def main() -> None:
    rules = TITLES[sys.argv[1]].rules
    mover = bot_mover(rules, int(sys.argv[2]), float(sys.argv[3]))
    print(json.dumps(game.__file__), flush=True)
    known, played = "", None
    for line in sys.stdin:
        record, lead, seed = json.loads(line)
        # To read the whole record for every move would take longer than a short search.
        if played is None or not record.startswith(f"{known} "):
            known, played = record, read_record(record)
        for word in record.removeprefix(known).split():
            played = played.play(rules.read(word))
        known = record
        print(json.dumps(rules.write(mover(played, Random(seed), lead))), flush=True)


if __name__ == "__main__":
    main()
