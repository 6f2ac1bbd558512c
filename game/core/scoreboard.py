"""Who has won how many matches since the program started. It is not saved."""

from game.core.match import Match, Origin, Player, Side
from game.core.rules import Score


class Scoreboard:
    def __init__(self) -> None:
        self._ended: dict[str, tuple[tuple[Player, Player], Side | None]] = {}
        """The players and the winner, by the match's id."""

    def note(self, match: Match) -> None:
        """Call it after every change. A match counts once, and no longer if its ending is undone."""
        if match.outcome and match.origin is not Origin.IMPORTED:
            self._ended[match.id] = (match.players, match.winner)
        else:
            self._ended.pop(match.id, None)

    def wins(self, players: tuple[Player, Player]) -> Score | None:
        """Each player's wins, by their present side. None until these two have finished a match."""
        winners = []
        for pair, winner in self._ended.values():
            if pair == players:
                winners.append(winner)
            elif pair == players[::-1]:
                winners.append(None if winner is None else winner.other)
        return (winners.count(Side.AMBER), winners.count(Side.BLUE)) if winners else None
