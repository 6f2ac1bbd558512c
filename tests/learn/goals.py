"""What each sentence of the shipped lessons asks for, in the rules' own terms: a test of the round after a move."""

from game.core.rules import Result
from game.titles.clock import rules as clock
from game.titles.konigsberg import rules as konigsberg
from game.titles.singer import rules as singer


def events(after, kind):
    return [event for event in after.step.events if isinstance(event, kind)]


def came_up(topic):
    return lambda after: topic in after.step.special


def any_move(after):
    return True


def gain(after, *, own=True):
    seat = after.previous.to_move if own else after.previous.to_move.other
    return after.score[seat] - after.previous.score[seat]


def scores(after):
    return gain(after) > 0


def wins(after):
    return bool(after.outcome) and after.outcome.result.winner is after.previous.to_move


def loses(after):
    return bool(after.outcome) and after.outcome.result.winner is after.previous.to_move.other


def answers(after):
    return [after.play(move) for move in after.legal_moves]


def captures(piece):
    return lambda after: any(event.piece == piece for event in events(after, clock.Captured))


def brings_home(piece):
    return lambda after: clock.CameHome(piece) in after.step.events


def leaves_a_winning_drop(after):
    if not events(after, clock.Dropped) or events(after, clock.ActsAgain):
        return False
    return all(any(map(wins, answers(answer))) for answer in answers(after))


def is_one_safe_step(after):
    return len(new_bridges(after)) == 1 and not events(after, konigsberg.Shot)


def forces_a_shot(after):
    return not after.outcome and all(events(answer, konigsberg.Shot) for answer in answers(after))


def walks_to(island):
    return lambda after: events(after, konigsberg.Crossed)[-1].bridge.head == island


def new_bridges(after):
    """For each step of the walk, whether it placed one."""
    return [step.new for step in events(after, konigsberg.Crossed)]


GOALS = {
    "clock": {
        "home": [scores],
        "capture": [captures(6), brings_home(6)],
        "twelve": [captures(12)],
        "extra-action": [came_up("extra-action"), lambda after: events(after, clock.Dropped)],
        "cooling": [lambda after: events(after, clock.Passed), brings_home(4)],
        "blocked": [lambda after: events(after, clock.Slid)],
        "shared-win": [lambda after: after.outcome and after.outcome.result is Result.BOTH_WIN],
        "their-last-piece": [loses],
        "win": [leaves_a_winning_drop, wins],
    },
    "rhombus": {
        "first-cube": [any_move, scores],
        "binding": [came_up("binding")],
        "two-views": [scores],
        "spoiling": [lambda after: not gain(after, own=False) and not any(map(scores, answers(after)))],
        "stacking": [scores],
        "no-holes": [scores],
        "hidden-cubes": [came_up("hidden-cubes")],
        "last-tile": [wins],
    },
    "singer": {
        "pillars": [lambda after: events(after, singer.PillarPlaced)] * 2,
        "entering": [lambda after: events(after, singer.Entered)],
        "dash": [lambda after: str(events(after, singer.Ran)[-1].end) == "h4" and events(after, singer.Dropped)],
        "going-back": [came_up("going-back")],
        "scoring": [scores],
        "own-stop-3": [lambda after: scores(after) and "own-stop-3" not in after.step.special],
        "both-stops": [came_up("both-stops")],
        "six-out": [lambda after: scores(after) and "six-out" in after.step.special],
    },
    "konigsberg": {
        "walk": [walks_to("B")],
        "turning": [lambda after: new_bridges(after) == [False, True]],
        "one-way": [lambda after: walks_to("E")(after) and len(new_bridges(after)) == 2],
        "passing-over": [lambda after: "passing-over" in after.step.special and walks_to("C")(after)],
        "shot": [is_one_safe_step],
        "shallow": [is_one_safe_step],
        "trap": [forces_a_shot],
        "no-walk": [lambda after: not after.position.shot() and wins(after)],
    },
}
