"""A lesson, as an exercise."""

from typing import Any

from game.analysis.ideas import Idea
from game.core.round import AnyRound
from game.learn.lessons import Lesson
from game.scenes.learn.exercise import Response
from game.scenes.learn.shelf import Shelf


class LessonExercise:
    preface = ""
    offers_study = False
    instructs = True
    clue: Idea[Any] | None = None

    def __init__(self, lesson: Lesson, shelf: Shelf) -> None:
        self.lesson = lesson
        self.start = lesson.start
        self.task = str(lesson.judge(self.start).words)
        self.barred = lesson.barred
        self.unaided = bool(lesson.idea)
        self._shelf = shelf

    def caption(self) -> str:
        return str(self.lesson.title)

    def respond(self, tried: AnyRound) -> Response:
        played = tried
        while played.to_move is not self.lesson.seat and (reply := self.lesson.next_move(played)) is not None:
            played = played.play(reply)
        feedback = self.lesson.judge(played)
        return Response(feedback.judgement, tuple(played.moves[tried.ply :]), str(feedback.words))

    def right_move(self, played: AnyRound) -> Any | None:
        return self.lesson.next_move(played)

    def reason(self, played: AnyRound) -> None:
        """A lesson's own words say why."""

    def note_hint(self) -> None:
        """Hints cost nothing in a lesson."""

    def note_solved(self) -> None:
        self._shelf.mark_done(self.lesson)

    def close(self) -> None:
        """A lesson has no search to cancel."""
