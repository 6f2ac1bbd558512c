"""What Königsberg's ideas say is checked against the readable rules, which share nothing with the kernel."""

import re
from functools import cache, reduce
from itertools import pairwise
from random import Random
from statistics import median_low

import pytest

from game.analysis.explanations import Explainer
from game.analysis.factory import engine_for
from game.analysis.ideas import follows
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Result, Seat
from game.learn.judgement import Judgement
from game.learn.lessons import load_strategy
from game.search.limits import Limits
from game.titles.konigsberg.ideas import CRAMPED, FEW_GAPS, FEW_WALKS, IDEAS, MANY_DEEP, MANY_WALKS
from game.titles.konigsberg.rules import GAPS, RULES, crossings
from game.titles.konigsberg.walks import safe_walks as counted_safe_walks

LESSONS = {lesson.id.removeprefix("idea-"): lesson for lesson in load_strategy(TITLES["konigsberg"])}
MOST_REPLIES = 25
"""The readable rules are too slow to answer more."""


def after(position, walk):
    return RULES.play(position, walk).position


@cache
def safe_walks(position):
    return [walk for walk in position.walks() if not after(position, walk).shot()]


@cache
def samples():
    """Walks from seeded games and from the lessons, each with its round and the findings on it."""
    random = Random(1)
    walks = [(lesson.start, walk) for lesson in LESSONS.values() for walk in lesson.start.legal_moves]
    for _game in range(12):
        played = read_record("konigsberg DEFB GJIHDA")
        while not played.outcome and played.ply < 16:
            choice = random.choice(safe_walks(played.position) or played.legal_moves)
            walks += [(played, choice), (played, random.choice(played.legal_moves))]
            played = played.play(choice)
    few = ((played, walk) for played, walk in walks if len(played.play(walk).legal_moves) <= MOST_REPLIES)
    return [(played, walk, IDEAS.findings(played, walk)) for played, walk in few]


def judged(id):
    """Each sampled walk with its round, the round after it, and what this idea finds, if anything."""
    idea = IDEAS.idea(id)
    assert sum(idea in findings for _played, _walk, findings in samples()) >= 3
    return [(played, walk, played.play(walk), findings.get(idea)) for played, walk, findings in samples()]


def words(finding):
    return finding.remark.words("Fox", move="It")


def islands(text):
    return set(re.findall(r"\b[A-J]\b", text))


def route(finding):
    return re.search("[A-J]( › [A-J])+", words(finding))[0].replace(" › ", "")


def gaps(finding):
    return {frozenset(gap) for gap in re.findall("([A-J])–([A-J])", words(finding))}


def is_shot(position, route):
    ends = position.walkers[position.seat], position.walkers[position.seat.other]
    return (route[0], route[-1]) == ends and all(position.bridge(*step) for step in pairwise(route))


def test_a_walk_that_is_shot_goes_against_just_one_of_range_and_turning():
    for played, walk, findings in samples():
        faults = [idea.id for idea, finding in findings.items() if not finding.follows]
        if after(played.position, walk).shot():
            assert faults in (["range"], ["turning"])
            assert len(findings) == 1
        else:
            assert follows(findings, IDEAS.idea("range"))
            assert follows(findings, IDEAS.idea("turning"))


def test_range_names_the_whole_range_or_a_shot_that_was_there_before():
    for played, walk, then, finding in judged("range"):
        position = then.position
        if finding and finding.follows:
            assert islands(words(finding)) == {walk[-1], *position.lines_of_fire(position.seat)}
        elif finding:
            assert is_shot(position, route(finding))
            assert all(played.position.bridge(*step) for step in pairwise(route(finding)))


def test_turning_names_a_bridge_of_the_walk_that_makes_or_breaks_the_route():
    for played, walk, then, finding in judged("turning"):
        if not finding or not finding.size:
            continue
        (gap,) = gaps(finding)
        (step,) = (step for step in crossings(played.position, walk) if set(step.bridge[:2]) == gap)
        assert gap in map(frozenset, pairwise(route(finding)))
        assert step.turns if "deep" in words(finding) else step.new and not step.turns
        assert is_shot(then.position, route(finding)) != finding.follows
        if finding.follows:
            assert all(played.position.bridge(*step) for step in pairwise(route(finding)))


def is_shut_in(position):
    return not position.shot() and not any(position.walks())


def ends_in_a_loss(then, finding):
    end = reduce(Round.play, finding.replies, then)
    return finding.replies[0] == route(finding) and end.outcome.result.winner is then.to_move


def test_shutting_in_is_leaving_no_walk():
    for played, _walk, then, finding in judged("shut-in"):
        assert is_shut_in(then.position) == bool(finding and finding.follows and finding.size)
        if finding and not finding.follows:
            assert is_shut_in(after(then.position, route(finding)))
            assert ends_in_a_loss(then, finding)
        elif finding and not finding.size:
            assert not any(is_shut_in(after(then.position, reply)) for reply in then.legal_moves)
            assert not any(is_shut_in(after(played.position, other)) for other in played.legal_moves)


def test_a_trap_leaves_only_walks_that_are_shot():
    for played, _walk, then, finding in judged("trap"):
        assert bool(finding) == (not then.outcome and not safe_walks(then.position))
        if finding:
            assert islands(words(finding)) == {reply[-1] for reply in then.legal_moves}
            assert then.play(*finding.replies).outcome.result.winner is played.to_move


def test_there_is_a_way_out_unless_the_named_reply_wins():
    for _played, _walk, then, finding in judged("way-out"):
        if finding and finding.follows:
            assert all(safe_walks(after(then.position, reply)) for reply in safe_walks(then.position))
        elif finding:
            trapped = after(then.position, route(finding))
            assert not trapped.shot()
            assert not safe_walks(trapped)
            assert any(trapped.walks())
            assert ("every bridge placed" in words(finding)) == (len(trapped.bridges) == len(GAPS))
            assert ends_in_a_loss(then, finding)


def count(finding):
    return int(re.search(r"\d+", words(finding).replace(" one ", " 1 "))[0])


def test_a_squeeze_counts_the_safe_walks():
    for _played, _walk, then, finding in judged("squeeze"):
        if finding:
            replies = safe_walks(then.position)
            assert count(finding) == len(replies)
            if "typical" in words(finding):
                continue
            assert len(replies) <= FEW_WALKS if finding.follows else len(replies) > MANY_WALKS
            assert not finding.follows or islands(words(finding)) == {reply[-1] for reply in replies}


def test_every_reply_builds_on_a_named_gap():
    for _played, _walk, then, finding in judged("take-gaps"):
        if finding and "within reach" in words(finding):
            named = gaps(finding)
            assert count(finding) == len(named) <= FEW_GAPS
            assert named <= set(map(frozenset, GAPS)) - {frozenset(bridge[:2]) for bridge in then.position.bridges}
            for reply in then.legal_moves:
                built = {frozenset(step.bridge[:2]) for step in crossings(then.position, reply) if step.new}
                assert built & named


def test_room_is_the_fewest_safe_walks_that_a_reply_leaves():
    for _played, _walk, then, finding in judged("room"):
        if finding:
            left = {reply: safe_walks(after(then.position, reply)) for reply in safe_walks(then.position)}
            assert count(finding) == min(map(len, left.values()))
            assert finding.follows == (count(finding) > CRAMPED)
            if not finding.follows:
                assert len(left[route(finding)]) == count(finding)
                assert islands(words(finding).partition("only")[2]) == {walk[-1] for walk in left[route(finding)]}


def test_a_remark_draws_only_the_opponents_shots_along_standing_bridges():
    for played, _walk, findings in samples():
        before, opponent = played.position, played.to_move.other
        for path in (path for finding in findings.values() for path in finding.remark.paths):
            assert path[0] == before.walkers[opponent]
            assert all(before.bridge(*step) for step in pairwise(path))


def test_the_threats_light_the_opponents_range():
    for played, _walk, _findings in samples():
        lit = {place for remark in IDEAS.threats(played) for place in remark.places}
        assert lit == set(played.position.lines_of_fire(played.to_move.other))


@cache
def explainer(record):
    played = read_record(record)
    return Explainer(played, engine_for(RULES).analyse(played, Limits(nodes=2_000)))


def test_the_winning_first_walk_is_explained_by_the_trap_that_ends_its_line():
    found = explainer("konigsberg").explain("DEBCGJ")
    assert found.words("Fox").startswith("In 4 turns, your likely move traps Fox")
    trapped = reduce(Round.play, found.line[: found.point + 1], read_record("konigsberg"))
    assert found.point == 8
    assert not safe_walks(trapped.position)


def test_a_losing_first_walk_is_explained_by_how_its_line_is_lost():
    found = explainer("konigsberg").explain("DEH")
    assert (found.idea.id, found.follows, found.point) == ("way-out", False, 4)
    assert reduce(Round.play, found.line, read_record("konigsberg")).outcome.result is Result.won_by(Seat.SECOND)


def test_a_winning_second_walk_is_praised_for_more_than_being_safe():
    explained = explainer("konigsberg DAEH")
    assert explained.explain("GCBFEDHIJ").words("Fox").startswith("This move fills 8 gaps: Fox gets one deep bridge")
    assert explained.explain("GJ").words("Fox").startswith("This move fills too few gaps")


def test_where_every_walk_is_shot_the_shot_is_named():
    found = explainer("konigsberg DA GCBEDHIFJ AEB JFBADEIH BFCG HEFGC").explain("GJ")
    assert not found.follows
    assert found.words().startswith("All moves lose to best play. This one")
    assert "›" in found.words()


def test_an_early_squeeze_compares_with_the_median_walk():
    played = read_record("konigsberg DABEFGJI")
    finding = IDEAS.findings(played, "GCBFEADHIJ")[IDEAS.idea("squeeze")]
    left = {walk: len(counted_safe_walks(after(played.position, walk))) for walk in safe_walks(played.position)}
    assert count(finding) == len(safe_walks(after(played.position, "GCBFEADHIJ")))
    assert words(finding).endswith(f"a typical move leaves {median_low(left.values())}.")


def test_the_race_for_deep_bridges_is_counted_as_the_rules_count_it():
    played, told = read_record("konigsberg DEBF"), set()
    for walk in [*played.legal_moves[::9], "GCBADHEIFJ"]:
        finding, then = IDEAS.findings(played, walk).get(IDEAS.idea("take-gaps")), after(played.position, walk)
        if finding and not finding.follows:
            reached = after(then, route(finding))
            assert then.left[0] >= MANY_DEEP and reached.left[0] <= 1 and not reached.shot()
            told.add("too few")
        elif finding and "fills" in words(finding):
            assert count(finding) == sum(step.new for step in crossings(played.position, walk))
            assert then.left[0] == ("one deep bridge" in words(finding))
            told.add(then.left[0])
    assert told == {"too few", 0, 1}


def test_there_is_a_lesson_for_each_idea_in_order():
    assert list(LESSONS) == [idea.id for idea in IDEAS.ideas]


@pytest.mark.parametrize("idea", IDEAS.ideas, ids=lambda idea: idea.id)
def test_a_lesson_accepts_just_the_walks_that_follow_its_idea_and_they_alone_win(idea):
    lesson = LESSONS[idea.id]
    start = lesson.start
    accepted = {walk for walk in start.legal_moves if lesson.judge(start.play(walk)).judgement is not Judgement.WRONG}
    assert accepted == {walk for walk in start.legal_moves if follows(IDEAS.findings(start, walk), idea)}
    verdicts = engine_for(RULES).rank(start, Limits(nodes=20_000))
    assert accepted == {verdict.move for verdict in verdicts if verdict.standing == 1}
