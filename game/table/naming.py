"""What players, games and results are called on screen."""

from game.bots.levels import bot_name
from game.core.language import _
from game.core.match import Match, Player, Side
from game.core.rules import Outcome, Result


def is_you(players: tuple[Player, Player], side: Side) -> bool:
    """Whether that player is called "you": a person with no name, who plays against a bot."""
    return not players[side].name and players[side].level is None and players[side.other].level is not None


def player_name(players: tuple[Player, Player], side: Side) -> str:
    player = players[side]
    # A stored name may hold a line break, which would split the sentence that it stands in.
    if name := " ".join(player.name.split()):
        return name
    if player.level is not None:
        return bot_name(player.level)
    return _("You") if is_you(players, side) else side_name(side)


def side_name(side: Side) -> str:
    return _("Blue player") if side else _("Amber player")


def headline(match: Match) -> str:
    """Who won the match, or if it goes on, the round."""
    outcome = match.outcome or match.round.outcome
    if outcome is None:
        return _("Unfinished")
    winner = match.round_winner if match.between_rounds else match.winner
    if winner is None:
        shared = {Result.BOTH_WIN: _("You both win!"), Result.BOTH_LOSE: _("You both lose")}
        return shared.get(outcome.result, _("The round is drawn") if match.between_rounds else _("A draw"))
    if is_you(match.players, winner):
        return _("You take the round") if match.between_rounds else _("You win!")
    message = _("{name} takes the round") if match.between_rounds else _("{name} wins!")
    return message.format(name=player_name(match.players, winner))


def why_not_now(match: Match) -> str:
    """For someone who tries to move out of turn."""
    side = match.side_to_move
    if side is None:
        return _("The round is already over")
    if match.people == (side,):
        # In an exercise the turn comes back while the reply is still being shown.
        side = side.other
    return _("Wait for {name} to move").format(name=player_name(match.players, side))


def reasons(match: Match) -> str:
    """Why it ended, with a line for each sentence."""
    sentences = []
    if match.round.outcome and not match.ended_early:
        sentences.append(_sentence(match, match.round.outcome, match.round_winner))
    if match.outcome and match.outcome is not match.round.outcome:
        sentences.append(_sentence(match, match.outcome, match.winner))
    return "\n".join(sentences)


def _sentence(match: Match, outcome: Outcome, winner: Side | None) -> str:
    message = _(outcome.reason)
    if winner is None:
        return message
    names = {}
    for field, side in (("winner", winner), ("loser", winner.other)):
        mid_sentence = is_you(match.players, side) and not message.startswith(f"{{{field}}}")
        names[field] = _("you") if mid_sentence else player_name(match.players, side)
    return message.format(**names)
