"""The offer of a game's lessons to a member who is about to play it for the first time."""

from collections.abc import Callable
from functools import partial

from game.club.party import Fixture, Member, Party
from game.core.language import _
from game.core.match import Side
from game.core.registry import TITLES
from game.scenes.club.party.matches import seat_guest
from game.scenes.club.party.words import member_name
from game.scenes.learn.shelf import Shelf
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.storage.progress import Kind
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
        """One question for the pair, if either is new to the game. They share the screen, and so any lesson."""
        game = fixture.game
        newcomers = [member for member in map(party.member, fixture.members) if self._is_new(party, member, game)]
        if not newcomers:
            play()
            return

        def answer(then: Callable[[], object]) -> None:
            for member in newcomers:
                self._store.parties.change(party.id, partial(Party.lesson_offered, id=member.id, game=game))
            then()

        options = [Option(_("Just play"), partial(answer, play), picture=art_picture("icons/play"))]
        for member in newcomers:
            label, teach = _("Teach {name}").format(name=member_name(member)), partial(self._teach, party, member, game)
            options.append(Option(label, partial(answer, teach), picture=art_picture("icons/book")))
        title = _("New to {game}?").format(game=_(TITLES[game].rules.name))
        dialog = Dialog(self._ui, title, _("A few short steps on the board teach every rule."), options)
        dialog.game = game
        self._ui.stack.push(dialog)

    def _teach(self, party: Party, member: Member, game: str) -> None:
        if not member.player.person:
            seat_guest(self._store, member, Side.AMBER)
        back = Option(_("Back to the party"), lambda: self._ui.stack.go_home(self._routes.party(party.id)))
        pupil = Pupil(member.player, back._replace(picture=art_picture("icons/play")))
        self._ui.stack.push(self._routes.lesson(self._shelf(member, game).lessons(), 0, pupil))

    def _is_new(self, party: Party, member: Member, game: str) -> bool:
        if member.is_bot or game in member.offered or any(each.game == game for each in party.played_by(member.id)):
            return False
        shelf = self._shelf(member, game)
        if not (lessons := shelf.lessons()):
            return False
        # Guests share one progress, so it says nothing about this guest.
        if not member.player.person:
            return True
        progress = self._store.people.progress(member.player.person)
        return not (
            progress.has(Kind.LESSON_OFFERED, game) or progress.results(game) or any(map(shelf.is_done, lessons))
        )

    def _shelf(self, member: Member, game: str) -> Shelf:
        return Shelf(game, self._store.people.progress(member.player.person), self._ui.toasts)
