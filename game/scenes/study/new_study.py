"""A new study, of a game's start or of a position that is set up."""

from collections.abc import Callable
from functools import partial

from game.analysis.study import Study
from game.core.language import _
from game.core.match import Match
from game.core.registry import TITLES
from game.core.round import AnyRound, Round
from game.scenes.play.starting import deal
from game.scenes.routes import Routes
from game.storage.store import Store
from game.table.view import view_of
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui


def offer_new_study(ui: Ui, routes: Routes, store: Store) -> None:
    def start(game: str) -> None:
        ui.stack.push(routes.study(Study.of(Match((_dealt(game),)))))

    def study_position(played: AnyRound) -> None:
        ui.stack.push(routes.study(saved_study(store, played)))

    def set_up(game: str) -> None:
        ui.stack.push(routes.editor(_dealt(game), study_position))

    def choose_game_to_set_up() -> None:
        options = [option for game, option in _games(set_up).items() if view_of(game).editor]
        ui.stack.push(Dialog(ui, _("Set up a position"), options=[*options, Option(_("Cancel"))]))

    options = [*_games(start).values(), Option(_("Set up a position"), choose_game_to_set_up), Option(_("Cancel"))]
    text = _("Try moves for both sides, or set up a position. Your own matches open from My games.")
    ui.stack.push(Dialog(ui, _("Study"), text, options))


def saved_study(store: Store, played: AnyRound) -> Study:
    """It was work to set the position up, so it is saved at once, as a study of its own."""
    study = Study.of(Match((played,)))
    store.studies.save(study)
    return study


def _games(choose: Callable[[str], object]) -> dict[str, Option]:
    return {game: Option(_(title.rules.name), partial(choose, game)) for game, title in TITLES.items()}


def _dealt(game: str) -> AnyRound:
    return Round.begin(TITLES[game].rules, deal(game, fair=True))
