"""The file that holds the settings."""

import json
from pathlib import Path
from typing import Any

from game.core.encodings import decode
from game.core.language import N_
from game.storage.files import backed_up, cause_of, write_whole
from game.storage.notices import CANNOT_SAVE, DAMAGED, NEWER, Notices
from game.storage.settings import Settings, from_values, parse_values, to_values

FORMAT = 3
"""That of the whole folder, so that a version which leaves the database alone leaves this file alone too."""
LARGEST = 64 * 1024
BAD_VALUES = N_("These settings in {file} could not be used, and are back to their defaults: {names}.")


class SettingsFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._saved = Settings()

    def load(self) -> Settings:
        try:
            content = self._path.read_bytes()
            values, intact = _parse(content)
            self._saved, bad = from_values(values)
            if _newer(values):
                self._notices.add(NEWER, file=self._path)
            elif bad or not intact:
                if bad:
                    self._notices.add(BAD_VALUES, file=self._path, names=", ".join(bad))
                with backed_up(self._path, content) as copy:
                    self._write(values | to_values(self._saved))
                if not intact:
                    self._notices.add(DAMAGED, file=self._path, copy=copy.name)
        except FileNotFoundError:
            pass
        except OSError as error:
            self._warn(error)
        return self._saved

    def save(self, settings: Settings) -> bool:
        """Returns False if the disk refused. Only changed values are written, so other instances' changes stay."""
        before, now = to_values(self._saved), to_values(settings)
        changed = {name: value for name, value in now.items() if value != before[name]}
        if not changed:
            return True
        try:
            values = _parse(self._path.read_bytes())[0] if self._path.exists() else {}
            if _newer(values):
                self._notices.add(NEWER, file=self._path)
            else:
                self._write(now | values | changed)
                self._saved = settings
        except OSError as error:
            self._warn(error)
            return False
        return True

    def _write(self, values: dict[str, Any]) -> None:
        text = json.dumps(values | {"format": FORMAT}, ensure_ascii=False, indent=2)
        # Half a surrogate pair has no UTF-8 form, so it is written as a backslash escape, which is also valid JSON.
        write_whole(self._path, f"{text}\n".encode(errors="backslashreplace"))

    def _warn(self, error: OSError) -> None:
        self._notices.add(CANNOT_SAVE, folder=self._path.parent, cause=cause_of(error))


def _parse(content: bytes) -> tuple[dict[str, Any], bool]:
    return parse_values(decode(content[:LARGEST]))


def _newer(values: dict[str, Any]) -> bool:
    version = values.get("format")
    return isinstance(version, int | float) and version > FORMAT
