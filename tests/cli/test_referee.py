import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.core.record import read_record

TOP = Path(__file__).parents[2]


def referee(errors):
    command = [sys.executable, "-X", "importtime", TOP / "main.py", "referee"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, bufsize=0)


def test_it_answers_as_the_vectors_do(tmp_path, capsys):
    rows = list(map(json.loads, (TOP / "tests/vectors/positions.jsonl").read_text().splitlines()[::40]))
    records = [row.pop("record") for row in rows]
    (file := tmp_path / "棋 譜.txt").write_text("\n".join(records), encoding="utf-16")
    assert main(["referee", str(file)]) == 0
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    positions = [answer.pop("position") for answer in answers]
    assert answers == rows

    file.write_text("\n".join(positions))
    assert main(["referee", str(file)]) == 0
    for row, position, line in zip(rows, positions, capsys.readouterr().out.splitlines(), strict=True):
        again = json.loads(line)
        assert (again["position"], again["score"]) == (position, row["score"])
        played = read_record(records.pop(0))
        by_endless_play = played.outcome and not played.rules.outcome(played.position)
        assert by_endless_play or again == row | {"position": position}


def test_a_bad_record_gets_an_error_and_the_rest_go_on(tmp_path, capsys):
    (file := tmp_path / "records").write_text(f"# match\n\nsinger d4 d4\n{'x' * 70_000}\n  # note\nrhombus\n")
    assert main(["referee", str(file)]) == 1
    illegal, long, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert illegal["error"].startswith("Line 3: Move 2 (d4): ")
    assert long["error"].startswith("Line 4: The line is over 64 KB")
    assert good["legal"] == ["bT0,0"]


@pytest.mark.parametrize("name", ["wrapped-clock.txt", "wrapped-singer.txt"])
def test_a_broken_record_is_blamed_on_its_line_break(capsys, name):
    assert main(["referee", str(TOP / "tests/core/pasted" / name)]) == 1
    _start, rest = map(json.loads, capsys.readouterr().out.splitlines())
    assert rest["error"].startswith("Line 2: This seems to continue line 1, so a line break is the likely cause")


@pytest.mark.parametrize(("name", "cause"), [("none", "There is no file"), (".", "is a folder")])
def test_a_file_that_cannot_be_read_gets_a_message(tmp_path, capsys, name, cause):
    assert main(["referee", str(tmp_path / name)]) == 1
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)


def test_no_standard_input_gets_a_message(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["referee"]) == 1
    assert "no standard input" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "big5"])
def test_a_program_can_talk_to_it_line_by_line_and_hang_up(tmp_path, encoding):
    # The list of imports would fill a pipe on Windows.
    with (log := tmp_path / "errors").open("wb") as errors, referee(errors) as process:
        for record, seat in [("我為歌狂 d4 f5", "first"), ("三菱棋 bT0,0", "second")]:
            process.stdin.write(f"{record}\r\n".encode(encoding))
            assert json.loads(process.stdout.readline())["to_move"] == seat
        process.stdout.close()
        process.stdin.write("singer\n".encode(encoding))
    said = log.read_text(encoding="utf-8")
    assert process.returncode == 1
    assert said.splitlines()[-1].startswith("oddboard: The output cannot be written")
    assert "pygame" not in said
