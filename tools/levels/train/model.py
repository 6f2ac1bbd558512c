"""The network and the policy in floating point, and how they are fitted to samples."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from game.search.scored import ACTIVATION_BITS, MOST_ACTIVATION, POINT
from game.search.weights import POLICY_SCALE, UNITS, Architecture, PatternTable, Weights
from tools.levels.train.selfplay import Samples

Floats: TypeAlias = NDArray[np.float32]

BATCH = 4096
POLICY_BATCHES = 60
"""In one fit. The policy is linear, and needs far fewer samples than the network."""
POLICY_RATE = 0.03
DECAY = 0.05
"""Pulls each parameter towards 0, so that the weight of a rare pattern comes mostly from its factors."""
CEILING = MOST_ACTIVATION / 2**ACTIVATION_BITS


class Model:
    """A pattern's weight is the sum of a parameter of its own and one for each of its factors."""

    def __init__(self, architecture: Architecture, random: np.random.Generator) -> None:
        self.architecture = architecture
        self._input_sums = sparse.block_diag([_sums(table) for table in architecture.position_tables], format="csr")
        self._policy_sums = _sums(architecture.move_table)
        inputs = random.normal(0, 0.005, (self._input_sums.shape[1], UNITS))
        # Each stage adds a row of its own to the last row, which all share.
        outputs = np.zeros((architecture.stages + 1, UNITS))
        outputs[-1] = np.resize([0.3, -0.3], UNITS)
        policy = np.zeros(self._policy_sums.shape[1])
        self.inputs, self.outputs, self.policy = (part.astype(np.float32) for part in (inputs, outputs, policy))

    def weights(self) -> Weights:
        """Rounded for the kernel."""
        parts = (
            self._input_sums @ self.inputs * 2**ACTIVATION_BITS,
            (self.outputs[:-1] + self.outputs[-1]) * POINT,
            self._policy_sums @ self.policy * POLICY_SCALE,
        )
        numbers = np.concatenate([part.ravel() for part in parts]).round().clip(-32767, 32767)
        return Weights(self.architecture, numbers.astype(np.int16).tobytes())

    def error(self, samples: Samples) -> float:
        """The network's root-mean-square error, in points."""
        active = (self._positions(samples) @ (self._input_sums @ self.inputs)).clip(0, CEILING)
        predictions = (active * (self.outputs[samples.stages] + self.outputs[-1])).sum(axis=1)
        return math.sqrt(np.mean((predictions - samples.targets) ** 2))

    def fit_network(self, samples: Samples, epochs: int, rate: float, random: np.random.Generator) -> None:
        """Least squares by Adam. Each batch is seen under one of the game's symmetries."""
        positions = self._positions(samples)
        symmetries = [self._input_sums[images] for images in self.architecture.symmetries()] or [self._input_sums]
        batches = [
            rows
            for _epoch in range(epochs)
            for rows in np.array_split(random.permutation(len(samples.targets)), len(samples.targets) // BATCH + 1)
        ]
        input_steps, output_steps = _Adam(self.inputs, rate, len(batches)), _Adam(self.outputs, rate, len(batches))
        for index, rows in enumerate(batches):
            sums, batch, stages = symmetries[index % len(symmetries)], positions[rows], samples.stages[rows]
            hidden = batch @ (sums @ self.inputs)
            active = hidden.clip(0, CEILING)
            outputs = self.outputs[stages] + self.outputs[-1]
            errors = ((active * outputs).sum(axis=1) - samples.targets[rows])[:, None] / len(rows)
            input_steps.step(sums.T @ (batch.T @ (errors * outputs * (active == hidden))))
            by_stage = _ones(stages, np.ones_like(stages), self.architecture.stages).T @ (errors * active)
            output_steps.step(np.vstack([by_stage, by_stage.sum(axis=0)]))

    def fit_policy(self, samples: Samples, random: np.random.Generator) -> float:
        """A softmax over each position's moves. Returns how often it favoured the search's choice in the last batch."""
        moves = _ones(samples.move_patterns, samples.move_counts, self.architecture.move_table.size)
        steps = _Adam(self.policy, POLICY_RATE, POLICY_BATCHES)
        for _batch in range(POLICY_BATCHES):
            rows = random.integers(len(samples.best_moves), size=min(2 * BATCH, len(samples.best_moves)))
            batch = moves[rows]
            starts = batch.indptr[:-1]
            best = starts + samples.best_moves[rows]
            odds = np.exp((self._policy_sums @ self.policy)[batch.indices])
            errors = odds / np.repeat(np.add.reduceat(odds, starts), samples.move_counts[rows])
            errors[best] -= 1
            by_pattern = np.bincount(batch.indices, errors / len(rows), self.architecture.move_table.size)
            steps.step(self._policy_sums.T @ by_pattern.astype(np.float32))
        return float(np.mean(odds[best] == np.maximum.reduceat(odds, starts)))

    def _positions(self, samples: Samples) -> sparse.csr_array:
        return _ones(samples.patterns, samples.pattern_counts, self.architecture.offsets[-1])


class _Adam:
    """Changes parameters in place, at a rate that falls to 0 over that many steps."""

    MOMENTUM, SMOOTHING = 0.9, 0.99
    LEAST_SPREAD = 1e-5
    """Keeps a parameter that is seldom seen from taking whole steps on little evidence."""

    def __init__(self, parameters: Floats, rate: float, steps: int) -> None:
        self._parameters, self._rate, self._steps = parameters, rate, steps
        self._mean, self._square = np.zeros_like(parameters), np.zeros_like(parameters)
        self._taken = 0

    def step(self, gradient: Floats) -> None:
        rate = self._rate * (1 - self._taken / self._steps)
        self._taken += 1
        self._mean += (1 - self.MOMENTUM) * (gradient - self._mean)
        self._square += (1 - self.SMOOTHING) * (gradient * gradient - self._square)
        spread = np.sqrt(self._square / (1 - self.SMOOTHING**self._taken)) + self.LEAST_SPREAD
        self._parameters *= 1 - rate * DECAY
        self._parameters -= rate * self._mean / spread


def joined(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def _ones(columns: NDArray[Any], counts: NDArray[Any], width: int) -> sparse.csr_array:
    """A matrix with a 1 in each of the columns, of which each row takes its count, in order."""
    starts = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape=(len(counts), width))


def _sums(table: PatternTable) -> sparse.csr_array:
    """The matrix that turns a table's parameters into its patterns' weights."""
    digits = np.unravel_index(np.arange(table.size), table.fields)
    blocks = []
    for group in (range(len(table.fields)), *table.factors):
        sizes = [table.fields[field] for field in group]
        columns = np.ravel_multi_index([digits[field] for field in group], sizes)
        blocks.append(_ones(columns, np.ones_like(columns), math.prod(sizes)))
    return sparse.hstack(blocks, format="csr")
