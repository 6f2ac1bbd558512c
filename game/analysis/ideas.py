"""Ideas: what the coach teaches. A title's `ideas` module exports its own in a `Playbook`, as `IDEAS`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from game.analysis.reasons import Reason
from game.core.language import _
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.core.rules import AnyRules

F = TypeVar("F")


@dataclass(frozen=True)
class Remark:
    """One sentence about a position, and what it names on the board."""

    reason: Reason
    """It speaks to the player who is to move. `{opponent}` becomes a name, or “your opponent”."""
    places: tuple[str, ...] = ()
    """Spots to light, by the names that the game's board takes."""
    paths: tuple[tuple[str, ...], ...] = ()
    """Lines to draw through such spots, each in the direction of travel."""
    dangers: tuple[str, ...] = ()
    """Those of the `places` that are lit as bad, whatever the sentence's tone."""

    def words(self, opponent: str = "", **names: str) -> str:
        unnamed = _("the other player") if names.get("mover") else _("your opponent")
        sentence = self.reason.words(opponent=opponent or unnamed, **names)
        starts_with_name = opponent and sentence.startswith(opponent)
        return sentence if starts_with_name else sentence[:1].upper() + sentence[1:]


@dataclass(frozen=True)
class Finding:
    """What an idea says of one move."""

    follows: bool
    """True if the move follows the idea, and False if it goes against it."""
    remark: Remark
    """Its sentence begins with `{move}`, which becomes “This move”, “The better move” or the like."""
    size: int = 1
    """How much is gained or risked, in the game's own units. 0 for a move that only avoids a fault."""
    replies: tuple[Any, ...] = ()
    """The legal moves after this one that act out the sentence, such as the punishment."""
    rival: Any | None = None
    """The other move that the sentence warns against, if it names one."""
    concedes: bool = False
    """Whether the opponent scores at once: by this very move or, if it has `replies`, with the first of them."""

    @property
    def signed_size(self) -> int:
        return self.size if self.follows else -self.size


@dataclass(frozen=True)
class Idea(Generic[F]):
    id: str
    """Stored in puzzles, lessons and players' progress, so it never changes."""
    name: str
    """Untranslated: a few words."""
    advice: str
    """Untranslated: the idea in one sentence."""
    judge: Callable[[F], Finding | None]
    """None where the idea has nothing to say. It looks no further ahead than one reply."""
    weight: float = 1
    """How much the idea matters beside the game's others, for each unit of a finding's size."""
    plain: bool = False
    """Whether anyone would see what a move gains by it, such as a point. Such a gain is told before all else."""


Findings: TypeAlias = dict[Idea[Any], Finding]


def _no_threats(played: AnyRound) -> Sequence[Remark]:
    return ()


@dataclass(frozen=True)
class Playbook(Generic[F]):
    ideas: tuple[Idea[F], ...]
    """In the order in which they are taught."""
    facts: Callable[[AnyRound, Any], F | None]
    """Given a round and a legal move, what the ideas need to know of it. None for a move of the set-up."""
    threats: Callable[[AnyRound], Sequence[Remark]] = _no_threats
    """What the opponent would do if the player who is to move let them, the gravest first."""
    horizon: int = 3
    """How many of a player's later moves an explanation may look at."""
    decisive: int | None = None
    """In a game that ends suddenly, the size of a finding that ends it. No lesser one is told of a later move."""

    def idea(self, id: str) -> Idea[F] | None:
        return next((idea for idea in self.ideas if idea.id == id), None)

    def findings(self, played: AnyRound, move: Any) -> Findings:
        facts = self.facts(played, move)
        if facts is None:
            return {}
        return {idea: finding for idea in self.ideas if (finding := idea.judge(facts))}


AnyPlaybook: TypeAlias = Playbook[Any]
_EMPTY: AnyPlaybook = Playbook((), lambda played, move: None)


def playbook_of(rules: AnyRules) -> AnyPlaybook:
    """Empty for a game that brings no ideas."""
    title = TITLES.get(rules.id)
    playbook: AnyPlaybook = title.part("ideas") if title and title.has("ideas") else _EMPTY
    return playbook


def follows(findings: Findings, idea: Idea[Any]) -> bool:
    return idea in findings and findings[idea].follows


def plain_gain(findings: Findings) -> Idea[Any] | None:
    """The weightiest of the plain ideas by which the move gains something."""
    gains = (idea for idea, finding in findings.items() if idea.plain and finding.signed_size > 0)
    return max(gains, key=lambda idea: idea.weight * findings[idea].size, default=None)


def merit(findings: Findings) -> float:
    """How good a move looks to someone who knows only the ideas."""
    return sum(idea.weight * finding.signed_size for idea, finding in findings.items())
