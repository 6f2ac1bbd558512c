"""Fit and check a game's winning chances: `python -m tools.levels.train.calibrate GAME`.

It plays matches that the network was never trained on. Half of them fit levels/GAME/calibration.json. For the other
half, it prints what the engine expected beside what happened. Run it again whenever the weights or the search change.
"""

import argparse
import json
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from scipy.optimize import minimize
from tqdm import trange

from game.core.match import Match
from game.core.round import Round
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import POINT
from tools.levels.train.selfplay import Trained, trainable_engines

OPENING_NOISE = 1.0
"""In points. It makes some rounds uneven, and no position is counted until it has stopped."""
EDGES, SPREADS = (-4, 4), (0.1, 8)
"""The ranges of the two kinds of number that are fitted."""
MARGIN_BANDS = (-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5)
CHANCE_BANDS = (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)


class Forecast(NamedTuple):
    """A search's value, and what came of it for the seat that was due."""

    position: Any
    lead: int | None
    points: float
    final_margin: int
    match_score: float
    """1 for a win, a half for a draw."""


def play_match(engine: Trained, nodes: int, random: Random) -> Iterator[Forecast]:
    match = Match((Round.begin(engine.rules),))
    searches = []
    while not match.outcome:
        played, side = match.round, match.side_to_move
        if side is None:
            match = match.next_round(keep=True, setup=match.rules.deal(random))
            continue
        noise = OPENING_NOISE if played.ply < engine.opening else 0
        state = engine.board(played, match.lead)
        bonuses = {move: noise * random.random() for move in state.legal_moves()}
        move, value = engine.best_move(state, Budget(Limits(nodes)), bonuses, random)
        if not noise:
            searches.append((len(match.rounds) - 1, side, played.position, match.lead, value / POINT))
        match = match.advanced(played.play(engine.decode(played.position, move)))
    scores = [match.round_score(index) for index in range(len(match.rounds))]
    for index, side, position, lead, points in searches:
        margins = [score[side] - score[1 - side] for score in scores]
        match_score = 0.5 if sum(margins) == 0 else float(sum(margins) > 0)
        yield Forecast(position, lead, points, margins[index], match_score)


def expected_margin(engine: Trained, forecast: Forecast) -> float:
    return engine.margin(forecast.position, forecast.points, forecast.lead)


def winning_chance(engine: Trained, forecast: Forecast) -> float:
    """Of the match, with a draw as half a win."""
    if forecast.lead is None:
        return (1 + engine.early_standing(forecast.position.seat, expected_margin(engine, forecast))) / 2
    return (1 + engine.standing(forecast.position, forecast.points, forecast.lead)) / 2


def fit(engine: Trained, forecasts: Sequence[Forecast]) -> None:
    """Give the engine the calibration with the least squared error: first in its margins, then in its chances."""

    def margin_error() -> float:
        return fmean((expected_margin(engine, each) - each.final_margin) ** 2 for each in forecasts)

    def chance_error() -> float:
        return fmean((winning_chance(engine, each) - each.match_score) ** 2 for each in forecasts)

    _minimise(engine, {"drift": EDGES}, margin_error)
    _minimise(engine, {"last_round": SPREADS}, chance_error)
    _minimise(engine, {"first_margin": EDGES, "first_round": SPREADS}, chance_error)


def _minimise(engine: Trained, bounds: dict[str, tuple[float, float]], error: Callable[[], float]) -> None:
    """Change these fields of the engine's calibration together, unless no values of them do better."""
    before, error_before = engine.calibration, error()

    def error_at(values: Sequence[float]) -> float:
        engine.calibration = before._replace(**dict(zip(bounds, map(float, values), strict=True)))
        return error()

    best = minimize(error_at, [1.0] * len(bounds), method="Nelder-Mead", bounds=list(bounds.values()), tol=0.002)
    error_at(best.x.round(2))
    if best.fun >= error_before:
        engine.calibration = before


def table(
    title: str, pairs: Sequence[tuple[float, float]], bands: Sequence[float], show: Callable[[float], str]
) -> str:
    """The means of what was expected and of what happened, in bands of the first."""
    lines = [f"| {title} | happened | positions |", "|---|---|---|"]
    for _band, members in groupby(sorted(pairs), key=lambda pair: bisect(bands, pair[0])):
        expected, happened = zip(*members, strict=True)
        lines.append(f"| {show(fmean(expected))} | {show(fmean(happened))} | {len(expected):,} |")
    return "\n".join(lines)


def check(engine: Trained, forecasts: Sequence[Forecast]) -> Iterator[str]:
    for name, last in (("first round", False), ("last round", True)):
        chosen = [each for each in forecasts if (each.lead is not None) == last]
        margins = [(expected_margin(engine, each), each.final_margin) for each in chosen]
        yield table(f"expected margin, {name}", margins, MARGIN_BANDS, "{:+.2f}".format)
        chances = [(winning_chance(engine, each), each.match_score) for each in chosen]
        yield table(f"winning chance, {name}", chances, CHANCE_BANDS, "{:.0%}".format)


def main() -> None:
    engines = trainable_engines()
    parser = argparse.ArgumentParser(prog="python -m tools.levels.train.calibrate", description=__doc__)
    parser.add_argument("game", choices=engines)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=1000, help="for each move")
    options = parser.parse_args()
    if options.matches < 2 or options.nodes < 1:
        parser.error("it takes at least 2 matches and 1 node")
    engine = engines[options.game]
    seeds = trange(options.matches, unit="match", disable=None)
    matches = [list(play_match(engine, options.nodes, Random(f"calibration {seed}"))) for seed in seeds]
    fit(engine, [forecast for match in matches[::2] for forecast in match])
    engine.calibration_file.write_text(json.dumps(engine.calibration._asdict()) + "\n", encoding="utf-8")
    print(engine.calibration, *check(engine, [forecast for match in matches[1::2] for forecast in match]), sep="\n\n")


if __name__ == "__main__":
    main()
