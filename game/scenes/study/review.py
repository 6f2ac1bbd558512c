"""Going through a round. The board stands before each move in turn, with the best move drawn on it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.analysis.grades import Grade, Note
from game.bots.worker import Worker
from game.core.language import N_, _
from game.core.match import Match, Player
from game.core.rules import Seat, with_seat
from game.scenes.routes import Routes
from game.scenes.study.review_graph import GRADE_COLOURS, GRAPH, draw_graph, move_at
from game.storage.store import Store
from game.table.buttons import lay_out
from game.table.marks import MoveMark, Tone
from game.table.naming import headline, player_name
from game.table.scene import TableScene
from game.table.tabletop import round_label
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import LINE_HEIGHT, wrap
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, RAISED, Colour
from game.ui.input.actions import Action, Click, Hover, Input, Scroll, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import draw_card
from game.ui.widgets.key_buttons import KeyButton

REMARK = FRect(16, 306, 248, 300)
STEPPING = FRect(1016, 484, 248, 120)
GRADE_NAMES = {
    Grade.BEST: N_("Best"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}


class ReviewScene(TableScene):
    def __init__(self, ui: Ui, routes: Routes, store: Store, worker: Worker, match: Match, index: int | None) -> None:
        """It reviews the round of that index: by default the last in which a move was made."""
        if index is None:
            index = max((index for index, played in enumerate(match.rounds) if played.ply), default=0)
        self._whole = match
        self._index = index
        self._history = match.rounds[index].history()
        self._routes = routes
        self._store = store
        super().__init__(ui, self._match_at(0), lambda: store.settings, worker, routes.rule_book, bots_move=False)
        self.review = self._worker.review(match.rounds[index], self.match.lead)

    @property
    def ply(self) -> int:
        return self.match.round.ply

    @property
    def note(self) -> Note | None:
        """The review's note on the next move."""
        return self.review.notes[self.ply] if self.ply < len(self.review.notes) else None

    @property
    def open_to_moves(self) -> bool:
        return False

    @property
    def whole_match(self) -> Match:
        return self._whole

    def refuse(self, reason: str) -> None:
        self.ui.audio.play("refuse")
        self.ui.toasts.show(reason, passing=True)

    def go_to(self, ply: int) -> None:
        if 0 <= ply < len(self._history) and ply != self.ply:
            self.controller.commit(self._match_at(ply))

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = [
            Shortcut(Action.LEFT, _("Step back"), lambda: self.go_to(self.ply - 1)),
            Shortcut(Action.RIGHT, _("Forward"), lambda: self.go_to(self.ply + 1)),
            Shortcut(Action.DOWN, _("Turning point"), partial(self._to_turning_point, 1)),
            Shortcut(Action.UP, "", partial(self._to_turning_point, -1)),
            Shortcut(Action.CONFIRM, _("Play on from here"), self._branch),
            *self.viewing_shortcuts(),
        ]
        if len(self._whole.rounds) > 1:
            shortcuts.append(Shortcut(Action.NEXT, _("Other round"), self._next_round))
        return [*shortcuts, *self.ways_back(_("Leave"))]

    def footer(self) -> list[KeyButton]:
        shortcuts, devices = self.shortcuts(), self.ui.devices
        corner = [(Action.TURN, Action.MENU, Action.BACK), (Action.NEXT,)]
        stepping = [(Action.LEFT, Action.RIGHT), (Action.DOWN,), (Action.CONFIRM,)]
        return [*lay_out(shortcuts, corner, devices), *lay_out(shortcuts, stepping, devices, STEPPING)]

    def handle(self, event: Input) -> bool:
        match event:
            case Click(at) | Hover(at, held=True) if GRAPH.collidepoint(at):
                self.go_to(move_at(at.x, len(self.review.notes)))
            case Scroll(step):
                self.go_to(self.ply + step)
            case _:
                return super().handle(event)
        return True

    def update(self) -> None:
        super().update()
        if self.at_rest and (note := self.note):
            move = note.move if _advice(note) is None else note.best
            self.board.marks = [MoveMark(move, tone=Tone.NEUTRAL if note.losing else Tone.GOOD)]

    def close(self) -> None:
        self.review.cancel()
        super().close()

    def draw(self, canvas: Canvas) -> None:
        """The verdict and the graph stand in the figures' places."""
        self.tabletop.draw(canvas, figures=False)
        count = len(self.review.notes)
        place = _("Move {number} of {count}").format(number=self.ply + 1, count=count) if self.ply < count else ""
        self.tabletop.draw_heading(canvas, (round_label(self.match), place))
        movers = [self.match.side_in(played.position.seat) for played in self._history]
        draw_graph(canvas, self.review, self.ply, self.match.side_in(Seat.FIRST), movers)
        self._draw_remark(canvas)

    def _draw_remark(self, canvas: Canvas) -> None:
        note, (verdict, played, reason) = self.note, self._remark()
        reason = self.notice or reason
        width = REMARK.width - 28
        played_height = min(4, len(wrap(played, 18, True, width))) * 18 * LINE_HEIGHT
        reason_height = len(wrap(reason, 18, False, width)) * 18 * LINE_HEIGHT
        card = FRect(REMARK.topleft, (REMARK.width, min(REMARK.height, 74 + played_height + reason_height)))
        draw_card(canvas, card, radius=18)
        band = FRect(card.left + 10, card.top + 10, card.width - 20, 38)
        canvas.rect(band, _colour(note) if note else RAISED, radius=12)
        canvas.text(verdict, band.center, 20, NIGHT if note else CREAM, bold=True, width=band.width - 12)
        above = FRect(card.left + 14, band.bottom + 8, width, played_height)
        canvas.paragraph(played, above, 18, bold=True, elide=True)
        below = FRect(above.left, above.bottom + 6, width, card.bottom - above.bottom - 14)
        canvas.paragraph(reason, below, 18, AMBER if self.notice else DIM, elide=bool(self.notice))

    def _remark(self) -> tuple[str, str, str]:
        """The verdict, the move that it is about, and the reason."""
        match, note = self.match, self.note
        if self.ply == len(self.review.notes):
            return _("The end"), headline(match), _("Step back, or choose a move in the graph")
        played = _("{name} chose {move}").format(
            name=player_name(match.players, match.side_in(match.round.position.seat)),
            move=self.board.describe(self._history[self.ply + 1].last_move),
        )
        if note is None:
            state = _("This move could not be graded") if self.review.done() else _("Working out the grade…")
            return "…", played, state
        name = _("Already lost") if note.losing else _(GRADE_NAMES[note.grade])
        grade = (_("{grade} (proved)") if note.proved else _("{grade} (estimate)")).format(grade=name)
        remark = note.reason.words()
        if advice := _advice(note):
            remark += "\n" + advice.format(move=self.board.describe(note.best))
        return grade, played, remark

    def _match_at(self, ply: int) -> Match:
        rounds = (*self._whole.rounds[: self._index], self._history[ply])
        if rounds == self._whole.rounds:
            return replace(self._whole, timer=None)
        return Match(rounds, self._whole.players, self._whole.starter, assisted=True)

    def _to_turning_point(self, step: int) -> None:
        points = self.review.turning_points[::step]
        if points:
            self.go_to(next((point for point in points if (point - self.ply) * step > 0), points[0]))
        else:
            self.refuse(_("No move turned this round") if self.review.done() else _("Working out the grade…"))

    def _next_round(self) -> None:
        index = (self._index + 1) % len(self._whole.rounds)
        self.ui.stack.replace(self, self._routes.review(self._whole, index))

    def _branch(self) -> None:
        """Play on from here in a new match, so that the reviewed one stays whole."""
        match = Match(self.match.rounds, self.match.players, self.match.starter, assisted=True)
        if (side := match.side_to_move) is None:
            self.refuse(_("The round is already over"))
            return
        if not match.people:
            match = replace(match, players=with_seat(match.players, side, Player()))
        self._store.save(match)
        self.ui.stack.go_home(self._routes.match(match))
        self.ui.toasts.show(_("This is a new match, for practice. It does not count in your progress."), passing=True)


def _colour(note: Note) -> Colour:
    return DIM if note.losing else GRADE_COLOURS[note.grade]


def _advice(note: Note) -> str | None:
    """A template that names the best `{move}`, or None if the board shows the move that was played."""
    if note.better is not None:
        return _("Better, in green: {move}")
    return _("Best try: {move}") if note.losing and note.best != note.move else None
