"""Which puzzles are typical of their ideas."""

import pytest

from game.analysis.ideas import playbook_of
from game.core.registry import TITLES
from game.learn.puzzle_ideas import is_typical
from game.learn.puzzles import load_puzzles


@pytest.mark.parametrize("game", ["clock", "rhombus", "singer", "konigsberg"])
def test_every_idea_has_typical_puzzles_and_they_are_marked_rightly(game):
    puzzles = load_puzzles(TITLES[game])
    ideas = {idea.id for idea in playbook_of(TITLES[game].rules).ideas}
    assert {puzzle.idea for puzzle in puzzles if puzzle.typical} == ideas
    for puzzle in puzzles[::50]:
        assert puzzle.typical == is_typical(puzzle), puzzle.record
