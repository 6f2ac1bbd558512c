"""What a party and its parts are called on screen."""

from game.bots.levels import bot_name
from game.club.party import Fixture, Format, Member, Party
from game.club.person import tidy_name
from game.club.schedule import LONGEST_RUN
from game.club.standings import winners
from game.core.handicap import Handicap
from game.core.language import _, ngettext
from game.core.match import SIDES, Match
from game.core.registry import TITLES
from game.scenes.play.handicap_words import edge_words, handicap_label
from game.table.naming import headline, player_name

MINUTES_A_ROUND = 4
"""A guess at people's pace, with the time that it takes to change places."""


def member_name(member: Member) -> str:
    if member.player.level is not None:
        return bot_name(member.player.level)
    return tidy_name(member.player.name) or _("Player {number}").format(number=1)


def party_name(party: Party) -> str:
    return _("Cup") if party.is_cup else _("Party night")


def format_name(format: Format) -> str:
    return _("Round robin") if format is Format.ROUND_ROBIN else _("Winner stays on")


def format_rule(format: Format) -> str:
    if format is Format.ROUND_ROBIN:
        return _("Everyone has the same number of scoring matches. Latecomers catch up.")
    rule = _("The winner plays on, for up to {count} matches in a row. With no winner, both give way.")
    return rule.format(count=LONGEST_RUN)


def duration(party: Party) -> str:
    """How many matches it has, and about how long they take. Those between two bots take no time."""
    count, bots = len(party.members), sum(member.is_bot for member in party.members)
    with_people = party.matches_left * (1 - bots * (bots - 1) / (count * (count - 1)))
    rounds = sum(TITLES[game].rules.rounds for game in party.games) / len(party.games)
    minutes = 5 * max(1, round(with_people * rounds * MINUTES_A_ROUND / 5))
    return _("{count} matches · about {minutes} minutes").format(count=party.matches_left, minutes=minutes)


def match_duration(game: str) -> str:
    return _("about {minutes} min").format(minutes=TITLES[game].rules.rounds * MINUTES_A_ROUND)


def match_number(party: Party, match_id: str = "") -> str:
    """Of a match that has been played, or else of the next."""
    played = [result.match for result in party.results]
    number = played.index(match_id) if match_id and match_id in played else len(played)
    return _("Match {number} of {count}").format(number=number + 1, count=len(played) + party.matches_left)


def handicap_lines(match: Match) -> str:
    """What evens the match, then any unequal timers and which person goes without help. Empty if nothing does."""
    handicap = match.handicap
    amber, blue = (side not in match.people or handicap.may_take_help[side] for side in SIDES)
    limits = Handicap(minutes=handicap.minutes), Handicap(may_take_help=(amber, blue))
    labels = " · ".join(handicap_label(limit, match.players) for limit in limits if limit)
    return "\n".join(filter(None, [_advantage_sentence(match), labels]))


def _advantage_sentence(match: Match) -> str:
    handicap = match.handicap
    for side in SIDES:
        name, other = (player_name(match.players, each) for each in (side, side.other))
        if (lead := handicap.head_start[side] - handicap.head_start[side.other]) > 0:
            words = _("{name} starts {points} ahead. To win, {other} must score {needed} more over both rounds.")
            return words.format(name=name, points=points_label(lead), other=other, needed=lead + 1)
        if handicap.edge[side]:
            words = _("{advantage}: the board is set up so that the right moves are sure to win.")
            return words.format(advantage=edge_words(handicap.edge, match.players))
    return ""


def quick_match_news(match: Match) -> str:
    if not match.outcome:
        return _("The animals play a quick match among themselves…")
    if match.winner is not None:
        return headline(match)
    return _("They take a point each.") if any(match.points) else _("Nobody scored")


def stand_in_note(party: Party, fixture: Fixture) -> str:
    """Empty if the match counts for both."""
    members = map(party.member, fixture.members)
    words = _("{name} has had every turn, and plays this one for no points.")
    return next((words.format(name=member_name(member)) for member in members if party.stands_in(member)), "")


def result_sentence(party: Party, result: Fixture) -> str:
    one, other = (member_name(party.member(id)) for id in result.members)
    if result.winner:
        winner, loser = (one, other) if result.winner == result.members[0] else (other, one)
        return _("{winner} beat {loser}").format(winner=winner, loser=loser)
    words = _("{one} and {other} tied") if any(result.points) else _("{one} and {other} both lost")
    return words.format(one=one, other=other)


def points_label(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def played_label(played: int) -> str:
    return _("{count} played").format(count=played)


def verdict(party: Party) -> str:
    """Who won."""
    names = [member_name(member) for member in winners(party)]
    if not party.finished:
        return _("Unfinished")
    if not names:
        return _("Nobody scored")
    if len(names) == 1:
        return (_("{name} wins the Cup!") if party.is_cup else _("{name} wins the night!")).format(name=names[0])
    if len(names) == 2:
        return _("{one} and {other} share first place!").format(one=names[0], other=names[1])
    return _("{count} players share first place!").format(count=len(names))
