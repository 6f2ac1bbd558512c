"""What the pause menu and the result card may ask of the match that they cover."""

from typing import Protocol

from game.core.controller import Controller
from game.core.match import Match
from game.scenes.occasion import Occasion
from game.scenes.people.ratings import RatingNews
from game.ui.dialog import Option


class MatchCommands(Protocol):
    controller: Controller
    occasion: Occasion | None

    @property
    def match(self) -> Match: ...

    @property
    def can_undo(self) -> bool: ...

    def rating_news(self) -> RatingNews | None:
        """What a rated match did to the person's rating, once it is over."""

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def offer_draw(self) -> None: ...

    def go_on_to(self, match: Match) -> None: ...

    def challenge(self, level: int) -> None: ...

    def share(self) -> None: ...

    def open_rules(self) -> None: ...

    def menu_options(self) -> list[Option]: ...

    def review(self) -> None: ...

    def summarise(self) -> None: ...
