from dataclasses import replace

import pytest

from game.analysis.grades import Grade, Note, note_on
from game.analysis.reasons import Reason
from game.analysis.stakes import Stake
from game.analysis.study import Study
from game.analysis.verdict import Verdict
from game.core.match import Match, Player
from game.core.rules import Result, Seat
from game.scenes.study import move_list
from game.scenes.study.labels import values_of
from game.scenes.study.notebook import Notebook
from game.scenes.study.outline import Outline
from game.scenes.study.story import story_of
from game.table.values import Basis
from tests.analysis.test_tree import find, grown
from tests.matches import whole_match


def laid_out(tree):
    outline = Outline(tree)
    outline.lay_out()
    return outline


def rows(tree):
    return [(row.depth, row.comment or "".join(node.last_move for node in row.nodes)) for row in laid_out(tree).rows]


def test_a_variation_lies_under_the_move_that_it_replaces_and_play_after_the_end_is_one():
    tree = grown("1234", "15678", "159", "12345")
    tree = tree.with_comment(find(tree, "123"), "why")
    assert rows(tree) == [(0, "12"), (1, "56"), (2, "9"), (1, "78"), (0, "3"), (0, "why"), (0, "4"), (1, "5")]


def test_up_and_down_reach_every_row():
    tree = grown("1234", "15678", "159")
    outline, node, seen = laid_out(tree), tree.root, []
    for step in [1] * 6 + [-1] * 5:
        node = outline.neighbour(node, step)
        seen.append(node.last_move)
    assert seen == ["1", "5", "9", "7", "3", "3", "7", "9", "5", "1", None]


def test_a_long_list_catches_up_over_a_few_ticks_and_offers_no_deleted_move(monkeypatch):
    monkeypatch.setattr(move_list, "MOVES_A_TICK", 1)
    tree = grown("1234", "15", "16", "17")
    study, deleted = Study(Match((tree.played,)), (tree,), 0, tree.root), find(tree, "15")
    moves = move_list.MoveList(study, str)
    moves.show(study.with_tree(tree.without(deleted)))
    assert moves.node_at(moves.cells()[deleted].center) is None
    for _tick in range(4):
        moves.update()
    assert set(moves.cells()) == set(tree.walk()) - {tree.root, deleted}


def test_looking_saves_nothing_and_every_change_is_saved():
    saved = []
    notebook = Notebook(Study.of(Match((grown("12").played,))), saved.append)
    notebook.go_to(notebook.study.tree.root)
    notebook.play("1")
    notebook.comment("")
    notebook.delete()
    notebook.save_cursor()
    assert saved == []
    notebook.play("3")
    notebook.delete()
    notebook.undo()
    notebook.redo()
    notebook.go_to(notebook.study.tree.root)
    notebook.save_cursor()
    assert [(each.tree.move_count, each.cursor.ply) for each in saved] == [(3, 2), (2, 1), (3, 2), (2, 1), (2, 0)]


@pytest.mark.parametrize(
    ("standings", "key", "lost"),
    [
        # Second loses. Its slip on move 2 was given back, so the round was lost on move 4.
        ((0, 1, 0, 0.6, 1), 4, True),
        ((0, 1, 1, 1, 1), 2, True),
        ((0, 0.1, 0.2, 0.3, 0.4), None, False),
    ],
)
def test_the_game_was_lost_where_the_loser_fell_behind_for_good(standings, key, lost):
    played = grown("14253").played
    line, notes = played.history(), {}
    for node, before, after in zip(line[1:], (0, *standings), standings, strict=False):
        cost = max(0, before - after if node.ply % 2 else after - before)
        grade = Grade.BLUNDER if cost >= 0.5 else Grade.BEST
        notes[node] = Note(node.last_move, grade, "9", True, after, cost, Reason(""))
    story = story_of(Match((played,), (Player(), Player())), 0, line, notes)
    assert (story.key and story.key.node.ply, story.lost) == (key, lost)


def test_a_proved_win_or_loss_says_how_far_off_it_is():
    match = whole_match("clock")
    start = replace(match, rounds=(match.round.history()[0],))
    values = values_of([Verdict("a", 1, Result.FIRST, 3), Verdict("b", -1, Result.SECOND, 4)], start)
    assert [(each.text, each.brief) for each in values.values()] == [("Wins in 3", "W"), ("Loses in 4", "L")]


def test_a_value_is_of_what_is_at_stake():
    whole = whole_match("rhombus")
    first, second = (played.history()[0] for played in whole.rounds)
    won_round = Verdict("a", -1, Result.FIRST, 3, Result.SECOND, 1, margin_proved=True)
    verdicts = [won_round, Verdict("b", 0, margin=0.5)]
    in_round_one = values_of(verdicts, replace(whole, rounds=(first,)))
    assert [(each.text, each.basis) for each in in_round_one.values()] == [
        ("Ends +1", Basis.MARGIN),
        ("About +0.5", Basis.ESTIMATE),
    ]
    in_round_two = values_of(verdicts, replace(whole, rounds=(whole.rounds[0], second)))
    assert in_round_two["a"].text == "Loses"
    assert float(in_round_two["b"].brief.replace("−", "-")) == whole.lead + 0.5


def test_the_game_was_lost_with_the_shared_win_and_not_where_every_move_loses():
    played = grown("14253").played
    win, lose = Verdict("9", 0.2, Result.BOTH_WIN), Verdict("8", -0.4, Result.BOTH_LOSE)
    alone, won = Verdict("7", -1, Result.FIRST), Verdict("6", 1, Result.FIRST)
    made_and_best = [(win, win), (lose, win), (lose, lose), (alone, lose), (won, won)]
    notes = {
        node: note_on(made, [best, made], Seat.FIRST if node.ply % 2 else Seat.SECOND, Stake.ROUND)
        for node, (made, best) in zip(played.history()[1:], made_and_best, strict=True)
    }
    story = story_of(Match((played,), (Player(), Player())), 0, played.history(), notes)
    assert (story.key.node.ply, story.lost) == (2, True)
    shared = [prospect.shared for _ply, prospect in story.prospects]
    assert shared == [Result.BOTH_WIN, Result.BOTH_LOSE, Result.BOTH_LOSE, None, None]
