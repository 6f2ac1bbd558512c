"""Rated matches: a person against a bot of their own strength, with no help and no second try."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.bots.ratings import scale_of
from game.club.rating import higher_start
from game.club.results import animal_at_stake
from game.core.language import _
from game.core.match import SIDES, Cause, Forfeit, Match, Player, Side
from game.core.registry import TITLES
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

    def offer(self, game: str, seated: tuple[Player, Player], side: Side) -> None:
        """Say whom the person on that side would meet, or that a rated match is still waiting."""
        self._after_unfinished(game, seated[side], partial(self._show_terms, game, seated, side))

    def heading(self, match: Match) -> str:
        bot = match.players[match.people[0].other]
        is_tuned = bot.rating != _usual_rating(match.rules.id, bot)
        words = _("Rated match: bot tuned to {rating}") if is_tuned else _("Rated match: bot {rating}")
        return words.format(rating=bot.rating)

    def ways_onward(self, match: Match) -> list[list[Option]]:
        return [[Option(_("Next rated match"), partial(self._go_on, match), picture=art_picture("icons/medal"))]]

    def pause_options(self, match: Match) -> list[Option]:
        return []

    def _go_on(self, match: Match) -> None:
        (side,) = match.people
        game, player = match.rules.id, match.players[side]

        def play_next() -> None:
            self._resign_unfinished(game, player)
            players = self._even_players(game, player, side)
            self._play(starting.rated_match(game, players, match.starter.other))

        self._after_unfinished(game, player, play_next)

    def _even_players(self, game: str, player: Player, side: Side) -> tuple[Player, Player]:
        bot = self._store.people.progress(player.person).even_opponent(game)
        assert bot, "Only a game with rated bots offers a rated match"
        return with_seat((bot, bot), side, player)

    def _show_terms(self, game: str, seated: tuple[Player, Player], side: Side) -> None:
        players, starter = self._even_players(game, seated[side], side), Random().choice(SIDES)
        match = starting.rated_match(game, players, starter)
        instead = []
        scale, rating = scale_of(TITLES[game]), self._store.people.progress(seated[side].person).estimate(game)
        level = seated[side.other].level
        if scale and rating and level and (bot := higher_start(scale, rating, players[side.other], level)):
            label = _("Play {name} instead").format(name=player_name(players, side.other))
            instead.append(Option(label, partial(self._start, match)))
            match = replace(match, players=with_seat(players, side.other, bot))
        start = Option(_("Start"), partial(self._start, match), picture=art_picture("icons/play"))
        options = [start, *instead, Option(_("Cancel"))]
        self._ui.stack.push(Dialog(self._ui, _("Rated match"), self._terms(match), options))

    def _start(self, match: Match) -> None:
        self._resign_unfinished(match.rules.id, match.players[match.people[0]])
        self._play(match)

    def _resign_unfinished(self, game: str, player: Player) -> None:
        for match in self._store.unfinished_rated.of(player.person, game):
            self._store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, match.people[0])))

    def _terms(self, match: Match) -> str:
        (side,) = match.people
        history = self._store.people.progress(match.players[side].person).history(match.rules.id)
        bot = match.players[side.other]
        usual = _usual_rating(match.rules.id, bot)
        if bot.rating == usual:
            meeting = _("You meet {name}, rated {rating}.")
        else:
            meeting = _("You meet {name}, tuned from {usual} to {rating} to suit you.")
        lines = [
            rating_sentence(history),
            meeting.format(name=player_name(match.players, side.other), usual=usual, rating=bot.rating),
            _("It plays at full strength: a win earns its star.") if animal_at_stake(match) else "",
            _("A few moves are already made. From there, best play is a draw.") if match.opening else "",
            _("No hints or undo. You can leave, and continue later."),
        ]
        return "\n".join(filter(None, lines))

    def _after_unfinished(self, game: str, player: Player, go_on: Callable[[], object]) -> None:
        """Go on at once, or if a rated match is unfinished, only once they have agreed that starting resigns it."""
        unfinished = self._store.unfinished_rated.of(player.person, game)
        if not unfinished:
            go_on()
            return
        options = [
            Option(_("Continue"), partial(self._play, unfinished[-1]), picture=art_picture("icons/play")),
            Option(_("Resign it and start another"), go_on),
            Option(_("Cancel")),
        ]
        text = _("Starting another counts as resigning it, which is a rated loss.")
        self._ui.stack.push(Dialog(self._ui, _("A rated match is unfinished"), text, options))


def _usual_rating(game: str, bot: Player) -> int | None:
    """That of the animal which a rated bot looks like."""
    scale = scale_of(TITLES[game])
    return scale.rating_of(bot.level) if scale and bot.level else None


def withheld_dialog(ui: Ui) -> Dialog:
    """In place of a screen that would help with an unfinished rated match."""
    text = _("This is from a rated match that is not over. Finish or resign that match first.")
    return Dialog(ui, _("A rated match is unfinished"), text, [Option(_("Back"))])
