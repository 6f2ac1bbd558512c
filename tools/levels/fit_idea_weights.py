"""Print the weights with which a game's ideas pick the best moves, for copying into its ideas.py.

python -m tools.levels.fit_idea_weights GAME [--positions 1200]
"""

import argparse
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from game.analysis.ideas import AnyPlaybook, playbook_of
from game.core.registry import TITLES
from tools.measure.idea_positions import TUNING_SEED, Case, cases

SHARPNESS = 8
"""How strongly the fit favours the move with the most merit, to smooth the pupil's choice."""
PULL = 0.002
"""How strongly the weights are drawn towards 0."""


def signed_sizes(playbook: AnyPlaybook, case: Case) -> NDArray[np.float64]:
    """A row for each move, and a column for each idea."""
    rows = (playbook.findings(case.played, verdict.move) for verdict in case.verdicts)
    return np.array([[row[idea].signed_size if idea in row else 0 for idea in playbook.ideas] for row in rows], float)


def fit(playbook: AnyPlaybook, positions: Sequence[Case]) -> None:
    sizes = [signed_sizes(playbook, case) for case in positions]
    costs = [np.array([case.note(verdict).cost for verdict in case.verdicts]) for case in positions]

    def smooth_cost(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        total, slope = PULL * weights @ weights, 2 * PULL * weights
        for size, cost in zip(sizes, costs, strict=True):
            merits = SHARPNESS * size @ weights
            chances = np.exp(merits - merits.max())
            chances /= chances.sum()
            total += chances @ cost / len(sizes)
            slope += SHARPNESS * (chances * (cost - chances @ cost)) @ size / len(sizes)
        return float(total), slope

    def pupil_cost(weights: NDArray[np.float64]) -> float:
        merits = (np.round(size @ weights, 6) for size in sizes)
        return float(np.mean([cost[each == each.max()].mean() for each, cost in zip(merits, costs, strict=True)]))

    present = np.array([idea.weight for idea in playbook.ideas], float)
    fitted = minimize(smooth_cost, present, jac=True, bounds=[(0, None)] * len(present)).x
    for idea, weight in zip(playbook.ideas, fitted, strict=True):
        print(f"{idea.id}: {weight:.2f}")
    print(f"The pupil loses {pupil_cost(present):.3f} a move now, and {pupil_cost(fitted):.3f} with these.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--positions", type=int, default=1200)
    options = parser.parse_args()
    title = TITLES[options.game]
    playbook = playbook_of(title.rules)
    positions = cases(title, TUNING_SEED, options.positions)
    fit(playbook, [case for case in positions if playbook.facts(case.played, case.move) is not None])


if __name__ == "__main__":
    main()
