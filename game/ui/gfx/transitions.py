"""From one screen to the next, as changes to the draw list."""

from game.ui.gfx.draw_list import Blit, Size, new_blit

WIPE_COLUMNS = 60
WIPE_SOFTNESS = 6
"""How many of a wipe's columns are fading at once."""


def shifted(blits: list[Blit], pixels: int, size: Size) -> list[Blit]:
    """Moved to the right. The strip that this uncovers shows whatever is as wide as the window, unmoved."""
    whole = (0, 0, *size)
    strip = (0 if pixels > 0 else size[0] + pixels, 0, abs(pixels), size[1])
    moved = []
    for image, x, y, alpha, area, transform in blits:
        if image.width >= size[0] and area[2] >= size[0]:
            moved.append(Blit(image, x, y, alpha, strip, transform))
        shifted_area = area if area == whole else (area[0] + pixels, *area[1:])
        moved.append(new_blit((image, x + pixels, y, alpha, shifted_area, transform)))
    return moved


def wipe(old: Blit, progress: float, leftwards: bool) -> list[Blit]:
    """The columns that are left of the old screen, with a soft edge. The opaque ones come last."""
    _left, _top, width, height = old.area
    edge = progress * (WIPE_COLUMNS + WIPE_SOFTNESS) - WIPE_SOFTNESS
    columns = []
    for step in range(WIPE_COLUMNS):
        opacity = min(255, round(255 * (step + 1 - edge) / WIPE_SOFTNESS))
        column = WIPE_COLUMNS - 1 - step if leftwards else step
        left, right = width * column // WIPE_COLUMNS, width * (column + 1) // WIPE_COLUMNS
        if opacity > 0:
            columns.append(new_blit((old.image, 0, 0, opacity, (left, 0, right - left, height), None)))
    return columns
