import io
import sys

import pytest

from game import __version__
from game.cli import main
from game.search import kernel


@pytest.mark.parametrize(
    ("compiled", "words"), [(True, "kernels compiled"), (False, "kernels not compiled, so the bots are weaker")]
)
def test_the_version_says_whether_the_kernels_are_compiled(compiled, words, monkeypatch, capsys):
    monkeypatch.setattr(kernel, "COMPILED", compiled)
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Oddboard {__version__} ({words})\n"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--version"], 0), (["--help"], 0), (["games"], 0), (["referee"], 1), (["play", "chess"], 1)],
)
def test_commands_run_with_no_streams(arguments, status, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(arguments) == status
    sys.stdout.close()
    sys.stderr.close()


def test_a_pipe_gets_utf_8_whatever_its_code_page(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stderr", pipe)
    assert main(["referee", "沒有.txt"]) == 1
    assert "沒有.txt" in pipe.buffer.getvalue().decode()
