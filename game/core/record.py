"""A record: one round on one line."""

from game.core.language import _
from game.core.registry import TITLES
from game.core.round import AnyRound, Round, quoted
from game.core.rules import Unreadable


def read_record(line: str) -> AnyRound:
    """Raises `Unreadable` or `Illegal`, with the move's number and the cause."""
    game, *words = line.split() or [""]
    if game not in TITLES:
        raise Unreadable(_("“{name}” is not a game: use {games}").format(name=quoted(game), games=", ".join(TITLES)))
    rules = TITLES[game].rules
    played = Round.begin(rules, words.pop(0) if rules.dealt and words else "")
    for word in words:
        played = played.play_written(word)
    return played


def write_record(played: AnyRound) -> str:
    rules = played.rules
    return " ".join(filter(None, [rules.id, played.setup, *map(rules.write, played.moves)]))
