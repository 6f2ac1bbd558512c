"""Checks that need no screen."""

import json
from random import Random

from PIL import Image

from game.cli import COMMANDS
from game.core.language import catalog
from game.core.record import read_record, write_record
from game.core.registry import TITLES
from tools.measure.random_matches import random_match
from tools.release import expect
from tools.release.program import Program

DESCRIPTION = "Four original board games by Ejsoon. With no command, it opens the menu."


def check_version(program: Program) -> None:
    version = program.run("--version")
    expect(("(kernels compiled)" in version) == program.compiled, f"--version says {version!r}")


def check_commands(program: Program) -> None:
    check_version(program)
    chinese = program.run("--lang", "zh-Hant", "--help")
    expect(catalog("zh-Hant").gettext(DESCRIPTION) in chinese and not chinese.isascii(), "the help is not in Chinese")

    records = [write_record(random_match(game, Random(1), 6).rounds[0]) for game in TITLES]
    answers = program.run("bot", "--level", "4", "--ms", "100", given="\n".join(records)).splitlines()
    for record, answer in zip(records, answers, strict=True):
        read_record(f"{record} {json.loads(answer)['move'] or ''}")
    expect("error" in json.loads(program.run("referee", given="象棋", status=1)), "a bad record was not refused")

    for name, record in (("棋 盤.png", records[-1]), ("棋 局.gif", " ".join(records[0].split()[:2]))):
        program.run("render", record, name)
        with Image.open(program.home / name) as picture:
            expect(picture.convert("RGB").getcolors(32) is None, f"{name} is blank")

    for command in COMMANDS:
        expect(f"oddboard {command}" in program.run(command, "--help"), f"{command} does not load")
    expect(program.run("arena", list(TITLES)[-1], "2", "1", "--pairs", "1"), "the arena gave no result")


def check_same_search(program: Program, other: Program) -> None:
    """Kernels from another compiler, with other sizes of integer, must choose the same moves."""
    records = "\n".join(
        write_record(random_match(game, Random(seed), seed).rounds[0]) for game in TITLES for seed in range(4, 12)
    )
    ours, theirs = (each.run("bot", "--level", "5", "--seed", "1", given=records) for each in (program, other))
    expect(ours == theirs, f"the two builds choose different moves:\n{ours}\n{theirs}")
