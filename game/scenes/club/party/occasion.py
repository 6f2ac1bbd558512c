"""A party, as one of its matches sees it."""

from game.core.language import _
from game.core.match import Match
from game.scenes.club.party.words import match_number, party_name
from game.scenes.routes import Routes
from game.storage.parties import Parties
from game.ui.dialog import Option
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture


class PartyOccasion:
    def __init__(self, ui: Ui, routes: Routes, parties: Parties) -> None:
        self._ui = ui
        self._routes = routes
        self._parties = parties

    def heading(self, match: Match) -> str:
        party = self._parties[match.party]
        counts = party.result_of(match.id) or (party.under_way and party.under_way.match == match.id)
        return match_number(party, match.id) if counts else party_name(party)

    def ways_onward(self, match: Match) -> list[list[Option]]:
        label = _("To the podium") if self._parties[match.party].finished else _("Who is next?")
        return [[Option(label, lambda: self._go_back(match), picture=art_picture("icons/trophy"))]]

    def pause_options(self, match: Match) -> list[Option]:
        return [Option(_("Standings"), lambda: self._go_back(match))]

    def _go_back(self, match: Match) -> None:
        self._ui.stack.go_home(self._routes.party(match.party, after=match))
