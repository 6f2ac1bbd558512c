"""The footer's sign for a pad's Start, on screens where it goes ahead."""

from game.ui.input.actions import Action, Shortcut


def with_start_named(shortcuts: list[Shortcut], label: str) -> list[Shortcut]:
    """On a keyboard the same action goes back, and keeps its own label."""
    return [each._replace(label=each.label or label) if each.action is Action.MENU else each for each in shortcuts]
