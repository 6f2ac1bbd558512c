"""The offer of a game's lessons to a member who is about to play it for the first time."""

from collections.abc import Callable

from game.club.party import Fixture, Member, Party
from game.core.language import _
from game.core.registry import TITLES
from game.scenes.learn.shelf import Shelf
from game.scenes.party.words import member_name
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.storage.store import Store
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture


class Teaching:
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        self._ui = ui
        self._routes = routes
        self._store = store

    def offer(self, party: Party, fixture: Fixture, play: Callable[[], object]) -> None:
        """Ask each newcomer once, and `play` when nobody is left to ask."""
        game = fixture.game
        member = next((each for each in map(party.member, fixture.members) if self._is_new(party, each, game)), None)
        if member is None:
            play()
            return

        def note() -> None:
            self._store.parties.change(party.id, lambda saved: saved.lesson_offered(member.id, game))

        def teach() -> None:
            note()
            back = Option(_("Back to the party"), lambda: self._ui.stack.go_home(self._routes.party(party.id)))
            pupil = Pupil(member.player, back._replace(picture=art_picture("icons/play")))
            self._ui.stack.push(self._routes.lesson(self._shelf(member, game).lessons(), 0, pupil))

        def decline() -> None:
            note()
            self.offer(self._store.parties[party.id], fixture, play)

        options = [
            Option(_("Teach me"), teach, picture=art_picture("icons/book")),
            Option(_("Just play"), decline, picture=art_picture("icons/play")),
        ]
        title = _("New to {game}?").format(game=_(TITLES[game].rules.name))
        text = _("{name}, a few short steps on the board teach every rule.").format(name=member_name(member))
        self._ui.stack.push(Dialog(self._ui, title, text, options))

    def _is_new(self, party: Party, member: Member, game: str) -> bool:
        if member.is_bot or game in member.offered or any(each.game == game for each in party.played_by(member.id)):
            return False
        shelf = self._shelf(member, game)
        if not (lessons := shelf.lessons()):
            return False
        # Guests share one progress, so it says nothing about this guest.
        person = member.player.person
        return not person or not (self._store.people.progress(person).results(game) or any(map(shelf.is_done, lessons)))

    def _shelf(self, member: Member, game: str) -> Shelf:
        return Shelf(game, self._store.people.progress(member.player.person), self._ui.toasts)
