"""What holds of every game's ideas. Each game's own tests check what its sentences say."""

from functools import cache
from random import Random

import pytest

from game.analysis.ideas import playbook_of
from game.core import language
from game.core.match import Match
from game.core.registry import TITLES
from game.storage.settings import Settings
from game.table.host import Host
from game.table.view import board_for
from tools.measure.random_matches import random_match

GAMES = [game for game, title in TITLES.items() if title.has("ideas")]
LONGEST_SENTENCE = 130


@cache
def sampled(game):
    """Rounds from seeded games, each with a few moves and the findings on them."""
    random, playbook, samples = Random(1), playbook_of(TITLES[game].rules), []
    while len(samples) < 150:
        for played in random_match(game, random, 60).rounds[0].history()[:-1]:
            moves = random.sample(played.legal_moves, min(4, len(played.legal_moves)))
            samples.append((played, {move: playbook.findings(played, move) for move in moves}))
    return samples


@pytest.mark.parametrize("game", GAMES)
def test_there_are_six_ideas_or_more_and_each_is_followed(game):
    ideas = playbook_of(TITLES[game].rules).ideas
    assert len({idea.id for idea in ideas}) == len(ideas) >= 6
    findings = (each for _played, by_move in sampled(game) for each in by_move.values())
    assert {idea for each in findings for idea, finding in each.items() if finding.follows} == set(ideas)


@pytest.mark.parametrize("game", GAMES)
def test_a_finding_is_one_short_sentence_about_the_move_and_its_replies_are_legal(game):
    for played, by_move in sampled(game):
        for move, findings in by_move.items():
            for finding in findings.values():
                assert finding.remark.reason.message.startswith("{move}")
                assert len(finding.remark.words("Fox", move="This move")) <= LONGEST_SENTENCE
            for replies in {tuple(finding.replies) for finding in findings.values() if finding.replies}:
                after = played.play(move)
                for reply in replies:
                    assert reply in after.legal_moves
                    after = after.play(reply)


@pytest.mark.parametrize("game", GAMES)
def test_every_remark_can_be_said_in_each_language_and_lit_on_the_board(game):
    playbook = playbook_of(TITLES[game].rules)
    for played, by_move in sampled(game)[::5]:
        board = board_for(Match((played,)), Host(Settings))
        found = (finding.remark for findings in by_move.values() for finding in findings.values())
        for remark in (*found, *playbook.threats(played)):
            places = [*remark.places, *(place for path in remark.paths for place in path)]
            assert places and all(len(path) > 1 for path in remark.paths)
            assert all(0 < board.locate(place).x < 1280 for place in places)
            for spoken in language.LANGUAGES:
                language.switch(spoken)
                assert "{" not in remark.words("Fox", move="This move")
