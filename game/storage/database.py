"""The database as the rest of storage sees it: worked on one background thread, and never failing for the disk."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.core.language import N_
from game.storage.database_file import FAILURES, DatabaseFile, blame_file, check_if_small
from game.storage.disk_thread import DiskThread
from game.storage.files import cause_of
from game.storage.log import write_error_log
from game.storage.notices import CANNOT_SAVE, NEWER, SAVED_AFTER_ALL, Notices
from game.storage.schema import Newer

T = TypeVar("T")
Change = Callable[[Connection], None]

PATIENCE = 2.0
"""Seconds to wait while another program holds the file."""

UNEXPECTED = N_("Something could not be saved, because of an unexpected error. The log is {log}.")


class Database:
    """While the file cannot be written, a copy in memory serves, and the pending changes are retried until it can."""

    def __init__(self, path: Path, notices: Notices, thread: DiskThread) -> None:
        self._file = DatabaseFile(path, notices)
        self._notices = notices
        self._thread = thread
        self._queued: deque[tuple[Hashable, Change]] = deque()
        self._pending: dict[Hashable, Change] = {}
        """Taken from the queue, but not yet in the file."""
        self._dropped: set[Hashable] = set()
        """The keys whose latest change failed through a mistake in the program."""
        self._spare: Connection | None = None
        self._logged = False
        self.read(check_if_small)

    def write(self, key: Hashable, change: Change) -> Future[None]:
        """A later change with the same key replaces this one. All that are waiting share one transaction.

        A change may be run more than once: on the copy in memory, and then on the file.
        """
        self._queued.append((key, change))
        return self.in_background(self._write_queued)

    def read(self, query: Callable[[Connection], T]) -> T:
        """Waits for the disk, and for the writes that came before."""
        return self._thread.wait_for(partial(self._read, query))

    def in_background(self, job: Callable[[], None]) -> Future[None]:
        """The future never raises."""
        return self._thread.submit(partial(self._guarded, job))

    def flush(self) -> bool:
        """Waits for every write, and returns whether they are all in the file."""
        self.in_background(partial(self._commit, PATIENCE)).result()
        return not self._pending and not self._dropped

    def close(self) -> None:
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
        """A change that fails by its own fault is undone and dropped, and the others go on."""
        for key, change in changes.items():
            connection.execute("SAVEPOINT change")
            try:
                change(connection)
                self._dropped.discard(key)
            except Exception as error:
                blame_file(error, connection)
                connection.execute("ROLLBACK TO change")
                self._dropped.add(key)
                self._report(error)
            connection.execute("RELEASE change")

    def _write_queued(self) -> None:
        fresh: dict[Hashable, Change] = {}
        while self._queued:
            key, change = self._queued.popleft()
            for changes in (fresh, self._pending):
                changes.pop(key, None)
                changes[key] = change
        if self._spare:
            self._apply(fresh, self._spare)
        if fresh:
            # A file that stays locked must not hold up every move.
            self._commit(0 if self._spare else PATIENCE)

    def _commit(self, patience: float) -> None:
        if not self._pending:
            return
        try:
            self._file.run(partial(self._apply, self._pending), writes=True, patience=patience)
        except FAILURES as error:
            self._fall_back(error)
            return
        if self._spare:
            self._notices.add(SAVED_AFTER_ALL)
            self._notices.rearm(CANNOT_SAVE)
        self._pending.clear()
        self._drop_spare()

    def _retry(self) -> None:
        self._guarded(partial(self._commit, 0))

    def _read(self, query: Callable[[Connection], T]) -> T:
        if self._spare and self._pending:
            return query(self._spare)
        try:
            answer = self._file.run(query, writes=False, patience=0 if self._spare else PATIENCE)
        except FAILURES as error:
            return query(self._fall_back(error))
        self._drop_spare()
        return answer

    def _fall_back(self, error: Exception) -> Connection:
        if isinstance(error, Newer):
            self._notices.add(NEWER, file=self._file.path)
        else:
            self._notices.add(CANNOT_SAVE, folder=self._file.path.parent, cause=cause_of(error))
            self._notices.rearm(SAVED_AFTER_ALL)
            self._thread.retry(self._retry)
        if not self._spare:
            self._spare = self._file.copy_to_memory()
            self._apply(self._pending, self._spare)
        return self._spare

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare.close()
            self._spare = None
