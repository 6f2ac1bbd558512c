"""Finds the people in what formats 1 and 2 stored, which knew only a name for each side."""

from collections.abc import Iterable

from game.club.person import FIRST, SECOND, Person, same_name
from game.core.match import SIDES, Side
from game.storage.entries import Entry
from game.storage.settings import Settings


def founders(settings: Settings) -> list[Person]:
    """The first person, and a second if the other side had another name. Each has their side's avatar and assists."""
    names = settings.names
    only_blue = not names[Side.AMBER].strip() and settings.levels[Side.AMBER] and not settings.levels[Side.BLUE]
    sides = SIDES[::-1] if only_blue else SIDES
    first, second = (
        Person(id, names[side], settings.avatars[side], frozenset(settings.assists_off[side]))
        for id, side in zip((FIRST, SECOND), sides, strict=True)
    )
    return [first, second] if second.name.strip() and not same_name(first.name, second.name) else [first]


def player_id(match: Entry, side: int, people: Iterable[Entry]) -> str:
    """Who played that side of an old match: whoever joined the roster with its name. Empty if nobody did.

    Someone nameless who played a bot is the first person.
    """
    player, other = match["players"][side], match["players"][1 - side]
    if player["level"] is not None or match.get("imported") or match.get("origin") == "imported":
        return ""
    if not player["name"] and other["level"] is not None:
        return FIRST
    if side and player == other:
        return ""
    return next((person["id"] for person in people if person.get("former_name") == player["name"]), "")
