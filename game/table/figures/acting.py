"""Has the two figures follow a board. They react when its animation shows an event, and never before."""

from collections.abc import Sequence
from random import Random

from game.core.controller import TICK
from game.core.match import SIDES
from game.table.board_view import AnyBoardView
from game.table.figures.cast import look_of
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.table.figures.reactions import ENDINGS, MOODS, NOTHING, Event, Events, ending, events, lasting_mood
from game.table.figures.talk import Talk
from game.table.plates import PLATES

LINE_SECONDS = 4.5
"""How long an animal's line stays. One about the ending stays for good."""
GREETING_DELAY = 0.4
"""Seconds, so that the screen has arrived."""
_SCORING = (Event.SCORED, Event.CONCEDED, Event.THREATENS, Event.THREATENED)


class Acting:
    def __init__(self, board: AnyBoardView, greets: bool) -> None:
        """If `greets`, the figures wave at the start of a match."""
        self._board = board
        self._match = match = board.match
        looks = [look_of(match.players[side], side, board.settings) for side in SIDES]
        self.figures = [Figure(looks[side], side, PLATES[side].midtop, faces_left=bool(side)) for side in SIDES]
        self.line: str | None = None
        """What the animal is saying, untranslated. An animal talks only to a person, so there is at most one."""
        self.directed: Sequence[Mood] | None = None
        """By side: moods that a scene sets. While it does, the figures do not react to the match."""
        self._line_left = 0.0
        self._talk = Talk(Random().getrandbits(32))
        self._unshown = NOTHING
        """What the last move did, until the board shows it."""
        is_new = not (match.begun or match.outcome)
        self._until_greeting = GREETING_DELAY if greets and is_new else None
        self._take_lasting_moods()
        for figure in self.figures:
            figure.settle()

    def update(self) -> None:
        """One tick, after the board's."""
        board = self._board
        self._notice_change()
        while board.animator.captures:
            # A capture can help the piece's owner, so it is met with surprise and not with dismay.
            self.figures[board.side(board.animator.captures.pop())].react(Mood.STARTLE)
        score_shown = self._unshown[0] in _SCORING and tuple(board.score) == board.round.score
        if score_shown or not board.busy:
            self._react(self._unshown)
            self._unshown = NOTHING
        self._greet()
        self._take_lasting_moods()
        self._line_left -= TICK
        if self._line_left <= 0:
            self.line = None
        for figure in self.figures:
            if board.busy or board.accepting:
                figure.look_at(board.focus)
            figure.tick(TICK)

    def _notice_change(self) -> None:
        before, after = self._match, self._board.match
        self._match = after
        if after.round is before.round and ending(after) == ending(before):
            return
        self._unshown = events(before, after, goal=self._board.goal)
        if after.round.previous is not before.round:
            self.line = None
            for figure in self.figures:
                figure.react(Mood.CALM, 0)

    def _take_lasting_moods(self) -> None:
        board = self._board
        for side, figure in zip(SIDES, self.figures, strict=True):
            if self.directed:
                figure.mood = self.directed[side]
            else:
                figure.mood = Mood.CALM if board.busy else lasting_mood(board.match, side)
            figure.lit = board.glow[side] > 0.5

    def _greet(self) -> None:
        if self._until_greeting is not None:
            self._until_greeting -= TICK
            if self._until_greeting <= 0:
                self._until_greeting = None
                self._react((Event.GREETING, Event.GREETING))

    def _react(self, happened: Events) -> None:
        for side, event in zip(SIDES, happened, strict=True):
            if event and not self.directed:
                self.figures[side].react(MOODS[event])
                self._talk, words = self._talk.about(self._match, side, event)
                if words:
                    self.line = words
                    self._line_left = float("inf") if event in ENDINGS else LINE_SECONDS
