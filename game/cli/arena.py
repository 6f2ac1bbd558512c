"""`arena`: two players meet in pairs of games, and the first one's score is printed."""

import argparse
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tqdm import tqdm

from game.analysis.factory import engine_for
from game.analysis.kernel_engine import KernelEngine
from game.bots.arena import Mover, Tally, bot_mover, play_pair_from, random_mover, uct_mover
from game.bots.ratings import LOWEST_RATING, NoSuchBot, rated_strength
from game.cli.interrupts import interruptibly
from game.cli.output import complain
from game.cli.thinking import read_ms, read_seed, whole_number
from game.core.language import _
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.core.round import Round, quoted
from game.core.rules import AnyRules
from game.learn.deals import fair_start

MOST_PAIRS = 1_000_000
WRONG_COMMAND_LINE = 2
LEVELS = tuple(map(str, BOT_LEVELS))
RATING = re.compile("[0-9]{3,5}")


@dataclass(frozen=True)
class Entrant:
    kind: str
    ms: int | None

    @staticmethod
    def read(text: str) -> "Entrant":
        kind, timed, ms = text.partition(":")
        if kind not in ("random", "uct", *LEVELS) and not RATING.fullmatch(kind):
            message = _("“{text}” is not a player: use a level from 1 to 8, a rating from {lowest} up, random or uct")
            raise argparse.ArgumentTypeError(message.format(text=quoted(kind), lowest=LOWEST_RATING))
        return Entrant(kind, read_ms(ms) if timed else None)

    def __str__(self) -> str:
        return f"{self.kind}:{self.ms}" if self.ms else self.kind

    def mover(self, rules: AnyRules) -> Mover:
        """Raises `NoSuchBot`."""
        seconds = self.ms / 1000 if self.ms else None
        if self.kind == "random":
            return random_mover
        if self.kind in LEVELS:
            return bot_mover(rules, int(self.kind), seconds)
        if self.kind != "uct":
            return bot_mover(rules, rated_strength(TITLES[rules.id], int(self.kind)), seconds)
        if not isinstance(engine := engine_for(rules), KernelEngine):
            sys.exit(_("UCT needs a kernel, and {game} has none").format(game=rules.id))
        return uct_mover(engine, seconds)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    player = _("a level, a rating, random or uct; add the milliseconds for a move like this: 8:50")
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("player", type=Entrant.read, help=player)
    parser.add_argument("opponent", type=Entrant.read)
    parser.add_argument(
        "--pairs", type=whole_number(1, MOST_PAIRS), default=50, metavar="N", help=_("how many pairs of games to play")
    )
    parser.add_argument("--fair", action="store_true", help=_("play from fair starts, as the ratings were measured"))
    parser.add_argument("--single-rounds", action="store_true", help=_("play single rounds, not whole matches"))
    parser.add_argument(
        "--seed", type=read_seed, default=0, metavar="S", help=_("the first pair's seed; each later pair adds one")
    )


def run(options: argparse.Namespace) -> int:
    title = TITLES[options.game]
    rules = title.rules
    try:
        movers = [options.player.mover(rules), options.opponent.mover(rules)]
    except NoSuchBot as error:
        complain(str(error))
        return WRONG_COMMAND_LINE
    whole = not options.single_rounds
    scores: list[float] = []
    # A long run can be stopped with its score so far, and taken up again from the next pair's seed.
    with suppress(KeyboardInterrupt), tqdm(range(options.seed, options.seed + options.pairs), unit="pair") as seeds:
        for seed in seeds:
            random = Random(seed)
            start = fair_start(title, random) if options.fair else Round.begin(rules, rules.deal(random))
            scores += interruptibly(play_pair_from, start, movers, random, whole)
            seeds.set_postfix_str(f"{Tally.of(scores).score:.1%}", refresh=False)
    if scores:
        print(_summary(options.player, options.opponent, Tally.of(scores)))
    return 0 if len(scores) == 2 * options.pairs else 1


def _summary(player: Entrant, opponent: Entrant, tally: Tally) -> str:
    low, high = tally.interval
    return _(
        "{player} scores {score} against {opponent} (95% interval {low} to {high}): "
        "{won} won, {shared} shared, {lost} lost"
    ).format(
        player=player,
        opponent=opponent,
        score=f"{tally.score:.1%}",
        low=f"{low:.1%}",
        high=f"{high:.1%}",
        won=tally.won,
        shared=tally.shared,
        lost=tally.lost,
    )
