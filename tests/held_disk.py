"""A disk whose timing a test controls, and which fails the test if a frame waits for it."""

from collections import deque
from concurrent.futures import Future
from contextlib import contextmanager

from game.storage.disk_thread import DiskThread


class HeldDisk(DiskThread):
    """Jobs wait until `catch_up`, or until the test itself asks for a result."""

    def __init__(self):
        super().__init__()
        self.waiting = deque()
        self._in_frame = False

    def submit(self, job):
        answer = _Answer(self)
        self.waiting.append((job, answer))
        return answer

    def catch_up(self):
        assert not self._in_frame, "A frame waited for the disk"
        while self.waiting:
            job, answer = self.waiting.popleft()
            if answer.set_running_or_notify_cancel():
                done = super().submit(job)
                if error := done.exception():
                    answer.set_exception(error)
                else:
                    answer.set_result(done.result())

    @contextmanager
    def frame(self):
        outer, self._in_frame = self._in_frame, True
        try:
            yield
        finally:
            self._in_frame = outer


class _Answer(Future):
    def __init__(self, disk):
        super().__init__()
        self._disk = disk

    def result(self, timeout=None):
        if not self.done():
            self._disk.catch_up()
        return super().result(timeout)
