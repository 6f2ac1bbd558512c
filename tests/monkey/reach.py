"""Names what the monkey is looking at, and what it has yet to see."""

from game.core.registry import TITLES
from game.learn.journey import StopKind
from game.scenes.club.person.page import PersonPage
from game.scenes.journey.exercises import StopSeries
from game.scenes.journey.round_scene import RoundScene
from game.scenes.learn.exercise import ExerciseScene
from game.scenes.play.match_scene import MatchScene
from tests.scene_kinds import every_screen

IN_EVERY_GAME = ("SetupScene", "MatchScene", "StudyScene", "EditorScene", "ExerciseScene", "RetryScene", "RoundScene")
SERIES = ("Course", "IdeaLesson", "Practice", "Daily", "StreakRun", "StopSeries")
TABS = ("GamesTab", "RivalsTab", "TrophiesTab", "IdeasTab", "WardrobeTab")


def names_of(scene):
    kind = type(scene).__name__
    yield kind
    if kind in IN_EVERY_GAME:
        yield f"{kind} {scene.game}"
    match scene:
        case MatchScene() if scene.match.rated:
            yield "a rated match"
        case MatchScene() if scene.match.party:
            yield "a party's match"
        case PersonPage():
            yield type(scene._tabs[scene._open]).__name__
        case RoundScene():
            yield f"stop {scene.visit.stop.kind}"
        case ExerciseScene():
            yield type(scene.series).__name__
            if isinstance(scene.series, StopSeries):
                yield f"stop {scene.series._visit.stop.kind}"


def not_reached(reached):
    wanted = {kind.__name__ for kind in every_screen()} | {*SERIES, *TABS, "a rated match", "a party's match"}
    wanted |= {f"{kind} {game}" for kind in IN_EVERY_GAME for game in TITLES}
    wanted |= {f"stop {kind}" for kind in StopKind}
    return sorted(wanted - set(reached))
