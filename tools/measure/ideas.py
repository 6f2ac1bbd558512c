"""Measure what a game's ideas are worth, and how much they explain.

    python -m tools.measure.ideas GAME [--positions 600] [--pairs 100] [--seed 1] [--examples 0]

The ideas were tuned on the positions of seed 0 and on its matches. Judge them on any other.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import Any

from game.analysis.explanations import Explainer, Explanation
from game.analysis.grades import Grade
from game.analysis.ideas import AnyPlaybook, follows, merit, playbook_of
from game.bots.arena import Z_95, Mover, Tally, bot_mover, play_pair_from
from game.core.registry import TITLES, Title
from game.core.round import AnyRound
from game.learn.deals import fair_start
from tools.measure.command_line import positive, score_text
from tools.measure.idea_positions import Case, cases

MOVES_COMPARED = 60
"""The most moves of one position that are compared."""
OPPONENTS = (2, 3)


def pupil(playbook: AnyPlaybook) -> Mover:
    """Plays the move that the ideas like best, and at random among equals. It has no search and no other knowledge."""

    def move(played: AnyRound, random: Random, lead: int | None) -> Any:
        return max(played.legal_moves, key=lambda move: (merit(playbook.findings(played, move)), random.random()))

    return move


def print_worth(playbook: AnyPlaybook, positions: Sequence[Case]) -> None:
    """In each position where only some moves follow an idea: how much less they lose, on average, than the rest."""
    gains: dict[str, list[float]] = {idea.id: [] for idea in playbook.ideas}
    started, judged = time.process_time(), 0
    for case in positions:
        verdicts = Random(case.record).sample(case.verdicts, min(len(case.verdicts), MOVES_COMPARED))
        moves = [(playbook.findings(case.played, each.move), case.note(each).cost) for each in verdicts]
        judged += len(moves)
        for idea in playbook.ideas:
            following = [cost for findings, cost in moves if follows(findings, idea)]
            others = [cost for findings, cost in moves if not follows(findings, idea)]
            if following and others:
                gains[idea.id].append(fmean(others) - fmean(following))
    unit = "points" if positions[0].played.rules.rounds > 1 else "standing, from -1 to 1"
    print(f"Gain by following each idea, in {unit} ({(time.process_time() - started) / judged * 1000:.2f} ms a move):")
    for id, each in gains.items():
        if len(each) > 1:
            print(f"  {id}: {fmean(each):+.2f} ± {Z_95 * stdev(each) / len(each) ** 0.5:.2f} in {len(each)} positions")
        else:
            print(f"  {id}: too rare to measure")


def print_coverage(name: str, explained: Sequence[tuple[Case, Any, Explanation]], examples: int) -> None:
    ideas = Counter(each.idea.id for _case, _move, each in explained if each.idea)
    later = sum(each.point > 0 for _case, _move, each in explained)
    if not (total := len(explained)):
        return
    shares = ", ".join(f"{id} {number / total:.0%}" for id, number in ideas.most_common())
    print(f"{name}: {ideas.total() / total:.1%} of {total} have an idea, {later / total:.0%} later in a line; {shares}")
    if equal := sum(each.among_equals for _case, _move, each in explained):
        print(f"  In {equal / total:.1%}, the idea tells the move only from others that are as good.")
    for case, move, each in explained[:examples]:
        print(f"  {case.record} | {case.played.rules.write(move)} | {each.words()}")


def print_pupil(title: Title, pairs: int, seed: int) -> None:
    for level in OPPONENTS:
        movers = (pupil(playbook_of(title.rules)), bot_mover(title.rules, level))
        randoms = (Random(f"{seed} {level} {pair}") for pair in range(pairs))
        scores = (play_pair_from(fair_start(title, random), movers, random) for random in randoms)
        tally = Tally.of([score for pair in scores for score in pair])
        print(f"The pupil against level {level}: {score_text(tally)}")


def print_explanations(positions: Sequence[Case], examples: int) -> None:
    best, mistakes = [], []
    for case in positions:
        explainer, move = Explainer(case.played, case.verdicts), case.verdicts[0].move
        best.append((case, move, explainer.explain(move)))
        if case.note(case.made).grade in (Grade.MISTAKE, Grade.BLUNDER):
            mistakes.append((case, case.move, explainer.explain(case.move)))
    print_coverage("Best moves", best, examples)
    print_coverage("Mistakes", mistakes, examples)


def print_each_start(positions: Sequence[Case], examples: int) -> None:
    for name, empty in (("fair starts", False), ("the empty board", True)):
        if chosen := [case for case in positions if case.from_empty_board == empty]:
            print(f"In rounds from {name}:")
            print_explanations(chosen, examples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--positions", type=positive, default=600)
    parser.add_argument("--pairs", type=int, default=100, help="of matches against each level, with the seats swapped")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=0, help="how many sentences of each kind to print")
    options = parser.parse_args()
    title = TITLES[options.game]
    playbook = playbook_of(title.rules)
    positions = cases(title, options.seed, options.positions)
    if past_setup := [case for case in positions if playbook.facts(case.played, case.move) is not None]:
        print_worth(playbook, past_setup)
        print_each_start(past_setup, options.examples)
    if options.pairs:
        print_pupil(title, options.pairs, options.seed)


if __name__ == "__main__":
    main()
