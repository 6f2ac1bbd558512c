from game.core.match import Timer
from game.table.marks import MoveMark, Ring
from tests.matches import DEAL, records_in


def test_a_line_is_acted_out_and_the_table_comes_back_with_its_match_untouched(driver):
    table = driver.play(f"clock {DEAL}", timer=Timer.of(3))
    match, table.board.marks = table.match, [Ring("3")]
    table.demonstrate([5, 3])
    assert table.board.marks == [MoveMark(5)]
    driver.until(lambda: table.board.round.moves == [5, 3])
    assert (table.match, table.board.accepting) == (match, False)
    driver.until(lambda: not table.demonstration)
    assert (table.board.round, table.board.marks) == (match.round, [Ring("3")])
    assert records_in(driver.app.store) == [f"clock {DEAL}"]


def test_a_press_ends_it_and_does_nothing_else(driver):
    table = driver.play(f"clock {DEAL}")
    table.demonstrate([5, 3])
    driver.until(lambda: table.board.round.ply == 1)
    driver.key("p")
    driver.settle()
    assert (table.board.round.ply, table.match.round.ply, table.board.accepting) == (0, 0, True)
