import datetime
import json
import math
from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.factory import engine_for
from game.analysis.ideas import playbook_of
from game.bots.worker import Worker
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Seat
from game.learn.attempt import Attempt
from game.learn.judgement import Judgement
from game.learn.puzzles import FILE_NAME, GRADES, Puzzle, daily_puzzle, load_puzzles
from game.search.limits import Limits
from tools.levels.mine_puzzles import RECIPES, Recipe, mine, prove
from tools.levels.puzzle_proofs import Prover

CLOCK = TITLES["clock"]
ROW = {"record": "clock 0,1,5,0,7,6,9,8,11,10,3,12", "solution": ["2", "4", "pass"], "grade": 1}
"""Even drops 2, which captures 1, and so acts again."""

every_game = pytest.mark.parametrize("game", TITLES)


@cache
def shipped(game):
    problems = []
    puzzles = load_puzzles(TITLES[game], problems)
    assert problems == []
    return puzzles


def loaded(folder, *lines):
    title = replace(CLOCK, levels_root=folder)
    title.levels.mkdir(exist_ok=True)
    (title.levels / FILE_NAME).write_bytes(b"\n".join(lines))
    problems = []
    return load_puzzles(title, problems), problems


def line(**changes):
    return json.dumps(ROW | changes).encode()


def test_every_puzzle_of_the_first_release_keeps_its_id():
    for game, *digests in map(str.split, Path(__file__).with_name("puzzles-1.0.0.txt").read_text().splitlines()):
        assert {f"{game}-{digest}" for digest in digests} <= {puzzle.id for puzzle in shipped(game)}


@every_game
def test_a_sample_replays_to_the_players_win_and_has_the_length_of_its_grade(game):
    puzzles = shipped(game)[::15]
    assert all(puzzle.line[-1].outcome.result.winner is puzzle.player for puzzle in puzzles)
    assert all(puzzle.moves in RECIPES.get(game, Recipe()).lengths[puzzle.grade - 1] for puzzle in puzzles)
    canonical = engine_for(TITLES[game].rules).canonical
    assert len({canonical(puzzle.start.position) for puzzle in puzzles}) == len(puzzles)


@every_game
def test_there_are_enough_puzzles_for_each_idea_and_all_are_rated(game):
    puzzles = shipped(game)
    tags = Counter(puzzle.idea for puzzle in puzzles)
    assert len(puzzles) >= 500
    # The grade stands for the length, since replaying them all is slow. The sample above holds the two together.
    lengths = RECIPES.get(game, Recipe()).lengths
    assert sum(1 in lengths[puzzle.grade - 1] for puzzle in puzzles) <= len(puzzles) / 5
    assert tags.pop("", 0) <= len(puzzles) / 20
    assert tags.keys() == {idea.id for idea in playbook_of(TITLES[game].rules).ideas}
    assert min(tags.values()) >= 20
    assert all(puzzle.measured_rating for puzzle in puzzles)


@every_game
def test_a_sample_is_proved_again(game):
    prover = Prover(engine_for(TITLES[game].rules))
    for grade in GRADES:
        assert prover.holds(next(puzzle for puzzle in shipped(game) if puzzle.grade == grade))


def test_a_puzzle_with_a_quicker_win_does_not_hold():
    slow = Puzzle(CLOCK, ROW["record"], ("2", "pass", "1", "4", "pass"), 1)
    assert not Prover(engine_for(CLOCK.rules)).holds(slow)


def test_a_puzzle_with_two_ways_does_not_hold():
    either = Puzzle(CLOCK, "clock 3,0,5,0,7,6,9,8,11,10,0,12", ("2", "pass", "4", "pass"), 1)
    assert either.line[-1].outcome.result.winner is either.player
    assert not Prover(engine_for(CLOCK.rules)).holds(either)


def test_mining_keeps_to_the_shares_and_can_be_taken_up_again(tmp_path, monkeypatch):
    monkeypatch.setitem(RECIPES, "konigsberg", Recipe((range(1, 2), range(2, 3), range(0)), (0.5, 0.5, 0), level=2))
    title = replace(TITLES["konigsberg"], levels_root=tmp_path)
    mine(title, 2, math.inf, seed=0)
    first = load_puzzles(title)
    mine(title, 4, math.inf, seed=0)
    puzzles = load_puzzles(title)
    assert sorted((puzzle.grade, puzzle.moves) for puzzle in puzzles) == [(1, 1), (1, 1), (2, 2), (2, 2)]
    assert set(first) < set(puzzles)
    assert prove(title) == []


def test_a_written_puzzle_loads(tmp_path):
    (puzzle,), problems = loaded(tmp_path, line())
    assert (problems, puzzle.solution, puzzle.goal, puzzle.id) == ([], [2, 4, 0], "Win in 2 moves", "clock-c3f8bfa7")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (line()[:-9], "The JSON is broken"),
        (line(grade=4), "“grade” must be 1, 2 or 3"),
        (line(rating=9999), "“rating” must be from 400 to 2200"),
        (line(solution="2 4"), "“solution” must be a list"),
        (line(solution=[]), "The solution must go on"),
        (line(solution=["2", "4"]), "The solution must go on"),
        (line(solution=["pass", "pass"]), "The solution must go on"),
        (line(solution=["6"]), "Move 1 (6): 6 is home"),
        (line(solution=["6"], checksum=Puzzle(CLOCK, ROW["record"], ("2", "4", "pass"), 1).checksum), "6 is home"),
        (json.dumps(Puzzle(CLOCK, "singer", (), 1).as_row()).encode(), "The record must start with “clock”"),
        (line(grade=2), "An earlier puzzle has the same record"),
    ],
)
def test_a_damaged_line_is_named_and_the_rest_load(tmp_path, damage, cause):
    other = line(record=f"{ROW['record']};0 pass")
    puzzles, (problem,) = loaded(tmp_path, line(), damage, other)
    assert len(puzzles) == 2
    assert problem.startswith("clock/puzzles.jsonl, line 2: ")
    assert cause in problem


@settings(max_examples=60)
@given(data=st.data(), noise=st.binary(max_size=4) | st.text("0123456789, ", max_size=3).map(str.encode))
def test_whatever_loads_after_damage_can_be_played(tmp_path_factory, data, noise):
    whole = json.dumps(shipped("clock")[0].as_row()).encode()
    start = data.draw(st.integers(0, len(whole)))
    damaged = whole[:start] + noise + whole[start + data.draw(st.integers(0, 3)) :]
    puzzles, _ = loaded(tmp_path_factory.getbasetemp(), damaged, line())
    assert puzzles[-1].record == ROW["record"]
    assert all(puzzle.line[-1].outcome.result.winner is puzzle.player for puzzle in puzzles)


def test_the_daily_puzzle_rotates_over_the_games():
    dates = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(3 * len(TITLES))]
    days = [daily_puzzle(date, load=lambda title: shipped(title.id)) for date in dates]
    assert Counter(puzzle.title.id for puzzle in days) == dict.fromkeys(TITLES, 3)
    assert len({puzzle.id for puzzle in days}) == len(days)
    assert daily_puzzle(datetime.date(2027, 1, 1)) == days[0]


@every_game
def test_the_daily_puzzle_hardens_from_monday_to_sunday_and_does_not_soon_repeat(game):
    monday = datetime.date(2027, 1, 4)
    days = [
        daily_puzzle(monday + datetime.timedelta(day), [TITLES[game]], lambda _: shipped(game)) for day in range(70)
    ]
    by_weekday = [sorted(puzzle.rating for puzzle in days[weekday::7]) for weekday in range(7)]
    ratings = [rating for weekday in by_weekday for rating in weekday]
    assert (ratings, len({puzzle.id for puzzle in days})) == (sorted(ratings), 70)
    assert by_weekday[0][-1] < by_weekday[-1][0]


def test_the_daily_puzzle_passes_over_a_game_without_any(tmp_path):
    bare = replace(CLOCK, levels_root=tmp_path)
    assert daily_puzzle(datetime.date.max, [bare]) is None
    assert {daily_puzzle(datetime.date(2027, 1, day), [bare, CLOCK]).title for day in (1, 2)} == {CLOCK}


@pytest.fixture(autouse=True)
def quick_ranking_and_patient_proof(monkeypatch):
    monkeypatch.setattr("game.learn.attempt.RANK_SECONDS", 0.005)
    monkeypatch.setattr("game.learn.attempt.ANSWER_SECONDS", 60)


def answered(attempt, played, move):
    played = played.play(move)
    answer = attempt.answer(played).result()
    for reply in answer.replies:
        played = played.play(reply)
    return answer, played


@every_game
def test_following_the_hints_solves_a_puzzle(game):
    for puzzle in shipped(game)[::90]:
        attempt, played, judgements = Attempt(puzzle, Worker(threaded=False)), puzzle.start, []
        while not played.outcome:
            assert played.to_move is puzzle.player
            answer, played = answered(attempt, played, attempt.hint(played))
            assert answer.explanation.line[1:] == answer.replies
            judgements.append(answer.judgement)
        assert judgements == [Judgement.RIGHT] * (puzzle.moves - 1) + [Judgement.SOLVED]


@every_game
def test_a_wrong_try_is_refuted(game):
    puzzle = shipped(game)[30]
    attempt, engine = Attempt(puzzle, Worker(threaded=False)), engine_for(puzzle.start.rules)
    for move in [move for move in puzzle.start.legal_moves if move != puzzle.solution[0]][:3]:
        answer, played = answered(attempt, puzzle.start, move)
        assert (answer.judgement, attempt.hint(played)) == (Judgement.WRONG, None)
        assert answer.replies or played.outcome
        assert (answer.explanation.line[0], answer.explanation.follows) == (move, False)
        left = max(0, puzzle.moves - puzzle.moves_made(played))
        assert engine.wins_within(played.position, puzzle.player, left, Limits()) is False


@every_game
def test_on_the_last_turn_exactly_the_moves_that_win_are_right(game):
    puzzle = shipped(game)[1]
    attempt, prover = Attempt(puzzle, Worker(threaded=False)), Prover(engine_for(puzzle.start.rules))
    last = puzzle.turns[-1][0]
    solving = {move for move in last.legal_moves if answered(attempt, last, move)[0].judgement is Judgement.SOLVED}
    assert solving == set(prover.winning_moves(last, 1))


def test_a_wrong_try_that_breaks_no_idea_is_told_the_score_that_it_leads_to():
    puzzle = next(puzzle for puzzle in shipped("rhombus") if puzzle.moves == 1 and puzzle.player is Seat.SECOND)
    tries = (answered(Attempt(puzzle, Worker(threaded=False)), puzzle.start, move) for move in puzzle.start.legal_moves)
    answer, end = next(each for each in tries if each[0].judgement is Judgement.WRONG and not each[0].explanation.idea)
    first, second = end.score
    assert answer.explanation.words("Owl") == f"This move lets the round end with {second} for you and {first} for Owl."


def test_the_score_that_is_told_is_the_last_and_not_that_after_the_reply():
    tries = (
        (puzzle, *answered(Attempt(puzzle, Worker(threaded=False)), puzzle.start, move))
        for puzzle in shipped("rhombus")
        if puzzle.moves == 2
        for move in puzzle.start.legal_moves
    )
    puzzle, answer, shown = next(
        each for each in tries if each[1].judgement is Judgement.WRONG and not each[1].explanation.idea
    )
    end = reduce(Round.play, answer.explanation.line, puzzle.start)
    own, other = end.score[puzzle.player], end.score[puzzle.player.other]
    assert end.outcome and not shown.outcome and own <= other
    assert answer.explanation.words("Owl") == f"This move lets the round end with {own} for you and {other} for Owl."


@pytest.mark.parametrize("game", ["clock", "singer"])
def test_a_wrong_try_that_breaks_no_idea_is_told_that_the_reply_refutes_it(game):
    tries = (
        answered(Attempt(puzzle, Worker(threaded=False)), puzzle.start, move)
        for puzzle in shipped(game)[200:]
        for move in puzzle.start.legal_moves
    )
    answer, end = next(
        (answer, end)
        for answer, end in tries
        if answer.judgement is Judgement.WRONG
        and len(answer.explanation.line) == 2
        and not (answer.explanation.idea or end.outcome)
    )
    assert (
        answer.explanation.words("Owl")
        == {
            "clock": f"This move fails, since Owl replies “{end.rules.write(end.last_move)}”.",
            "singer": "This move lets Owl reply so that you cannot win in time.",
        }[game]
    )


def test_the_reply_that_is_acted_out_is_the_one_that_the_sentence_tells_of():
    for puzzle in shipped("konigsberg")[100:110]:
        for move in puzzle.start.legal_moves[:3]:
            answer, _end = answered(Attempt(puzzle, Worker(threaded=False)), puzzle.start, move)
            assert answer.explanation.line[1:2] == answer.replies[:1]


def test_after_a_wrong_try_that_earns_an_extra_action_the_refutation_plays_on():
    puzzle, tried = next(
        (puzzle, played.play(move))
        for puzzle in shipped("clock")
        for played, right in puzzle.turns[:-1]
        for move in played.legal_moves
        if move != right and played.play(move).to_move is puzzle.player
    )
    answer, played = answered(Attempt(puzzle, Worker(threaded=False)), tried.previous, tried.last_move)
    assert answer.judgement is Judgement.WRONG
    seats = [each.to_move for each in played.history()[tried.ply : -1]]
    assert (seats[0], seats[-1]) == (puzzle.player, puzzle.player.other)
