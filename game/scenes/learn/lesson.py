"""One of a game's lessons."""

from collections.abc import Sequence
from typing import Any

from game.core.language import N_, _
from game.core.match import Match
from game.core.round import AnyRound
from game.learn.lessons import Lesson
from game.scenes.learn.exercise import Exercise, Response
from game.scenes.learn.shelf import Shelf
from game.scenes.play.setup import Setup
from game.table.tabletop import draw_corner
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.widgets.dialog import Dialog, Option


class LessonStep(Exercise):
    skip_label = N_("Skip this lesson")

    def __init__(self, app: App, lessons: Sequence[Lesson], index: int) -> None:
        self.lesson = lessons[index]
        super().__init__(app, self.lesson.start, str(self.lesson.judge(self.lesson.start).words))
        self._lessons = lessons
        self._index = index
        self.board.untaught = frozenset(later.id for later in lessons[index + 1 :])
        self.board.barred = self.lesson.barred

    def show(self, before: Match, after: Match) -> None:
        super().show(before, after)
        self.board.barred = self.lesson.barred if after.round is self.lesson.start else None

    def respond(self, tried: AnyRound) -> Response:
        played = tried
        while played.to_move is not self.lesson.seat and (reply := self.lesson.next_move(played)) is not None:
            played = played.play(reply)
        feedback = self.lesson.judge(played)
        return Response(feedback.judgement, tuple(played.moves[tried.ply :]), str(feedback.words))

    def right_move(self) -> Any | None:
        return self.lesson.next_move(self.match.round)

    def succeed(self) -> None:
        Shelf(self.app, self.match.rules.id).mark_done(self.lesson)

    def go_on(self) -> None:
        app, rules = self.app, self.match.rules
        if self._index + 1 < len(self._lessons):
            app.replace(self, LessonStep(app, self._lessons, self._index + 1))
            return
        options = [
            Option(_("Play a match"), lambda: app.go_home(Setup(app, rules.id))),
            Option(_("Main menu"), app.go_home),
        ]
        if all(map(Shelf(app, rules.id).is_done, self._lessons)):
            title = _("You are ready!")
            text = _("That is all of {game}. The rule book is one key away whenever you want it.")
            app.audio.play("win")
        else:
            title, text = _("That was the last lesson"), _("The lessons that you skipped are waiting under Learn.")
        app.push(Dialog(app, title, text.format(game=_(rules.name)), options))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        number = _("Lesson {number} of {count}").format(number=self._index + 1, count=len(self._lessons))
        draw_corner(canvas, number, str(self.lesson.title))
