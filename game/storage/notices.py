"""What the player should be told about the data folder."""

from collections import deque

from game.core.language import N_, _

CANNOT_SAVE = N_("Oddboard cannot save in {folder} ({cause}). You can play on, but new games may not be kept.")
SAVED_AFTER_ALL = N_("Oddboard can save again, and your games are kept.")
DAMAGED = N_("{file} was damaged. All that could be read was kept, and the damaged file is now {copy}.")
NEWER = N_("{file} is from a newer Oddboard, so it is left as it is. What you do now is not saved there.")


class Notices:
    """A queue that any thread may add to. It is translated when taken, since the language is among the settings."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[str, dict[str, object]]] = deque()
        self._given: set[tuple[str, object]] = set()

    def add(self, message: str, **fields: object) -> None:
        """Each message is given once for each `file`."""
        key = (message, fields.get("file"))
        if key not in self._given:
            self._given.add(key)
            self._waiting.append((message, fields))

    def allow_again(self, message: str) -> None:
        """Let a message that names no file be given once more."""
        self._given.discard((message, None))

    def take(self) -> list[str]:
        taken = [self._waiting.popleft() for _each in range(len(self._waiting))]
        return [_(message).format(**fields) for message, fields in taken]
