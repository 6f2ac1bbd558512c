"""The card of a match or a study in My games."""

from pygame import FRect

from game.core.language import _, ngettext
from game.core.match import SIDES, Match, Origin
from game.storage.settings import Settings
from game.storage.study_entry import StudySummary
from game.table.diagram import still_board
from game.table.figures.cast import look_of
from game.table.figures.figure import draw_portrait
from game.table.naming import headline, player_name
from game.table.poster import poster_of
from game.table.tabletop import draw_diagram
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, SIDE_COLOURS, mix
from game.ui.widgets.cards import draw_badge, draw_banner, draw_card

RADIUS = 20
BANNER_HEIGHT = 36


class GameCard:
    def __init__(self, saved: Match | StudySummary, settings: Settings) -> None:
        self.id = saved.id
        self.date = saved.date
        self.study = saved if isinstance(saved, StudySummary) else None
        self.match = saved.match if isinstance(saved, StudySummary) else saved
        self._board = still_board(self.match)
        self._settings = settings

    @property
    def title(self) -> str:
        name = _(self.match.rules.name)
        return _("{game} study").format(game=name) if self.study else name

    @property
    def summary(self) -> str:
        """How a match ended, or what a study holds."""
        if self.study is None:
            return headline(self.match) if self.match.outcome else _("Unfinished")
        moves = ngettext("{count} move tried", "{count} moves tried", self.study.moves)
        comments = ngettext("{count} comment", "{count} comments", self.study.comments)
        counts = ((moves, self.study.moves), (comments, self.study.comments))
        return " · ".join(words.format(count=count) for words, count in counts if count) or _("No notes yet")

    def draw(self, canvas: Canvas, rect: FRect, focus: float, pictured: bool) -> None:
        """A study has a light banner with a pencil."""
        tint = poster_of(self.match.rules.id).tint
        draw_card(canvas, rect, focus, radius=RADIUS)
        banner = FRect(rect.left + 3, rect.top + 3, rect.width - 6, BANNER_HEIGHT)
        draw_banner(canvas, banner, CREAM if self.study else mix(tint, NIGHT, 0.1), radius=RADIUS - 3)
        self._draw_title(canvas, banner)
        picture = FRect(rect.left + 9, banner.bottom + 6, 120, rect.bottom - banner.bottom - 15)
        canvas.rect(picture, mix(tint, NIGHT, 0.5), radius=12)
        words = FRect(picture.right + 12, picture.top, rect.right - picture.right - 26, picture.height)
        if pictured:
            draw_diagram(canvas, self._board, picture)
        self._draw_players(canvas, words, pictured)
        ink = CREAM if self.study or self.match.outcome else AMBER
        at = words.left, words.bottom - 14
        canvas.text(self._footnote, at, 17, ink, bold=True, align="left", width=words.width, elide=True)

    @property
    def _footnote(self) -> str:
        match = self.match
        if self.study:
            return self.summary
        if match.rated:
            return " · ".join([_("Rated"), self.summary])
        if match.cup or match.party:
            return " · ".join([_("Cup") if match.cup else _("Party"), self.summary])
        if match.assisted and match.origin is Origin.GIVEN and len(match.people) == 1:
            return " · ".join([_("Practice"), self.summary])
        if match.assisted and match.winner is not None:
            return " · ".join([self.summary, _("with help")])
        return self.summary

    def _draw_title(self, canvas: Canvas, banner: FRect) -> None:
        left, ink = banner.left + 14, NIGHT if self.study else CREAM
        if self.study:
            canvas.art("icons/pencil", (left + 11, banner.centery), 26)
            left += 30
        y = banner.centery + 1
        canvas.text(self.title, (left, y), 21, ink, bold=True, align="left", width=banner.right - 118 - left)
        canvas.text(str(self.date), (banner.right - 14, y), 16, ink, align="right")

    def _draw_players(self, canvas: Canvas, room: FRect, pictured: bool) -> None:
        match = self.match
        for side in SIDES:
            y = room.top + 19 + 40 * side
            if pictured:
                draw_portrait(canvas, look_of(match.players[side], side, self._settings), (room.left + 18, y), 38)
            draw_badge(canvas, side, (room.left + 51, y), 18)
            ink = DIM if match.winner is side.other else CREAM
            name = player_name(match.players, side)
            canvas.text(name, (room.left + 66, y), 18, ink, align="left", width=room.width - 100, elide=True)
            if any(match.totals):
                canvas.text(str(match.totals[side]), (room.right, y), 24, SIDE_COLOURS[side], bold=True, align="right")
