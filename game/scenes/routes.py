"""How a scene gets another screen without importing it, or holding what that screen needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

# The menu imports this module, and should not wait for what the other screens take.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.analysis.study import Study
    from game.club.party import Party
    from game.core.match import Match, Player
    from game.core.round import AnyRound
    from game.learn.journey import Stop
    from game.learn.lessons import Lesson
    from game.learn.puzzles import Puzzle
    from game.scenes.occasion import Occasion
    from game.scenes.pupil import Pupil
    from game.scenes.series import Series
    from game.ui.scene import Scene


class Routes(Protocol):
    """Each method makes a new scene, which the caller puts on the stack. `game.app.factory` implements it."""

    def attract(self, turn: int = 0) -> Scene: ...

    def more(self) -> Scene: ...

    def who_is_here(self) -> Scene:
        """It changes the current person."""

    def game(self, game: str) -> Scene:
        """Its set-up, or the first time, an offer of its lessons."""

    def todays_puzzle(self) -> Scene:
        """Once it is solved, the other puzzles."""

    def carry_on(self, match: Match | None, party: Party | None) -> Scene:
        """The unfinished match or the party, or a choice between the two. With neither, a new party."""

    def setup(self, game: str) -> Scene: ...

    def daily_setup(self, game: str) -> Scene:
        """The set-up screen, with today's deal chosen."""

    def match(self, match: Match, occasion: Occasion | None = None) -> Scene: ...

    def party_setup(self, like: Party | None = None) -> Scene: ...

    def party(self, id: str, after: Match | None = None) -> Scene:
        """Who is next, or if it is over, its podium. `after` is its match that has just been left."""

    def past_nights(self) -> Scene: ...

    def summary(self, match: Match) -> Scene:
        """The coach's, of a match that is over."""

    def study(self, study: Study) -> Scene:
        """`Study.of` makes a study of a match."""

    def editor(self, played: AnyRound, on_done: Callable[[AnyRound], object]) -> Scene:
        """For a game whose view has an `editor`. `on_done` gets a round with no moves, after the scene has closed."""

    def learn(self) -> Scene: ...

    def lesson(self, lessons: Sequence[Lesson], index: int, pupil: Pupil | None = None) -> Scene: ...

    def puzzles(self) -> Scene: ...

    def next_puzzle(self, game: str | None = None, idea: str = "", player: Player | None = None) -> Scene:
        """A new puzzle that suits the player, by default the current person. Next gives another like it."""

    def idea_lesson(self, game: str, idea: str) -> Scene:
        """The idea's lesson, and then its puzzles."""

    def exercise(self, item: Lesson | Puzzle, series: Series) -> Scene: ...

    def rule_book(self, game: str | None = None, ideas: bool = False) -> Scene: ...

    def my_games(self) -> Scene: ...

    def journey(self) -> Scene:
        """The map, at the current person's next stop."""

    def journey_stop(self, stop: Stop, on_stars: Callable[[frozenset[int]], object]) -> Scene:
        """`on_stars` gets the indexes of the goals that are newly met."""

    def person_page(self, wardrobe: bool = False) -> Scene: ...

    def settings(self) -> Scene: ...

    def credits(self) -> Scene: ...
