"""Records that a mail program or a chat has broken over several lines."""

from collections.abc import Sequence
from contextlib import suppress

from game.core.language import _
from game.core.move_list import looks_like_moves
from game.core.position_fields import split_position
from game.core.record import find_game, named_game, read_record, split_setup, write_record
from game.core.round import AnyRound
from game.core.rules import AnyRules, RecordError, Unreadable
from game.core.tidying import tidy_record, without_comment, without_prefix


def continues(above: str, line: str) -> bool:
    """Whether the line looks like more of the record that begins on the line `above`."""
    try:
        rules, start = find_game(above)
    except Unreadable:
        return False
    text = tidy_record(line)
    if named_game(text):
        return False
    if rules.dealt:
        setup, moves = split_setup(start)
        if _begins_with_setup(rules, line) or _is_setup(rules, text.replace(" ", ",")):
            return False
        commas = split_setup(text)[0].count(",")
        if not _is_setup(rules, setup):
            # The break may be inside the set-up. Once moves have begun, a list with commas is not the rest of it.
            new_list = bool(moves) and commas > 0
            return bool(setup) and not new_list and looks_like_moves(rules, text)
        # A long list is more likely a set-up with a mistake than moves.
        if 2 * commas > setup.count(","):
            return False
    elif rules.has_position_text and _continues_position(rules, start, text):
        return True
    return looks_like_moves(rules, text)


def read_joined(lines: Sequence[str]) -> AnyRound:
    """The record on these lines, broken between its words or inside them. Raises `RecordError`."""
    if len(lines) == 1:
        return read_record(lines[0])
    pieces = [without_comment(without_prefix(line)) for line in lines]
    unspaced = None
    with suppress(RecordError):
        unspaced = read_record("".join(pieces))
    try:
        spaced = read_record(" ".join(pieces))
    except RecordError:
        if unspaced:
            return unspaced
        raise
    if unspaced and write_record(unspaced) != write_record(spaced):
        raise Unreadable(_("The line break may be between two moves or inside one: put the record on one line"))
    return spaced


def _continues_position(rules: AnyRules, start: str, text: str) -> bool:
    """Whether the line break comes before a position, or inside it."""
    begun, _moves = split_position(start)
    if begun and _is_setup(rules, begun):
        return False
    # A comma at the end of a line has been tidied away.
    joined = (split_position(start + joint + text)[0] for joint in ("", ","))
    return any(each and _is_setup(rules, each) for each in joined) or bool(begun and "/" in text)


def _begins_with_setup(rules: AnyRules, line: str) -> bool:
    try:
        return _is_setup(rules, split_setup(find_game(line)[1])[0])
    except Unreadable:
        return False


def _is_setup(rules: AnyRules, text: str) -> bool:
    try:
        rules.start(text)
    except RecordError:
        return False
    return True
