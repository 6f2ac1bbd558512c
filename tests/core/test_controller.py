"""The controller, tick by tick, with no window."""

from concurrent.futures import Future
from dataclasses import replace
from random import Random

import pytest

from game.core.controller import INCREMENT, TICK, Controller
from game.core.match import Cause, Forfeit, Match, Player, Timer
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Illegal

PERSON, BOT = Player(), Player(level=1)
EXTRA_ACTION = "clock 0,1,5,0,7,6,9,8,11,10,3,12"
"""Even drops 2, which captures 1, and acts again."""

every_game = pytest.mark.parametrize("game", TITLES)


class SlowBot:
    """It answers only when told to, and even if it has been cancelled."""

    def __init__(self, match):
        self.match = match
        self.answered = self.cancelled = False

    def done(self):
        return self.answered

    def result(self):
        return quiet_move(self.match.round)

    def cancel(self):
        self.cancelled = True


class Table:
    """Stands in for the scene and the worker."""

    def __init__(self, played, players, save=None, **options):
        self.busy = False
        self.shown, self.requests = [], []
        self.controller = Controller(Match((played,), players, **options), self.ask, self, save)

    def ask(self, match):
        self.requests.append(SlowBot(match))
        return self.requests[-1]

    def show(self, before, after):
        self.shown.append((before.round.ply, after.round.ply))

    @property
    def round(self):
        return self.controller.match.round

    def person_moves(self):
        self.controller.play(quiet_move(self.round))
        self.controller.tick()

    def bots_answer(self):
        self.controller.tick()
        for request in self.requests:
            request.answered = True
        self.controller.tick()


def begin(game):
    rules = TITLES[game].rules
    return Round.begin(rules, rules.deal(Random(0)))


def quiet_move(played):
    """One that neither ends the round nor earns an extra action."""
    return next(move for move in played.legal_moves if played.play(move).to_move is played.to_move.other)


@every_game
def test_a_bot_is_asked_once_and_its_answer_is_played(game):
    table = Table(begin(game), (PERSON, BOT))
    table.person_moves()
    table.controller.tick()
    assert (len(table.requests), table.controller.thinking, table.round.ply) == (1, True, 1)
    table.bots_answer()
    assert (table.shown, table.controller.thinking) == ([(0, 1), (1, 2)], False)


@every_game
@pytest.mark.parametrize("interruption", ["undo", "restart", "leave", "resign"])
def test_a_late_answer_is_dropped(game, interruption):
    table = Table(begin(game), (PERSON, BOT))
    controller, fresh = table.controller, table.controller.match
    table.person_moves()
    {
        "undo": controller.undo,
        "restart": lambda: controller.commit(fresh),
        "leave": controller.pause,
        "resign": lambda: controller.resign(0),
    }[interruption]()
    interrupted = table.round
    table.bots_answer()
    assert table.requests[0].cancelled
    assert table.round is interrupted

    if interruption != "resign":
        controller.resume()
        if controller.match.person_to_move:
            table.person_moves()
        table.bots_answer()
        assert table.round.ply == 2


@every_game
def test_undo_and_redo_go_from_decision_to_decision(game):
    table = Table(begin(game), (PERSON, BOT))
    assert not table.controller.can_undo
    for _ in range(2):
        table.person_moves()
        table.bots_answer()
    plies = []
    for step in ("undo", "undo", "undo", "redo", "redo", "redo"):
        getattr(table.controller, step)()
        plies.append(table.round.ply)
    assert plies == [2, 0, 0, 2, 4, 4]
    assert table.controller.match.assisted


@every_game
def test_a_bots_opening_move_cannot_be_undone(game):
    table = Table(begin(game), (BOT, PERSON))
    table.bots_answer()
    table.controller.undo()
    assert (table.round.ply, table.controller.can_undo, table.controller.match.assisted) == (1, False, False)


def test_undo_stops_at_a_persons_extra_action():
    table = Table(read_record(f"{EXTRA_ACTION} 2 pass 1"), (PERSON, BOT))
    table.controller.undo()
    assert table.round.moves == [2]


def test_undo_passes_over_a_bots_extra_action():
    table = Table(read_record(f"{EXTRA_ACTION};0 pass 2 9"), (BOT, PERSON))
    table.controller.undo()
    assert table.round.moves == []


@every_game
def test_nobody_moves_for_the_bot(game):
    table = Table(begin(game), (BOT, PERSON))
    table.controller.tick()
    with pytest.raises(Illegal, match="Wait for the bot"):
        table.controller.play(quiet_move(table.round))
    assert (table.round.ply, table.requests[0].cancelled) == (0, False)


@every_game
def test_a_refused_move_changes_nothing(game):
    table = Table(begin(game), (PERSON, PERSON))
    move = table.round.legal_moves[0]
    table.controller.play(move)
    before = table.controller.match
    with pytest.raises(Illegal):
        table.controller.play(move)
    assert (table.controller.match, table.shown) == (before, [(0, 1)])


def test_a_bot_thinks_during_an_animation_but_moves_after_it():
    table = Table(begin("singer"), (PERSON, BOT))
    table.busy = True
    table.person_moves()
    table.bots_answer()
    assert (len(table.requests), table.round.ply) == (1, 1)
    table.busy = False
    table.controller.tick()
    assert table.round.ply == 2


def test_moves_are_shown_in_order_and_only_once_saved():
    saves = [Future(), Future()]
    waiting = iter(saves)
    table = Table(begin("singer"), (PERSON, PERSON), save=lambda match: next(waiting))
    table.person_moves()
    table.person_moves()
    saves[1].set_result(None)
    table.controller.tick()
    assert (table.round.ply, table.shown, table.controller.settled) == (2, [], False)
    saves[0].set_result(None)
    table.controller.tick()
    assert (table.shown, table.controller.settled) == ([(0, 1), (1, 2)], True)


def test_undo_takes_a_moves_increment_back_and_redo_gives_it_again():
    table = Table(begin("singer"), (PERSON, PERSON), timer=Timer(1, (10.0, 20.0)))
    controller = table.controller
    controller.play(controller.match.round.legal_moves[0])
    controller.undo()
    assert controller.match.timer.left == (10, 20)
    controller.redo()
    assert controller.match.timer.left == (10 + INCREMENT, 20)
    controller.commit(replace(controller.match, timer=Timer(1, (3.0, 20.0))))
    controller.undo()
    assert controller.match.timer.left == (1, 20)


def test_the_timer_runs_only_for_the_side_that_can_act():
    table = Table(begin("singer"), (PERSON, PERSON), timer=Timer(1, (10.0, 3.5 * TICK)))
    controller = table.controller
    table.person_moves()
    table.busy = True
    controller.tick()
    table.busy = False
    controller.pause()
    controller.tick()
    assert controller.match.timer.left == pytest.approx((10 + INCREMENT, 2.5 * TICK))
    controller.resume()
    for _ in range(3):
        controller.tick()
    assert (controller.match.forfeit, controller.match.winner) == (Forfeit(Cause.TIME, 1), 0)


def test_a_long_think_is_saved_as_it_goes():
    saved = []
    table = Table(begin("konigsberg"), (PERSON, BOT), saved.append, timer=Timer.of(3))
    for _tick in range(round(20 / TICK)):
        table.controller.tick()
    assert 160 <= round(saved[-1].timer.left[0], 6) < 163
    assert len(saved) <= 10


def test_pausing_cannot_run_a_bots_time_down():
    table = Table(begin("konigsberg"), (BOT, PERSON), timer=Timer(3, (5.0, 5.0)))
    for _pause in range(10):
        for _tick in range(round(1 / TICK)):
            table.controller.tick()
        table.controller.pause()
        table.controller.resume()
    assert table.controller.match.timer.left == pytest.approx((5.0, 5.0))
