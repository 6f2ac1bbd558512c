"""The summary, the retries, the tutor and the threats, as a player meets them."""

from dataclasses import replace

import pytest

from game.analysis.debrief import decision_on
from game.analysis.explanations import Explanation
from game.analysis.ideas import Remark
from game.analysis.reasons import Reason
from game.analysis.sight import Choice
from game.analysis.study import Study
from game.analysis.verdict import Verdict
from game.core.handicap import Handicap
from game.core.match import Match, Origin, Player, Side
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.rules import Result, Seat
from game.learn.habits import MATCHES_KEPT, Habit, habits, note_habits
from game.scenes.coach.retry import answer_to
from game.scenes.coach.summary import CardParts, SummaryScene, card_rects
from game.scenes.coach.words import caption, opening_words, price, what_followed, what_was_missed
from game.scenes.play.tutor import ThinkAgain
from game.storage.progress import Progress
from game.table.assist import THREATS, TUTOR
from game.table.coaching import fitted, lights
from game.table.marks import Alert, MoveMark, Ring, Tone
from game.titles.singer.view.input import POINTS, ROUTES
from tests.losses import counted_searches, lost_match

GAMES = ("clock", "rhombus", "singer", "konigsberg")


@pytest.fixture(autouse=True)
def quick():
    with counted_searches():
        yield


def me(driver):
    return driver.app.settings.current_person.player


def summary_of(driver, game):
    return driver.open(driver.app.routes.summary(lost_match(game, me(driver))))


@pytest.mark.parametrize("game", GAMES)
def test_a_loss_leads_to_a_retry_and_on_to_a_new_position_of_its_idea(driver, game):
    driver.open(driver.app.routes.match(lost_match(game, me(driver))))
    driver.until(lambda: driver.scene is not driver.table)
    driver.key("return")
    assert isinstance(driver.scene, SummaryScene)
    driver.choose("Retry")
    retry = driver.scene
    decision = retry.moment.decision
    assert retry.board.move_marks == [MoveMark(decision.move, tone=Tone.BAD)]
    retry.play(decision.move)
    driver.settle()
    assert (retry.solved, retry.coaching.title) == (False, "Not that one")
    assert retry.board.round is decision.choice.played
    retry.play(decision.explanation.better)
    driver.settle()
    assert retry.solved and retry.board.round.previous is decision.choice.played
    driver.choose("And my own move?")
    assert retry.board.round is decision.choice.played
    card, whole = retry.coaching, retry.whole_match.rounds[0]
    assert card.text.startswith("This move")
    assert " In the game, " in card.text or " The better move " in card.text
    played, shown = decision.choice.played, card.explanation
    finding = TITLES[game].part("ideas").findings(played, decision.move).get(shown.idea)
    told, sequel = [decision.move, *(finding.replies if finding else ())], whole.moves[played.ply :]
    if " The better move " in card.text:
        assert shown.line[0] == decision.explanation.better
        assert retry.board.move_marks == [MoveMark(decision.move, tone=Tone.BAD), MoveMark(shown.line[0])]
    elif sequel[: len(told[:2])] == told[:2]:
        assert list(shown.line) == sequel
    else:
        assert list(shown.line[: len(told)]) == told
    driver.choose("Practise this idea")
    assert driver.scene is not retry
    assert driver.scene.game == game
    assert driver.scene.heading()[0] == card.chip.replace("Tip: ", "Idea: ")
    assert driver.scene.exercise.puzzle.typical
    assert habits(driver.app.store.progress, game)[decision.idea.id].missed


@pytest.mark.parametrize("game", GAMES)
def test_every_move_as_good_is_accepted_and_none_as_bad(driver, game):
    for moment in summary_of(driver, game).assessment.retries():
        decision, choice = moment.decision, moment.decision.choice
        for verdict in (*choice.verdicts[:8], *choice.verdicts[-8:]):
            accepted = answer_to(decision, verdict.move).accepted
            if choice.is_best(verdict.move):
                assert accepted
            elif choice.cost(verdict.move) >= choice.cost(decision.move):
                assert not accepted


def test_a_retry_gives_its_help_by_one_key_and_undos_key_spoils_nothing(driver):
    summary_of(driver, "konigsberg")
    driver.choose("Retry")
    retry = driver.scene
    better = retry.moment.decision.explanation.better
    driver.key("z", "h")
    assert retry.demonstration.line[0] == retry.moment.decision.move
    driver.settle()
    driver.choose("Hint")
    assert (retry.solved, retry.board.marks) == (False, [MoveMark(better, whole=False)])
    driver.key("h")
    assert (retry.solved, retry.coaching.title) == (True, "The better move")
    driver.key("h")
    assert retry.demonstration.line[0] == better


def test_walking_into_a_shot_is_an_easy_slip_even_where_all_looks_lost(driver):
    match = Match((read_record("konigsberg DE GC EFG"),), (me(driver), Player(level=2)))
    (moment,) = driver.open(driver.app.routes.summary(match)).assessment.retries()
    assert (moment.decision.move, moment.decision.findable) == ("EFG", True)
    assert answer_to(moment.decision, "EA").accepted


def test_a_first_walk_is_not_held_against_a_beginner(driver):
    match = Match((read_record("konigsberg DE"),), (me(driver), Player(level=3)))
    summary = driver.open(driver.app.routes.summary(match))
    assert (summary.assessment.retries(), summary.assessment.accuracy(Side.AMBER)) == ([], (0, 0))
    study = driver.open(driver.app.routes.study(Study.of(match)))
    study.go_to(study.study.tree.root)
    driver.tick(3)
    assert (study.card.title, study.analyst.story.turns) == ("Hard to see", ())
    assert [showing.move for showing in study.card.showings] == ["DE"]


def before_a_slip(driver, game="singer", **fields):
    """Sit down where the person slipped, and think for a second."""
    moment = max(
        summary_of(driver, game).assessment.retries(), key=lambda each: each.decision.choice.cost(each.decision.move)
    )
    table = driver.open(driver.app.routes.match(replace(moment.start, origin=Origin.DEALT, **fields)))
    driver.tick(60)
    return table, moment.decision


def test_the_tutor_asks_once_and_a_move_taken_back_counts_as_help(driver):
    table, decision = before_a_slip(driver)
    table.play(decision.move)
    assert driver.shows("Think again?") and driver.shows(decision.explanation.words())
    assert driver.shows(f"Tip: {decision.idea.name}")
    driver.choose("Undo")
    assert (table.match.round, table.match.assisted) == (decision.choice.played, True)
    table.play(decision.move)
    assert table.match.round.last_move == decision.move


@pytest.mark.parametrize(
    ("best", "made", "lead", "words"),
    [
        ({"proved": Result.DRAW}, {"proved": Result.SECOND}, None, "lets your opponent force a win."),
        ({"proved": Result.FIRST}, {"proved": Result.DRAW}, None, "gives up a win that you could have forced."),
        ({"proved": Result.BOTH_WIN}, {"proved": Result.BOTH_LOSE}, None, "gives up the shared win."),
        ({"proved": Result.SECOND}, {"proved": Result.SECOND, "moves_to_win": 1}, None, "loses sooner than"),
        ({"margin": 1}, {"match": Result.SECOND}, 0, "loses the match, against best play."),
        ({"margin": 1}, {"margin": -1}, 0, "costs about 2 points."),
    ],
)
def test_the_price_of_a_slip_is_what_is_at_stake(best, made, lead, words):
    played = read_record("konigsberg" if lead is None else "singer")
    choice = Choice(played, [Verdict("best", 0, **best), Verdict("made", -1, **made)], lead)
    assert price(choice, "made").startswith(f"This move {words}")


def test_a_card_says_what_the_slip_allowed_and_nothing_of_the_better_move(driver, monkeypatch):
    for moment in summary_of(driver, "singer").assessment.retries():
        assert caption(moment, (262, 88)).startswith("This move ")
    monkeypatch.setattr("tests.losses.NODES", 100_000)
    played = read_record("konigsberg DEABFIJ GCFBAEHD JIHEB DABEHIFC BCFI CGFEIJ IFJG")
    driver.open(driver.app.routes.summary(Match((played,), (me(driver), Player(level=8)), opening=4)))
    assert driver.shows("Then you must leave I, and are shot wherever you stop.")


def test_a_move_that_most_others_equal_is_not_praised_and_a_retry_tells_of_a_shared_win(driver):
    played = read_record("clock 6,9,1,2,8,4,10,3,11,12,7,5 1 9 6 9 1 5 8 4 1 10 3 2 7 9 12 11 6")
    assessment = driver.open(driver.app.routes.summary(Match((played,), (me(driver), Player(level=8))))).assessment
    for moment in assessment.moments:
        praised = replace(assessment, moments=[moment]).best()
        assert not praised or moment.decision.choice.share_of_slips > 0.5
    moment = assessment.retries()[0]
    shared = [Verdict(5, 0, proved=Result.BOTH_WIN), Verdict(1, -1, proved=Result.FIRST)]
    start = played.history()[4]
    decision = decision_on(Choice(start, shared, None), 1)
    driver.choose("Retry")
    driver.scene.moment = moment._replace(decision=decision)
    assert driver.scene._with_result("Found", 5) == "Found\nIt shares the win"


def test_the_first_button_stays_where_it_is_as_more_cards_come():
    assert len({tuple(CardParts.of(card_rects(count)[0]).button) for count in range(1, 5)}) == 1


def test_a_card_shows_the_table_from_the_persons_seat(driver):
    match = Match((lost_match("rhombus", me(driver)).round,), (me(driver), Player(level=3)), starter=Side.BLUE)
    summary = driver.open(driver.app.routes.summary(match))
    assert {exhibit.board.camera.facing for exhibit in summary._exhibits} == {Seat.SECOND}


def test_a_loss_fills_its_cards_with_slips_that_are_harder_to_see(driver):
    assessment = summary_of(driver, "singer").assessment
    unseen = [each._replace(decision=replace(each.decision, sight=None)) for each in assessment.moments]
    hard = replace(assessment, moments=unseen)
    assert len(hard.retries()) == 3 and opening_words(hard).startswith("Here are 3 moments")


def test_one_press_too_many_does_not_answer_the_tutor(driver):
    table, decision = before_a_slip(driver)
    table.play(decision.move)
    driver.pad("a")
    assert isinstance(driver.scene, ThinkAgain)
    driver.tick(30)
    driver.pad("a")
    assert table.match.assisted


def test_standing_by_a_move_keeps_the_solid_star(driver):
    table, decision = before_a_slip(driver)
    table.play(decision.move)
    driver.choose("Play it")
    assert table.match.round.moves[decision.choice.played.ply] == decision.move
    assert not table.match.assisted


@pytest.mark.parametrize("why", ["rated", "off", "good move"])
def test_the_tutor_keeps_quiet(driver, why):
    if why == "off":
        driver.app.store.people.change(me(driver).person, assists_off=frozenset({TUTOR.id}))
    table, decision = before_a_slip(driver, rated=why == "rated")
    table.play(decision.explanation.better if why == "good move" else decision.move)
    assert not isinstance(driver.scene, ThinkAgain)
    assert table.match.round.previous is decision.choice.played


def test_the_tutor_never_questions_the_hinted_move(driver, monkeypatch):
    monkeypatch.setattr("game.scenes.play.tutor.deserves_question", lambda sight, move: True)
    table, decision = before_a_slip(driver, assisted=True)
    driver.key("h")
    driver.until(lambda: table.board.move_marks)
    table.play(table.board.move_marks[0].move)
    assert table.match.round.previous is decision.choice.played


def test_habits_are_noted_without_the_summary(driver):
    table, decision = before_a_slip(driver, id="another")
    before = habits(driver.app.store.progress, "singer")
    table.play(decision.move)
    driver.choose("Play it")
    table.controller.resign(Side.AMBER)
    driver.tick(3)
    driver.app.go_home()
    after = habits(driver.app.store.progress, "singer")
    assert after[decision.idea.id].missed > before[decision.idea.id].missed


def test_a_plain_gain_gives_way_where_a_card_has_no_room_for_it(driver):
    told = Explanation(Remark(Reason("{move} guards.")), (), gain=Remark(Reason("{move} scores.")))
    assert fitted(told, Explanation.words, (300, 30)) == "This move scores. It also guards."
    assert fitted(told, Explanation.words, (150, 30)) == "This move guards."


def test_a_match_counts_once_and_old_ones_are_forgotten():
    progress = Progress()
    for id in ("0", *map(str, range(MATCHES_KEPT))):
        note_habits(progress, "singer", id, {"guard": Habit(1, 2)})
    assert habits(progress, "singer") == {"guard": Habit(MATCHES_KEPT, 2 * MATCHES_KEPT)}
    note_habits(progress, "singer", "new", {"fork": Habit(1, 0)})
    assert habits(progress, "singer")["guard"].followed == MATCHES_KEPT - 1


@pytest.mark.parametrize("game", ["rhombus", "singer"])
def test_a_threat_is_said_and_lit_unless_the_assist_is_off(driver, game):
    threats, match = TITLES[game].part("ideas").threats, lost_match(game, me(driver))
    played = next(each for each in match.round.history() if each.to_move == 0 and threats(each))
    table = driver.open(driver.app.routes.match(Match((played,), match.players)))
    assert table.prompt().text == threats(played)[0].words()
    assert table.board.marks == [Alert(threats(played)[0].places[0])]
    driver.hover(table.board.locate(table.board.marks[0].place))
    driver.tick()
    assert Ring(threats(played)[0].places[0], Tone.BAD) in table.board.marks
    driver.app.store.people.change(me(driver).person, assists_off=frozenset({THREATS.id}))
    driver.tick()
    assert not table.board.marks


def test_no_threat_is_told_of_a_position_that_is_not_yet_shown(driver):
    threats, match = TITLES["singer"].part("ideas").threats, lost_match("singer", me(driver))
    played = next(each for each in match.round.history() if each.to_move == 0 and threats(each))
    table = driver.open(driver.app.routes.match(Match((played.play(played.legal_moves[0]),))))
    with driver.stalled_disk():
        table.controller.undo()
        assert table.match.round is played
        assert table.prompt().text == table.board.prompt


def test_whoever_gives_a_handicap_is_told_no_threats(driver):
    threats, match = TITLES["singer"].part("ideas").threats, lost_match("singer", me(driver))
    played = next(each for each in match.round.history() if each.to_move == 0 and threats(each))
    unaided = Match((played,), match.players, handicap=Handicap(may_take_help=(False, True)))
    assert not driver.open(driver.app.routes.match(unaided)).board.marks


def test_a_threats_route_is_shown_to_keys_and_pad(driver):
    threats, match = TITLES["singer"].part("ideas").threats, lost_match("singer", me(driver))
    played = next(each for each in match.round.history() if each.to_move == 0 and threats(each))
    table = driver.open(driver.app.routes.match(Match((played,), match.players)))
    driver.key("x")
    driver.tick()
    assert table.board.marks == lights(threats(played)[0], Tone.BAD)


def test_a_loss_with_only_excused_slips_still_has_a_retry(driver, monkeypatch):
    monkeypatch.setattr("game.analysis.debrief.is_excused", lambda *_slip: True)
    assessment = summary_of(driver, "konigsberg").assessment
    assert [moment.decision.excused for moment in assessment.retries()] == [True]
    assert driver.shows("Retry")


def test_a_loss_with_nothing_to_retry_shows_how_it_was_won(driver):
    assessment = driver.open(driver.app.routes.summary(lost_match("konigsberg", me(driver), seed=2))).assessment
    assert (assessment.retries(), assessment.undoing().side) == ([], Side.BLUE)


def test_a_loss_by_small_steps_has_a_retry_that_refuses_the_same_move(driver):
    assessment = summary_of(driver, "singer").assessment
    gentle = replace(
        assessment,
        moments=[each for each in assessment.moments if not each.decision.choice.is_slip(each.decision.move)],
    )
    (moment,) = gentle.retries()
    decision = moment.decision
    sound, chances = gentle.accuracy(moment.side)
    assert sound < chances
    assert decision.slight and not replace(gentle, finished=False).retries()
    assert not answer_to(decision, decision.move).accepted
    assert answer_to(decision, decision.choice.verdicts[0].move).accepted


def test_no_assist_tells_the_answer_of_a_retry_a_puzzle_or_a_strategy_lesson(driver):
    routes = driver.app.routes
    summary_of(driver, "singer")
    driver.choose("Retry")
    for scene in (driver.scene, routes.next_puzzle("singer"), routes.idea_lesson("singer", "no-gifts")):
        assert scene.board.input.wants(ROUTES) and not scene.board.input.wants(POINTS)


def test_the_range_signs_allow_for_a_hinted_walk_and_say_so(driver):
    match = lost_match("konigsberg", me(driver))
    table = driver.open(driver.app.routes.match(Match((match.round.history()[2],), match.players)))
    assert driver.shows("Shot range before a walk")
    table.board.marks = [MoveMark(table.match.round.legal_moves[0])]
    assert driver.shows("Shot range after this walk")


def test_a_card_offered_early_stays_first_and_the_owl_says_that_more_may_follow(driver):
    assessment = summary_of(driver, "singer").assessment
    (early,) = assessment.early()
    assert opening_words(replace(assessment, finished=False)).startswith("I am still looking")
    final = assessment.retries_after([early])
    assert final[0] is early and len(final) == len(assessment.retries())


def test_looking_back_tells_what_the_better_move_does_and_no_empty_score(driver):
    assessment = summary_of(driver, "singer").assessment
    assert any(what_was_missed(moment).startswith("The better move ") for moment in assessment.retries())
    assert not any("+0, your opponent +0" in what_followed(assessment.match, moment) for moment in assessment.moments)
