"""Find and prove candidates for a stop of the Journey: `python -m tools.levels.find_stops CHAPTER KIND GAME …`.

Each is printed as the fields of a line of levels/journey/stops.jsonl, the best fit for its chapter first. Give it an
id, a title and a story. The search is bounded by `--games`, and repeats for a seed.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median_high, median_low
from typing import Any, NamedTuple

from game.core.record import write_record
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.learn.files import Words
from game.learn.journey import PERFECT, STARS, Stop, StopKind
from game.learn.journey_goals import LAST_BRIDGE, NO_HELP, Aim, Goal, Try
from tools.levels.stop_starts import is_proved, listed_starts, starts
from tools.levels.stop_trials import Trials, chapter_strength, weaker_strength

SIEVES = ((6, 0.3, 0.35), (20, 0.2, 0.25), (60, 0.12, 0.18))
"""In turn: how many tries, how far the chapter's bot may fall short, and the weaker bot's greatest chance."""
EXPERT = 6
EXPERT_TRIES = 12


class Order(NamedTuple):
    chapter: int
    kind: StopKind
    game: str
    opponent: int
    plies: range | None
    """How far into a game the stop starts. None to start from a listed win."""
    moves: range
    """How many moves the player makes in the witness."""
    limit: int = 0
    chance: float = 0.5
    """Wanted of one try by a bot of the chapter's strength."""


class Candidate(NamedTuple):
    stop: Stop
    chance: float
    weaker_chance: float

    def as_row(self) -> dict[str, Any]:
        stop = self.stop
        row = {"chapter": stop.chapter, "kind": stop.kind, "game": stop.game}
        goals = {"goals": [goal.write() for goal in stop.goals]} | ({"limit": stop.limit} if stop.limit else {})
        play = {"record": write_record(Trials(stop).start), "opponent": stop.opponent or "perfect"}
        return {**row, **goals, **play, "witness": " ".join(stop.witness)}


def candidates(order: Order, games: int, random: Random) -> Iterator[Candidate]:
    title, kind = TITLES[order.game], order.kind
    positions = starts(title, kind, order.plies, random) if order.plies else listed_starts(title, kind, random)
    for start in filter(None, islice(positions, games)):
        if not is_proved(start, order.kind, order.opponent == PERFECT):
            continue
        trials = Trials(_draft(order, start))
        if order.kind is StopKind.CUBES:
            scores = [_score(trials.play(chapter_strength(order.chapter), random)) for _ in range(SIEVES[1][0])]
            trials.stop = replace(trials.stop, goals=(Goal(Aim.CUBES, sorted(scores)[int(len(scores) * 0.4)]),))
        chances = _sift(trials, order, random)
        stop = _with_stars(trials, order, random) if chances else None
        if chances and stop:
            yield Candidate(stop, *chances)


def misfit(candidate: Candidate, order: Order) -> float:
    return abs(candidate.chance - order.chance) + candidate.weaker_chance


def _draft(order: Order, start: AnyRound) -> Stop:
    """With only the goal that clears it."""
    held = Goal(Aim.HOLD, order.limit - 2) if order.limit else Goal(Aim.DRAW)
    goals = {StopKind.SHARED_WIN: Goal(Aim.SHARE), StopKind.HOLD: held, StopKind.CUBES: Goal(Aim.CUBES)}
    stop = Stop(
        "", order.chapter, order.kind, order.game, Words(()), Words(()), (goals.get(order.kind, Goal(Aim.WIN)),)
    )
    return replace(stop, start=start, opponent=order.opponent, limit=order.limit)


def _sift(trials: Trials, order: Order, random: Random) -> tuple[float, float] | None:
    """The chances of the chapter's bot and of the weaker one. None as soon as either is out of bounds."""
    for count, leeway, most in SIEVES:
        chance = trials.chance(chapter_strength(order.chapter), random, count)
        if chance < order.chance - leeway:
            return None
        if (weaker := trials.chance(weaker_strength(order.chapter), random, count)) > most:
            return None
    return chance, weaker


def _with_stars(trials: Trials, order: Order, random: Random) -> Stop | None:
    """The stop with its other two goals, and a witness that meets all three."""
    stop = trials.stop
    if order.kind is StopKind.SHARED_WIN:
        tries = list(islice(_shortest(trials, order.moves.stop), 1))
    else:
        tries = [trials.play(EXPERT, random) for _ in range(EXPERT_TRIES)]
    if not (tries := [go for go in tries if stop.stars(go)]):
        return None
    stop = replace(stop, goals=(stop.goals[0], *_further_goals(stop, tries)))
    witnesses = [go for go in tries if len(stop.stars(go)) == STARS and _shows_its_kind(stop, go)]
    best = min(witnesses, key=lambda go: len(go.own_moves), default=None)
    if not (best and best.played) or len(best.own_moves) not in order.moves or len(set(stop.goals)) < STARS:
        return None
    return replace(stop, witness=tuple(map(best.played.rules.write, best.played.moves)))


def _further_goals(stop: Stop, tries: Sequence[Try]) -> tuple[Goal, Goal]:
    """`tries` are an expert's that cleared the stop."""
    lengths = [len(go.own_moves) for go in tries]
    if stop.kind is StopKind.SHARED_WIN:
        return NO_HELP, Goal(Aim.MOVES, min(lengths))
    if stop.kind is StopKind.LAST_BRIDGE:
        return NO_HELP, Goal(Aim.LAST_BRIDGE)
    if stop.kind is StopKind.HOLD and stop.limit:
        return NO_HELP, Goal(Aim.HOLD, stop.limit)
    if stop.kind in (StopKind.CUBES, StopKind.HOLD):
        return NO_HELP, Goal(Aim.CUBES, max(map(_score, tries)))
    if stop.game == "rhombus":
        return NO_HELP, Goal(Aim.MARGIN, max(2, median_low(map(_margin, tries))))
    return NO_HELP, Goal(Aim.MOVES, median_high(lengths))


def only_scores(go: Try) -> bool:
    """Whether each of the player's moves raises their score. Clocks that are won so are all much the same puzzle."""
    moves = ((each.previous, each) for each in go.own_moves if each.previous)
    return all(after.score[before.position.seat] > before.score[before.position.seat] for before, after in moves)


def _shows_its_kind(stop: Stop, go: Try) -> bool:
    if stop.game == "clock":
        return not only_scores(go)
    if stop.kind is StopKind.LAST_BRIDGE:
        return LAST_BRIDGE in go.own_moves[-1].step.special
    return stop.kind is not StopKind.CUBES or stop.goals[2].count > stop.goals[0].count


def _shortest(trials: Trials, most: int) -> Iterator[Try]:
    """The tries that clear the stop, the shortest first. Every move is tried."""
    frontier = [trials.start]
    for _ in range(most):
        steps = [trials.after(played, move) for played in frontier for move in played.legal_moves]
        yield from (go for played, ended in steps if ended and trials.stop.stars(go := trials.as_try(played)))
        frontier = [played for played, ended in steps if not ended]


def _score(go: Try) -> int:
    return go.played.score[go.start.position.seat] if go.start and go.played else 0


def _margin(go: Try) -> int:
    return 2 * _score(go) - sum(go.played.score) if go.played else 0


def _span(text: str) -> range:
    least, most = map(int, text.split("-"))
    return range(least, most + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapter", type=int, choices=range(1, 9))
    parser.add_argument("kind", type=StopKind, choices=[kind for kind in StopKind if not kind.has_exercises])
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--opponent", type=int, choices=range(9), default=PERFECT, help="a level; by default, perfect")
    parser.add_argument("--plies", type=_span, help="how far into a game it starts; by default, a listed win")
    parser.add_argument("--moves", type=_span, default="4-10", help="how many moves the player's witness has")
    parser.add_argument("--limit", type=int, default=0, help="end a try after so many moves")
    parser.add_argument("--games", type=int, default=200, help="how many games to look at")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    order = Order(given.chapter, given.kind, given.game, given.opponent, given.plies, given.moves, given.limit)
    for candidate in sorted(candidates(order, given.games, Random(given.seed)), key=lambda each: misfit(each, order)):
        print(f"# One try clears it: {candidate.chance:.0%}, and for the weaker bot {candidate.weaker_chance:.0%}")
        print(json.dumps(candidate.as_row()))


if __name__ == "__main__":
    main()
