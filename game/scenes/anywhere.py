"""What works on every screen: the rule book, copying, pasting, and dropping a file."""

from game.scenes.learn.rulebook import RuleBook
from game.scenes.library.exporting import copy_match
from game.scenes.library.my_games import load, paste
from game.scenes.study.review import ReviewTable
from game.table.scene import TableScene
from game.ui.app import App
from game.ui.input.actions import Action, FileDropped, Input, Press


def handle_anywhere(app: App, event: Input) -> None:
    """Given each input that the scene has no use for."""
    match event:
        case Press(Action.RULES):
            app.push(RuleBook(app, next((scene.game for scene in reversed(app.scenes) if scene.game), None)))
        case Press(Action.COPY):
            if table := app.topmost(TableScene):
                copy_match(app, table.whole if isinstance(table, ReviewTable) else table.match)
        case Press(Action.PASTE):
            paste(app)
        case FileDropped(path):
            load(app, path)
