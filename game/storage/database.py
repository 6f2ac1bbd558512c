"""Reads and writes the database on the disk thread. A fault of the disk becomes a notice, never an exception."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.core.language import N_
from game.storage.database_file import FAILURES, DatabaseFile, check_if_small, raise_if_file_fault
from game.storage.disk_thread import DiskThread
from game.storage.files import cause_of
from game.storage.log import write_error_log
from game.storage.notices import CANNOT_SAVE, NEWER, SAVED_AFTER_ALL, Notices
from game.storage.schema import Newer

T = TypeVar("T")
Change = Callable[[Connection], None]

BUSY_TIMEOUT = 2.0
"""Seconds to wait while another program holds the file."""

UNEXPECTED = N_("Something could not be saved, because of an unexpected error. The log is {log}.")


class Database:
    """While the file cannot be written, a copy in memory is used instead, and the pending changes are retried."""

    def __init__(self, path: Path, notices: Notices, thread: DiskThread) -> None:
        self._file = DatabaseFile(path, notices)
        self._notices = notices
        self._thread = thread
        self._queued: deque[tuple[Hashable, Change]] = deque()
        self._pending: dict[Hashable, Change] = {}
        """Taken from the queue, but not yet in the file."""
        self._failed: set[Hashable] = set()
        """The keys whose latest change failed through a mistake in the program."""
        self._memory_copy: Connection | None = None
        """Stands in for the file while that cannot be used."""
        self._logged = False
        self.read(check_if_small)

    def write(self, key: Hashable, change: Change) -> Future[None]:
        """Queue a change. A later one with the same key replaces it. All waiting changes share one transaction.

        A change may be run more than once: on the copy in memory, and then on the file.
        """
        return self.write_together({key: change})

    def write_together(self, changes: Mapping[Hashable, Change]) -> Future[None]:
        """Like `write`, for changes that a kill must not part."""
        self._queued.extend(list(changes.items()))
        return self.in_background(self._write_queued)

    def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query after the writes that came before, and wait for its answer."""
        return self._thread.wait_for(partial(self._read, query))

    def read_later(self, query: Callable[[Connection], T]) -> Future[T]:
        return self._thread.submit(partial(self._read, query))

    def in_background(self, job: Callable[[], None]) -> Future[None]:
        """Run a job on the disk thread. An error in it becomes a notice, so the future never raises."""
        return self._thread.submit(partial(self._guarded, job))

    def flush(self) -> bool:
        """Waits for every write, and returns whether they are all in the file."""
        self.in_background(partial(self._commit, BUSY_TIMEOUT)).result()
        return not self._pending and not self._failed

    def close(self) -> None:
        self.in_background(self._close_memory_copy).result()

    @property
    def _timeout(self) -> float:
        """No wait once the file has failed: one that stays locked must not hold up every move."""
        return 0 if self._memory_copy else BUSY_TIMEOUT

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        """Log an unexpected error and tell the player. Only once, since it may come again with every move."""
        if not self._logged:
            self._logged = True
            self._notices.add(UNEXPECTED, log=write_error_log(error))

    def _apply(self, changes: dict[Hashable, Change], connection: Connection) -> None:
        """Run the changes. One that fails through a bug is rolled back and given up, and the others go on."""
        for key, change in changes.items():
            connection.execute("SAVEPOINT change")
            try:
                change(connection)
                self._failed.discard(key)
            except Exception as error:
                raise_if_file_fault(error, connection)
                connection.execute("ROLLBACK TO change")
                self._failed.add(key)
                self._report(error)
            connection.execute("RELEASE change")

    def _write_queued(self) -> None:
        fresh: dict[Hashable, Change] = {}
        while self._queued:
            key, change = self._queued.popleft()
            for changes in (fresh, self._pending):
                changes.pop(key, None)
                changes[key] = change
        if self._memory_copy:
            self._apply(fresh, self._memory_copy)
        if fresh:
            self._commit(self._timeout)

    def _commit(self, timeout: float) -> None:
        if not self._pending:
            return
        try:
            self._file.run(partial(self._apply, self._pending), writes=True, timeout=timeout)
        except FAILURES as error:
            self._fall_back(error)
            return
        if self._memory_copy:
            self._notices.add(SAVED_AFTER_ALL)
            self._notices.allow_again(CANNOT_SAVE)
        self._pending.clear()
        self._close_memory_copy()

    def _retry(self) -> None:
        self._guarded(partial(self._commit, 0))

    def _read(self, query: Callable[[Connection], T]) -> T:
        if self._memory_copy and self._pending:
            return query(self._memory_copy)
        try:
            answer = self._file.run(query, writes=False, timeout=self._timeout)
        except FAILURES as error:
            return query(self._fall_back(error))
        self._close_memory_copy()
        return answer

    def _fall_back(self, error: Exception) -> Connection:
        """Tell the player that the file cannot be used, and return the copy in memory."""
        if isinstance(error, Newer):
            self._notices.add(NEWER, file=self._file.path)
        else:
            self._notices.add(CANNOT_SAVE, folder=self._file.path.parent, cause=cause_of(error))
            self._notices.allow_again(SAVED_AFTER_ALL)
            self._thread.retry(self._retry)
        if not self._memory_copy:
            self._memory_copy = self._file.copy_to_memory()
            self._apply(self._pending, self._memory_copy)
        return self._memory_copy

    def _close_memory_copy(self) -> None:
        if self._memory_copy:
            self._memory_copy.close()
            self._memory_copy = None
