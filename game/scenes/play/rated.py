"""Rated matches: a person against a bot of their own strength, with no help and no second try."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.club.results import animal_at_stake
from game.core.language import _
from game.core.match import SIDES, Cause, Forfeit, Match, Player, Side
from game.core.rules import with_seat
from game.scenes.people.ratings import rating_sentence
from game.scenes.play import starting
from game.storage.store import Store
from game.table.naming import player_name
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture


class RatedPlay:
    """Starts rated matches, and is the `Occasion` of each."""

    def __init__(self, ui: Ui, store: Store, play: Callable[[Match], object]) -> None:
        """`play` puts a match on the table."""
        self._ui = ui
        self._store = store
        self._play = play

    def is_open_to(self, player: Player, game: str) -> bool:
        """A guest has no rating to play for, and some games have no rated bots."""
        return bool(player.person and self._store.people.progress(player.person).even_opponent(game))

    def offer(self, game: str, player: Player, side: Side) -> None:
        """Say whom they would meet, or that a rated match is still waiting."""
        if not self._warn_of_unfinished(game, player, side):
            match = self._new_match(game, player, side)
            self._ui.stack.push(Dialog(self._ui, _("Rated match"), self._terms(match), self._start_or_not(match)))

    def heading(self, match: Match) -> str:
        bot = match.players[match.people[0].other]
        return _("Rated match: bot {rating}").format(rating=bot.rating)

    def ways_onward(self, match: Match) -> list[list[Option]]:
        return [[Option(_("Next rated match"), partial(self._go_on, match), picture=art_picture("icons/medal"))]]

    def pause_options(self, match: Match) -> list[Option]:
        return []

    def _go_on(self, match: Match) -> None:
        (side,) = match.people
        game, player = match.rules.id, match.players[side]
        if not self._warn_of_unfinished(game, player, side):
            self._play(self._new_match(game, player, side, match.starter.other))

    def _new_match(self, game: str, player: Player, side: Side, starter: Side | None = None) -> Match:
        bot = self._store.people.progress(player.person).even_opponent(game)
        assert bot, "Only a game with rated bots offers a rated match"
        starter = Random().choice(SIDES) if starter is None else starter
        return starting.rated_match(game, with_seat((bot, bot), side, player), starter)

    def _terms(self, match: Match) -> str:
        (side,) = match.people
        history = self._store.people.progress(match.players[side].person).history(match.rules.id)
        bot = _("You meet {name}, rated {rating}.")
        lines = [
            rating_sentence(history),
            bot.format(name=player_name(match.players, side.other), rating=match.players[side.other].rating),
            _("It plays at full strength: a win earns its star.") if animal_at_stake(match) else "",
            _("A few moves are already made. From there, best play is a draw.") if match.opening else "",
            _("No hints or undo. You can leave, and continue later."),
        ]
        return "\n".join(filter(None, lines))

    def _start_or_not(self, match: Match) -> list[Option]:
        return [Option(_("Start"), partial(self._play, match), picture=art_picture("icons/play")), Option(_("Cancel"))]

    def _warn_of_unfinished(self, game: str, player: Player, side: Side) -> bool:
        """Returns whether there is one."""
        unfinished = self._store.unfinished_rated.of(player.person, game)
        if not unfinished:
            return False

        def start_another() -> None:
            for match in unfinished:
                self._store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, match.people[0])))
            self._play(self._new_match(game, player, side))

        options = [
            Option(_("Continue"), partial(self._play, unfinished[-1]), picture=art_picture("icons/play")),
            Option(_("Resign it and start another"), start_another),
            Option(_("Cancel")),
        ]
        text = _("Starting another counts as resigning it, which is a rated loss.")
        self._ui.stack.push(Dialog(self._ui, _("A rated match is unfinished"), text, options))
        return True


def withheld_dialog(ui: Ui) -> Dialog:
    """In place of a screen that would help with an unfinished rated match."""
    text = _("This is from a rated match that is not over. Finish or resign that match first.")
    return Dialog(ui, _("A rated match is unfinished"), text, [Option(_("Back"))])
