"""Measures the way to each screen, from the input to the end of the transition."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from game.analysis.study import Study
from game.bench.engines import random_round
from game.bench.rig import Rig, rigged
from game.club.party import WIN, Member, Party
from game.club.schedule import next_fixture
from game.core.language import _
from game.core.match import Match, Player
from game.core.registry import TITLES
from game.scenes.journey.traveller import shipped_journey
from game.table.view import view_of
from game.ui.gfx.draw_list import Size
from game.ui.input.actions import Action, Press
from game.ui.scene import Scene

Way: TypeAlias = tuple[str, Callable[[], object]]
"""A screen's name, and what opens it from the screen before."""

ENTRANCE = 0.35
"""Seconds. A transition and a dialog's rise are over by then."""
GUESTS = 5


class Entrance(NamedTuple):
    """The way to one screen, in seconds of processor time."""

    longest_frame: float
    wait: float
    """Until its first picture."""


def measure_screens(games: list[str], size: Size, on_gpu: bool) -> dict[str, Entrance]:
    """Each screen's first opening in a new window, by name. A second pass would miss what is read only once."""
    with rigged(size, on_gpu) as rig:
        return {name: _enter(rig, act) for name, act in _ways_in(rig, games)}


def _enter(rig: Rig, act: Callable[[], object]) -> Entrance:
    loading = rig.load(act)
    return Entrance(max(loading.frames + rig.frames(ENTRANCE)), loading.wait)


def _ways_in(rig: Rig, games: list[str]) -> Iterator[Way]:
    routes = rig.routes
    yield "more", lambda: rig.push(routes.more())
    for route in (routes.settings, routes.learn, routes.puzzles, routes.my_games, routes.person_page):
        yield route.__name__, _opening(rig, route)
    for game in games:
        for name, act in _ways_of_a_game(rig, game):
            yield f"{game} {name}", act
    yield from _ways_of_a_party(rig, games)
    yield from _ways_of_the_journey(rig)
    yield "menu", rig.go_home


def _opening(rig: Rig, route: Callable[..., Scene], *arguments: object) -> Callable[[], object]:
    return lambda: rig.go_home(route(*arguments))


def _ways_of_a_game(rig: Rig, game: str) -> Iterator[Way]:
    routes, played = rig.routes, random_round(TITLES[game].rules, Random(0))
    yield "setup", _opening(rig, routes.setup, game)
    yield "match", _opening(rig, routes.match, Match((played.history()[0],)))
    yield "pause", lambda: rig.scene.handle(Press(Action.MENU))
    yield "rule_book", _opening(rig, routes.rule_book, game)
    yield "puzzle", _opening(rig, routes.next_puzzle, game)
    yield "summary", _opening(rig, routes.summary, Match((played,)))
    yield "study", _opening(rig, routes.study, Study.of(Match((played,))))
    if view_of(game).editor:
        yield "editor", _opening(rig, routes.editor, played.history()[played.ply // 2], bool)


def _ways_of_a_party(rig: Rig, games: list[str]) -> Iterator[Way]:
    members = tuple(Member(Player(str(number))) for number in range(GUESTS))
    party = Party(members, tuple(games), length=GUESTS - 1)
    if first := next_fixture(party):
        party = party.with_result(first._replace(match="first", points=(WIN, 0)))
    rig.store.parties.add(party)
    yield "party_setup", _opening(rig, rig.routes.party_setup, party)
    yield "lobby", _opening(rig, rig.routes.party, party.id)
    rig.store.parties.change(party.id, Party.ended)
    yield "podium", _opening(rig, rig.routes.party, party.id)


def _ways_of_the_journey(rig: Rig) -> Iterator[Way]:
    chapters = shipped_journey()
    yield "journey", _opening(rig, rig.routes.journey)
    for chapter in chapters[1:]:
        yield f"chapter {chapter.number}", partial(_press, rig.scene, _("Next chapter"))
    for stop in (chapters[0].stops[0], chapters[-1].stops[-1]):
        yield f"stop {stop.id}", _opening(rig, rig.routes.journey_stop, stop, bool)


def _press(scene: Scene, label: str) -> None:
    next(widget for widget in scene.widgets() if widget.label == label).run()
