"""Records with their legal moves, move counts and exact values, made by a separate implementation of the rules."""

import json
from pathlib import Path


def rows(name, game=""):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [row for row in map(json.loads, lines) if row["record"].startswith(game)]
