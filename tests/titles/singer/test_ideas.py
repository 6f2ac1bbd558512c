"""What the coach says in Singer's Dash, held to the readable rules."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.analysis.ideas import follows
from game.core.registry import TITLES
from game.core.round import Round
from game.learn.judgement import Judgement
from game.learn.lessons import load_lessons, load_strategy
from game.titles.singer.dashes import Perspective
from game.titles.singer.ideas import IDEAS, squeeze
from game.titles.singer.rules import RULES, Dropped, Ran, Returned

RARE = (
    "c3f5a6d8h4e1/e8+h5h8/a1+a4h1/0-1/second",
    "f5d3c8e1a6h4/h5+d8f1g5g8h8/a1+a2a5d2e2e3/0-0/first",
    "c5e3d1h6f8a4/c1+a3b1e8/d5+e2h2/2-2/first",
)
"""One dash leaves only gifts, one gives two points, and one squeezes although the reply scores."""


class Seen:
    """A dash as the rules play it. Cells are by name."""

    def __init__(self, position, dash):
        step = RULES.play(position, dash)
        self.before, self.after, self.dash = position, step.position, dash
        self.seat = seat = position.seat
        returned = [event for event in step.events if isinstance(event, Returned)]
        self.scored = {str(event.cell) for event in returned if event.scorer is seat}
        self.given = {str(event.cell) for event in returned if event.scorer is seat.other}
        self.knocked = {str(event.cell) for event in returned if not event.scores}
        self.dropped = {str(event.cell) for event in step.events if isinstance(event, Dropped)}
        stops = [event.end for event in step.events if isinstance(event, Ran)]
        self.path = tuple(map(str, (position.singers[seat], *stops)))
        self.end = self.path[-1]

    @property
    def own(self):
        return set(map(str, self.after.microphones[self.seat]))

    @property
    def replies(self):
        return dashes(self.after)

    @property
    def exposed(self):
        return scorable(self.after)

    @property
    def aims(self):
        return scorable(replace(self.after, seat=self.seat))

    @property
    def is_safe(self):
        return not self.given and not self.exposed


@cache
def dashes(position):
    return [] if RULES.outcome(position) else [Seen(position, dash) for dash in RULES.legal_moves(position)]


def scorable(position):
    """Whatever the score, so that a microphone behind the winning one counts too."""
    if RULES.outcome(position):
        return set()
    return {cell for seen in dashes(replace(position, score=(0, 0))) for cell in seen.scored}


def scores_on(position, cell, path):
    return any(seen.path == path and cell in seen.scored for seen in dashes(replace(position, score=(0, 0))))


@cache
def rounds():
    """From seeded games in which both sides avoid gifts, so that the stage fills."""
    random, found = Random(3), []
    for _game in range(5):
        played = Round.begin(RULES, "")
        while played.position.setting_up:
            played = played.play(random.choice(played.legal_moves))
        while not played.outcome:
            found.append(played)
            played = played.play(min(dashes(played.position), key=lambda seen: len(seen.given) + random.random()).dash)
    return found


def sample():
    return [*(Round.begin(RULES, setup) for setup in RARE), *rounds()[::9]]


def cells_in(words):
    return re.findall(r"\b[a-h][1-8]\b", words)


def lets_aim(seen, end, *cells):
    return any(reply.end == end and reply.aims == set(cells) and not reply.scored for reply in seen.replies)


def squeezes(seen, cells, named):
    """No reply is safe, and the cells are what is `named` of one, and then those that an answer to it scores."""
    lines = (
        (*named(reply), *sorted(answer.scored)) for reply in seen.replies for answer in reply.replies if answer.scored
    )
    return not any(reply.is_safe for reply in seen.replies) and cells in lines


def was_threatened(seen, cell):
    return cell in scorable(replace(seen.before, seat=seen.seat.other))


# For a phrase of each sentence, what must hold of the dash and of the cells that the sentence names.
CLAIMS = {
    "with its third leg": lambda seen, *cells: set(cells) == seen.scored,
    "picks up none": lambda seen: not seen.given,
    "avoids picking up": lambda seen, *cells: (
        not seen.given and set(cells) == {cell for other in dashes(seen.before) for cell in other.given}
    ),
    "which gives Fox a point": lambda seen, cell: {cell} == seen.given,
    "which gives Fox 2 points": lambda seen, one, other: {one, other} == seen.given,
    "where Fox can score it": lambda seen, cell: cell in seen.dropped & seen.exposed,
    "cannot score it": lambda seen, cell: cell in seen.dropped and not seen.exposed,
    "drops safely": lambda seen, cell, *cells: cell in seen.dropped - seen.exposed and set(cells) == seen.exposed,
    "guarded, though": lambda seen, *cells: (
        set(cells[:-1]) <= seen.own - seen.exposed and {cells[-1]} == seen.exposed == seen.dropped
    ),
    "and then threaten": lambda seen, *cells: any(
        reply.scored and cells == (*sorted(reply.scored), *sorted(reply.aims)) for reply in seen.replies
    ),
    "which lets Fox score": lambda seen, end, cell: end == seen.end and cell in seen.exposed - seen.dropped,
    "can no longer score": lambda seen, end, cell: (
        end == seen.end and was_threatened(seen, cell) and cell in seen.own and not seen.exposed
    ),
    "keeps your earlier": lambda seen, end: end == seen.end and seen.own > seen.dropped and not seen.exposed,
    "for no point": lambda seen, *cells: set(cells) == seen.knocked,
    "standing, as": lambda seen, *cells: set(cells) == set(map(str, seen.after.microphones[seen.seat.other])),
    "lines up your next": lambda seen, cell: {cell} == seen.aims,
    "at once": lambda seen, *cells: len(cells) > 1 and set(cells) == seen.aims,
    "lets Fox dash to": lets_aim,
    "without risking": lambda seen, end: (
        end == seen.end and not any(reply.is_safe and reply.aims for reply in seen.replies)
    ),
    "if they run to": lambda seen, *cells: squeezes(seen, cells, lambda reply: [reply.end]),
    "they can score on": lambda seen, *cells: squeezes(seen, cells, lambda reply: sorted(reply.scored)),
    "only dashes that give": lambda seen, cell: (
        all(reply.given for reply in seen.replies) and any(cell in reply.given for reply in seen.replies)
    ),
}


def test_the_facts_know_just_the_legal_dashes_and_where_they_lead():
    for played in rounds():
        plays = {play.dash: play for play in Perspective.of(played.position).plays()}
        assert plays.keys() == set(played.legal_moves)
        for seen in dashes(played.position):
            play = plays[seen.dash]
            assert (play.run.path, play.ends) == (seen.path, bool(RULES.outcome(seen.after)))
            assert play.ends or play.after == Perspective.of(seen.after)


def test_every_sentence_is_true_and_lights_the_cells_that_it_names():
    said = set()
    for played in sample():
        for seen in dashes(played.position):
            for finding in IDEAS.findings(played, seen.dash).values():
                words, remark = finding.remark.words("Fox", move="This move"), finding.remark
                (phrase,) = (phrase for phrase in CLAIMS if phrase in words)
                assert CLAIMS[phrase](seen, *cells_in(words)), (RULES.write_setup(played.position), seen.dash, words)
                assert set(cells_in(words)) <= {*remark.places, *(path[-1] for path in remark.paths)}, words
                said.add(phrase)
    assert said == CLAIMS.keys()


def test_the_threats_are_just_the_microphones_that_the_opponent_could_score():
    counts = set()
    for played in rounds():
        passed = replace(played.position, seat=played.position.seat.other)
        threats = {cells_in(remark.words("Fox"))[0]: remark for remark in IDEAS.threats(played)}
        assert threats.keys() == scorable(passed)
        assert all(
            remark.places == (cell,) and scores_on(passed, cell, *remark.paths) for cell, remark in threats.items()
        )
        counts.add(len(threats))
    assert counts >= {0, 1, 2}
    assert not IDEAS.threats(Round.begin(RULES, ""))


TASKS = {
    "third-leg": lambda seen: len(seen.scored) == 2,
    "no-gifts": lambda seen: not seen.given,
    "safe-drop": lambda seen: seen.dropped - seen.exposed,
    "guard": lambda seen: was_threatened(seen, "g1") and "g1" not in seen.exposed,
    "keep-targets": lambda seen: not seen.knocked and not seen.scored,
    "fork": lambda seen: seen.aims == {"d7", "h1"},
    "out-of-sight": lambda seen: not any(seen.dropped & {*reply.scored, *reply.aims} for reply in seen.replies),
    "squeeze": lambda seen: all(reply.given for reply in seen.replies),
}


@pytest.mark.parametrize("idea", IDEAS.ideas, ids=lambda idea: idea.id)
def test_a_lesson_accepts_just_the_dashes_that_do_its_task_and_they_follow_its_idea(idea):
    lesson = load_strategy(TITLES["singer"])[IDEAS.ideas.index(idea)]
    assert lesson.id == f"idea-{idea.id}"
    for seen in dashes(lesson.start.position):
        is_right = lesson.judge(lesson.start.play(seen.dash)).judgement is not Judgement.WRONG
        assert is_right == bool(TASKS[idea.id](seen)), seen.dash
        assert not is_right or follows(IDEAS.findings(lesson.start, seen.dash), idea)


def test_a_squeeze_draws_only_the_reply_and_acts_out_the_scoring_dash_too():
    plays = (play for played in rounds() for play in Perspective.of(played.position).plays())
    found = next(each for each in map(squeeze, plays) if each and len(each.replies) == 2)
    assert len(found.remark.paths) == 1


def test_a_learner_who_makes_no_mistake_is_still_told_that_legs_1_and_2_score_nothing():
    lesson = next(lesson for lesson in load_lessons(TITLES["singer"]) if lesson.id == "scoring")
    solved = lesson.start.play(lesson.next_move(lesson.start))
    assert "On leg 1 or 2, it goes back to its owner for no point" in str(lesson.judge(solved).words)
