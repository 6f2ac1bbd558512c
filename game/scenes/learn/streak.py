"""What a run of daily puzzles is called on screen."""

from game.core.language import _, ngettext


def streak_label(days: int) -> str:
    if not days:
        return _("Start a daily streak")
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)
