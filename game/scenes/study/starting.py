"""A new study, of a game's starting position."""

from functools import partial

from game.analysis.study import Study
from game.core.language import _
from game.core.match import Match
from game.core.registry import TITLES
from game.core.round import Round
from game.scenes.play.starting import deal
from game.scenes.routes import Routes
from game.ui.dialog import Dialog, Option
from game.ui.scene import Ui


def offer_new_study(ui: Ui, routes: Routes) -> None:
    def start(game: str) -> None:
        played = Round.begin(TITLES[game].rules, deal(game, fair=True))
        ui.stack.push(routes.study(Study.of(Match((played,)))))

    options = [Option(_(title.rules.name), partial(start, game)) for game, title in TITLES.items()]
    text = _("Try moves for both sides, or set up a position. Your own matches open from My games.")
    ui.stack.push(Dialog(ui, _("Study"), text, [*options, Option(_("Cancel"))]))
