"""What the editor holds: the draft and its earlier states, the tool in hand, and the cursor on the board."""

from collections.abc import Hashable, Mapping

from pygame import Vector2

from game.core.round import AnyRound, Round
from game.core.rules import AnyRules, RecordError
from game.table.draft import AnyDraft
from game.ui.gfx.theme import BOARD
from game.ui.input.actions import Action, nearest, towards

ANYWHERE = float("inf")


class EditorState:
    def __init__(self, rules: AnyRules, draft: AnyDraft) -> None:
        self.rules = rules
        self.tool: int | None = 0
        """None is the eraser."""
        self.round: AnyRound | None = None
        """What starts from the draft. None while the draft is inconsistent."""
        self.problem = ""
        self._drafts = [draft]
        self._point = Vector2(BOARD.center)
        self._by_mouse = False
        self._just_edited: Hashable | None = None
        self._judge()

    @property
    def draft(self) -> AnyDraft:
        return self._drafts[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._drafts) > 1

    @property
    def changed(self) -> bool:
        return self.draft != self._drafts[0]

    @property
    def spot(self) -> Hashable | None:
        """Where the tool would act. The mouse must be near a spot, while keys are always on one."""
        return nearest(self._point, self.spots, self.draft.reach if self._by_mouse else ANYWHERE)

    @property
    def previews(self) -> bool:
        """Whether to show what the tool would put down. Where a piece was just taken off, it would seem to stay."""
        return self.spot != self._just_edited and self.spot not in self.draft.pieces()

    def point_at(self, point: Vector2) -> None:
        self._point, self._by_mouse = point, True
        if self.spot != self._just_edited:
            self._just_edited = None

    def step(self, direction: Action) -> bool:
        """Returns whether there was a spot that way."""
        self._by_mouse, self._just_edited = False, None
        spots = self.spots
        following = towards(spots[self.spot], direction, spots) if spots else None
        if following is not None:
            self._point = spots[following]
        return following is not None

    def cycle_tool(self, step: int) -> None:
        tools = [*range(len(self.draft.tools())), None]
        self.tool = tools[(tools.index(self.tool) + step) % len(tools)]

    def use_tool(self) -> None:
        """Raises `Illegal`."""
        if (spot := self.spot) is None:
            return
        if self.tool is None:
            self.change(self.draft.without(spot))
        else:
            self.change(self.draft.put(self.tool, spot))
            self.tool = self.draft.tool_after(self.tool)

    def remove(self) -> bool:
        """Returns whether there was a piece under the cursor."""
        spot = self.spot
        point = self._point if self._by_mouse or spot is None else self.spots[spot]
        piece = nearest(point, self.draft.pieces(), self.draft.reach)
        if piece is not None:
            self.change(self.draft.without(piece))
        return piece is not None

    def change(self, draft: AnyDraft) -> None:
        if draft != self.draft:
            self._just_edited = self.spot
            self._drafts.append(draft)
            self._judge()

    def undo(self) -> None:
        if self.can_undo:
            self._drafts.pop()
            self._judge()

    @property
    def spots(self) -> Mapping[Hashable, Vector2]:
        return self.draft.pieces() if self.tool is None else self.draft.spots(self.tool)

    def _judge(self) -> None:
        try:
            self.round, self.problem = Round.begin(self.rules, self.draft.setup), ""
        except RecordError as error:
            self.round, self.problem = None, str(error)
