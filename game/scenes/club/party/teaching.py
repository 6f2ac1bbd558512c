"""A game's lessons for the room, which watches one screen. They are offered once a night, and can be asked for."""

import re
from collections.abc import Callable
from functools import partial

from game.club.party import Fixture, Member, Party
from game.core.language import _
from game.core.match import Side
from game.core.registry import TITLES
from game.scenes.club.party.matches import seat_guest
from game.scenes.learn.shelf import Shelf
from game.scenes.pupil import Pupil
from game.scenes.routes import Routes
from game.storage.progress import Kind
from game.storage.store import Store
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture

SENTENCE_BREAK = re.compile(r"(?<=\.) |(?<=。)")


class _Offer(Dialog):
    def press_start(self) -> None:
        self.confirm()


class Teaching:
    def __init__(self, ui: Ui, routes: Routes, store: Store) -> None:
        self._ui = ui
        self._routes = routes
        self._store = store

    def offer(self, party: Party, fixture: Fixture, play: Callable[[], object]) -> None:
        """Calls `play` at once if there is nothing to offer."""
        game = fixture.game
        newcomers = [member for member in self.learners(party, fixture) if self._is_new(member, game)]
        if not newcomers or any(game in member.offered for member in party.members):
            play()
            return

        def just_play() -> None:
            self._note_offer(party, newcomers, game)
            play()

        options = [
            Option(_("Teach us"), partial(self.teach, party, newcomers, game), picture=art_picture("icons/book")),
            Option(_("Just play"), just_play, picture=art_picture("icons/play")),
        ]
        title = _("New to {game}?").format(game=_(TITLES[game].rules.name))
        dialog = _Offer(self._ui, title, _("A few short steps on the board teach you to play."), options)
        dialog.game = game
        self._ui.stack.push(dialog)

    def goal(self, game: str) -> str:
        """The first sentence of the rule book's page on it. Empty if there is no such page."""
        topics = Shelf(game, self._store.progress, self._ui.toasts).topics()
        text = next((str(topic.text) for topic in topics if topic.id == "goal"), "")
        return SENTENCE_BREAK.split(text)[0]

    def learners(self, party: Party, fixture: Fixture) -> list[Member]:
        """Those of the pair who have neither played the game nor finished its lessons."""
        return [
            member for member in map(party.member, fixture.members) if self._is_learner(party, member, fixture.game)
        ]

    def teach(self, party: Party, learners: list[Member], game: str) -> None:
        """The lessons count as the first learner's."""
        self._note_offer(party, learners, game)
        member = learners[0]
        if not member.player.person:
            seat_guest(self._store, member, Side.AMBER)
        back = Option(_("Back to the party"), lambda: self._ui.stack.go_home(self._routes.party(party.id)))
        pupil = Pupil(member.player, back._replace(picture=art_picture("icons/play")))
        self._ui.stack.push(self._routes.lesson(self._shelf(member, game).lessons(), 0, pupil))

    def _note_offer(self, party: Party, members: list[Member], game: str) -> None:
        for member in members:
            self._store.parties.change(party.id, partial(Party.lesson_offered, id=member.id, game=game))

    def _is_learner(self, party: Party, member: Member, game: str) -> bool:
        if member.is_bot or any(each.game == game for each in party.played_by(member.id)):
            return False
        shelf = self._shelf(member, game)
        if not (lessons := shelf.lessons()):
            return False
        # Guests share one progress, so it says nothing about this guest.
        if not member.player.person:
            return True
        return not (self._store.people.progress(member.player.person).results(game) or all(map(shelf.is_done, lessons)))

    def _is_new(self, learner: Member, game: str) -> bool:
        """Whether they have neither begun the lessons nor turned them down."""
        if not learner.player.person:
            return True
        shelf, progress = self._shelf(learner, game), self._store.people.progress(learner.player.person)
        return not (progress.has(Kind.LESSON_OFFERED, game) or any(map(shelf.is_done, shelf.lessons())))

    def _shelf(self, member: Member, game: str) -> Shelf:
        return Shelf(game, self._store.people.progress(member.player.person), self._ui.toasts)
