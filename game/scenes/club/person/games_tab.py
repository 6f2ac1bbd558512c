"""A person's games: each one's rating, its graph, and the animals beaten in it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.levels import bot_name
from game.bots.ratings import scale_of
from game.club.results import Rung
from game.core.language import N_, _
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.scenes.club.person.rating_graph import draw_rating_graph
from game.scenes.club.person.tabs import AREA, GAP
from game.scenes.learn.shelf import Shelf
from game.scenes.people.ratings import rating_sentence, shown_rating, shown_steps
from game.scenes.people.star import draw_star
from game.storage.progress import Progress
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.table.poster import poster_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, NIGHT, mix
from game.ui.widgets.basic import Custom, Widget, row_of
from game.ui.widgets.cards import draw_card

GAMES = FRect(AREA.topleft, (AREA.width, 96))
DETAILS = FRect(AREA.left, GAMES.bottom + GAP + 2, AREA.width, AREA.bottom - GAMES.bottom - GAP - 2)
GRAPH = FRect(DETAILS.left + 20, DETAILS.top + 62, DETAILS.width - 40, 218)
ANIMALS = FRect(DETAILS.left + 16, DETAILS.bottom - 142, DETAILS.width - 32, 96)


class GamesTab:
    label = N_("Games")
    icon = "star"

    def __init__(self, progress: Progress, shelves: dict[str, Shelf], challenge: Callable[[str, int], object]) -> None:
        self._progress = progress
        self._challenge = challenge
        self._counts = {game: _counts(shelf) for game, shelf in shelves.items()}
        self._tiles = dict(zip(TITLES, row_of(len(TITLES), GAMES, GAP), strict=True))
        self._animals = dict(zip(BOT_LEVELS, row_of(len(BOT_LEVELS), ANIMALS, 8), strict=True))
        played = [result.game for result in progress.results() if result.game in TITLES]
        self.game = played[-1] if played else next(iter(TITLES))
        """The one whose details are shown."""

    @property
    def open_tile(self) -> FRect:
        return self._tiles[self.game]

    def widgets(self) -> list[Widget]:
        games = (
            Custom(rect, _(TITLES[game].rules.name), partial(self._open, game), partial(self._draw_game, game))
            for game, rect in self._tiles.items()
        )
        animals = (
            Custom(rect, bot_name(level), partial(self._challenge, self.game, level), partial(self._draw_rung, level))
            for level, rect in self._animals.items()
        )
        return [*games, *animals]

    def follow(self, focused: Widget | None) -> None:
        """Pointing at a game opens it."""
        self._open(next((game for game, rect in self._tiles.items() if focused and focused.rect == rect), self.game))

    def level_of(self, widget: Widget | None) -> int | None:
        return next((level for level, rect in self._animals.items() if widget and widget.rect == rect), None)

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        draw_card(canvas, DETAILS)
        title, y = TITLES[self.game], DETAILS.top + 30
        canvas.text(_(title.rules.name), (DETAILS.left + 22, y), 24, bold=True, align="left", width=260)
        canvas.text(self._counts[self.game], (DETAILS.right - 22, y), 18, DIM, align="right", width=560)
        history, scale = self._progress.history(self.game), scale_of(title)
        if shown_steps(history) and scale:
            draw_rating_graph(canvas, GRAPH, shown_steps(history), scale)
        elif scale:
            canvas.rect(GRAPH.move(0, -4), NIGHT, radius=16, alpha=0.5)
            words = (
                rating_sentence(history)
                + "\n"
                + _("Rated matches count, and so do matches between people, without guests, hints or undo.")
            )
            canvas.paragraph(words, GRAPH.inflate(-300, -40), 20, DIM, align="centre", middle=True)
        if level := self.level_of(focused):
            words, ink = f"{bot_name(level)} · {record_in_words(self._rung(level))}", CREAM
        elif (rating := shown_rating(history)) and rating.provisional:
            words, ink = rating_sentence(history), DIM
        else:
            words, ink = _("Choose an animal to challenge it."), DIM
        canvas.text(words, (DETAILS.centerx, DETAILS.bottom - 21), 18, ink, width=DETAILS.width - 32)

    def _open(self, game: str) -> None:
        self.game = game

    def _rung(self, level: int) -> Rung:
        return self._progress.ladder(self.game).get(level, Rung())

    def _draw_game(self, game: str, canvas: Canvas, rect: FRect, focus: float) -> None:
        rect = rect.move(0, -3 * focus)
        draw_card(canvas, rect, focus, fill=poster_of(game).tint, radius=18)
        if game == self.game:
            tip = [(rect.centerx + across, GAMES.bottom + down) for across, down in ((-14, 4), (14, 4), (0, 20))]
            canvas.polygon(tip, CREAM)
        left, y = rect.left + 16, rect.bottom - 33
        canvas.text(_(TITLES[game].rules.name), (left, rect.top + 25), 20, bold=True, align="left", width=rect.w - 32)
        if rating := shown_rating(self._progress.history(game)):
            canvas.text(str(rating), (left, y), 36, bold=True, align="left", width=rect.width - 96)
        else:
            canvas.text(_("Unrated"), (left, y + 2), 20, align="left", width=rect.width - 96)
        beaten = sum(bool(rung.all_wins) for rung in self._progress.ladder(game).values())
        canvas.art("star" if beaten else "star-socket", (rect.right - 52, y + 1), 28)
        canvas.text(str(beaten), (rect.right - 24, y + 2), 22, bold=True)

    def _draw_rung(self, level: int, canvas: Canvas, rect: FRect, focus: float) -> None:
        rung = self._rung(level)
        draw_card(canvas, rect, focus, fill=mix(poster_of(self.game).tint, NIGHT, 0.55), radius=16)
        mood = Mood.WAVE if focus > 0.5 else Mood.CALM
        draw_portrait(
            canvas, animal(level), rect.center, rect.height - 22, mood, lit=bool(rung.all_wins or focus > 0.5)
        )
        draw_star(canvas, rung, (rect.right - 16, rect.top + 16), 30)


def record_in_words(rung: Rung) -> str:
    """Only what has happened is named."""
    counts = (
        (_("won {count}"), rung.wins),
        (_("won {count} where a win was there"), rung.edge_wins),
        (_("won {count} with help"), rung.assisted_wins),
        (_("won together {count}"), rung.shared_wins),
        (_("drew {count}"), rung.draws),
        (_("lost {count}"), rung.losses),
    )
    return " · ".join(words.format(count=count) for words, count in counts if count) or _("Not played yet")


def _counts(shelf: Shelf) -> str:
    lessons, puzzles = [*shelf.lessons(), *shelf.strategy()], shelf.puzzles()
    counts = (
        _("Lessons {done} / {count}").format(done=sum(map(shelf.is_done, lessons)), count=len(lessons)),
        _("Puzzles {done} / {count}").format(done=sum(map(shelf.is_done, puzzles)), count=len(puzzles)),
        shelf.help_note(puzzles),
    )
    return " · ".join(filter(None, counts))
