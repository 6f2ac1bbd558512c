import pygame
import pytest
from pygame import Color

from game.analysis import review, study_file
from game.analysis.notes_reader import NoteLimits
from game.analysis.study import Study
from game.analysis.study_file import each_game, write_study
from game.bots.levels import bot_name
from game.core.match import Match, Origin, Player
from game.core.record import read_record
from game.core.rules import Result
from game.scenes import exporting
from game.scenes.exporting import copy_game
from game.scenes.series import Series
from game.scenes.study.graph import PLOT
from game.scenes.study.layout import BOARD_OFFSET
from game.scenes.study.scene import StudyScene
from game.scenes.study.story import Prospect
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.values import Basis, Value
from game.table.view import board_for
from game.ui.gfx.theme import NIGHT
from game.ui.input import clipboard
from game.ui.input.actions import KEYBOARD
from tests.analysis.records import saved
from tests.driver import PAD
from tests.matches import match_of, records_in, whole_match

START = "clock 0,2,0,4,5,6,7,8,9,10,11,0"
GIVEN_AWAY = f"{START} pass pass"


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    """What these tests rely on is proved at once."""
    monkeypatch.setattr(review, "REVIEW_SECONDS", 0.1)


@pytest.fixture
def studying(driver):
    driver.play(GIVEN_AWAY)
    driver.choose("Study")
    driver.settle()
    return driver


@pytest.fixture
def at_the_blunder(studying):
    studying.choose("Go to move 1")
    studying.settle()
    return studying


def moves(driver):
    return driver.table.study.cursor.moves


def test_it_opens_by_saying_where_the_game_went_wrong(studying):
    assert studying.shows("1. Amber player · Pass Costly: move 1 (proved) This gave away a forced win")
    assert studying.shows("You both lose")


def test_the_move_played_and_the_better_one_are_drawn_with_every_value(at_the_blunder):
    board = at_the_blunder.board
    assert at_the_blunder.shows("Blunder (proved)")
    assert [(mark.move, mark.tone) for mark in board.move_marks] == [
        (board.match.rules.read("pass"), Tone.BAD),
        (12, Tone.GOOD),
    ]
    assert set(board.values) == set(board.round.legal_moves)
    assert board.values[12].text == "Wins in 1"


def test_the_name_of_an_idea_is_not_green_on_a_bad_move(at_the_blunder):
    canvas, chip = at_the_blunder.draw(), at_the_blunder.scene.card.chip
    (name,) = (each for each in canvas.written if each.text == chip)
    assert canvas.surface.get_at((name.rect.left - 4, name.rect.centery)) == Color(NIGHT)


def test_the_values_can_be_switched_off_for_good(at_the_blunder):
    at_the_blunder.choose("Menu")
    at_the_blunder.choose("Hide values")
    at_the_blunder.settle()
    assert not at_the_blunder.board.values
    assert not at_the_blunder.shows("Wins in 1")
    assert not at_the_blunder.app.settings.move_values


def test_keys_pad_graph_and_list_go_through_the_round_on_any_device(studying):
    studying.app.devices.claims.update({0: PAD, 1: KEYBOARD})
    studying.key("left")
    assert len(moves(studying)) == 1
    studying.pad("rightshoulder")
    assert moves(studying) == []
    studying.click((PLOT.right, PLOT.centery))
    assert len(moves(studying)) == 2
    studying.click(next(iter(studying.scene.panel.moves.cells().values())).center)
    assert len(moves(studying)) == 1
    assert studying.shows("Played: Pass")


def test_a_click_on_the_board_makes_a_variation_which_is_graded(at_the_blunder):
    at_the_blunder.click(at_the_blunder.board.locate(at_the_blunder.board.place_of(12)) + BOARD_OFFSET)
    at_the_blunder.settle()
    study = at_the_blunder.scene.study
    assert (moves(at_the_blunder), study.tree.move_count, study.match.round.ply) == ([12], 3, 2)
    assert at_the_blunder.shows("Best (proved) This move wins the race: the other player cannot")


def test_a_pad_is_handed_to_the_board_for_one_move(at_the_blunder):
    at_the_blunder.pad("a", "b")
    assert not at_the_blunder.scene.moving
    for _press in range(3):
        at_the_blunder.pad("a")
        at_the_blunder.tick()
        if moves(at_the_blunder):
            break
    assert moves(at_the_blunder) == [12]
    at_the_blunder.pad("dpad_left")
    assert moves(at_the_blunder) == []


def test_a_pad_has_the_menu_or_a_button_for_all_that_the_mouse_can_press(at_the_blunder):
    pressed = {widget.label for widget in at_the_blunder.scene.widgets()}
    at_the_blunder.pad("start")
    in_menu = {widget.label for widget in at_the_blunder.scene.widgets()}
    best_moves = {best.name for best in at_the_blunder.table.panel.best}
    assert pressed - in_menu - best_moves == {"←", "→", "Played: Pass", "Better: Drop 12"}


def test_changes_are_saved_and_the_result_opens_the_study_where_it_was_left(at_the_blunder):
    driver = at_the_blunder
    driver.type_move("12")
    driver.key("left", "right")
    for label in ("Menu", "Leave", "Study"):
        driver.choose(label)
    assert (driver.scene.study.tree.move_count, driver.scene.study.cursor.ply) == (3, 1)


def test_home_and_end_go_to_the_ends_of_the_line(studying):
    studying.key("home")
    assert moves(studying) == []
    studying.key("end")
    assert len(moves(studying)) == 2


def test_the_bar_tells_a_shared_loss_from_a_shared_win_and_follows_a_jump_to_a_lines_end(studying):
    scene = studying.scene
    assert scene.analyst.prospect == Prospect(0, Result.BOTH_LOSE)
    for moves_tried, prospect in ((["12"], Prospect(1)), (["pass", "3", "12", "1"], Prospect(0, Result.BOTH_WIN))):
        study = scene.study.at(scene.study.tree.root)
        for move in moves_tried:
            study = study.after(study.match.rules.read(move))
        scene = studying.open(studying.app.routes.study(study.at(study.tree.root)))
        scene.go_to(study.cursor)
        studying.settle()
        assert scene.analyst.prospect == prospect


def test_the_controls_name_each_arrow_once(studying):
    for label in ("Menu", "Controls"):
        studying.choose(label)
    assert studying.shows("← → Step through the moves")
    assert not studying.shows("Move the cursor")


def test_it_says_whose_values_are_shown_and_which_move_is_judged(at_the_blunder):
    assert at_the_blunder.shows("Amber player to move")
    assert at_the_blunder.shows("Next: 1. Amber player · Pass")


def test_show_me_has_words_for_each_move_and_the_value_of_its_own_line(at_the_blunder):
    driver = at_the_blunder
    driver.choose("Played: Pass")
    driver.until(lambda: driver.board.round.ply == 2)
    driver.tick()
    assert driver.shows("Blue player · Drop 3 The 3 lands on slot 3")
    assert driver.shows("This line, for Amber player")
    assert not driver.shows("Wins in 1")


def test_the_best_move_can_be_shared(at_the_blunder, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    for label in ("Menu", "Share", "Copy the game", "Add the best move", "Copy the game"):
        at_the_blunder.choose(label)
    assert ["Best: Drop 12" in text for text in copied] == [False, True]


def test_a_missing_file_manager_is_reported_with_the_folder(studying, monkeypatch):
    def missing():
        raise FileNotFoundError

    monkeypatch.setattr(exporting, "show_export_folder", missing)
    for label in ("Menu", "Share", "Save the game as text"):
        studying.choose(label)
    studying.until(lambda: not studying.scene.writing)
    studying.choose("Open folder")
    assert studying.shows("Cannot open")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("rhombus bT0,0", ["Nobody scores"]),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2", ["Dashes to h4, and drops a microphone on h2", "Nobody scores"]),
        ("konigsberg DEFB", ["Walks to island B", "New bridges: 3 · Bridges turned round: 3"]),
    ],
)
def test_what_a_move_did_is_told(record, words):
    played = read_record(record)
    assert board_for(Match((played,)), Host()).consequences(played, ["A", "B"]) == words


def test_a_position_can_be_set_up_from_the_home_screen(driver):
    for label in ("Study", "Set up a position", "Chaos Clock", "Done"):
        driver.choose(label)
    assert isinstance(driver.scene, StudyScene)


@pytest.mark.parametrize(("record", "studied"), [(START, True), (GIVEN_AWAY, True), (f"{START} pass", False)])
def test_a_pasted_position_or_finished_game_opens_in_study(driver, record, studied):
    driver.app.importer.load(record)
    driver.until(lambda: hasattr(driver.scene, "board"))
    assert isinstance(driver.scene, StudyScene) == studied


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ("clock 0,2,0,4,5,6,7,8,9,10,11,0 12", "Drop 12"),
        ("rhombus bT0,0", "Blue m21"),
        ("singer d4", "Pillar d4"),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2", "a2-h2-h4 mic h2"),
        ("konigsberg DEFB", "D-E-F-B"),
    ],
)
def test_a_move_has_a_name_in_words_which_can_be_typed(record, name):
    played = read_record(record)
    board = board_for(Match((played.previous,)), Host())
    assert board.name(played.last_move, played.previous) == name
    assert played.rules.read(board.notation(name)) == played.last_move


@pytest.mark.parametrize(("nesting", "most_moves", "whole"), [(3, 6, True), (2, 6, False), (3, 5, False)])
def test_sharing_warns_of_just_those_studies_that_do_not_load_whole(driver, monkeypatch, nesting, most_moves, whole):
    monkeypatch.setattr(clipboard, "copy", lambda _text: True)
    study = Study.of(match_of("singer"))
    for _depth in range(3):
        node = study.cursor
        study = study.after(node.legal_moves[0]).at(node).after(node.legal_moves[1])
    # The first move tried from a bare position is a variation too.
    monkeypatch.setattr(study_file, "NoteLimits", lambda: NoteLimits(nesting + 1, most_moves))
    problems = []
    list(each_game(write_study(study), problems))
    copy_game(driver.app.toasts, study)
    assert bool(problems) == ("too deeply nested" in driver.app.toasts.waiting[0]) == (not whole)


def test_a_bots_side_can_be_played(driver):
    driver.open(driver.app.routes.study(Study.of(match_of(f"{START} pass", players=(Player(level=1),) * 2))))
    driver.type_move("pass")
    assert driver.scene.study.cursor.outcome.result is Result.BOTH_LOSE


def test_a_deletion_is_undone_with_its_comment_and_the_game_cannot_be_deleted(at_the_blunder):
    driver, scene = at_the_blunder, at_the_blunder.scene
    driver.type_move("12")
    driver.tick()
    cell = scene.panel.moves.cells()[scene.study.cursor]
    driver.click((cell.right - 10, cell.centery))
    driver.choose("Comment")
    driver.write("{this} wins %s")
    driver.key("return", "delete")
    driver.tick(2)
    assert not scene.study.annotated
    driver.key("right", "delete")
    driver.tick()
    assert driver.shows("The game as played stays whole")
    driver.choose("Menu")
    driver.choose("Undo edit")
    assert moves(driver) == [12]
    assert driver.shows("{this} wins %s")
    driver.choose("Menu")
    driver.choose("Redo edit")
    assert not scene.study.annotated


def test_show_me_acts_out_either_line_and_comes_back(at_the_blunder):
    driver, scene = at_the_blunder, at_the_blunder.scene
    study, marks = scene.study, driver.board.marks
    driver.key("h")
    driver.until(lambda: driver.board.round.moves == [12])
    driver.key("h")
    driver.until(lambda: driver.board.round.outcome and driver.board.round.ply > 1)
    assert driver.shows("Played: Pass")
    driver.settle()
    assert (scene.study, driver.board.round, driver.board.marks) == (study, study.cursor, marks)


def test_playing_on_is_practice_and_leads_back_to_the_study(driver):
    driver.play(GIVEN_AWAY, second=3, origin=Origin.DEALT)
    for label in ("Study", "Go to move 1"):
        driver.choose(label)
    scene = driver.scene
    for label in ("Menu", "Play from here"):
        driver.choose(label)
    assert driver.scene.cursor.current(driver.scene.widgets()).label == bot_name(3)
    driver.choose("Sly Fox")
    assert driver.shows("Practice: no star")
    driver.type_move("12")
    driver.until(lambda: driver.scene is not driver.table)
    assert driver.table.match.players[1].level == 5
    driver.choose("Back to the study")
    assert (driver.scene, moves(driver)) == (scene, [])
    assert [node.last_move for node in scene.study.tree.children(scene.study.cursor)][1:] == [12]
    practice, original = records_in(driver.app.store)
    assert (practice.startswith(f"{START} 12"), original) == (True, GIVEN_AWAY)
    assert 5 not in driver.app.store.progress.ladder("clock")


def test_an_unfinished_rated_match_gets_no_values_when_it_is_copied_in_by_hand(driver, monkeypatch):
    monkeypatch.setattr(driver.app.store.unfinished_rated, "passes_through", lambda played: played.ply > 0)
    driver.open(driver.app.routes.study(Study.of(match_of(START))))
    assert driver.board.values
    driver.type_move("pass")
    driver.settle()
    assert not driver.board.values
    assert driver.shows("A rated match is unfinished")


def test_a_position_from_the_editor_is_a_new_study(at_the_blunder):
    position = at_the_blunder.scene.study.cursor.position
    at_the_blunder.choose("Menu")
    at_the_blunder.choose("Edit board")
    at_the_blunder.choose("Done")
    study = at_the_blunder.scene.study
    assert (study.cursor.position, study.tree.move_count) == (position, 0)


def test_copying_gives_the_match_as_played(at_the_blunder, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    at_the_blunder.key("c", mod=pygame.KMOD_LCTRL)
    assert GIVEN_AWAY in copied[0]
    assert "assisted" not in copied[0]


def test_a_move_in_a_lost_match_is_not_praised(driver):
    match = saved("round2-rhombus-hint")
    worst = min(map(match.round.play, match.round.legal_moves), key=lambda end: end.score[1] - end.score[0])
    driver.open(driver.app.routes.study(Study.of(match.advanced(worst)).at(match.round)))
    assert driver.shows("Already lost (proved)")
    assert driver.shows("Best try:")
    assert [mark.tone for mark in driver.board.marks] == [Tone.NEUTRAL] * 2


def test_the_other_round_is_a_tab_and_in_the_menu(driver):
    match = whole_match("singer")
    scene = driver.open(driver.app.routes.study(Study.of(match)))
    driver.choose("Round 1")
    assert (scene.study.cursor, scene.match.lead) == (match.rounds[0], None)
    driver.choose("Menu")
    driver.choose("Round 2")
    assert (scene.study.cursor, scene.match.lead) == (match.rounds[1], match.lead)


def test_it_opens_from_the_home_screen(driver):
    driver.choose("Study")
    driver.choose("Tri-Rhombus")
    assert isinstance(driver.scene, StudyScene)
    assert driver.board.marks == [MoveMark(next(iter(driver.board.values)))]


def test_it_opens_from_a_solved_puzzle_at_its_start(driver):
    puzzles = driver.shelf("clock").puzzles()
    table = driver.open(driver.app.routes.exercise(puzzles[0], Series()))
    while not table.widgets():
        table.play(table.right_move())
        driver.until(lambda: table.widgets() or table.board.accepting)
    driver.choose("Study")
    assert driver.scene.study.cursor is puzzles[0].start
    assert driver.shows("Best (proved)")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("clock 0,2,0,4,5,6,7,8,9,10,11,0 12", "the 12"),
        ("rhombus bT0,0 oL0,0", "an orange tile"),
        ("singer d4", "cell d4"),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2", "north, east, north (microphone: stop 2)"),
        ("konigsberg DEFB", "D › E › F › B"),
    ],
)
def test_a_move_is_described_without_notation(record, words):
    played = read_record(record)
    assert board_for(Match((played.previous,), (Player(), Player())), Host()).describe(played.last_move) == words


def test_an_edit_is_shown_only_once_it_is_saved_and_the_keys_wait_for_it(at_the_blunder):
    driver, scene = at_the_blunder, at_the_blunder.scene
    before = driver.board.round, set(scene.panel.moves.cells()), scene.card
    with driver.stalled_disk():
        driver.type_move("12")
        driver.key("left")
        driver.tick(5)
        assert (driver.board.round, set(scene.panel.moves.cells()), scene.card) == before
    driver.settle()
    assert len(scene.panel.moves.cells()) == len(before[1]) + 1
    assert not moves(driver)


def test_an_island_has_two_values_where_stopping_loses_and_walking_on_does_not(driver):
    match = Match((read_record("konigsberg DAE GJIEABF EIFGC FEBADH CB HIJFCBE"),), (Player(), Player(level=8)))
    scene = driver.open(driver.app.routes.study(Study.of(match).at(match.round.history()[4])))
    scene.board.values = {
        "CBEFJ": Value("Draws", Tone.NEUTRAL, Basis.RESULT),
        "CB": Value("Loses", Tone.BAD, Basis.RESULT),
    }
    scene.board.marks = [MoveMark("CB", tone=Tone.BAD)]
    assert [value.text for _spot, value in scene.board.value_labels] == ["Walk on: Draws", "Stop: Loses"]
