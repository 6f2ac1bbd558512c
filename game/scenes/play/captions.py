"""Says what happened, the first time that a special rule comes up for someone at the table."""

from collections.abc import Sequence

from game.core.controller import TICK
from game.core.round import AnyRound
from game.scenes.learn.shelf import Shelf
from game.storage.progress import Progress
from game.table.bubbles import Speech, reading_seconds
from game.ui.scene import Ui


class Captions:
    def __init__(self, ui: Ui, learners: Sequence[Progress], game: str) -> None:
        self._ui = ui
        self._shelves = [Shelf(game, progress, ui.toasts) for progress in learners]
        self.topics = {topic.id: topic for topic in self._shelves[0].topics() if topic.caption}
        self.speech: Speech | None = None
        self._seconds_left = 0.0
        self._unexplained: tuple[str, ...] = ()

    def note(self, played: AnyRound) -> None:
        """A move is being acted out. If it ends the round, the result explains it."""
        self._unexplained = () if played.outcome else tuple(played.step.special)

    def say(self, caption: str) -> None:
        self.speech = Speech(caption)
        self._seconds_left = 1 + reading_seconds(caption)

    def withdraw(self) -> None:
        self.speech, self._unexplained = None, ()

    def update(self, at_rest: bool) -> None:
        self._seconds_left -= TICK
        if self._seconds_left <= 0:
            self.speech = None
        if at_rest:
            self._explain()

    def _explain(self) -> None:
        """One special rule at a time. Another waits until it comes up again."""
        for topic in map(self.topics.get, self._unexplained):
            if topic and not self.speech and not all(shelf.is_done(topic) for shelf in self._shelves):
                for shelf in self._shelves:
                    shelf.mark_done(topic)
                self._ui.audio.play("caption")
                self.say(str(topic.caption))
        self._unexplained = ()
