"""Asks for a person's name, with keys that a pad can press."""

from collections.abc import Callable
from functools import partial

from game.club.person import Person, checked_name
from game.core.language import _
from game.core.match import NAME_LENGTH
from game.scenes.people.avatars import AvatarChooser
from game.storage.people import People
from game.storage.settings import Settings
from game.table.figures.cast import spare_avatar
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui
from game.ui.text_entry import TextEntry


def ask_new_name(ui: Ui, people: People, person: Person) -> None:
    title = _("Rename") if person.name else _("What is your name?")
    ui.stack.push(TextEntry(ui, title, person.name, NAME_LENGTH, partial(people.rename, person.id)))


def ask_new_person(ui: Ui, people: People, welcome: Callable[[Person], object], look: str = "") -> None:
    """A name, and then a look, which starts at `look`. A removed person's name offers to bring them back."""

    def ask_look(name: str) -> None:
        spare = look or spare_avatar([*Settings.avatars, *(person.avatar for person in people.everyone)])
        ui.stack.push(AvatarChooser(ui, spare, lambda avatar: welcome(people.add(name, avatar))))

    def bring_back(person: Person) -> None:
        people.restore(person.id)
        welcome(people.by_id[person.id])

    def accept(typed: str) -> None:
        name = checked_name(typed, people.everyone)
        ui.stack.pop()
        if removed := people.removed_as(name):
            options = [
                Option(_("Bring them back"), partial(bring_back, removed)),
                Option(_("Someone new"), partial(ask_look, name)),
            ]
            text = _("{name} was removed, but their progress is still here.").format(name=removed.label)
            ui.stack.push(Dialog(ui, _("Welcome back?"), text, options))
        else:
            ask_look(name)

    ui.stack.push(TextEntry(ui, _("What is your name?"), "", NAME_LENGTH, accept))
