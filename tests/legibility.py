"""Finds what is hard to read in the frame that was drawn last. The window must be the sheet's own size.

Contrast is measured on the drawn pixels, and 5% of those behind a text may fall short. Text under a dialog or a toast,
in a diagram, or in mid-animation is not checked.
"""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Rect

from game.scenes.ending import Ending
from game.table.bubbles import ROOMS, lay_out
from game.table.scene import TableScene
from game.ui.gfx.canvas_base import Written
from game.ui.gfx.draw_list import Blit
from game.ui.gfx.theme import NIGHT, SMALLEST_TEXT

LEAST_CONTRAST = 4.5
SPECKS = 0.05
"""The share of the pixels behind a text that may be too close to it in brightness, such as a line that it crosses."""

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_LIGHT = [weight * _LINEAR for weight in (0.2126, 0.7152, 0.0722)]
_contrasts = {}


class Text(NamedTuple):
    written: Written
    blit: Blit
    ink: Rect
    """The bounds of its marks."""


def faults(app):
    canvas = app.window.canvas
    texts, sheet, found = _in_front(canvas), canvas.surface.get_rect(), []
    if app.toasts.waiting and not app.scene.says_notices:
        # For its few seconds, a toast is a dialog too.
        card, toast = app.toasts.card, app.toasts.waiting[0]
        # A key's name has the toast's ink too, and may be a letter of its words.
        keys = {name for _shortcut, name, _rect in app.scene.footer()}
        texts = [
            text
            for text in texts
            if not card.colliderect(text.ink)
            or (
                text.written.text in toast
                and text.written.text not in keys
                and text.written.colour == NIGHT
                and card.contains(text.ink)
            )
        ]
    if isinstance(app.scene, Ending):
        texts = _not_under(app.scene, texts, canvas)
    for text in texts:
        words = text.written.text
        if not text.written.fits:
            found.append(f"overflows its box: {words}")
        if text.written.size < SMALLEST_TEXT - 0.01:
            found.append(f"is {text.written.size:g} px: {words}")
        if not sheet.contains(text.ink):
            found.append(f"leaves the sheet: {words}")
        elif (ratio := contrast(canvas.surface, text)) < LEAST_CONTRAST:
            found.append(f"has a contrast of {ratio:.1f}: {words}")
    if isinstance(app.scene, TableScene) and not app.scene.notice:
        said = (speech.text for speech in app.scene.tabletop.said.values())
        found += [f"is too long for a bubble: {words}" for words in said if lay_out(words).height > ROOMS[0].height]
    for one, other in combinations(texts, 2):
        if one.ink.colliderect(other.ink):
            found.append(f"overlaps “{other.written.text}”: {one.written.text}")
    return found


def contrast(surface, text):
    """WCAG's ratio, between the pixels of the strokes and those round them, as they are on the surface."""
    area = surface.subsurface(text.ink)
    key = (text.written.text, text.written.colour, hash(pygame.image.tobytes(area, "RGBA")))
    if key not in _contrasts:
        image = text.blit.image.subsurface(text.ink.move(-text.blit.x, -text.blit.y))
        *channels, alpha = _channels(image)
        ink = Color(text.written.colour)
        apart = sum(np.abs(channel.astype(np.int16) - level) for channel, level in zip(channels, ink, strict=False))
        outline = (alpha > 240) & (apart > max(60, 0.95 * apart[alpha > 240].max(initial=0)))
        strokes = (alpha >= 0.97 * alpha[apart < 24].max()) & (apart < 24)
        behind = outline if outline.any() else alpha < 8
        light = 0.05 + sum(table.take(channel) for table, channel in zip(_LIGHT, _channels(area), strict=False))
        ratios = light[behind] / np.median(light[strokes])
        ratios, rank = np.maximum(ratios, 1 / ratios), int(SPECKS * len(ratios))
        # A dash or a full stop fills its bounds.
        _contrasts[key] = np.partition(ratios, rank)[rank] if len(ratios) else math.inf
    return _contrasts[key]


def _channels(image):
    """Red, green, blue and alpha, each as one row."""
    return np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(-1, 4).T.copy()


def _not_under(ending, texts, canvas):
    """An ending's cards may cover the holdings."""
    with canvas.preparing():
        ending.draw_all(canvas)
        own = canvas.written
    return [text for text in texts if text.written in own or text.ink.collidelist(ending.cards) < 0]


def _in_front(canvas):
    """Without what a dialog dims, and without a text's own shadow."""
    blits = canvas._blits
    veil = max(index for index, blit in enumerate(blits) if blit.image.width == canvas.surface.width)
    placed = {(blit.x, blit.y, blit.image.size): blit for blit in blits[veil:]}
    texts = []
    for written in canvas.written:
        x, y, width, height = written.rect
        blit = placed.get((math.floor(x + 0.5), math.floor(y + 0.5), (width, height)))
        if blit and written.text.strip():
            text = Text(written, blit, blit.image.get_bounding_rect(64).move(blit.x, blit.y))
            if texts and texts[-1].written.text == written.text and texts[-1].ink.colliderect(text.ink):
                texts.pop()
            texts.append(text)
    return texts
