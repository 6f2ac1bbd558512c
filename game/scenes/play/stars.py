"""The star for beating an animal. Help makes it hollow, and the player is told so before taking any."""

from collections.abc import Callable
from dataclasses import replace

from game.club.results import Rung, animal_at_stake
from game.core.language import _
from game.core.match import Match
from game.storage.people import People
from game.storage.store import Store
from game.ui.dialog import Dialog, Option
from game.ui.input.actions import Action
from game.ui.scene import Ui


def offer_help(ui: Ui, people: People, match: Match, accept: Option, action: Action | None = None) -> None:
    """Run the option, but ask first if it would cost a solid star. Pressing `action` again accepts that cost."""
    if solid_star_at_stake(people, match):
        text = _(
            "Beating this bot without help earns a solid star. After a hint, an undo or Study, the star is hollow."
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

    if star_at_stake(match) and match.side_to_move is not None and not match.assisted:
        offer_help(ui, store.people, match, Option(_("Study"), review_with_help))
    else:
        review(match)


def star_at_stake(match: Match) -> bool:
    """A guest has nowhere to keep one."""
    return match.for_star and any(player.person for player in match.players)


def solid_star_at_stake(people: People, match: Match) -> bool:
    level = animal_at_stake(match) if star_at_stake(match) else None
    if level is None or match.assisted:
        return False
    person = match.players[match.people[0]].person
    return not people.progress(person).ladder(match.rules.id).get(level, Rung()).wins
