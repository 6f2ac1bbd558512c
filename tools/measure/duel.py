"""This checkout's bot against another checkout's: `python -m tools.measure.duel GAME FOLDER`.

Each bot has one thread and is timed by its own processor time. Matches come in pairs with the seats swapped. With
--sprt the run stops once a sequential test has decided. With --log it can be stopped and resumed. Both checkouts must
be built, for the Python that runs this.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from tqdm import trange

from game.bots.arena import Mover, Tally, play_pair_from
from game.core.match import BOT_LEVELS
from game.core.record import write_record
from game.core.registry import TITLES
from game.core.round import AnyRound, Round
from game.learn.deals import fair_start
from tools.measure.checkouts import HERE, checkout_folder, running_in
from tools.measure.command_line import positive, score_text
from tools.measure.sprt import BOUND, Sprt

PLAYER = Path(__file__).with_name("duel_player.py")


@contextmanager
def bot_of(checkout: Path, game: str, level: int, seconds: float) -> Iterator[Mover]:
    """A bot in a process of its own, which imports the game from that checkout."""
    with running_in(checkout, PLAYER, game, level, seconds) as ask:

        def move(played: AnyRound, random: Random, lead: int | None) -> Any:
            return played.rules.read(ask([write_record(played), lead, random.getrandbits(32)]))

        yield move


def logged_pairs(log: Path | None, settings: dict[str, Any]) -> list[list[float]]:
    """The scores of the pairs that were already played with these settings."""
    if log is None or not log.exists():
        return []
    rows = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    return [row["scores"] for row in rows if row["settings"] == settings]


def report(pairs: Sequence[Sequence[float]], sprt: Sprt | None) -> str:
    text = score_text(Tally.of([score for pair in pairs for score in pair]))
    if sprt is None:
        return text
    means = [fmean(pair) for pair in pairs]
    verdict = {True: "accepted", False: "rejected", None: "undecided"}[sprt.accepts(means)]
    return f"{text}; {verdict}, log-likelihood ratio {sprt.log_likelihood_ratio(means):.2f} of ±{BOUND:.2f}"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.duel", description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("folder", type=checkout_folder, help="the other checkout")
    parser.add_argument("--level", type=int, choices=BOT_LEVELS, default=BOT_LEVELS[-1], help="of both bots")
    parser.add_argument("--ms", type=float, default=100, help="for each move")
    parser.add_argument("--pairs", type=positive, default=100, help="at most")
    parser.add_argument("--fair", action="store_true", help="play from fair starts")
    parser.add_argument("--sprt", type=float, nargs=2, metavar=("LOW", "HIGH"), help="the two gains to test, in Elo")
    parser.add_argument("--log", type=Path, help="a file that keeps the results; use a new one after any change")
    options = parser.parse_args()
    if options.ms <= 0:
        parser.error("--ms must be above 0")
    if options.sprt and options.sprt[0] >= options.sprt[1]:
        parser.error("--sprt takes the lower gain first")
    return options


def main() -> None:
    options = _options()
    other = options.folder
    settings = {"game": options.game, "against": str(other), "level": options.level, "ms": options.ms}
    if options.fair:
        settings["fair"] = True
    title = TITLES[options.game]
    sprt = Sprt(*options.sprt) if options.sprt else None
    pairs = logged_pairs(options.log, settings)
    bot = (options.game, options.level, options.ms / 1000)
    with bot_of(HERE, *bot) as ours, bot_of(other, *bot) as theirs:
        for seed in trange(len(pairs), options.pairs, unit="pair", disable=None):
            if sprt and sprt.accepts([fmean(pair) for pair in pairs]) is not None:
                break
            random = Random(seed)
            start = fair_start(title, random) if options.fair else Round.begin(title.rules, title.rules.deal(random))
            pairs.append(play_pair_from(start, [ours, theirs], random))
            if options.log:
                with options.log.open("a", encoding="utf-8") as log:
                    print(json.dumps({"settings": settings, "scores": pairs[-1]}), file=log)
    print(report(pairs, sprt))


if __name__ == "__main__":
    main()
