"""Paints the still picture of a land, from the sky to the foreground, for a window of any shape."""

import math
from collections.abc import Callable, Iterator
from random import Random

from pygame import FRect, Vector2

from game.scenes.journey.lands import Land, Prop
from game.scenes.journey.props import SHADE, palette, part, placed, styled
from game.scenes.journey.trail import trail_through
from game.table.figures.parts import dimmed, in_light
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.images import svg_image
from game.ui.gfx.theme import CREAM, SHEET, Colour, box, mix

HORIZON = 216
PLOT = 58
"""One tree at most grows in a square this wide. A plot has its own seed, so a wider window only adds trees."""
SURVEY = 8
"""Units of the sheet to a pixel of the small picture that tells where the water is."""
FLAT = ("lily", "bridge", "cloud", "volcano", "lighthouse", "carrot", "reeds")
"""The props that cast no shadow."""


def draw_land(canvas: Canvas, land: Land) -> None:
    """For `Canvas.scenery`."""
    visible = canvas.visible
    _draw_sky(canvas, land)
    _draw_distance(canvas, land)
    ground = land.colours.ground
    shades = [in_light(each, land.light) for each in (mix(ground, land.sky[-1], 0.4), ground, mix(ground, SHADE, 0.2))]
    below = FRect(visible.left, HORIZON, visible.width, visible.bottom - HORIZON)
    canvas.gradient(below, shades, stops=(0, 0.35, 1))
    flat = _knolls(land, visible) + part(land, land.ground) + _trail(land, visible)
    is_dry = _survey(land, visible)
    far_trees = _row(land.trees.split()[0], visible, 17, (HORIZON + 2, HORIZON + 22), (0.3, 0.5))
    edge = (tree for tree in far_trees if is_dry(tree.x, tree.y) and math.sin(tree.x / 70) > -0.5)
    standing = sorted([*_landmarks(land), *_wild(land, visible, is_dry), *edge], key=lambda prop: prop.y)
    canvas.svg(styled(flat + "".join(_shadow(prop) + placed(land, prop) for prop in standing)), visible)
    canvas.gradient(FRect(visible.topleft, (visible.width, 130 - visible.top)), (f"{SHADE}60", f"{SHADE}00"))


def _draw_sky(canvas: Canvas, land: Land) -> None:
    visible, random = canvas.visible, Random(1)
    canvas.gradient(FRect(visible.topleft, (visible.width, HORIZON + 1 - visible.top)), land.sky)
    for _star in range(round(visible.width / 9) if land.starry else 0):
        at = random.uniform(visible.left, visible.right), random.uniform(visible.top, 150)
        canvas.circle(at, random.choice((0.8, 1, 1.6)), CREAM, alpha=random.uniform(0.3, 0.9))
    x, y, colour = land.sun
    canvas.glow((x, y), 190, colour, alpha=0.55)
    canvas.circle((x, y), 36, colour)


def _draw_distance(canvas: Canvas, land: Land) -> None:
    """Clouds, mountains and hills. Haze lies between the rows, so the farthest are the palest."""
    visible, haze = canvas.visible, land.sky[-1]
    bounds = FRect(visible.left, 0, visible.width, HORIZON + 1)
    clouds = _row("cloud", visible, 290, (70, 170), (0.6, 1.2))
    canvas.svg(styled("".join(placed(land, cloud) for cloud in clouds)), bounds, alpha=0.75)
    for pitch, sizes in ((170, (0.7, 1.1)), (260, (0.45, 0.75))) if land.mountains else ():
        mountains = _row(land.mountains, visible, pitch, (HORIZON, HORIZON + 8), sizes)
        clear_of_sun = (each for each in mountains if abs(each.x - land.sun[0]) > 70)
        canvas.svg(styled("".join(placed(land, mountain) for mountain in clear_of_sun)), bounds)
        canvas.gradient(FRect(visible.left, 70, visible.width, HORIZON - 69), (f"{haze}00", f"{haze}80"))
    far = in_light(land.colours.far, land.light)
    hills = _ridge(visible, 186, 20, 130, mix(far, haze, 0.45)) + _ridge(visible, 202, 11, 83, mix(far, haze, 0.12))
    canvas.svg(hills, bounds)


def _row(name: str, visible: FRect, pitch: int, ys: tuple[int, int], sizes: tuple[float, float]) -> Iterator[Prop]:
    for index in range(math.floor(visible.left / pitch) - 1, math.ceil(visible.right / pitch) + 1):
        random = Random(f"{name} {pitch} {index}")
        yield Prop(name, (index + random.uniform(0, 0.7)) * pitch, random.uniform(*ys), random.uniform(*sizes))


def _ridge(visible: FRect, level: float, height: float, length: float, colour: Colour) -> str:
    xs = range(math.floor(visible.left) - 16, math.ceil(visible.right) + 32, 16)
    top = " ".join(f"{x},{level + height * math.sin(x / length) * math.cos(x / 410):.1f}" for x in xs)
    return f'<polygon points="{top} {xs[-1]},{HORIZON + 2} {xs[0]},{HORIZON + 2}" fill="{colour}"/>'


def _knolls(land: Land, visible: FRect) -> str:
    """Patches of light and shade, which make the ground roll."""
    colours, markup = palette(land), ""
    for y in range(HORIZON + 40, math.ceil(visible.bottom) + 60, 70):
        for index, (_name, x, middle, size) in enumerate(_row(str(y), visible, 300, (y, y + 30), (0.6, 1.3))):
            fill = colours["ground_dark" if (index + y // 70) % 3 == 0 else "ground_light"]
            reach = 130 * size * _nearness(y)
            markup += f'<ellipse cx="{x}" cy="{middle}" rx="{reach}" ry="{reach / 5}" fill="{fill}" opacity=".3"/>'
    return dimmed(markup, land.light)


def _trail(land: Land, visible: FRect) -> str:
    points, colours = trail_through(land.bends).points, palette(land)
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in [(visible.left - 40, points[0].y), *points])
    markup = (
        f'<polyline points="{line}" stroke="{colours["ground_dark"]}" stroke-width="50" opacity=".45"/>'
        f'<polyline points="{line}" stroke="{colours["trail_dark"]}" stroke-width="38" transform="translate(0 3)"/>'
        f'<polyline points="{line}" stroke="{colours["trail"]}" stroke-width="38"/>'
        f'<polyline points="{line}" stroke="{colours["trail_dark"]}" stroke-width="5" stroke-dasharray="1 13"/>'
    )
    return dimmed(markup, land.light)


def _landmarks(land: Land) -> list[Prop]:
    x, y = land.bends[-1]
    return [*land.landmarks, Prop(land.home, x, y - 36)]


def _survey(land: Land, visible: FRect) -> Callable[[float, float], bool]:
    """Tells whether a point is clear of the water and the fields."""
    area = visible.inflate(4 * PLOT, 4 * PLOT)
    size = math.ceil(area.width / SURVEY) + 1, math.ceil(area.height / SURVEY) + 1
    water = svg_image(styled(part(land, land.ground)), area.left, area.top, 1 / SURVEY, *size)

    def is_dry(x: float, y: float) -> bool:
        return not water.get_at((int((x - area.left) / SURVEY), int((y - area.top) / SURVEY))).a

    return is_dry


def _wild(land: Land, visible: FRect, is_dry: Callable[[float, float], bool]) -> Iterator[Prop]:
    """Trees and undergrowth, wherever they hide neither the trail nor a landmark. Woods thicken towards the edges."""
    trail = trail_through(land.bends).points[::2]
    trail += [Vector2(x, trail[0].y) for x in range(math.floor(visible.left), round(trail[0].x), 30)]
    views = [box((each.x, each.y - 10), 110 * each.scale, 110) for each in land.landmarks]
    views.append(box(land.bends[-1], 250, 240))
    for column in range(math.floor(visible.left / PLOT) - 1, math.ceil(visible.right / PLOT) + 1):
        for top in range(HORIZON, math.ceil(visible.bottom) + PLOT, PLOT):
            random = Random(f"{land.home} {column} {top}")
            x, y = (column + random.random()) * PLOT, top + random.random() * PLOT * 0.8
            scale = _nearness(y) * random.uniform(0.85, 1.15)
            cover = FRect(x - 62, y - 110 * scale - 50, 124, 110 * scale + 120)
            in_view = any(map(cover.collidepoint, trail)) or any(view.collidepoint(x, y) for view in views)
            thickness = 0.9 if y < HORIZON + PLOT or abs(x - SHEET.centerx) > 440 else 0.5
            if not in_view and is_dry(x, y) and is_dry(x, y - 24) and random.random() < thickness:
                yield Prop(random.choice(land.trees.split()), x, y, scale)
            elif is_dry(x, y) and all(point.distance_to((x, y)) > 40 for point in trail):
                yield Prop(random.choice(land.undergrowth.split()), x, y, scale)


def _nearness(y: float) -> float:
    """How large things are at that height of the sheet."""
    return min(1.3, 0.55 + (y - HORIZON) / 620)


def _shadow(prop: Prop) -> str:
    if prop.name in FLAT:
        return ""
    reach = prop.scale * (9 if prop.name in ("tuft", "flowers", "litter", "lamp", "sunflower") else 27)
    return f'<ellipse cx="{prop.x + 4}" cy="{prop.y}" rx="{reach}" ry="{reach / 4}" fill="{SHADE}" opacity=".17"/>'
