"""Draws the walk that is being built, as it would leave the board."""

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import Side
from game.table.cursor import BoardCursor
from game.titles.konigsberg.rules import ISLANDS, Crossed, Walk
from game.titles.konigsberg.view.input import WalkInput
from game.titles.konigsberg.view.layout import BACK_BUTTON, GO_BUTTON, PLACES, SHORE, STRIP, between, stand
from game.titles.konigsberg.view.sprites import (
    Span,
    Walker,
    draw_ghost,
    draw_ring,
    draw_shot,
    draw_sights,
    draw_span,
    draw_walker,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, BOARD, CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS, Colour, box, mix
from game.ui.input.actions import Action
from game.ui.widgets.cards import draw_bubble


def spell(walk: Walk, room: int = len(ISLANDS)) -> str:
    """The walk's islands in order, without spaces if there are more than `room` of them."""
    return ("›" if len(walk) > room else " › ").join(walk)


def cursor_of(choice: WalkInput) -> BoardCursor:
    """The key has a word beside it, or a pad's A would pass for the name of an island."""
    if choice.begun and not choice.cursor:
        return BoardCursor((BACK_BUTTON if choice.on_step_back else GO_BUTTON).inflate(8, 8))
    island = choice.cursor or choice.tip
    frame = box(PLACES[island], 2 * SHORE + 10, 2 * SHORE + 10)
    key_at = frame.centerx, frame.bottom - 6
    if choice.would_finish and choice.after(choice.walk):
        return BoardCursor(frame, key_at, _("Go"))
    return BoardCursor(frame, key_at if choice.shown != choice.walk else None, _("Step"))


def draw_ways(canvas: Canvas, choice: WalkInput, side: Side) -> None:
    """Under the bridges: the islands of the walk, where it can go next, and the cursor."""
    colour = SIDE_COLOURS[side]
    for island in choice.walk:
        draw_ring(canvas, island, colour, 8)
    for island in sorted(choice.onward - {choice.cursor}):
        draw_ring(canvas, island, CREAM, 5, dash=9, beyond=3)
    if choice.cursor and not choice.keys:
        draw_ring(canvas, choice.cursor, NIGHT, 10, beyond=7)
        draw_ring(canvas, choice.cursor, CREAM, 5, beyond=7)


def draw_crossing(canvas: Canvas, step: Crossed, side: Side, chosen: bool) -> None:
    """A new bridge points as it will after the walk. An existing one is shown turned only once the step is chosen."""
    bridge, afterwards = step.bridge, step.afterwards
    if step.new:
        draw_ghost(canvas, afterwards, side, 1 if chosen else 0.7)
    else:
        draw_span(canvas, Span.of(afterwards if chosen else bridge))
    if step.turns:
        canvas.art("konigsberg/turn", between(bridge.tail, bridge.head), 32, side=side)


def draw_outcome(canvas: Canvas, choice: WalkInput, side: Side) -> None:
    """Over the bridges: where the walker would stand, and the shot that it would face."""
    shown = choice.shown
    route = choice.danger(shown)
    if route:
        draw_shot(canvas, route)
    if choice.after(shown):
        draw_walker(canvas, Walker(stand(shown[-1]), alpha=0.8, mood="glum" if route else "calm"), side)
    if route:
        draw_sights(canvas, route[-1])


def draw_tooltip(canvas: Canvas, choice: WalkInput) -> None:
    """Why the island at the cursor is no step onward."""
    cursor = choice.cursor
    if cursor and cursor != choice.tip:
        goes_back = cursor in choice.walk
        words = _("Back to {island}").format(island=cursor) if goes_back else choice.obstacle(cursor)
        if words:
            draw_bubble(canvas, words, PLACES[cursor] + Vector2(0, 68), BOARD.inflate(-16, 0))


def draw_controls(canvas: Canvas, choice: WalkInput, side: Side) -> None:
    """The walk in letters, between the buttons that shorten it and finish it."""
    canvas.rect(STRIP.inflate(10, 10), NIGHT, radius=28, alpha=0.75)
    canvas.text(spell(choice.walk, 7), STRIP.center, 24, bold=True, width=GO_BUTTON.left - BACK_BUTTON.right - 20)
    if choice.keys and choice.on_step_back:
        _draw_button(canvas, choice, BACK_BUTTON, _("Step back"), SIDE_COLOURS[side], Action.CONFIRM)
    else:
        _draw_button(canvas, choice, BACK_BUTTON, _("Step back"), RAISED, Action.BACK)
    label, fill = (_("Go anyway"), BAD) if choice.danger(choice.walk) else (_("Go"), SIDE_COLOURS[side])
    if not choice.after(choice.walk):
        _draw_button(canvas, choice, GO_BUTTON, label, NIGHT)
    elif choice.keys and not choice.would_finish:
        _draw_button(canvas, choice, GO_BUTTON, label, RAISED)
    else:
        _draw_button(canvas, choice, GO_BUTTON, label, fill, Action.CONFIRM)


def _draw_button(
    canvas: Canvas, choice: WalkInput, rect: FRect, label: str, fill: Colour, action: Action | None = None
) -> None:
    """With keys or a pad, it shows the key of that `action`."""
    edge = CREAM if rect.collidepoint(choice.pointer) else mix(fill, CREAM, 0.2)
    canvas.rect(rect, fill, radius=rect.height / 2, stroke=edge, width=2)
    room = rect.inflate(-20, 0)
    if choice.keys and action:
        taken = choice.keys.width(action) + 8
        choice.keys.draw(canvas, action, (room.left + taken / 2, room.centery))
        room = room.move_to(width=room.width - taken, right=room.right)
    ink = {NIGHT: DIM, RAISED: CREAM}.get(fill, NIGHT)
    canvas.text(label, room.center, 22, ink, bold=True, width=room.width - 4)
