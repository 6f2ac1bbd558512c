"""What each sentence of Chaos Clock's ideas claims, checked by the readable rules alone."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from game.analysis.factory import engine_for
from game.analysis.ideas import follows
from game.core.language import LANGUAGES
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Illegal, Result
from game.learn.judgement import Judgement
from game.learn.lessons import load_strategy
from game.search.limits import Limits
from game.titles.clock.engine.evaluation import Evaluator
from game.titles.clock.engine.kernel import pack
from game.titles.clock.engine.move_order import shipped_order
from game.titles.clock.ideas import IDEAS
from game.titles.clock.rules import PASS, PIECES, RULES, ActsAgain, CameHome, Captured, Dropped, Position, Slid, owner
from tools.measure.ideas import pupil


@cache
def play(position, move):
    return RULES.play(position, move).position


def does(position, move, event):
    return event in RULES.play(position, move).events


def walk(position, piece):
    """The slots that a piece on the dial lands on, moved again and again."""
    return _walk(Position(position.slots), piece)


@cache
def _walk(position, piece):
    slots = []
    while position.slot_of(piece) and len(slots) < 12:
        try:
            step = RULES.play(replace(position, cooling=0), piece)
        except Illegal:
            break
        slots.append(step.events[0].end)
        position = step.position
    return slots


def aims_at(position, other, piece):
    return walk(position, other)[:1] == [position.slot_of(piece)]


def stranded(position, piece):
    return position.slot_of(piece) not in (None, piece) and piece not in (12, *walk(position, piece))


def cut_off(position, piece):
    return (
        stranded(position, piece)
        and not any(position.slot_of(piece) in walk(position, other) for other in PIECES if other != piece)
        and Evaluator(shipped_order().costs).is_doomed(pack(position), owner(piece))
    )


def on_own_home(position, piece, slot):
    return position.slot_of(piece) == slot and owner(slot) is owner(piece)


def not_ready(position, piece):
    return position.slot_of(piece) not in (None, piece) and walk(position, piece) != [piece]


def replies(position):
    return [] if RULES.outcome(position) else RULES.legal_moves(position)


def at_risk(position, piece):
    return cut_off(position, piece) or any(cut_off(play(position, reply), piece) for reply in replies(position))


def helps(position, piece):
    events = RULES.play(position, piece).events
    gains = (
        event.piece if isinstance(event, Captured | CameHome) else event.end for event in events[:3] if _piece(event)
    )
    return any(owner(gain) is not position.seat for gain in gains)


def _piece(event):
    return isinstance(event, Captured | CameHome | Slid)


def unmoved(c):
    return c.after.slot_of(c.piece) == c.before.slot_of(c.piece) is not None


def result(position):
    outcome = RULES.outcome(position)
    return outcome and outcome.result


def sure_win(c):
    ends = [play(c.after, reply) for reply in replies(c.after)] or [c.after]
    return all(result(end) is Result.won_by(c.seat) for end in ends)


def kept_safe(c):
    return not (cut_off(c.after, c.piece) if c.after.seat is c.seat else at_risk(c.after, c.piece))


CLAIMS = {
    "so you both win": lambda c: result(c.after) is Result.BOTH_WIN,
    "wins the race": sure_win,
    "finish the race first": lambda c: result(c.after) is Result.won_by(c.seat.other),
    "to go against": lambda c: (
        CameHome(c.piece) in c.events
        and (ActsAgain(c.seat) in c.events) == ("act again" in c.message)
        and (c.mine, c.theirs) == (6 - c.after.home_count(c.seat), 6 - c.after.home_count(c.seat.other))
    ),
    "by passing too": lambda c: c.move == PASS and result(play(c.after, PASS)),
    "with no winner": lambda c: result(c.after) is Result.BOTH_LOSE and cut_off(c.before, c.piece),
    "a second pass": lambda c: result(c.after) is Result.BOTH_LOSE,
    "lets your 12": lambda c: c.move == 12 and 12 in c.after.hand(c.seat),
    "one is home": lambda c: {Dropped(c.other), Captured(c.piece)} <= c.events,
    "on your stranded": lambda c: c.move == c.other and Captured(c.piece) in c.events and stranded(c.before, c.piece),
    "on your {piece}, which": lambda c: c.move == c.other and Captured(c.piece) in c.events,
    "to capture it with": lambda c: unmoved(c) and does(c.before, c.other, Captured(c.piece)),
    "to move it would help": lambda c: unmoved(c) and helps(c.before, c.piece),
    "'s 12 capture itself": lambda c: c.move == 12 and 12 in c.after.hand(c.seat.other),
    "earns an extra action": lambda c: {ActsAgain(c.seat), Captured(c.piece)} <= c.events,
    "captures {opponent}": lambda c: Captured(c.piece) in c.events,
    "home for them": lambda c: CameHome(c.piece) in c.events,
    "{slot} would rescue it": lambda c: c.move == c.piece and on_own_home(c.after, c.piece, c.slot),
    "cooling guards": lambda c: (
        c.piece not in RULES.legal_moves(c.after) and c.after.slot_of(c.piece) == c.slot in c.after.hand(c.seat)
    ),
    "lines up": lambda c: aims_at(c.after, c.other, c.piece),
    "no longer lined up": lambda c: aims_at(c.before, c.other, c.piece) and not aims_at(c.after, c.other, c.piece),
    "one move from home": lambda c: c.move == c.piece and walk(c.after, c.piece) == [c.piece],
    "could have waited": lambda c: Dropped(c.other) in c.events and not_ready(c.after, c.piece),
    "that drop can wait": lambda c: c.other in c.after.hand(c.seat) and not_ready(c.after, c.piece),
    "by landing the": lambda c: c.replies == (c.other,) and does(c.after, c.other, Captured(c.piece)),
    "no move that lands": lambda c: (
        not any(does(c.after, reply, Captured(c.piece)) for reply in replies(c.after) if reply != c.piece)
    ),
    "stranded, cut off": lambda c: cut_off(c.after, c.piece) and not cut_off(c.before, c.piece),
    "cannot free it by": lambda c: c.move == c.piece and on_own_home(c.before, c.piece, c.slot),
    "closes slot": lambda c: (
        CameHome(c.slot) in c.events
        and {c.slot, c.piece} <= set(walk(c.before, c.piece))
        and stranded(c.after, c.piece)
    ),
    "threatened to play": lambda c: kept_safe(c) and cut_off(play(play(c.before, PASS), c.other), c.piece),
    "keeps a way home": lambda c: kept_safe(c) and at_risk(play(c.before, c.other), c.piece),
    "stranded and cut off": lambda c: c.replies == (c.other,) and cut_off(play(c.after, c.other), c.piece),
}


def rounds():
    """From games that mix the ideas' moves with random ones, after a position that those seldom reach."""
    yield read_record("clock 1,2,3,4,5,6,7,8,9,10,11,0")
    random, taught = Random(3), pupil(IDEAS)
    for _game in range(10):
        played = Round.begin(RULES, RULES.deal(random))
        while not played.outcome:
            yield played
            played = played.play(
                taught(played, random, None) if random.random() < 0.6 else random.choice(played.legal_moves)
            )


def test_every_sentence_is_true():
    checked = Counter()
    for played in rounds():
        before = played.position
        for move in played.legal_moves:
            step = RULES.play(before, move)
            for finding in IDEAS.findings(played, move).values():
                message, names = finding.remark.reason.message, finding.remark.reason.arguments
                case = SimpleNamespace(before=before, after=step.position, seat=before.seat, move=move, **names)
                case.events, case.replies, case.message = set(step.events), finding.replies, message
                [words] = [words for words in CLAIMS if words in message]
                assert CLAIMS[words](case), (RULES.write_setup(before), move, message, names)
                if "piece" in names:
                    is_yours = "your {piece}" in message or "your stranded {piece}" in message
                    assert (owner(case.piece) is before.seat) == is_yours, message
                checked[words] += 1
    assert checked.keys() == CLAIMS.keys()


def test_every_threat_is_what_the_opponent_could_do_after_a_pass():
    kinds = set()
    for played in islice(rounds(), 150):
        passed = play(played.position, PASS)
        for threat in IDEAS.threats(played):
            message, names = threat.reason.message, threat.reason.arguments
            after = play(passed, names.get("other", names["piece"]))
            if "last piece" in message:
                assert after.home_count(passed.seat) == 6
            elif "cut off" in message:
                assert cut_off(after, names["piece"]) and owner(names["piece"]) is played.position.seat
            else:
                assert passed.slot_of(names["piece"]) and names["piece"] in after.hand(passed.seat)
            kinds.add(message)
    assert len(kinds) == 3


def test_the_gravest_threat_comes_first():
    threats = IDEAS.threats(read_record("clock 11,7,6,2,3,5,12,9,10,1,8,4 4 7 2 pass"))
    assert threats[0].words("Fox") == "Fox can play the 1, which leaves your 6 stranded and cut off from rescue."


def test_there_is_a_lesson_for_each_idea_in_order():
    assert [lesson.idea for lesson in load_strategy(TITLES["clock"])] == [idea.id for idea in IDEAS.ideas]


@pytest.mark.parametrize("lesson", load_strategy(TITLES["clock"]), ids=lambda lesson: lesson.id)
def test_a_lesson_accepts_just_the_moves_that_win_and_its_first_follows_the_idea(lesson):
    played = lesson.start
    assert follows(IDEAS.findings(played, lesson.next_move(played)), IDEAS.idea(lesson.idea))
    for turn in lesson.turns:
        for verdict in engine_for(RULES).rank(played, Limits(nodes=20_000)):
            feedback = lesson.judge(played.play(verdict.move))
            assert verdict.proved and (feedback.judgement is not Judgement.WRONG) == (verdict.standing == 1)
            assert feedback.words != turn.task or verdict.standing == 1, "a wrong try is explained"
        assert dict(turn.task.by_language).keys() == LANGUAGES.keys()
        played = played.play(lesson.next_move(played))
        while played.to_move is lesson.seat.other and lesson.judge(played).judgement is Judgement.RIGHT:
            played = played.play(lesson.next_move(played))
    assert lesson.judge(played).judgement is Judgement.SOLVED
