"""The commands that search: bot, solve, analyse, review, arena and bench."""

import json
import re
import subprocess
import sys

import pytest

from game.analysis import review
from game.analysis.ideas import playbook_of
from game.bench import engines as bench
from game.bots.ratings import scale_of
from game.cli import bot, main
from game.core.record import read_record, write_record
from game.core.registry import TITLES
from game.learn.puzzles import load_puzzles
from tests.analysis.records import saved

EVEN_WINS = "clock 0,1,5,0,7,6,9,8,11,10,3,12"
FINISHED = f"{EVEN_WINS} 2 4 pass"
OPENING = "singer d4 f5 c1 e8 a3 h6 a1 h8"


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(command, *records):
        file = tmp_path / "records.txt"
        file.write_text("\n".join(records), encoding="utf-8")
        status = main([*command.split(), str(file)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def test_bot_answers_each_record_and_goes_on_after_a_bad_one(ask):
    status, (bad, over, opening) = ask("bot --level 8 --ms 20", "singer z9", FINISHED, OPENING)
    assert (status, list(bad), over) == (1, ["error"], {"move": None})
    assert read_record(f"{OPENING} {opening['move']}").ply == 9


def test_a_seed_repeats_whatever_came_before(ask):
    alone = ask("bot --level 2 --seed 7", "konigsberg")[1]
    assert ask("bot --level 2 --seed 7", "konigsberg DE", OPENING, "konigsberg")[1][2:] == alone
    assert any(ask(f"bot --level 2 --seed {seed}", "konigsberg")[1] != alone for seed in range(4))


@pytest.mark.parametrize("compiled", [True, False])
def test_bot_says_once_that_it_is_uncompiled(compiled, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(bot, "COMPILED", compiled)
    (tmp_path / "records.txt").write_text(f"{FINISHED}\n" * 2)
    main(["bot", "--level", "1", str(tmp_path / "records.txt")])
    assert capsys.readouterr().err.count("weaker") == (not compiled)


def test_solve_gives_a_proved_value_or_none(ask):
    assert ask("solve --ms 5", FINISHED, OPENING) == (
        0,
        [{"value": "first", "best": None}, {"value": "unknown", "best": None}],
    )
    assert ask("solve", f"{EVEN_WINS} 2")[1] == [{"value": "first", "best": "4"}]


@pytest.mark.parametrize("command", ["analyse", "analyze"])
def test_analyse_gives_every_move_best_first(ask, command):
    status, (bad, over, answer) = ask(f"{command} --ms 20000", "singer z9", FINISHED, f"{EVEN_WINS} 2")
    assert (status, list(bad), over) == (1, ["error"], {"moves": []})
    assert len(answer["moves"]) == len(read_record(f"{EVEN_WINS} 2").legal_moves)
    best = answer["moves"][0]
    assert read_record(" ".join([EVEN_WINS, "2", *best.pop("line")])).outcome.result == "first"
    ideas = [idea.id for idea in playbook_of(TITLES["clock"].rules).ideas]
    assert best.pop("idea") in (*ideas, None) and all(move.pop("why").endswith(".") for move in answer["moves"])
    nothing = dict.fromkeys(["match", "margin"])
    assert best == {"move": "4", "value": "first", "margin_proved": False, "standing": 1, **nothing}


def test_analyse_gives_margins_and_with_a_lead_the_match(ask):
    last_tile = write_record(saved("round1-rhombus-margin").round.previous)
    for flags, match in (("", None), ("--lead 9", "first"), ("--lead 0", "second")):
        best = ask(f"analyse --ms 20000 {flags}", last_tile)[1][0]["moves"][0]
        assert (best["value"], best["match"], best["margin"], best["margin_proved"]) == ("second", match, 8, True)
    guess = ask("analyse --ms 5 --lead 0", OPENING)[1][0]["moves"][0]
    assert (guess["value"], guess["match"], guess["margin_proved"]) == ("unknown", "unknown", False)
    assert -5 < guess["margin"] < 5


def test_analyse_calls_no_value_proved_without_its_line(ask, monkeypatch):
    monkeypatch.setattr("game.analysis.scored_lines.ProvedLines.get", lambda *_: None)
    last_tile = write_record(saved("round1-rhombus-margin").round.previous)
    for move in ask("analyse --lead 0", last_tile)[1][0]["moves"]:
        assert (move["value"], move["match"], move["margin_proved"]) == ("unknown", "unknown", False)
        assert abs(move["standing"]) < 1


def test_review_grades_each_move(ask, monkeypatch):
    monkeypatch.setattr(review, "MOST_SECONDS", 0.5)
    status, (empty, answer) = ask("review", "konigsberg", "clock 0,2,3,4,5,6,7,8,9,10,11,0 pass 1 12")
    assert (status, empty["moves"]) == (0, [])
    assert [(note["move"], note["grade"], note["proved"]) for note in answer["moves"]] == [
        ("pass", "best", True),
        ("1", "best", True),
        ("12", "best", True),
    ]
    answer = ask("review", "clock 0,2,3,4,5,6,7,8,9,10,11,0 12 pass")[1][0]
    assert (answer["moves"][1]["grade"], answer["moves"][1]["better"]) == ("blunder", "1")
    assert answer["turning_points"] == [2]
    assert [note["lost"] for note in answer["moves"]] == [None, None]


def test_review_judges_the_margin_or_with_a_lead_the_match(ask, monkeypatch):
    monkeypatch.setattr(review, "REVIEW_SECONDS", 0.2)
    record = write_record(saved("round1-rhombus-margin").round)
    flags = ("", "--lead 0", "--lead 4", "--lead 9", "--lead -3")
    notes = [ask(f"review {flag}", record)[1][0]["moves"][-1] for flag in flags]
    assert [note["grade"] for note in notes] == ["blunder", "best", "blunder", "best", "best"]
    assert [note["standing"] for note in notes[1:]] == [-1, 0, 1, -1]
    assert {(note["lost"], note["proved"]) for note in notes} == {(4, True)}


def test_bot_plays_for_the_match_with_a_lead(ask):
    record = write_record(saved("round1-rhombus-margin").round.previous)
    for seed in range(3):
        answer = ask(f"bot --level 1 --lead 7 --seed {seed}", record)[1][0]
        assert read_record(f"{record} {answer['move']}").score == (6, 14)


@pytest.mark.parametrize("command", ["bot --level 1", "review", "analyse --ms 1"])
def test_a_lead_in_a_game_of_one_round_is_an_error(ask, command):
    status, (clock, singer) = ask(f"{command} --lead -2", EVEN_WINS, "singer")
    assert (status, "error" in singer) == (1, False)
    assert "Chaos Clock has only one round" in clock["error"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("bot", "--level"),
        ("bot --level 9", "“9” is not a whole number from 1 to 8"),
        ("bot --level easy", "“easy” is not a whole number from 1 to 8"),
        ("bot --rating 399", "“399” is not a whole number from 400 to"),
        ("bot --rating 99999", "“99999” is not a whole number from 400 to"),
        ("bot --level 1 --rating 500", "not allowed with"),
        ("bot --level 1 --ms 0", "--ms: “0” is not a whole number from 1 to"),
        ("bot --level 1 --seed 1.5", "--seed: “1.5” is not a whole number"),
        ("bot --level 1 --lead 100", "--lead: “100” is not a whole number from -99 to 99"),
        ("review --lead two", "--lead: “two” is not a whole number"),
        ("analyse --ms -1", "--ms: “-1” is not a whole number"),
        ("solve --ms nan", "--ms: “nan” is not a whole number"),
        ("arena singer 9 random", "“9” is not a player"),
        ("arena singer 8: random", "“” is not a whole number"),
        ("arena singer 1 2 --pairs 0", "--pairs: “0” is not a whole number"),
    ],
)
def test_a_bad_flag_is_named(command, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    printed = capsys.readouterr()
    assert (printed.out, message in printed.err) == ("", True)


def test_an_animals_rating_plays_as_its_level(ask):
    rating = scale_of(TITLES["singer"]).rating_of(3)
    for seed in range(4):
        assert ask(f"bot --rating {rating} --seed {seed}", OPENING) == ask(f"bot --level 3 --seed {seed}", OPENING)


def test_a_rating_beyond_one_games_range_is_an_error_for_that_record_only(ask):
    highest = scale_of(TITLES["konigsberg"]).highest
    status, (refused, answered) = ask(f"bot --rating {highest + 1} --ms 20", "konigsberg", "rhombus")
    assert (status, answered) == (1, {"move": "bT0,0"})
    assert refused["error"].endswith(
        f"Königsberg has no bot rated {highest + 1}: its ratings run from 400 to {highest}"
    )


def test_an_arena_takes_ratings_and_fair_starts(capsys):
    assert main(["arena", "konigsberg", "450", "2", "--pairs", "2", "--fair"]) == 0
    assert capsys.readouterr().out.startswith("450 scores ")
    assert main(["arena", "konigsberg", "450", "9000"]) == 2
    assert "no bot rated 9000" in capsys.readouterr().err


def test_they_never_load_pygame():
    script = (
        "import sys; from game.cli import main\n"
        "for command in ('bot --level 1', 'solve --ms 1', 'review', 'analyse --ms 1'): main(command.split())\n"
        "sys.exit('pygame' in sys.modules)"
    )
    records = f"{EVEN_WINS}\n{OPENING}\nrhombus\nkonigsberg\n"
    finished = subprocess.run([sys.executable, "-c", script], input=records, capture_output=True, text=True)
    assert (finished.returncode, finished.stdout.count('"move"')) == (0, 4)


def test_an_arena_can_be_split_by_its_seed(capsys):
    def counts(flags):
        assert main(["arena", "konigsberg", "random", "random", *flags.split()]) == 0
        printed = capsys.readouterr()
        assert "pair" in printed.err
        return [int(count) for count in re.search(r"(\d+) won, (\d+) shared, (\d+) lost", printed.out).groups()]

    whole, start, rest = counts("--pairs 9"), counts("--pairs 4"), counts("--pairs 5 --seed 4")
    assert sum(whole) == 18
    assert whole == [early + late for early, late in zip(start, rest, strict=True)]


def test_bench_repeats_its_signature(monkeypatch, capsys):
    monkeypatch.setattr(bench, "MOVE_SECONDS", 0.01)
    monkeypatch.setattr(bench, "CANCEL_AFTER", 0.001)
    monkeypatch.setattr("game.cli.bench.call_uncompiled", lambda measure, game: measure(game))
    assert main(["bench", "--game", "konigsberg"]) == 0
    assert len(set(re.findall(r"signature (\w{8}), [\d,]+ nodes a second", capsys.readouterr().out))) == 1


def test_bench_reviews_a_whole_round(monkeypatch, capsys):
    monkeypatch.setattr(review, "MOST_SECONDS", 0.01)
    assert main(["bench", "review", "--game", "konigsberg"]) == 0
    moves, proved = re.fullmatch(r"konigsberg: (\d+) moves .* s, (\d+) of .*\n", capsys.readouterr().out).groups()
    assert 0 < int(proved) <= int(moves)


def test_bench_compares_an_analysis_on_one_thread_and_on_two(monkeypatch, capsys):
    for name, seconds in (("TRIAL_SECONDS", 0.01), ("TOTAL_SECONDS", 0), ("LEAST_SECONDS", 0)):
        monkeypatch.setattr(f"game.bench.analysis.{name}", seconds)
    assert main(["bench", "analysis", "--game", "singer"]) == 0
    assert re.search(r"within \d+ ms\n  1 positions: two threads are [\d.]+× as fast", capsys.readouterr().out)


@pytest.mark.parametrize("game", TITLES)
def test_the_commands_agree_on_a_puzzle_of_each_game(game, ask, monkeypatch):
    monkeypatch.setattr(review, "REVIEW_SECONDS", 0.2)
    puzzle = load_puzzles(TITLES[game])[30]
    key, end = puzzle.written_solution[0], write_record(puzzle.line[-1])
    assert ask("bot --level 6 --seed 1", puzzle.record, end) == (0, [{"move": key}, {"move": None}])
    assert ask("solve", puzzle.record) == (0, [{"value": str(puzzle.player), "best": key}])
    status, (answer,) = ask("review", end)
    assert (status, [note["move"] for note in answer["moves"]]) == (0, end.split()[-puzzle.line[-1].ply :])
    assert all((note["grade"] == "best") == (note["better"] is None) for note in answer["moves"])


@pytest.mark.parametrize("game", TITLES)
def test_an_arena_plays_each_game(game, capsys):
    assert main(["arena", game, "2", "uct:1", "--pairs", "1", "--single-rounds"]) == 0
    counts = re.fullmatch(r"2 scores .* against uct:1 .*: (\d) won, (\d) shared, (\d) lost\n", capsys.readouterr().out)
    assert sum(map(int, counts.groups())) == 2
