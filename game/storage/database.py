"""The database as the rest of storage sees it: worked on one background thread, and never failing."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.core.language import N_
from game.storage.database_file import FAILURES, DatabaseFile, check_if_small
from game.storage.files import cause_of
from game.storage.log import write_error_log
from game.storage.notices import CANNOT_SAVE, NEWER, Notices
from game.storage.schema import Newer

T = TypeVar("T")
Change = Callable[[Connection], None]

PATIENCE = 2.0
"""Seconds to wait while another program holds the file."""

UNEXPECTED = N_("Something could not be saved, because of an unexpected error. The log is {log}.")


class Database:
    """While the file cannot be written, a spare in memory serves, and the changes are owed to the file until it can."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._file = DatabaseFile(path, notices)
        self._notices = notices
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="storage")
        self._queued: deque[tuple[Hashable, Change]] = deque()
        self._owed: dict[Hashable, Change] = {}
        self._spare: Connection | None = None
        self._logged = False
        self.read(check_if_small)

    def write(self, key: Hashable, change: Change) -> Future[None]:
        """A later change with the same key makes this one needless. All that are waiting share one transaction."""
        self._queued.append((key, change))
        return self.in_background(self._write_queued)

    def read(self, query: Callable[[Connection], T]) -> T:
        """Waits for the writes that came before."""
        return self._thread.submit(self._read, query).result()

    def in_background(self, job: Callable[[], None]) -> Future[None]:
        """The future never raises."""
        return self._thread.submit(self._guarded, job)

    def flush(self) -> None:
        self.in_background(lambda: self._pay(PATIENCE)).result()

    def close(self) -> None:
        """The thread ends with the program, so that a late save, as from a scene that is closing, still works."""
        self.flush()
        self.in_background(self._drop_spare).result()

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        """Only the first is logged, since the same may come with every move."""
        if not self._logged:
            self._logged = True
            self._notices.add(UNEXPECTED, log=write_error_log(error))

    def _apply(self, changes: dict[Hashable, Change], connection: Connection) -> None:
        for change in changes.values():
            try:
                change(connection)
            except FAILURES:
                raise
            except Exception as error:  # A fault in one change must not keep the others from the file.
                self._report(error)

    def _write_queued(self) -> None:
        fresh: dict[Hashable, Change] = {}
        while self._queued:
            key, change = self._queued.popleft()
            for changes in (fresh, self._owed):
                changes.pop(key, None)
                changes[key] = change
        if self._spare:
            self._apply(fresh, self._spare)
        if fresh:
            # A file that stays locked must not hold up every move.
            self._pay(0 if self._spare else PATIENCE)

    def _pay(self, patience: float) -> None:
        if not self._owed:
            return
        try:
            self._file.run(partial(self._apply, self._owed), writes=True, patience=patience)
        except FAILURES as error:
            self._fall_back(error)
        else:
            self._owed.clear()
            self._drop_spare()

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            return query(self._spare) if self._spare else self._file.run(query, writes=False, patience=PATIENCE)
        except FAILURES as error:
            return query(self._fall_back(error))

    def _fall_back(self, error: Exception) -> Connection:
        if isinstance(error, Newer):
            self._notices.add(NEWER, file=self._file.path)
        else:
            self._notices.add(CANNOT_SAVE, folder=self._file.path.parent, cause=cause_of(error))
        if not self._spare:
            self._spare = self._file.copy_to_memory()
            self._apply(self._owed, self._spare)
        return self._spare

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare.close()
            self._spare = None
