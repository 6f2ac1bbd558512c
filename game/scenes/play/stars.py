"""Help makes a match's star hollow. The player is told so before taking any."""

from collections.abc import Callable
from dataclasses import replace

from game.core.language import _
from game.core.match import Match
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.dialog import Dialog, Option
from game.ui.input.actions import Action
from game.ui.scene import Ui


def offer_help(ui: Ui, progress: Progress, match: Match, accept: Option, action: Action | None = None) -> None:
    """Run the option, but ask first if it would cost a solid star. Pressing `action` again accepts that cost."""
    if _solid_star_at_stake(progress, match):
        text = _(
            "Beating this bot without help earns a solid star. After a hint, an undo or a review, the star is hollow."
        )
        options = [accept, Option(_("Cancel"))]
        ui.stack.push(Dialog(ui, _("Play for a hollow star?"), text, options, accept_with=action))
    else:
        accept.run()


def offer_review(ui: Ui, store: Store, match: Match, review: Callable[[Match], object]) -> None:
    """A review shows the best moves, so in the middle of a round it counts as help."""

    def review_with_help() -> None:
        helped = replace(match, assisted=True)
        store.save(helped)
        review(helped)

    if match.for_star and match.side_to_move is not None and not match.assisted:
        offer_help(ui, store.progress, match, Option(_("Review"), review_with_help))
    else:
        review(match)


def _solid_star_at_stake(progress: Progress, match: Match) -> bool:
    if match.assisted or not match.for_star:
        return False
    (level,) = (player.level for player in match.players if player.level is not None)
    rung = progress.ladder(match.rules.id).get(level)
    return not (rung and rung.wins)
