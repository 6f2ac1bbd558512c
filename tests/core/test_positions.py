"""Position texts, in every game."""

from itertools import pairwise
from random import Random

import pytest

from game.core.match import Match
from game.core.match_file import read_matches, write_match
from game.core.record import position_record, read_record, split_record, write_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Illegal, RecordError, Unreadable
from game.storage.match_entry import from_entry, to_entry

GAMES = ("clock", "rhombus", "singer", "konigsberg")
PILLARS = "d4f6c1e8a3h5"
DEAL = "8,6,1,11,9,10,12,7,4,2,3,5"
MIDDLES = {
    "clock": f"clock {DEAL} 5 pass",
    "rhombus": "rhombus bT0,0 oL0,0 rR0,0",
    "singer": "singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2",
    "konigsberg": "konigsberg DEFB",
}


def random_round(game, seed):
    rules, random = TITLES[game].rules, Random(seed)
    played = Round.begin(rules, rules.deal(random))
    while not played.outcome:
        played = played.play(random.choice(played.legal_moves))
    return played


def ruling(played):
    return played.to_move, sorted(map(str, played.legal_moves)), played.score, played.outcome


@pytest.mark.parametrize("game", GAMES)
def test_each_position_of_a_round_plays_on_alike_from_its_text(game):
    for seed in range(2 if game == "rhombus" else 4):
        history = random_round(game, seed).history()
        for played, following in pairwise(history):
            text = position_record(played)
            again = read_record(text)
            assert len(text) < 130
            assert (again.ply, write_record(again), ruling(again)) == (0, text, ruling(played))
            after = read_record(f"{text} {played.rules.write(following.last_move)}")
            assert position_record(after) == position_record(following)
            assert after.step.events[:1] == following.step.events[:1]
            if following.outcome == played.rules.outcome(following.position):
                assert (after.score, after.outcome) == (following.score, following.outcome)
                assert read_record(position_record(following)).outcome == following.outcome


@pytest.mark.parametrize(
    ("record", "position"),
    [
        ("singer", "singer"),
        ("singer d4", "singer d4/-/-/0-0/second"),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2", f"singer {PILLARS}/h4+h2/h8/0-0/second"),
        ("konigsberg DEFB", "konigsberg BG/BF,ED,FE/-/second"),
        ("rhombus bT0,0 oL0,0", "rhombus bo/-1,1/oL/566-656"),
        (f"clock {DEAL} pass", f"clock {DEAL};0;passed"),
        (f"clock {DEAL} pass pass", f"clock {DEAL};1;both-passed"),
    ],
)
def test_how_a_position_is_written(record, position):
    assert position_record(read_record(record)) == position


def test_a_pending_pass_is_kept():
    assert read_record(f"clock {DEAL};0;passed pass").outcome.result == "both-lose"


def full_width(text):
    return "".join("\u3000" if letter == " " else chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize("game", GAMES)
def test_a_position_survives_a_chat(game):
    middle = read_record(MIDDLES[game])
    name, position = position_record(middle).split()
    move = middle.rules.write(middle.legal_moves[0])
    record = f"{name} {position} {move}"
    pasted = [
        *(full_width(record), record.upper(), record.lower(), f"“{record}”", f"> `{record}`.", f"「{record}」"),
        *(f'{name}: "{position}" 1. {move}', f"{name} {position}, {move} # why?", f"{name}\n{position}\n{move}"),
        record.replace(position, position.replace("/", " / ").replace(",", "， ").replace("-", "–")),
    ]
    if game != "clock":
        pasted += [f"{name} [{position}] {move}"]
        pasted += [f"{name} {position[:cut]}\n{position[cut:]} {move}" for cut in range(1, len(position))]
    for text in pasted:
        imported = read_matches(text)
        assert (imported.problems, [write_record(match.round) for match in imported.matches]) == ([], [record]), text


@pytest.mark.parametrize("record", ["konigsberg 1/2-1/2", "konigsberg DEFB, 1/2", "konigsberg DEFB(good/bad idea)"])
def test_a_slash_in_a_result_or_a_remark_makes_no_position(record):
    assert read_record(record).setup == ""


def test_a_position_comes_first_among_the_words():
    assert split_record("singer d4/-/-/0-0/second f6")[1] == ["d4/-/-/0-0/second", "f6"]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("konigsberg DD/-/-/first", "Both walkers are on D"),
        ("konigsberg DG/AJ/-/first", "J is not next to A"),
        ("konigsberg DG/AB,BA/-/first", "two bridges between B and A"),
        ("konigsberg DG/AB/BC/first", "only after all 12"),
        ("konigsberg DG/AB,BC,DE,EF,FG,HI,IJ,AD,BE,EH,CF,FI,GJ/-/first", "12 deep bridges, not 13"),
        (f"singer {PILLARS}/a1/a1/0-0/first", "Two things stand on a1"),
        (f"singer {PILLARS}/a1+d4/h8/0-0/first", "Two things stand on d4"),
        (f"singer {PILLARS}/a1+b2/h8+b2/0-0/first", "Two things stand on b2"),
        (f"singer {PILLARS}/a1+b1b2b3b4b5b6b7/h8/0-0/first", "6 microphones, not 7"),
        (f"singer {PILLARS}g7/a1/h8/0-0/first", "6 pillars, not 7"),
        (f"singer {PILLARS}/a1/h8/5-5/first", "5 points"),
        (f"singer {PILLARS}/a1/h8/6-0/first", "5 points"),
        (f"singer {PILLARS}/-/h8/0-0/first", "Both singers"),
        (f"singer {PILLARS}/a1/-/1-0/second", "Both singers"),
        ("singer d4f6/a1/h8/0-0/first", "after all 6 pillars"),
        ("singer d4d6/-/-/0-0/first", "Pillar d6: Pillars cannot share"),
        ("singer d4f6a2/-/-/0-0/second", "Pillar a2: A pillar stands"),
        ("singer d4c1/-/-/0-0/first", "Two pillars stand in the centre"),
        ("singer d4/-/-/0-0/first", "other player is to move"),
        ("rhombus bo/-1,1/oL/566-666", "Orange: 1 on the table and 12 in hand"),
        ("rhombus bo/-1,1/oL/556-666", "hold 16 and 18"),
        ("rhombus bo/-1,2/oL/566-656", "off the grid"),
        ("rhombus bo/9999,1/oL/566-656", "touch the point 0,0"),
        ("rhombus b3o/-1,1/oL/566-656", "one piece"),
        ("rhombus bb/-1,1/oL/566-566", "one piece"),
        ("rhombus b-b/-1,1/oL/566-566", "orange or red"),
        ("rhombus o/-1,1/oL/656-666", "first tile is blue"),
        ("rhombus ro/0,0/oL/656-665", "one piece|overlap"),
    ],
)
def test_an_inconsistent_position_gets_its_cause(record, cause):
    with pytest.raises(Illegal, match=cause):
        read_record(record)


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_position_that_is_cut_short_is_refused(game):
    text = position_record(random_round(game, 0).history()[1])
    for end in range(text.index("/") + 1, len(text)):
        with pytest.raises(Unreadable):
            read_record(text[:end])


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_position_is_refused_or_reads_back(game):
    random = Random(0)
    texts = [position_record(played) for played in random_round(game, 0).history()]
    for _attempt in range(300):
        letters = list(random.choice(texts))
        for _damage in range(random.randint(1, 3)):
            at = random.randrange(len(letters))
            letters[at : at + random.randint(0, 2)] = random.choice([*"-+/,; 0159abhorLD(٣ſİ", "", "9" * 5000])
        try:
            played = read_record("".join(letters))
        except RecordError:
            continue
        assert ruling(read_record(write_record(played))) == ruling(played)
        assert played.outcome or played.legal_moves


@pytest.mark.parametrize("start", [9, 3])
def test_a_match_from_a_position_keeps_its_pillars_for_round_2(start):
    whole = random_round("singer", 0)
    played = read_record(position_record(whole.history()[start]))
    for move in whole.moves[start:]:
        played = played.play(move)
    match = Match((played,)).next_round(keep=True)
    assert match.round.position.pillars == whole.position.pillars
    assert match.undone().rounds == (played,)
    assert write_match(read_matches(write_match(match)).matches[0]) == write_match(match)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_from_a_position_is_stored_with_its_undone_moves(game):
    start = read_record(position_record(read_record(MIDDLES[game])))
    match = Match((start,)).advanced(start.play(start.legal_moves[0])).undone()
    again = from_entry(to_entry(match))
    assert (again.round.position, again.undone()) == (start.position, None)
    assert again.redone().round.position == match.redone().round.position
