"""Says what happened, the first time that a special rule comes up."""

from game.core.round import AnyRound
from game.scenes.learn.shelf import Shelf
from game.ui.app import App


class Captions:
    def __init__(self, app: App, game: str) -> None:
        self._app = app
        self._shelf = Shelf(app, game)
        self.topics = {topic.id: topic for topic in self._shelf.topics() if topic.caption}

    def explain(self, played: AnyRound) -> None:
        """One rule of the last move at most. A second waits for its next time."""
        for topic in map(self.topics.get, played.step.special):
            if topic and not self._shelf.is_done(topic):
                self._shelf.mark_done(topic)
                self._app.audio.play("caption")
                self._app.toasts.show(str(topic.caption), passing=True)
                return
