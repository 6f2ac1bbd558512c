"""Help makes a match's star hollow. The player is told so before taking any."""

from collections.abc import Callable
from dataclasses import replace

from game.core.language import _
from game.core.match import Match
from game.ui.app import App
from game.ui.input.actions import Action, Shortcut
from game.ui.widgets.dialog import Dialog, Option


class HelpCost(Dialog):
    """The button that asked for the help also accepts its cost."""

    def __init__(self, app: App, accept: Option, action: Action | None) -> None:
        text = _(
            "Beating this bot without help earns a solid star. After a hint, an undo or a review, the star is hollow."
        )
        super().__init__(app, _("Play for a hollow star?"), text, [accept, Option(_("Cancel"))])
        self._action = action

    def shortcuts(self) -> list[Shortcut]:
        again = [Shortcut(self._action, "", self.widgets()[0].run)] if self._action else []
        return [*super().shortcuts(), *again]


def offer_help(app: App, match: Match, accept: Option, action: Action | None = None) -> None:
    """Run the option: at once, or if it would cost a solid star, when the player has accepted that."""
    if _solid_star_at_stake(app, match):
        app.push(HelpCost(app, accept, action))
    else:
        accept.run()


def offer_review(app: App, match: Match, review: Callable[[Match], object]) -> None:
    """A review shows the best moves, so in the middle of a round it counts as help."""

    def review_with_help() -> None:
        helped = replace(match, assisted=True)
        app.store.save(helped)
        review(helped)

    if match.for_star and match.side_to_move is not None and not match.assisted:
        offer_help(app, match, Option(_("Review"), review_with_help))
    else:
        review(match)


def _solid_star_at_stake(app: App, match: Match) -> bool:
    if match.assisted or not match.for_star:
        return False
    (level,) = (player.level for player in match.players if player.level is not None)
    rung = app.store.progress.ladder(match.rules.id).get(level)
    return not (rung and rung.wins)
