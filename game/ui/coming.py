"""A scene that is not made until a thread has done the slow work that it needs."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from game.ui.input.actions import Input
from game.ui.scene import Scene, Ui

_thread = ThreadPoolExecutor(1, thread_name_prefix="scenes")


class Coming(Scene):
    """It keeps the scene's place on the stack. It is never drawn: the window holds its last picture."""

    def __init__(self, ui: Ui, work: Callable[[], object], make: Callable[[], Scene]) -> None:
        super().__init__(ui)
        self._work = _thread.submit(work)
        self._make = make

    def handle(self, event: Input) -> bool:
        return True

    def give_way_if_ready(self) -> None:
        if self._work.done():
            self._work.result()
            self.ui.stack.replace(self, self._make())


def made_after(ui: Ui, work: Callable[[], object], make: Callable[[], Scene]) -> Scene:
    """`make` must not depend on `work`, which only fills a cache. Where no frame is due, it is left out."""
    return Coming(ui, work, make) if ui.window.live else make()
