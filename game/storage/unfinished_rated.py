"""The rated matches that are not over. They are kept in memory, so that no screen waits to learn of them."""

from collections.abc import Iterable

from game.core.match import Match
from game.core.round import AnyRound

COMMON_MOVES = 4


class UnfinishedRated:
    def __init__(self, saved: Iterable[Match]) -> None:
        self._by_id = {match.id: match for match in saved}

    def note(self, match: Match) -> None:
        """Call it with every save."""
        if match.rated and not match.outcome:
            self._by_id[match.id] = match
        else:
            self._by_id.pop(match.id, None)

    def of(self, person: str, game: str) -> list[Match]:
        in_game = (match for match in self._by_id.values() if match.rules.id == game)
        return [match for match in in_game if any(player.person == person for player in match.players)]

    def passes_through(self, played: AnyRound) -> bool:
        """Whether the round is, or once was, where one of them now stands. A search of it would then be a hint."""
        waiting = {match.round.position for match in self._by_id.values() if _can_be_told(match.round, played)}
        return bool(waiting) and any(earlier.position in waiting for earlier in played.history())

    def withholds(self, match: Match) -> bool:
        """Whether the match is one of them, or a copy: as it stands now, as it stood before, or played further."""
        if match.id in self._by_id or any(map(self.passes_through, match.rounds)):
            return True
        rounds = (played for rated in self._by_id.values() for played in rated.rounds)
        stages = (stage for played in rounds for stage in played.history() if _can_be_told(stage, match.round))
        return any(stage.position == match.round.position for stage in stages)


def _can_be_told(played: AnyRound, other: AnyRound) -> bool:
    """Whether it is of the other's game, and has left the first positions that many of that game's rounds share."""
    return played.rules is other.rules and (played.rules.dealt or played.ply >= COMMON_MOVES)
