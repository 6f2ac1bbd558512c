"""When an animal speaks: at the start, at the end, and seldom in between."""

from dataclasses import dataclass, replace
from random import Random

from game.core.match import Match, Side
from game.table.figures.lines import LINES
from game.table.figures.reactions import ENDINGS, Event

QUIET_MOVES = 8
"""The fewest moves from one line to the next, unless that one is about the ending."""
MOST_REMARKS = 3
"""In a match, besides the greeting and the ending."""


@dataclass(frozen=True)
class Talk:
    """What has been said in one match. To switch the lines off, do not ask for them."""

    seed: int = 0
    """Chooses among an animal's lines for the same event."""
    said: frozenset[Event] = frozenset()
    last_spoke: int = 0
    """How many moves had been made by then."""

    def about(self, match: Match, side: Side, event: Event | None) -> tuple["Talk", str | None]:
        """The talk afterwards, and that side's untranslated line if it has one. Only a bot speaks, and to a person."""
        level = match.players[side].level
        if level is None or not match.people or event is None or event not in LINES[level]:
            return self, None
        moves = sum(played.ply for played in match.rounds)
        if not self._allows(event, moves):
            return self, None
        line = Random(f"{self.seed} {event.name}").choice(LINES[level][event])
        return replace(self, said=self.said | {event}, last_spoke=moves), line

    def _allows(self, event: Event, moves: int) -> bool:
        if event in ENDINGS:
            return True
        if event is Event.GREETING:
            return not self.said
        remarks = self.said - {Event.GREETING, *ENDINGS}
        return event not in remarks and len(remarks) < MOST_REMARKS and moves - self.last_spoke >= QUIET_MOVES
