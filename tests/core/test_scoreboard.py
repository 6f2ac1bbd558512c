from game.core.match import Cause, Forfeit, Origin, Player
from game.core.scoreboard import Scoreboard
from tests.matches import match_of

ANN, BO, CY = Player("Ann"), Player("Bo"), Player("Cy")


def won_by_amber(players, **fields):
    return match_of("konigsberg DEFB", players=players, forfeit=Forfeit(Cause.RESIGN, 1), **fields)


def test_a_pair_keeps_its_own_tally_on_either_side():
    scoreboard = Scoreboard()
    for players in ((ANN, BO), (ANN, BO), (BO, ANN), (ANN, CY)):
        scoreboard.note(won_by_amber(players))
    assert [scoreboard.wins(players) for players in ((ANN, BO), (BO, ANN), (BO, CY))] == [(2, 1), (1, 2), None]


def test_an_imported_match_is_not_counted():
    scoreboard = Scoreboard()
    scoreboard.note(won_by_amber((ANN, BO), origin=Origin.IMPORTED))
    assert scoreboard.wins((ANN, BO)) is None
