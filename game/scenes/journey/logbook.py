"""What is kept of a stop between visits: the try in hand, and how many have failed."""

from dataclasses import replace
from typing import Any

from game.core.round import AnyRound
from game.core.rules import RecordError
from game.learn.journey import Stop
from game.learn.journey_goals import Try
from game.storage.progress import Progress


class Logbook:
    """Each change is saved at once, apart from the matches. What no longer fits the stop is dropped."""

    def __init__(self, progress: Progress, stop: Stop) -> None:
        self._progress = progress
        self._stop = stop
        self._name = _name(stop)
        kept = progress.value(self._name)
        kept = kept if isinstance(kept, dict) else {}
        self.failures = _count(kept.get("failures"))
        """Tries in a row that earned no star."""
        self.guided = kept.get("guided") is True
        helped, played = kept.get("helped") is True, _replayed(stop.start, kept.get("moves"))
        # A try that is over is never saved. If this one seems to be, the stop has changed since.
        last_exercise = max(0, len(stop.lessons) + len(stop.puzzles) - 1)
        done = min(_count(kept.get("done")), last_exercise)
        self.go = Try(helped, _count(kept.get("slips")), done, stop.start, played)
        if stop.is_over(self.go):
            self.go = Try(helped, start=stop.start, played=stop.start)

    def note(self, **changes: Any) -> None:
        """Change fields of the try."""
        self.go = replace(self.go, **changes)
        self._save()

    def take_guide(self) -> None:
        self.guided = True
        self.note(helped=True)

    def start_again(self, failed: bool) -> None:
        self.guided = False
        self.failures = self.failures + 1 if failed else 0
        self.go = Try(start=self._stop.start, played=self._stop.start)
        self._save()

    def _save(self) -> None:
        go = self.go
        moves = map(go.played.rules.write, go.played.moves[go.start.ply :]) if go.start and go.played else ()
        entry = {"helped": go.helped, "slips": go.slips, "done": go.done, "moves": " ".join(moves)}
        self._progress.keep(self._name, entry | {"failures": self.failures, "guided": self.guided})


def is_under_way(progress: Progress, stop: Stop) -> bool:
    """Whether a try was left in the middle."""
    kept = progress.value(_name(stop))
    return isinstance(kept, dict) and bool(kept.get("moves") or kept.get("done"))


def _name(stop: Stop) -> str:
    return f"journey/{stop.id}"


def _count(value: object) -> int:
    return max(0, value) if isinstance(value, int) else 0


def _replayed(start: AnyRound | None, moves: object) -> AnyRound | None:
    if start is None or not isinstance(moves, str):
        return start
    played = start
    try:
        for move in moves.split():
            played = played.play_written(move)
    except RecordError:
        return start
    return played
