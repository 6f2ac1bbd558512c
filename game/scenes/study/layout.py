"""Where the parts of the Study screen stand."""

from pygame import FRect, Vector2

BOARD_OFFSET = Vector2(-229, 0)
BAR = FRect(9, 52, 14, 616)

LEFT, WIDTH = 800, 472
CARD = FRect(LEFT, 10, WIDTH, 184)
BEST_MOVES = FRect(LEFT, 202, WIDTH, 124)
TO_MOVE = FRect(LEFT + 12, BEST_MOVES.top + 5, WIDTH - 20, 32)
MOVES = FRect(LEFT, 334, WIDTH, 268)
ROWS = FRect(LEFT + 8, MOVES.top + 4, WIDTH - 16, 261)
GRAPH = FRect(LEFT, 610, WIDTH, 60)
KEYS = FRect(LEFT, 677, WIDTH, 36)
