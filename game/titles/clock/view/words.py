"""The seats, and what a move does, in words."""

from game.core.language import _
from game.core.round import Round
from game.core.rules import Result, Seat
from game.titles.clock.rules import ActsAgain, CameHome, Captured, Dropped, Move, Passed, Position, Slid, owner


def role_name(seat: Seat) -> str:
    return _("Even") if seat is Seat.FIRST else _("Odd")


def what_happened(played: Round[Position, Move]) -> list[str]:
    """The last two things that its last move did."""
    words = []
    for event in played.step.events:
        match event:
            case Captured(piece):
                words.append(_("Captures the {piece}").format(piece=piece))
            case CameHome(piece):
                words.append(_("The {piece} comes home").format(piece=piece))
            case Passed():
                words.append(_("Nothing moves"))
            case Slid() | Dropped():
                words.append(_("The {piece} lands on slot {slot}").format(piece=event.piece, slot=event.end))
    return words[-2:]


def what_would_happen(before: Round[Position, Move], move: Move) -> list[str]:
    """Said to the player who is about to make the move."""
    words = []
    after = before.play(move)
    for event in after.step.events:
        match event:
            case Captured(piece):
                mine = owner(piece) is before.position.seat
                message = _("Takes the {piece} into your hand") if mine else _("Captures the {piece}")
                words.append(message.format(piece=piece))
            case CameHome(piece):
                words.append(_("The {piece} comes home").format(piece=piece))
            case ActsAgain() if not after.outcome:
                words.append(_("You act again"))
    if after.outcome:
        words.append(_ending(after.outcome.result, before.position.seat))
    return words


def _ending(result: Result, mover: Seat) -> str:
    if result.winner is None:
        return _("You both win!") if result is Result.BOTH_WIN else _("You both lose")
    return _("You win!") if result.winner is mover else _("Your opponent wins at once")
