"""The thread that waits for the disk, so that no frame has to."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

RETRY_SECONDS = 2.0


class DiskThread:
    """Runs jobs in order. It lives as long as the program, so a late save, as from a closing scene, still works."""

    def __init__(self) -> None:
        self._local = threading.local()
        self._executor = ThreadPoolExecutor(1, "storage", initializer=self._mark_thread)
        self._retries: dict[Callable[[], object], threading.Timer] = {}
        self._retrying = True

    @property
    def is_current(self) -> bool:
        return hasattr(self._local, "is_disk_thread")

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._executor.submit(job)

    def wait_for(self, job: Callable[[], T]) -> T:
        """Run the job and return its result. On the disk thread itself it runs at once, since waiting would hang."""
        return job() if self.is_current else self.submit(job).result()

    def retry(self, job: Callable[[], object]) -> None:
        """For a job that failed: run it again in a while, unless that is already arranged."""
        if self._retrying and job not in self._retries:
            timer = threading.Timer(RETRY_SECONDS, self._submit_retry, (job,))
            self._retries[job] = timer
            timer.daemon = True
            timer.start()

    def stop_retrying(self) -> None:
        self._retrying = False
        for timer in list(self._retries.values()):
            timer.cancel()

    def _mark_thread(self) -> None:
        self._local.is_disk_thread = True

    def _submit_retry(self, job: Callable[[], object]) -> None:
        del self._retries[job]
        # The executor refuses jobs once the program is ending.
        with suppress(RuntimeError):
            self.submit(job)
