from contextlib import closing

from game.cli import main
from game.core.record import write_record
from game.storage.store import Store
from tests.matches import match_of, whole_match


def test_it_prints_every_round_as_it_stands_newest_first(capsys):
    with closing(Store.open()) as store:
        store.save(whole_match("singer"))
        store.save(match_of("konigsberg DEFB GF").undone())
    assert main(["games"]) == 0
    one, two = map(write_record, whole_match("singer").rounds)
    assert capsys.readouterr() == (f"konigsberg DEFB\n{two}\n{one}\n", "")


def test_a_notice_stays_out_of_the_records(home, capsys):
    home.mkdir()
    (home / "oddboard.db").write_text("not a database")
    assert main(["games"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "is damaged" in printed.err) == ("", True)
