"""Where the parts of the Study screen stand."""

from pygame import FRect, Vector2

BOARD_OFFSET = Vector2(-229, 0)
BAR = FRect(9, 52, 14, 616)

LEFT, WIDTH = 800, 472
CARD = FRect(LEFT, 10, WIDTH, 170)
BEST_MOVES = FRect(LEFT, 190, WIDTH, 96)
MOVES = FRect(LEFT, 294, WIDTH, 228)
MOVES_HEADER = FRect(LEFT + 8, MOVES.top + 6, WIDTH - 16, 34)
ROWS = FRect(LEFT + 8, MOVES_HEADER.bottom + 4, WIDTH - 16, 182)
TOOLS = FRect(LEFT, 528, WIDTH, 40)
GRAPH = FRect(LEFT, 574, WIDTH, 96)
KEYS = FRect(LEFT, 677, WIDTH, 36)
