from pathlib import Path

import pytest

from game.core.record import is_record, read_record, tidy_move, write_record
from game.core.registry import TITLES
from game.core.rules import RecordError
from tests.matches import DEAL

PASTED = Path(__file__).parent / "pasted"
CLOCK = f"clock {DEAL}"
STAGE = "singer f3 c6 d8 h4 a5 e1 b8 h2"


def records_in(name):
    lines = (PASTED / name).read_text(encoding="utf-8").splitlines()
    return [write_record(read_record(line)) for line in lines if is_record(line)]


@pytest.mark.parametrize(
    ("name", "records"),
    [
        ("numbered-clock.txt", [f"{CLOCK} 5 3"] * 2),
        ("chat-forms.txt", ["konigsberg DEFB GF"] * 8),
        ("other-spellings.txt", ["clock 5,1,2,3,4,7,6,9,8,11,12,10"] * 2),
    ],
)
def test_pasted_files_read(name, records):
    assert records_in(name) == records


CLOCK_MOVES = {
    "5 3": [
        *("(5) (3)", "⑤③", "(5)(3)", "5 (3)", "(5) 3", "5, 3", "5、3", "5;3", "5? 3!!", "5 3 # 4 was better"),
        *("①5②3", "❶ 5 ❷ 3", "[1] 5 [2] 3", "⑴ 5 ⑵ 3", "1. 5 2. 3", "1.5 2.3", "1) 5 2) 3", "⒈5 ⒉3", "1、5 2、3"),
        *("1. 5 3", "1. 5 1... 3", "#1 5 #2 3", "第1手 5 第2手 3", "5 3 1-0", "5 3 ½-½", "5 3（好棋）", "5 3 // why"),
        *("the 5, the 3", "5 號 3号", "1. (5) 2. (3)"),
    ],
    "5 3 4 2": ["(1) 5 3 (2) 4 2", "(1) 5 3 (3) 4 2", "1. 5 3 2. 4 2", "(5) 3 (4) 2"],
    "1 2": ["(1) (2)", "①②", "(1)(2)", "1, 2"],
    "1": ["(1)", "1."],
    "pass": ["a pass", "放棄", "放弃行动", "停一手"],
}
SPELLINGS = {
    **{f"{CLOCK} {clean}": [f"{CLOCK} {typed}" for typed in CLOCK_MOVES[clean]] for clean in CLOCK_MOVES},
    f"{CLOCK} 5": [f"1. {DEAL} 5", f"{CLOCK}: 5", f"`{DEAL}` 5", f"{CLOCK}①5", f"「{DEAL} 5」", f"clock({DEAL}) 5"],
    "konigsberg DEFB GF": [
        *("konigsberg D › E › F › B G›F", "konigsberg D→E→F→B, G-F", "konigsberg DEFB! GF?!", "konigsberg ①DEFB②GF"),
        *("- **konigsberg** DEFB GF", "> > 「哥尼斯堡 DEFB GF」。", "【哥尼斯堡】DEFB GF", "2. konigsberg DEFB GF"),
        *("konigsberg DEFB GF (a blunder)", "```konigsberg DEFB GF```", "\u202akonigsberg DEFB GF\u202c"),
    ],
    "konigsberg DE": ["\x1b[32mkonigsberg\x1b[0m DE"],
    "rhombus bT0,0 oL0,0": ["rhombus bT0,0, oL0,0", "rhombus bT(0, 0),oL[0,0] 8–12", "rhombus 1.bT0,0 2.oL0,0!"],
    f"{STAGE} WSE1": [
        f"{STAGE} {dash}"
        for dash in (
            "左下右1",
            "西南東1",
            "←↓→1",
            "WSE(1)",
            "左、下、右（話筒：停點 1）",
            "west, south, east (microphone: stop 1)",
        )
    ],
    "singer d4 f6": ["singer cell d4, f6 格", "singer d( 4 ) f[6]"],
    CLOCK: ["clock 「8」,6,( 1 ),11,9,10,12,7,4,2,3,5", "(8,6,1),11,9,10,12,7,4,2[,3,5]", f"{DEAL};1;0(共贏)"],
}


@pytest.mark.parametrize(("clean", "typed"), [(clean, typed) for clean in SPELLINGS for typed in SPELLINGS[clean]])
def test_a_record_reads_as_people_paste_it(clean, typed):
    assert write_record(read_record(typed)) == clean


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("(1) 5 (2) 3 (4) 4", "Move number 4 is out of order"),
        ("(7) 5 (8) 3 (9) 4", "Move number 7 is out of order"),
        ("(1) 5 (2)", "Move number 2 has no move"),
        ("1. 5 2.", "Move number 2 has no move"),
        ("5. 3. 4", "Move number 5 has no move"),
        ("1、5", "may be a move or a move number"),
        ("5 ? 3", r"Move 2 \(\?\)"),
        ("5 3-4", r"Move 2 \(3-4\)"),
        ("5 (3 4) 2", "Move"),
        ("1²", "Move 1"),
        (", 5, 3", "this one has 14"),
    ],
)
def test_what_could_be_two_games_is_refused(moves, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(f"{CLOCK} {moves}")


def test_a_message_quotes_what_was_typed():
    with pytest.raises(RecordError, match=r"Move 2 \(XY\)"):
        read_record("konigsberg DEFB, XY")
    with pytest.raises(RecordError, match="“你好，世界” is not a game"):
        read_record("你好，世界")


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [("clock", "5?", "5"), ("clock", "⑫", "12"), ("konigsberg", "“D › E”", "DE"), ("rhombus", "bT (0, 0)!", "bT0,0")],
)
def test_a_typed_move_reads_as_in_a_record(game, typed, move):
    rules = TITLES[game].rules
    assert rules.write(rules.read(tidy_move(typed))) == move


@pytest.mark.parametrize("typed", ["①②", "(1)(2)", "1(2)", "1²"])
def test_two_typed_numbers_never_become_a_third(typed):
    with pytest.raises(RecordError):
        TITLES["clock"].rules.read(tidy_move(typed))
