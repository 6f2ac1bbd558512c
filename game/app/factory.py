"""The implementation of `Routes`: the one place that knows what each screen's constructor needs."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.analysis.study import Study
from game.bots.worker import Worker
from game.club.party import Party
from game.core.language import _
from game.core.match import Match, Origin, Player
from game.core.round import AnyRound
from game.core.scoreboard import Scoreboard
from game.learn.journey import Stop
from game.learn.lessons import Lesson
from game.learn.puzzles import Puzzle
from game.learn.training import Training
from game.scenes.club.party.lobby import LobbyScene
from game.scenes.club.party.matches import adopt_cup
from game.scenes.club.party.occasion import PartyOccasion
from game.scenes.club.party.past import PastNightsScene
from game.scenes.club.party.podium import PodiumScene
from game.scenes.club.party.setup import PartySetupScene
from game.scenes.club.person.page import PersonPage
from game.scenes.coach.summary import SummaryScene
from game.scenes.home import entrances
from game.scenes.home.attract import AttractScene
from game.scenes.home.menu import MenuScene
from game.scenes.home.more import MoreDialog
from game.scenes.journey.exercises import open_exercises
from game.scenes.journey.map_scene import MapScene
from game.scenes.journey.round_scene import RoundScene
from game.scenes.journey.traveller import Traveller, shipped_journey
from game.scenes.journey.visit import Visit
from game.scenes.learn.course import Course, IdeaLesson
from game.scenes.learn.exercise import Exercise, ExerciseScene
from game.scenes.learn.learn_hub import LearnScene
from game.scenes.learn.lesson import LessonExercise
from game.scenes.learn.puzzle import PuzzleExercise
from game.scenes.learn.puzzle_series import Practice
from game.scenes.learn.puzzles_hub import PuzzlesScene
from game.scenes.learn.rulebook import RuleBookScene
from game.scenes.learn.shelf import Shelf
from game.scenes.library.my_games import MyGamesScene
from game.scenes.occasion import Occasion
from game.scenes.people.roster import who_is_here
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.rated import withheld_dialog
from game.scenes.play.setup import SetupScene
from game.scenes.play.terms import Deal
from game.scenes.preferences import Preferences
from game.scenes.pupil import Pupil
from game.scenes.series import Series
from game.scenes.settings.credits import CreditsScene
from game.scenes.settings.screen import SettingsScene
from game.scenes.study.editor import EditorScene
from game.scenes.study.scene import StudyScene
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.coming import made_after
from game.ui.dialog import Dialog, Option
from game.ui.scene import Scene, Ui


class SceneFactory:
    def __init__(self, ui: Ui, store: Store, worker: Worker, preferences: Preferences, scoreboard: Scoreboard) -> None:
        self._ui = ui
        self._store = store
        self._worker = worker
        self._preferences = preferences
        self._scoreboard = scoreboard
        self.random = Random()
        """It picks the puzzles."""

    def menu(self) -> MenuScene:
        return MenuScene(self._ui, self, self._store)

    def attract(self, turn: int = 0) -> AttractScene:
        return AttractScene(self._ui, self, self._preferences, self._worker, turn)

    def more(self) -> MoreDialog:
        return MoreDialog(self._ui, self, self._store)

    def who_is_here(self) -> Scene:
        return who_is_here(self._ui, self._preferences)

    def game(self, game: str) -> Scene:
        return entrances.lessons_first(self._ui, self, self._store.progress, game, partial(self.setup, game))

    def todays_puzzle(self) -> Scene:
        return entrances.todays_puzzle(self._ui, self, self._store.progress)

    def carry_on(self, match: Match | None, party: Party | None) -> Scene:
        return entrances.carry_on(self._ui, self, match, party)

    def setup(self, game: str, deal: Deal | None = None) -> SetupScene:
        return SetupScene(self._ui, self, self._preferences, self._store, game, deal)

    def daily_setup(self, game: str) -> SetupScene:
        return self.setup(game, deal=Deal.DAILY)

    def match(self, match: Match, occasion: Occasion | None = None) -> Scene:
        if match.origin is not Origin.DEALT and not match.rated and self._store.unfinished_rated.withholds(match):
            return withheld_dialog(self._ui)
        if match.cup:
            match = adopt_cup(self._store, match)
        if match.party in self._store.parties:
            occasion = PartyOccasion(self._ui, self, self._store.parties)
            # The pad goes round at a party, so no device stays tied to a side.
            self._ui.devices.claims.clear()
        return MatchScene(self._ui, self, self._store, self._worker, self._scoreboard, match, occasion)

    def party_setup(self, like: Party | None = None) -> PartySetupScene:
        return PartySetupScene(self._ui, self, self._store, like)

    def party(self, id: str, after: Match | None = None) -> LobbyScene | PodiumScene:
        if (party := self._store.parties[id]).finished:
            return PodiumScene(self._ui, self, party)
        return LobbyScene(self._ui, self, self._store, self._worker, id, after)

    def past_nights(self) -> PastNightsScene:
        return PastNightsScene(self._ui, self, self._store.parties)

    def summary(self, match: Match) -> Scene:
        if self._store.unfinished_rated.withholds(match):
            return withheld_dialog(self._ui)
        return SummaryScene(self._ui, self, self._store, self._worker, match)

    def study(self, study: Study) -> Scene:
        if self._store.unfinished_rated.withholds(study.match):
            return withheld_dialog(self._ui)
        return StudyScene(self._ui, self, self._store, self._worker, study)

    def editor(self, played: AnyRound, on_done: Callable[[AnyRound], object]) -> EditorScene:
        return EditorScene(self._ui, played, on_done)

    def learn(self) -> LearnScene:
        return LearnScene(self._ui, self, self._preferences, self._store.progress)

    def lesson(self, lessons: Sequence[Lesson], index: int, pupil: Pupil | None = None) -> Scene:
        shelf = self._shelf(lessons[index].start.rules.id, pupil and pupil.player)
        return self.exercise(lessons[index], Course(self, shelf, lessons, index, pupil))

    def puzzles(self) -> PuzzlesScene:
        return PuzzlesScene(self._ui, self, self._preferences, self._store.progress, self.random)

    def next_puzzle(self, game: str | None = None, idea: str = "", player: Player | None = None) -> Scene:
        practice = Practice(self._ui, self, self._progress_of(player), game, idea, self.random)
        practice.player = player
        return practice.next_scene()

    def idea_lesson(self, game: str, idea: str) -> Scene:
        lesson = self._shelf(game, None).lesson_on(idea)
        return self.exercise(lesson, IdeaLesson(self, game, idea)) if lesson else self.next_puzzle(game, idea)

    def exercise(self, item: Lesson | Puzzle, series: Series) -> Scene:
        make = partial(self._exercise, item, series)
        return made_after(self._ui, lambda: item.line, make) if isinstance(item, Puzzle) else make()

    def _exercise(self, item: Lesson | Puzzle, series: Series) -> ExerciseScene:
        shelf = self._shelf(item.start.rules.id, series.player)
        exercise: Exercise
        if isinstance(item, Lesson):
            exercise = LessonExercise(item, shelf)
        else:
            exercise = PuzzleExercise(item, shelf, Training(self._progress_of(series.player)), self._worker)
        return ExerciseScene(self._ui, self, self._preferences, self._worker, exercise, series)

    def rule_book(self, game: str | None = None, ideas: bool = False) -> RuleBookScene:
        return RuleBookScene(self._ui, self._preferences, self._store.progress, game, ideas)

    def my_games(self) -> MyGamesScene:
        return MyGamesScene(self._ui, self, self._store)

    def journey(self) -> Scene:
        if not (chapters := shipped_journey(self._ui.toasts)):
            return Dialog(self._ui, _("Journey"), _("None of its stops could be read."), [Option(_("Back"))])
        return MapScene(self._ui, self, self._store, Traveller(self._store.progress, chapters))

    def journey_stop(self, stop: Stop, on_stars: Callable[[frozenset[int]], object]) -> Scene:
        visit = Visit(self._ui, self, self._store.progress, stop, on_stars)
        if stop.start is None:
            return open_exercises(self._ui, self, visit)
        return RoundScene(self._ui, self, self._preferences, self._worker, visit, stop.start)

    def person_page(self, wardrobe: bool = False) -> PersonPage:
        return PersonPage(self._ui, self, self._preferences, self._store, wardrobe)

    def settings(self) -> SettingsScene:
        return SettingsScene(self._ui, self, self._preferences)

    def credits(self) -> CreditsScene:
        return CreditsScene(self._ui, self._store)

    def _progress_of(self, player: Player | None) -> Progress:
        return self._store.people.progress(player.person) if player else self._store.progress

    def _shelf(self, game: str, player: Player | None) -> Shelf:
        return Shelf(game, self._progress_of(player), self._ui.toasts)
