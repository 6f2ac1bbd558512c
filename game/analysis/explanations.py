"""Says why a move is best, or why another is better, by an idea that tells them apart."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from game.analysis.grades import Grade, note_on
from game.analysis.ideas import Finding, Findings, Idea, Remark, follows, plain_gain, playbook_of
from game.analysis.reasons import Reason
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.language import N_, _, in_sequence
from game.core.round import AnyRound

RIVALS = 8
"""How many worse moves a best one is compared with."""
ALTERNATIVES = 4
"""How many of the best moves a mistake is compared with."""
CLEARLY = 0.5
"""An idea that fails this share of the rivals is the point of a move, with no need to look down its line."""
LOOKS_LOST = -0.75
"""A standing so low that moves which share it are not called equal."""

_THIS = (
    N_("This move"),
    N_("Next turn, your likely move"),
    N_("In {count} turns, your likely move"),
)
_BETTER = (
    N_("The better move"),
    N_("After the better move, your likely next move"),
    N_("{count} turns after the better move, your likely move"),
)
_THIS_MOVE = Reason(_THIS[0])
_ALSO = N_("It also")
_ONLY = Remark(Reason(N_("This is the only move.")))
_EQUAL = Remark(Reason(N_("The moves here are about equal.")))
_ALL_LOSE = Remark(Reason(N_("Every move loses here, against best play.")))
_ALL_LOOK_LOST = Remark(Reason(N_("Every move looks lost here.")))
_ONE_OF_EQUALS = N_("The moves are about equal. This one")
_ONE_OF = {
    _ALL_LOSE.reason.message: N_("All moves lose to best play. This one"),
    _ALL_LOOK_LOST.reason.message: N_("All moves look lost. This one"),
}
_REASONABLE = Remark(Reason(N_("This is a reasonable move.")))
_DEEP = Remark(Reason(N_("The point of this move lies too deep for a short reason.")))
_DEEP_MISTAKE = Remark(Reason(N_("The better move's purpose lies too deep for a short reason.")))


@dataclass(frozen=True)
class Explanation:
    remark: Remark
    line: tuple[Any, ...]
    """What “Show me” acts out from the position. It begins with the move explained, or with `better`."""
    idea: Idea[Any] | None = None
    better: Any | None = None
    """The move that this one falls short of. None if it is as good as any."""
    follows: bool = True
    """Whether the sentence tells of something good, and not of a fault."""
    subject: Reason = _THIS_MOVE
    """Which move the sentence is about."""
    point: int = 0
    """That move's index in `line`. The remark's places are as they stand just before it."""
    among_equals: bool = False
    """Whether the idea tells the move only from others that are as good."""
    gain: Remark | None = None
    """What the same move plainly gains, where the remark is about something subtler. It is told first."""

    def words(self, opponent: str = "", mover: str = "") -> str:
        """It says “you” to the mover, unless they are named."""
        first = (self.gain or self.remark).words(opponent, mover=mover, move=self.subject.words(mover=mover))
        if not self.gain:
            return first
        return in_sequence(first, self.remark.words(opponent, mover=mover, move=_(_ALSO)))


class _Turn(NamedTuple):
    """One of the mover's own moves in a line."""

    point: int
    findings: Findings


class _Contrast(NamedTuple):
    """An idea that tells a verdict's line from another, at one of the mover's turns."""

    idea: Idea[Any]
    turn: int
    verdict: Verdict[Any]


class Explainer:
    """Explains the moves of one position, given the verdicts on all of them, best first.

    Verdicts with lines, as from `Engine.analyse`, explain more. It searches nothing, but a position with many moves
    takes some milliseconds, so a screen uses it on the worker's thread.
    """

    def __init__(self, played: AnyRound, verdicts: Sequence[Verdict[Any]], lead: int | None = None) -> None:
        self._played = played
        self._verdicts = verdicts
        self._by_move = {verdict.move: verdict for verdict in verdicts}
        self._stake = Stake.of(played.rules, lead)
        self._playbook = playbook_of(played.rules)
        self._turns: dict[Any, list[_Turn]] = {}
        """Those of each move's line that have been looked at."""

    def explain(self, move: Any) -> Explanation:
        """A move that is graded best gets its point, and any other gets what it lacks."""
        verdict = self._by_move[move]
        return self.praise(move) if self._is_best(verdict) else self.fault(move)

    def praise(self, move: Any) -> Explanation:
        verdict = self._by_move[move]
        worse = [rival for rival in self._worse if rival.move != move]
        if not worse:
            return self._among_equals(verdict)
        # That a move is not lost on the spot is its point only if nothing tells it from the others that are not.
        tempting = [rival for rival in worse if not self._loses_at_once(rival)]
        for rivals in (tempting, worse):
            if rivals and (point := self._point(verdict, _spread(rivals))):
                return point
        return Explanation(_DEEP if self._has_slips else self._no_difference(), _line_of(verdict))

    def fault(self, move: Any) -> Explanation:
        """For a move that is worse than the best, however slightly."""
        if concession := self.concession(move):
            return concession
        made = self._by_move[move]
        better = [verdict for verdict in self._best if verdict.move != move]
        contrast = self._contrast_at(0, better, made)
        if not contrast and (ending := self._nearer_ending(better[0], made)):
            subjects = _THIS if ending.verdict is made else _BETTER
            return self._told(ending.idea, ending.verdict, ending.turn, subjects, better[0].move)
        contrast = contrast or self._later_contrast(better, made)
        if contrast is None:
            return Explanation(_DEEP_MISTAKE, _line_of(better[0]), better=better[0].move)
        idea, turn, good = contrast
        if self._finding(idea, made, turn):
            return self._told(idea, made, turn, _THIS, good.move)
        idea, turn, good = self._missed_gain(made) or contrast
        told = self._told(idea, good, turn, _BETTER, good.move)
        return replace(told, gain=None) if self._gains_as_much(made, good) else told

    def concession(self, move: Any) -> Explanation | None:
        """The point that the move hands the opponent at once, where a best move does not. No fault is plainer."""
        made = self._by_move[move]
        found = self._now(made)
        idea = max(found, key=lambda idea: (_directness(found[idea]), found[idea].size), default=None)
        if idea is None or not found[idea].concedes:
            return None
        for good in self._best:
            if all(_directness(finding) < _directness(found[idea]) for finding in self._now(good).values()):
                return self._told(idea, made, 0, _THIS, good.move)
        return None

    def idea_against(self, move: Any) -> Idea[Any] | None:
        """The idea that shows at once why the move is worse than the best."""
        if concession := self.concession(move):
            return concession.idea
        better = [verdict for verdict in self._best if verdict.move != move]
        contrast = self._contrast_at(0, better, self._by_move[move])
        return contrast.idea if contrast else None

    def flaw(self, move: Any, better: Any) -> Explanation | None:
        """The gravest fault of the move that a reply punishes, and that the better one is free of."""
        made = self._by_move[move]
        found, other = self._now(made), self._now(self._by_move[better])
        faults = [idea for idea in found if not found[idea].follows and (idea not in other or other[idea].follows)]
        punished = (idea for idea in faults if found[idea].replies)
        idea = max(punished, key=lambda idea: idea.weight * found[idea].size, default=None)
        return self._told(idea, made, 0, _THIS, better) if idea else None

    def virtue(self, move: Any, idea: Idea[Any] | None = None) -> Explanation:
        """What is good in a move that need not be the best: that it follows `idea`, or else its weightiest idea."""
        verdict = self._by_move[move]
        found = self._tellable(verdict)
        if idea and follows(found, idea):
            return self._told(idea, verdict, 0, _THIS)
        if self._is_best(verdict):
            return self.praise(move)
        followed = [each for each in found if follows(found, each)]
        if not followed:
            return Explanation(_REASONABLE, (move,))
        return self._told(max(followed, key=lambda each: each.weight * found[each].size), verdict, 0, _THIS)

    def _point(self, verdict: Verdict[Any], rivals: Sequence[Verdict[Any]]) -> Explanation | None:
        found = self._tellable(verdict)
        shares = {idea: self._share_failing(idea, rivals) for idea in found if follows(found, idea)}
        telling = [idea for idea, share in shares.items() if share]
        telling.sort(key=lambda idea: -shares[idea] * idea.weight * max(found[idea].size, 1))
        clear = [idea for idea in telling if shares[idea] >= CLEARLY]
        if not clear and (later := self._later_contrast([verdict], rivals[0])):
            told = self._told(later.idea, verdict, later.turn, _THIS)
            if not (gain := plain_gain(found)) or self._turns[verdict.move][later.turn].findings[later.idea].size:
                return told
            # A fault that a later move avoids is of less note than what this one gains.
            telling = telling or [gain]
        return self._told((clear or telling)[0], verdict, 0, _THIS) if telling else None

    def _missed_gain(self, made: Verdict[Any]) -> _Contrast | None:
        """What a best move plainly gains, if the move made gains nothing. It is the simplest reason of all."""
        if plain_gain(self._now(made)):
            return None
        for good in takewhile(self._is_best, self._verdicts):
            if idea := plain_gain(self._now(good)):
                return _Contrast(idea, 0, good)
        return None

    def _gains_as_much(self, made: Verdict[Any], good: Verdict[Any]) -> bool:
        """Whether the good move's plain gain is no news, since the move made has it too."""
        found, other = self._now(made), self._now(good)
        idea = plain_gain(other)
        return idea is not None and idea in found and found[idea].signed_size >= other[idea].size

    def _tellable(self, verdict: Verdict[Any]) -> Findings:
        """The move's findings, but for any that warns against a move that is proved to be as good."""
        found = self._now(verdict)
        return {idea: each for idea, each in found.items() if not self._is_proved_as_good(each.rival, verdict)}

    def _is_proved_as_good(self, move: Any | None, verdict: Verdict[Any]) -> bool:
        rival = self._by_move.get(move)
        return rival is not None and self._stake.is_proved(rival) and rival.standing >= verdict.standing

    def _loses_at_once(self, verdict: Verdict[Any]) -> bool:
        lost = self._stake.is_lost(verdict, self._played.position.seat)
        return bool(self._playbook.decisive) and lost and verdict.moves_to_win in (0, 1)

    def _among_equals(self, verdict: Verdict[Any]) -> Explanation:
        """Says that no move is worse, and then what this one does that most of the others do not."""
        remark, found = self._no_difference(), self._tellable(verdict)
        others = [other for other in self._verdicts[: RIVALS + 1] if other is not verdict]
        clear = [
            idea for idea in found if others and follows(found, idea) and self._share_failing(idea, others) >= CLEARLY
        ]
        if not clear and remark is _ALL_LOSE and self._played.play(verdict.move).outcome:
            clear = [idea for idea in found if not found[idea].follows]
        if not clear:
            return Explanation(remark, _line_of(verdict))
        idea = max(clear, key=lambda idea: idea.weight * found[idea].size)
        subject = _ONE_OF.get(remark.reason.message, _ONE_OF_EQUALS)
        return replace(self._told(idea, verdict, 0, [subject]), among_equals=True)

    def _no_difference(self) -> Remark:
        if len(self._verdicts) == 1:
            return _ONLY
        seat = self._played.position.seat
        if all(self._stake.is_lost(verdict, seat) for verdict in self._verdicts):
            return _ALL_LOSE
        looks_lost = self._stake is not Stake.MARGIN and self._verdicts[0].standing <= LOOKS_LOST
        return _ALL_LOOK_LOST if looks_lost else _EQUAL

    def _is_best(self, verdict: Verdict[Any]) -> bool:
        pair = [self._verdicts[0], verdict]
        return note_on(verdict, pair, self._played.position.seat, self._stake).grade is Grade.BEST

    @cached_property
    def _best(self) -> list[Verdict[Any]]:
        return list(filter(self._is_best, self._verdicts[:ALTERNATIVES]))

    @cached_property
    def _has_slips(self) -> bool:
        return not self._is_best(self._verdicts[-1])

    @cached_property
    def _worse(self) -> list[Verdict[Any]]:
        """The moves that are graded below the best. If none is, those that are worse at all."""
        best, *others = self._verdicts
        if self._has_slips:
            return [verdict for verdict in others if not self._is_best(verdict)]
        return [verdict for verdict in others if _value(verdict) != _value(best)]

    def _share_failing(self, idea: Idea[Any], rivals: Sequence[Verdict[Any]]) -> float:
        return sum(not follows(self._now(rival), idea) for rival in rivals) / len(rivals)

    def _later_contrast(self, better: Sequence[Verdict[Any]], worse: Verdict[Any]) -> _Contrast | None:
        if self._playbook.decisive:
            return self._ending(better[0], won=True) if better[0].standing > worse.standing else None
        contrasts = (self._contrast_at(turn, better, worse) for turn in range(1, self._playbook.horizon + 1))
        return next(filter(None, contrasts), None)

    def _nearer_ending(self, good: Verdict[Any], worse: Verdict[Any]) -> _Contrast | None:
        """Where the good line is won or the worse one is lost, whichever comes first."""
        if good.standing <= worse.standing:
            return None
        endings = self._ending(good, won=True), self._ending(worse, won=False)
        return min(filter(None, endings), key=lambda ending: ending.turn, default=None)

    def _ending(self, verdict: Verdict[Any], won: bool) -> _Contrast | None:
        """The later move that wins a proved line, or that loses it."""
        if self._playbook.decisive and verdict.line_proved:
            for turn, (_point, findings) in enumerate(self._all_turns(verdict)[1:], start=1):
                for idea, finding in findings.items():
                    if finding.follows == won and finding.size >= self._playbook.decisive:
                        return _Contrast(idea, turn, verdict)
        return None

    def _contrast_at(self, turn: int, better: Sequence[Verdict[Any]], worse: Verdict[Any]) -> _Contrast | None:
        """The weightiest, from the first of the better lines that has one."""
        for good in better:
            if ideas := [idea for idea in self._playbook.ideas if self._tells_apart(idea, turn, good, worse)]:
                return _Contrast(max(ideas, key=lambda idea: self._gravity(idea, turn, good, worse)), turn, good)
        return None

    def _tells_apart(self, idea: Idea[Any], turn: int, good: Verdict[Any], worse: Verdict[Any]) -> bool:
        if not self._follows(idea, good, turn) or self._follows(idea, worse, turn):
            return False
        if not turn and idea not in self._tellable(good):
            return False
        # A line that the search broke off before the mover's next turn gives nothing to compare with.
        if turn and not worse.proved and len(self._all_turns(worse)) == 1:
            return False
        # Two lines that do the same things in another order differ in nothing that matters.
        return turn == 0 or self._times_followed(idea, good) > self._times_followed(idea, worse)

    def _gravity(self, idea: Idea[Any], turn: int, good: Verdict[Any], worse: Verdict[Any]) -> tuple[bool, float]:
        """A fault that the engine itself punishes in the same way comes first."""
        gain, fault = self._finding(idea, good, turn), self._finding(idea, worse, turn)
        punished = fault is not None and bool(fault.replies) and turn == 0 and worse.line[1:2] == fault.replies[:1]
        return punished, idea.weight * sum(finding.size for finding in (gain, fault) if finding)

    def _times_followed(self, idea: Idea[Any], verdict: Verdict[Any]) -> int:
        return sum(follows(turn.findings, idea) for turn in self._all_turns(verdict))

    def _follows(self, idea: Idea[Any], verdict: Verdict[Any], turn: int) -> bool:
        finding = self._finding(idea, verdict, turn)
        return finding is not None and finding.follows

    def _finding(self, idea: Idea[Any], verdict: Verdict[Any], turn: int) -> Finding | None:
        if turn == 0:
            return self._now(verdict).get(idea)
        turns = self._all_turns(verdict)
        return turns[turn].findings.get(idea) if turn < len(turns) else None

    def _now(self, verdict: Verdict[Any]) -> Findings:
        if verdict.move not in self._turns:
            self._turns[verdict.move] = [_Turn(0, self._playbook.findings(self._played, verdict.move))]
        return self._turns[verdict.move][0].findings

    def _all_turns(self, verdict: Verdict[Any]) -> list[_Turn]:
        self._now(verdict)
        turns = self._turns[verdict.move]
        if len(turns) == 1:
            turns += self._later_turns(verdict.line)
        return turns

    def _later_turns(self, line: Sequence[Any]) -> Iterator[_Turn]:
        played, left = self._played, self._playbook.horizon
        for point, move in enumerate(line):
            if not left:
                return
            if point and played.to_move is self._played.to_move:
                left -= 1
                yield _Turn(point, self._playbook.findings(played, move))
            played = played.play(move)

    def _told(
        self, idea: Idea[Any], verdict: Verdict[Any], turn: int, subjects: Sequence[str], better: Any | None = None
    ) -> Explanation:
        point, findings = self._turns[verdict.move][turn]
        finding, expected = findings[idea], _line_of(verdict)
        told = (*expected[: point + 1], *finding.replies)
        line = expected if expected[: len(told)] == told else told
        subject = Reason(subjects[min(turn, len(subjects) - 1)], {"count": turn})
        plain = plain_gain(findings) if finding.follows and not turn and not (idea.plain and finding.size) else None
        gain = findings[plain].remark if plain and plain is not idea else None
        return Explanation(finding.remark, line, idea, better, finding.follows, subject, point, gain=gain)


def _directness(finding: Finding) -> tuple[bool, bool]:
    """A point that the move itself gives away ranks above one that a reply takes, and that above any other finding."""
    return finding.concedes, finding.concedes and not finding.replies


def _spread(verdicts: list[Verdict[Any]]) -> list[Verdict[Any]]:
    """At most `RIVALS` of them, at even steps."""
    return verdicts[:: math.ceil(len(verdicts) / RIVALS)]


def _line_of(verdict: Verdict[Any]) -> tuple[Any, ...]:
    return verdict.line or (verdict.move,)


def _value(verdict: Verdict[Any]) -> tuple[object, ...]:
    return verdict.standing, verdict.margin, verdict.moves_to_win
