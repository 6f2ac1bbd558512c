"""Stops of the tour: every kind of ending."""

from game.club.person import FIRST
from game.core.match import Cause, Forfeit, Match, Origin, Player
from tests.matches import DEAL, match_of, whole_match
from tests.tour.staging import AGAINST_BOT, GAMES, NAMED, NAMELESS, SHARED_WIN, midway, sit


def results(driver):
    for game, players in zip(GAMES, (NAMELESS, NAMED, AGAINST_BOT, AGAINST_BOT[::-1]), strict=False):
        match = whole_match(game)
        if len(match.rounds) > 1:
            sit(driver, Match(match.rounds[:1], players))
            yield f"{game}, between rounds"
        sit(driver, match, players=players, assisted=True)
        yield f"{game}, result"
        driver.pad("b")
        yield f"{game}, last position"
    for name, record in (("shared win", SHARED_WIN), ("shared loss", f"clock {DEAL} pass pass")):
        sit(driver, match_of(record), players=NAMED)
        yield name
    played = whole_match("rhombus").rounds[0]
    sit(driver, Match((played, played)))
    yield "draw"
    sit(driver, match_of("clock 1,2,3,4,5,6,7,8,0,0,0,12 10 9"), players=NAMED)
    yield "won by long names"
    for cause in Cause:
        sit(driver, midway("singer"), players=AGAINST_BOT, forfeit=Forfeit(cause, cause is Cause.TIME), assisted=True)
        yield f"forfeit by {cause}"
    won = {
        "players": (Player(person=FIRST), Player(level=7)),
        "forfeit": Forfeit(Cause.TIME, 1),
        "origin": Origin.DEALT,
    }
    sit(driver, midway("singer"), **won)
    yield "a solid star, and the next animal"
    sit(driver, midway(GAMES[-1]), **won, assisted=True)
    yield "a hollow star"
