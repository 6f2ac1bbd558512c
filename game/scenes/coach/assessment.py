"""What the coach makes of a whole match, from the decisions that have been weighed so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.analysis.debrief import Decision
from game.core.match import Match, Side
from game.core.round import AnyRound
from game.learn.habits import Habit, note_habits
from game.storage.people import People

MOST_RETRIES = 3


class Moment(NamedTuple):
    start: Match
    """The match as it stood before the move."""
    decision: Decision

    @property
    def side(self) -> Side:
        return self.start.side_in(self.start.round.position.seat)


class Accuracy(NamedTuple):
    sound: int
    chances: int
    """The moves that were as good as the best, out of those where a slip was possible or a retry is offered."""


@dataclass(frozen=True)
class Assessment:
    match: Match
    moments: Sequence[Moment] = ()
    """In the order played."""
    finished: bool = True
    """Whether every move has been weighed."""

    def accuracy(self, side: Side) -> Accuracy:
        """A move that is offered for a retry counts as missed, however small its fault."""
        retried = {id(moment.decision) for moment in self.retries()}
        own = [moment.decision for moment in self.moments if moment.side is side]
        counted = (each for each in own if id(each) in retried or (each.choice.share_of_slips and not each.excused))
        sound = [each.choice.is_best(each.move) and id(each) not in retried for each in counted]
        return Accuracy(sum(sound), len(sound))

    def best(self) -> Moment | None:
        """A person's best move: one that follows an idea, where most moves were slips, and the more the better."""
        found = (each for each in self._by_people if each.decision.idea and not each.decision.slipped)
        found = (each for each in found if each.decision.choice.share_of_slips > 0.5)
        found = (each for each in found if not self._was_outscored(each))
        return max(found, key=lambda moment: moment.decision.choice.share_of_slips, default=None)

    def retries(self) -> list[Moment]:
        """The costliest slips that their players could have avoided. Failing any, the costliest that an idea shows.

        Whoever lost gets harder and smaller ones too, where there is room, and at least their costliest move.
        """
        faults = [moment for moment in self._by_people if moment.decision.slipped]
        slips = [moment for moment in faults if not moment.decision.slight]
        if not slips and self.finished:
            slips = [moment for moment in faults if self.match.winner is moment.side.other]
        slips.sort(key=_cost, reverse=True)
        findable = [moment for moment in slips if moment.decision.findable][:MOST_RETRIES]
        chosen = findable or sorted(slips, key=lambda moment: moment.decision.idea is None)[:1]
        if self.finished:
            chosen += self._further_faults(faults, chosen)[: MOST_RETRIES - len(chosen)]
        return sorted(chosen, key=lambda moment: (len(moment.start.rounds), moment.start.round.ply))

    def early(self) -> list[Moment]:
        """The slip to offer while moves are still being weighed, if one has been found that is sure to deserve it."""
        return [moment for moment in self.retries() if moment.decision.findable and not moment.decision.slight][-1:]

    def retries_after(self, offered: Sequence[Moment]) -> list[Moment]:
        """The retries, led by those already offered. The least costly of the others make room for them."""
        others = [each for each in self.retries() if all(each.decision is not old.decision for old in offered)]
        while len(offered) + len(others) > MOST_RETRIES:
            others.remove(min(others, key=_cost))
        return [*offered, *others]

    def undoing(self) -> Moment | None:
        """The last move of a winning bot that an idea explains. It tells of a loss that holds no slip to retry."""
        winner = self.match.winner
        if winner is None or winner in self.match.people or self.retries():
            return None
        own = (each for each in reversed(self.moments) if each.side is winner and not each.decision.slipped)
        return next((each for each in own if each.decision.idea), None)

    def note_habits(self, people: People) -> None:
        for side in self.match.people:
            if person := self.match.players[side].person:
                decisions = (moment.decision for moment in self.moments if moment.side is side)
                note_habits(people.progress(person), self.match.rules.id, self.match.id, _habits(decisions))

    def _further_faults(self, faults: Sequence[Moment], chosen: Sequence[Moment]) -> list[Moment]:
        """The loser's other moves that are graded below the best, and that an idea explains. The costliest is first."""
        further = []
        for moment in faults:
            decision = moment.decision
            is_plain = decision.idea and not decision.excused and not decision.choice.is_best(decision.move)
            if is_plain and self.match.winner is moment.side.other and all(moment is not each for each in chosen):
                further.append(moment)
        return sorted(further, key=_cost, reverse=True)

    def _was_outscored(self, moment: Moment) -> bool:
        """Whether the reply won more points than the move did. Nobody would believe praise for such a move."""
        own, other = points_gained(moment, sequel(self.match, moment)[:2])
        return self.match.rules.rounds > 1 and other > own

    @property
    def _by_people(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.side in self.match.people]


def match_at(match: Match, round_index: int, played: AnyRound) -> Match:
    """The match as it stood at a position of one of its rounds, without its timer."""
    rounds = (*match.rounds[:round_index], played)
    return replace(match, rounds=rounds, furthest=(), forfeit=None, agreed=False, timer=None)


def sequel(match: Match, moment: Moment) -> Sequence[AnyRound]:
    """The round after the moment's move, and after each later one that was played."""
    return match.rounds[len(moment.start.rounds) - 1].history()[moment.start.round.ply + 1 :]


def points_gained(moment: Moment, later: Sequence[AnyRound]) -> tuple[int, int]:
    """By the moment's player and by the other, up to the last of those rounds."""
    before, after, seat = moment.start.round.score, later[-1].score, moment.start.round.position.seat
    return after[seat] - before[seat], after[seat.other] - before[seat.other]


def _cost(moment: Moment) -> float:
    return moment.decision.choice.cost(moment.decision.move)


def _habits(decisions: Iterable[Decision]) -> dict[str, Habit]:
    counts: dict[str, Habit] = {}
    for decision in decisions:
        if (idea := decision.idea) and not decision.slight:
            followed, missed = counts.get(idea.id, Habit())
            counts[idea.id] = Habit(followed + (not decision.slipped), missed + decision.slipped)
    return counts
