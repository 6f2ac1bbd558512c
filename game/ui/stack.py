"""The stack of open scenes: the home screen at the bottom, and on top the one that takes input."""

from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    """What the stack needs of a scene. `Scene` explains each member."""

    overlay: bool
    pauses: bool

    def resume(self) -> None: ...

    def suspend(self) -> None: ...

    def close(self) -> None: ...


S = TypeVar("S", bound=Stackable)
T = TypeVar("T")


class SceneStack(Generic[S]):
    """Tells each scene when it starts to run, stops running and closes."""

    def __init__(self) -> None:
        self.scenes: list[S] = []
        """The program ends when this is empty."""
        self.running: list[S] = []
        """The top scene, and those below that it does not pause."""

    @property
    def scene(self) -> S:
        """The top one."""
        return self.scenes[-1]

    @property
    def screen(self) -> S:
        """The top scene that is not an overlay."""
        return visible(self.scenes)[0]

    def topmost(self, kind: type[T]) -> T | None:
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def push(self, scene: S) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def replace(self, old: S, new: S) -> None:
        """Whatever covers the old scene closes with it."""
        self._restack([*self._below(old), new])

    def leave(self, scene: S) -> None:
        """Close a scene, if it is still open, and whatever covers it."""
        if scene in self.scenes:
            self._restack(self._below(scene))

    def go_home(self, *then: S) -> None:
        """Close all but the scene at the bottom, and open these over it."""
        self._restack([*self.scenes[:1], *then])

    def quit(self) -> None:
        self._restack([])

    def _changed(self, before: list[S]) -> None:
        """Called once the old scenes have stopped, and before the new ones start. The stack is not empty."""

    def _below(self, scene: S) -> list[S]:
        return self.scenes[: self.scenes.index(scene)]

    def _restack(self, scenes: list[S]) -> None:
        before, was_running = self.scenes, self.running
        lowest_running = max((index for index, scene in enumerate(scenes) if scene.pauses), default=0)
        self.scenes = scenes
        self.running = scenes[lowest_running:]
        for scene in reversed(was_running):
            if scene not in self.running:
                scene.suspend()
        for scene in reversed(before):
            if scene not in scenes:
                scene.close()
        if not scenes:
            return
        self._changed(before)
        for scene in self.running:
            if scene not in was_running:
                scene.resume()


def visible(scenes: list[S]) -> list[S]:
    """The top screen, and the top overlay if there is one. An overlay hides the overlays below it."""
    screen = next(scene for scene in reversed(scenes) if not scene.overlay)
    return [screen] if screen is scenes[-1] else [screen, scenes[-1]]
