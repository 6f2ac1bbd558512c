"""What works on every screen."""

from game.ui.actions import Input
from game.ui.app import App


def handle_anywhere(app: App, event: Input) -> None:
    """Given each input that the scene has no use for."""
