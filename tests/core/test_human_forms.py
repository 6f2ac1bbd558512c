"""Seeded records of every game, written in mixed human forms, read as the same game or give a message."""

from random import Random

import pytest

from game.core import language
from game.core.match_file import read_matches
from game.core.record import read_record, write_record
from game.core.registry import TITLES
from game.core.rules import RecordError
from tools.measure.random_matches import random_match

NUMBERS = [
    *(form.format for form in ("{}. ", "{}.", "({}) ", "({})", "[{}] ", "{}) ", "{}、", "（{}）", "第{}手 ")),
    lambda number: chr(ord("①") + number - 1),
]
WRAPPINGS = ["{}", "{}", "> {}", "`{}`", "“{}”", "「{}」", "- {}", "\u2068{}\u2069", "**{}**", "3. {}"]
ENDINGS = ["", "", ".", "。", " 1-0", " ½-½", " # 5 was better", " // 3", "（好棋）"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def human_form(played, random):
    rules = played.rules
    name = language.catalog(random.choice(list(language.LANGUAGES))).gettext(rules.name)
    name = random.choice([rules.id, name, f"{name}:", f"《{name}》", *[""] * rules.dealt])
    setup = played.setup and random.choice(["{}", "[{}]"]).format(played.setup.replace(",", random.choice([",", ", "])))
    number = random.choice([None] * 8 + NUMBERS)
    per_number = random.choice([1, 2])
    words = []
    for index, move in enumerate(played.moves):
        word = rules.write(move) + random.choice(["", "", "", "", "!", "?!"])
        words.append(number(index // per_number + 1) + word if number and index % per_number == 0 else word)
    moves = random.choice([" ", " ", "  ", ", ", "\u3000", "\t"]).join(words)
    text = random.choice(WRAPPINGS).format(f"{name} {setup} {moves}".strip())
    text += random.choice(ENDINGS) if text[-1] != "」" else ""
    return random.choice([str, str, str.upper, str.lower, lambda text: text.translate(FULL_WIDTH)])(text)


def broken(text, random):
    """With a line break at one of its spaces, before any ending."""
    spaces = [index for index, letter in enumerate(text[:-16]) if letter == " " and index > 20]
    index = random.choice(spaces) if spaces else len(text)
    return f"{text[:index]}\n{text[index + 1 :]}"


def check(game, seeds):
    """Returns how many forms were tried, and those that gave a message."""
    tried, refused = 0, []
    for seed in seeds:
        random = Random(seed)
        played = random_match(game, random, steps=random.randint(1, 14)).rounds[0]
        for _form in range(6):
            text = human_form(played, random)
            tried += 2
            try:
                assert write_record(read_record(text)) == write_record(played), text
            except RecordError:
                refused.append(text)
            text = broken(text, random)
            imported = read_matches(text)
            if imported.problems:
                refused.append(text)
            else:
                assert [write_record(match.round) for match in imported.matches] == [write_record(played)], text
    return tried, refused


@pytest.mark.parametrize("game", TITLES)
def test_a_human_form_is_the_same_game_or_a_message(game):
    tried, refused = check(game, range(25))
    assert len(refused) < tried / 10, refused
