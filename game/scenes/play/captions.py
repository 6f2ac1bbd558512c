"""Says what happened, the first time that a special rule comes up."""

from game.core.round import AnyRound
from game.scenes.learn.shelf import Shelf
from game.storage.progress import Progress
from game.ui.scene import Ui


class Captions:
    def __init__(self, ui: Ui, progress: Progress, game: str) -> None:
        self._ui = ui
        self._shelf = Shelf(game, progress, ui.toasts)
        self.topics = {topic.id: topic for topic in self._shelf.topics() if topic.caption}

    def explain(self, played: AnyRound) -> None:
        """Explain at most one of the last move's special rules. Another waits until it comes up again."""
        for topic in map(self.topics.get, played.step.special):
            if topic and not self._shelf.is_done(topic):
                self._shelf.mark_done(topic)
                self._ui.audio.play("caption")
                self._ui.toasts.show(str(topic.caption), passing=True)
                return
