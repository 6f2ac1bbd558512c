"""Measure each animal's style: `python -m tools.measure.styles GAME`.

Levels 1 to 7 all move in the same positions, taken from rounds that they played from fair starts. A move's figure for
a trait is its percentile among the moves that do not end the round, so a random one gets 50 on average. Positions
where all of those tie are left out.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any

from game.analysis.factory import engine_for
from game.analysis.kernel_engine import KernelEngine
from game.bots.scored import ScoredBotEngine
from game.bots.styles import STYLES, Style, Trait, Traits
from game.core.registry import TITLES, Title
from game.core.round import AnyRound
from game.learn.deals import fair_start
from game.search.kernel import SearchState
from game.search.limits import Limits
from game.titles.clock.engine.traits import ClockTraits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.traits import WalkTraits
from tools.measure.command_line import positive

SAMPLING_LEVELS = (3, 4, 5)


def traits_of(engine: KernelEngine[Any, Any], played: AnyRound) -> Traits:
    if isinstance(engine, KonigsbergEngine):
        with engine.analysing(played, Limits()) as analysis:
            return WalkTraits(analysis)
    if isinstance(engine, ScoredBotEngine):
        return engine.traits(engine.board(played))
    return ClockTraits(played.position, {move: played.play(move) for move in played.legal_moves})


def positions(title: Title, engine: KernelEngine[Any, Any], count: int) -> Iterator[AnyRound]:
    """Every third position of round after round, so that both seats have their turn."""
    random = Random(0)
    played = fair_start(title, random)
    while count:
        if played.outcome:
            played = fair_start(title, random)
        if played.ply % 3 == 2 and len(played.legal_moves) > 1:
            count -= 1
            yield played
        played = played.play(engine.choose(played, random.choice(SAMPLING_LEVELS), random, Limits()))


def continuing_moves(state: SearchState) -> Iterator[int]:
    for move in state.legal_moves():
        state.push(move)
        ends = state.status().result is not None
        state.pop()
        if not ends:
            yield move


def percentile(amount: float, amounts: Sequence[float]) -> float:
    """A tie counts as half."""
    return 100 * fmean((other < amount) + (other == amount) / 2 for other in amounts)


def measure(title: Title, count: int) -> dict[Trait, dict[int, float]]:
    """For each trait, each level's mean percentile."""
    engine = engine_for(title.rules)
    assert isinstance(engine, KernelEngine)
    found: dict[Trait, dict[int, list[float]]] = {trait: defaultdict(list) for trait in Trait}
    for number, played in enumerate(positions(title, engine, count)):
        chosen = {level: engine.choose(played, level, Random(f"{number} {level}"), Limits()) for level in STYLES}
        packed = {engine.decode(played.position, move): move for move in continuing_moves(engine.board(played))}
        traits = traits_of(engine, played)
        for trait in Trait:
            amounts = {move: traits.measure(trait)(packed[move]) for move in packed}
            if len(set(amounts.values())) > 1:
                for level, move in chosen.items():
                    if move in amounts:
                        found[trait][level].append(percentile(amounts[move], list(amounts.values())))
    return {trait: {level: fmean(each) for level, each in levels.items()} for trait, levels in found.items()}


def report(level: int, style: Style, by_level: dict[int, float]) -> str:
    if not by_level:
        return f"{level} {style.name}: no position told the moves apart"
    others = [figure for other, figure in by_level.items() if other != level]
    place = 1 + sum(style.sign * figure > style.sign * by_level[level] for figure in others)
    figures = f"{style.trait.value} {by_level[level]:.0f}, against {fmean(others):.0f} for the other six"
    return f"{level} {style.name}: {figures}; place {place} of {len(by_level)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.styles", description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--positions", type=positive, default=400)
    options = parser.parse_args()
    figures = measure(TITLES[options.game], options.positions)
    for level, style in STYLES.items():
        print(report(level, style, figures[style.trait]))


if __name__ == "__main__":
    main()
