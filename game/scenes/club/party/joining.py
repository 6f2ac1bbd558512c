"""How a player becomes a member of a party."""

from collections.abc import Callable, Sequence
from itertools import count

from game.club.party import Member
from game.core.language import _
from game.core.match import Player
from game.scenes.club.party.words import member_name
from game.scenes.people.roster import Roster
from game.storage.people import People
from game.table.figures.cast import spare_avatar
from game.ui.scene import Ui


def member_for(player: Player, people: People, others: Sequence[Member]) -> Member:
    """A person or an animal always gets the same id, so cannot be in twice. A guest gets a name and a face."""
    if player.level is not None:
        return Member(player, id=f"level {player.level}")
    if person := people.by_id.get(player.person):
        # Someone who came as a guest keeps the id that they had then.
        id = next((other.id for other in others if other.player.person == person.id), person.id)
        return Member(
            person.player, person.avatar, id, outfit=person.outfit, boost=person.boost, assists_off=person.assists_off
        )
    taken = {other.player.name for other in others}
    names = (_("Guest {number}").format(number=number) for number in count(1))
    name = player.name or next(name for name in names if name not in taken)
    faces = [other.avatar for other in others] + [person.avatar for person in people.everyone]
    return Member(Player(name), spare_avatar(faces))


def ask_who_joins(ui: Ui, people: People, members: Sequence[Member], welcome: Callable[[Member], object]) -> None:
    """Those who are there already are ticked, and the cursor starts on someone who is not."""
    present = [member.player for member in members if member.present]

    def choose(player: Player) -> None:
        welcome(member_for(player, people, members))

    roster = Roster(ui, people, choose, ticked=present, ladder={})
    names = {member_name(member) for member in members if member.present}
    roster.cursor.key = next(widget.key for widget in roster.widgets() if widget.label not in names)
    ui.stack.push(roster)
