"""A player's figure, which stands behind a name plate and acts out the match."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from random import Random

from pygame import FRect, Vector2

from game.core.match import Side
from game.table.figures import layers
from game.table.figures.cast import Look
from game.table.figures.layers import Style
from game.table.figures.poses import POSES, Arm, Mood, Pose
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import there_and_back
from game.ui.gfx.theme import SIDE_COLOURS, Point, box

BOUNDS = FRect(-124, -244, 248, 244)
"""All that a figure can cover, from the middle of its base, without its glow. At rest it is about 200 tall."""
HEAD = Vector2(0, -112)
SIGN = Vector2(88, -182)
GLOW = box((0, -108), 170, 170)
PORTRAIT_SPAN = 184
"""The width of nearly any head, with its hair."""

REACTION_SECONDS = 1.6
HOP_SECONDS = 0.36
BLINK_SECONDS = 0.12
BLINK_GAPS = (2.0, 5.5)
BREATH_SECONDS = 3.4
GLANCE_SECONDS = 2.5
SWING_SECONDS = 4
BREATH_STEPS = 4
"""To a unit of the sheet. They are finer than pixels, and between them the last frame's drawing serves again."""
EASING = 16
"""Per second. Limbs cover 95% of their way in 3 / EASING seconds."""
IDLE_GAZE = Vector2(0.5, 0)


class Figure:
    """Call `tick`, then `draw` before the name plate. Set `mood`, `lit` and `still` at any time."""

    def __init__(self, look: Look, side: Side, base: Point, *, faces_left: bool = False, seed: int = 0) -> None:
        self.look = look
        self.side = side
        self.base = Vector2(base)
        """The middle of the name plate's top edge. Nothing of the figure shows below it."""
        self.faces_left = faces_left
        self.mood = Mood.CALM
        """What it shows between reactions."""
        self.lit = True
        self.speaking = False
        self.still = False
        """For reduced motion, or a window at rest: poses change at once, and nothing else moves."""
        self._random = Random(f"{seed} {side}")
        self._time = self._random.uniform(0, BREATH_SECONDS)
        self._next_blink = self._time + self._random.uniform(*BLINK_GAPS)
        self._reaction, self._reaction_ends = Mood.CALM, 0.0
        self._watched, self._watch_ends = Vector2(), 0.0
        self._shown, self._shown_since = Mood.CALM, -math.inf
        self._glow = 1.0
        self._head = Vector2()
        self._gaze = IDLE_GAZE.copy()
        self._arms = POSES[Mood.CALM].arms
        self._unmade = _distinct(self._coming_layers())

    @property
    def showing(self) -> Mood:
        return self._reaction if self._time < self._reaction_ends else self.mood

    @cached_property
    def top(self) -> float:
        """How high its head reaches on the sheet when it is calm, with any ears or horns."""
        tops = (layers.top(layers.head(self.look, layer)) for layer in ("back", "head", "front"))
        return self.base.y + HEAD.y + min(tops)

    def react(self, mood: Mood, seconds: float = REACTION_SECONDS) -> None:
        """Show a mood for a moment, then go back to `self.mood`."""
        self._reaction, self._reaction_ends = mood, self._time + seconds
        if mood is self._shown:
            self._shown_since = self._time

    def look_at(self, point: Point, seconds: float = GLANCE_SECONDS) -> None:
        """Watch a point of the sheet for a while, in any mood that leaves the eyes free."""
        self._watched, self._watch_ends = Vector2(point), self._time + seconds

    def tick(self, seconds: float) -> None:
        self._time += seconds
        if self._time > self._next_blink + BLINK_SECONDS:
            self._next_blink = self._time + self._random.uniform(*BLINK_GAPS)
        if self.showing is not self._shown:
            self._shown, self._shown_since = self.showing, self._time
        self._ease(1 if self.still else 1 - math.exp(-EASING * seconds))

    def settle(self) -> None:
        """Take the present pose at once, as for a screen's first frame."""
        self._shown, self._shown_since = self.showing, -math.inf
        self._ease(1)

    def draw(self, canvas: Canvas) -> None:
        canvas.when_ready(self, lambda: self._draw_or_recall(canvas))
        if not canvas.loading and (coming := next(self._unmade, None)):
            with canvas.preparing():
                layers.draw(canvas, coming[0], HEAD, coming[1])

    def _draw_or_recall(self, canvas: Canvas) -> None:
        pose = POSES[self._shown]
        if self._in_motion(pose):
            self._draw_lit(canvas, pose)
        else:
            parts = *self.base, *self._head, *self._gaze, self._arms, self._breath, self._blinking
            key = self, self.look, self._shown, self._bright, self._glow, parts
            canvas.recall(key, lambda: self._draw_lit(canvas, pose))
        if pose.sign:
            with canvas.placed(self.base), canvas.clipped(BOUNDS):
                self._draw_sign(canvas, pose)

    def _draw_lit(self, canvas: Canvas, pose: Pose) -> None:
        with canvas.placed(self.base):
            canvas.halo(GLOW, SIDE_COLOURS[self.side], radius=GLOW.width / 2, spread=40, alpha=self._glow * 0.6)
            with canvas.clipped(BOUNDS):
                self._draw_figure(canvas, pose)

    def _coming_layers(self) -> Iterator[tuple[str, Style]]:
        """The images of other poses. Each of the first frames has a thread make one, ready for a reaction."""
        look = self.look
        dimmed, greeting = (POSES[Mood.CALM], False), (POSES[Mood.WAVE], True)
        for pose, lit in (greeting, dimmed, *((pose, True) for pose in POSES.values())):
            style = Style(self.faces_left, pose.tilt, lit)
            for layer in ("back", "head", "front"):
                yield layers.head(look, layer), style
            yield layers.body(look, self.side), style._replace(angle=0)
            yield layers.face(look, pose.mouth), style
            yield layers.eyes(look, pose.eyes or (look.eyes.calm,) * 2, _glance(pose.gaze or IDLE_GAZE)), style
            yield layers.brows(look, pose.brows), style
            for way, arm in zip((-1, 1), pose.arms, strict=True):
                yield layers.arm(look, self.side, arm.hand), Style(self.faces_left != (way < 0), arm.angle, lit)
            if pose.sign:
                yield layers.sign(pose.sign), Style(self.faces_left)
        for x, y, lit in product((0.0, 0.5, 1.0), (-1, 0, 1), (True, False)):
            yield layers.eyes(look, (look.eyes.calm,) * 2, (x, y)), Style(self.faces_left, 0, lit)

    @property
    def _bright(self) -> bool:
        """A waiting figure is dimmed only while it is calm and silent, so that its reactions are seen."""
        return self.lit or self.speaking or self._shown is not Mood.CALM

    def _ease(self, share: float) -> None:
        pose = POSES[self._shown]
        gaze = pose.gaze or self._free_gaze()
        if self._glow == self.lit and self._arms == pose.arms and (*self._head, *self._gaze) == (*pose.head, *gaze):
            return
        self._glow = _towards(self._glow, float(self.lit), share)
        self._head = _moved(self._head, pose.head, share)
        self._gaze = _moved(self._gaze, gaze, share)
        self._arms = (_reached(self._arms[0], pose.arms[0], share), _reached(self._arms[1], pose.arms[1], share))

    def _free_gaze(self) -> Vector2:
        if self.still or self._time >= self._watch_ends:
            return IDLE_GAZE
        offset = self._facing(self._watched - self.base - HEAD)
        return offset / max(offset.length(), 120)

    def _facing(self, offset: Point) -> Vector2:
        """From the poses' own directions, where the board is on the right, to the sheet's, or back."""
        return Vector2(-offset[0] if self.faces_left else offset[0], offset[1])

    @property
    def _age(self) -> float:
        """Seconds since the present mood began. A still figure is always long past its beginning."""
        return math.inf if self.still else self._time - self._shown_since

    @property
    def _breath(self) -> float:
        return round(1.3 * self._wave(BREATH_SECONDS) * BREATH_STEPS) / BREATH_STEPS

    @property
    def _blinking(self) -> bool:
        return not self.still and self._time >= self._next_blink

    def _in_motion(self, pose: Pose) -> bool:
        """Whether it may still be hopping, shuddering or waving."""
        return self._age < SWING_SECONDS and any((pose.hop, pose.shake, *(arm.swing for arm in self._arms)))

    def _wave(self, seconds: float, delay: float = 0) -> float:
        """From −1 to 1 and back, over and over."""
        return 0 if self.still else math.sin((self._time - delay) / seconds * math.tau)

    def _bounce(self, pose: Pose, delay: float = 0) -> Vector2:
        """Three hops, each lower than the last, or a shudder. A delay makes a part trail behind the body."""
        hops = (self._age - delay) / HOP_SECONDS
        if not 0 < hops < 3:
            return Vector2()
        shudder = pose.shake * math.sin(hops * 2 * math.tau) * (1 - hops / 3) ** 2
        return Vector2(shudder, -pose.hop * there_and_back(hops % 1) * 0.6 ** int(hops))

    def _draw_figure(self, canvas: Canvas, pose: Pose) -> None:
        look, way = self.look, -1 if self.faces_left else 1
        upright = Style(self.faces_left, 0, self._bright)
        tilted = Style(self.faces_left, pose.tilt, self._bright)
        breath = Vector2(0, self._breath)
        body = self._bounce(pose) + Vector2(0, self._head.y * 0.3)
        head = HEAD + self._head + self._bounce(pose, 0.04) + breath + self._gaze * 2
        # The face slides further than the skull and the hair behind it less, so that the head seems to turn.
        turn = self._gaze.elementwise() * Vector2(4.5, 3)

        def draw_layer(markup: str, at: Vector2, style: Style = tilted) -> None:
            layers.draw(canvas, markup, (way * at.x, at.y), style)

        draw_layer(layers.head(look, "back"), head - turn * 0.4)
        self._draw_arms(canvas, body, behind=True)
        draw_layer(layers.body(look, self.side), body, upright)
        draw_layer(layers.head(look, "head"), head)
        draw_layer(layers.face(look, pose.mouth), head + turn)
        draw_layer(self._eyes(pose), head + turn)
        draw_layer(layers.head(look, "front"), head)
        draw_layer(layers.brows(look, pose.brows), head + turn)
        self._draw_arms(canvas, body, behind=False)

    def _eyes(self, pose: Pose) -> str:
        shapes = pose.eyes or (self.look.eyes.calm,) * 2
        if self._blinking and shapes[0] not in layers.CLOSED_EYES:
            return layers.eyes(self.look, ("shut", "shut"), (0, 0))
        return layers.eyes(self.look, shapes, _glance(self._gaze))

    def _draw_arms(self, canvas: Canvas, body: Vector2, behind: bool) -> None:
        swing = self._wave(HOP_SECONDS * 1.5) * max(0, 1 - self._age / SWING_SECONDS)
        for way, arm in zip((-1, 1), self._arms, strict=True):
            if arm.behind == behind:
                hand = body + Vector2(way * arm.x + arm.swing * swing, arm.y)
                style = Style(self.faces_left != (way < 0), arm.angle, self._bright)
                layers.draw(canvas, layers.arm(self.look, self.side, arm.hand), self._facing(hand), style)

    def _draw_sign(self, canvas: Canvas, pose: Pose) -> None:
        risen = min(1, self._age / 0.25)
        at = SIGN + Vector2(0, 12 * (1 - risen) + 2.5 * self._wave(1.6) + self._head.y)
        layers.draw(canvas, layers.sign(pose.sign), self._facing(at), Style(self.faces_left), alpha=risen)


def draw_portrait(
    canvas: Canvas,
    look: Look,
    centre: Point,
    width: float,
    mood: Mood = Mood.CALM,
    *,
    lit: bool = True,
    alpha: float = 1,
) -> None:
    """The head alone, as one image for a square of that width. Long ears and pigtails reach a little outside."""
    scale = width / PORTRAIT_SPAN
    at = Vector2(centre) + Vector2(0, 12 * scale)
    layers.draw(canvas, layers.portrait(look, POSES[mood]), at, Style(lit=lit), scale, alpha)


def _distinct(coming: Iterator[tuple[str, Style]]) -> Iterator[tuple[str, Style]]:
    seen = set()
    for layer in coming:
        if layer not in seen:
            seen.add(layer)
            yield layer


def _glance(gaze: Point) -> tuple[float, float]:
    """The nearest of the few directions in which eyes are drawn."""
    return round(gaze[0] * 2) / 2, round(gaze[1])


def _towards(value: float, target: float, share: float) -> float:
    """It does arrive, so that the picture comes to rest."""
    return target if abs(target - value) < 0.02 else value + (target - value) * share


def _moved(point: Vector2, target: Point, share: float) -> Vector2:
    return Vector2(_towards(point.x, target[0], share), _towards(point.y, target[1], share))


def _reached(arm: Arm, target: Arm, share: float) -> Arm:
    if arm == target:
        return target
    return target._replace(x=_towards(arm.x, target.x, share), y=_towards(arm.y, target.y, share))
