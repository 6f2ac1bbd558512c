import pytest

from game.analysis.study import Study
from game.analysis.tree import Tree, TreeBuilder
from game.core.handicap import Handicap
from game.core.match import Cause, Forfeit, Match
from game.core.round import Round
from game.core.rules import Illegal
from tests.matches import whole_match
from tests.noughts.rules import RULES


def grown(played, *lines):
    end = Round.begin(RULES)
    for move in played:
        end = end.play(move)
    builder = TreeBuilder(end)
    for line in lines:
        node = builder.root
        for move in line:
            node = builder.add(node, move)
    return builder.build()


def find(tree, line):
    return next(node for node in tree.walk() if "".join(node.moves) == line)


def ends(tree):
    return ["".join(node.moves) for node in tree.walk() if not tree.children(node)]


def test_a_new_move_becomes_the_last_variation_and_a_known_one_is_followed():
    tree = grown("12", "13")
    larger, node = tree.with_move(find(tree, "1"), "4")
    assert (ends(tree), ends(larger), node.moves) == (["12", "13"], ["12", "13", "14"], ["1", "4"])
    assert larger.with_move(find(tree, "1"), "2") == (larger, tree.played)
    with pytest.raises(Illegal):
        tree.with_move(tree.played, "1")


def test_a_variation_is_promoted_one_fork_at_a_time():
    tree = grown("", "12", "34", "35")
    node = find(tree, "35")
    once = tree.promoted(node)
    twice = once.promoted(node)
    assert (ends(once), ends(twice)) == (["12", "35", "34"], ["35", "34", "12"])
    assert not twice.can_promote(node)


def test_the_game_as_played_is_neither_deleted_nor_displaced():
    tree = grown("123", "14", "15")
    promoted = tree.promoted(find(tree, "15"))
    assert ends(promoted) == ["123", "15", "14"]
    assert promoted.promoted(find(tree, "15")) is promoted
    assert all(tree.without(node) is tree for node in tree.as_played)


def test_deleting_takes_what_follows_with_its_comments_and_moves_the_cursor_back():
    tree = grown("12", "134", "135")
    tree = tree.with_comment(find(tree, "134"), "gone").with_comment(tree.root, "kept")
    study = Study(Match((tree.played,)), (tree,), 0, find(tree, "135"))
    smaller = study.with_tree(tree.without(find(tree, "13")))
    assert (ends(smaller.tree), list(smaller.tree.comments.values())) == (["12"], ["kept"])
    assert smaller.cursor.moves == ["1"]
    assert not smaller.with_tree(smaller.tree.with_comment(tree.root, "")).annotated


def test_a_line_far_deeper_than_the_stack_is_walked_and_deleted():
    nodes = [Round.begin(RULES)]
    for ply in range(1, 5001):
        nodes.append(Round(RULES, nodes[0].step, nodes[-1], "1", ply))
    tree = Tree(nodes[0], {node: tuple(nodes[node.ply + 1 : node.ply + 2]) for node in nodes}, {})
    assert list(tree.walk()) == nodes
    assert (tree.line_end(tree.root), tree.variation_start(nodes[-1])) == (nodes[-1], None)
    assert tree.without(nodes[1]).move_count == 0


def test_each_round_is_judged_with_its_own_lead_and_can_go_on_after_a_resignation():
    first, second = whole_match("rhombus").rounds
    match = Match((first, second.previous), forfeit=Forfeit(Cause.RESIGN, 0), handicap=Handicap(head_start=(2, 0)))
    study = Study.of(match)
    assert study.match_at_cursor.lead == first.score[1] - first.score[0] - 2
    assert study.match_at_cursor.side_to_move is not None
    assert study.at(first, 0).match_at_cursor.lead is None
