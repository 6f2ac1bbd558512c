"""Commands that are stopped, or cannot print, end quietly with the usual status."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli import main, referee, render

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
A_DAY = str(24 * 60 * 60 * 1000)
PATIENCE = 60
STOPS = [(signal.SIGINT, 130), (signal.SIGTERM, 143)]
sends_a_signal = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell starts its background jobs with SIGINT ignored, and that would be inherited.
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    return subprocess.Popen([*MAIN, *arguments], text=True, preexec_fn=heed, **pipes)


def stop(process, how):
    process.send_signal(how)
    try:
        return process.wait(PATIENCE), process.stderr.read()
    finally:
        process.kill()


@sends_a_signal
@pytest.mark.parametrize(("how", "status"), STOPS)
def test_a_search_that_would_take_a_day_is_stopped(how, status):
    with start("solve", "--ms", A_DAY) as process:
        print("chess\nrhombus", file=process.stdin, flush=True)
        assert "error" in process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        assert stop(process, how) == (status, "")


@sends_a_signal
def test_a_command_that_waits_for_input_is_stopped():
    with start("referee") as process:
        print("rhombus", file=process.stdin, flush=True)
        process.stdout.readline()
        assert stop(process, signal.SIGINT) == (130, "")


@sends_a_signal
def test_an_arena_is_stopped_in_mid_move():
    with start("arena", "rhombus", f"uct:{A_DAY}", "1") as process:
        process.stderr.read(1)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        status, errors = stop(process, signal.SIGINT)
    assert status == 1
    assert "Traceback" not in errors


def test_an_interrupt_that_falls_in_a_finaliser_is_not_lost(monkeypatch, capsys):
    class Garbage:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    def run(options):
        Garbage()
        for _ in range(100 * PATIENCE):
            time.sleep(0.01)

    monkeypatch.setattr(referee, "run", run)
    assert main(["referee"]) == 143
    assert capsys.readouterr().err == ""


@sends_a_signal
def test_sigterm_stops_a_bench_that_has_a_window():
    with start("bench", "frames") as process:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        assert stop(process, signal.SIGTERM) == (143, "")


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["bot", "--help"], ["referee"]], ids=" ".join)
def test_a_closed_pipe_gets_one_line(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    ended = subprocess.run(
        [*MAIN, *arguments], input="rhombus", text=True, stdout=writing, stderr=subprocess.PIPE, env=environment
    )
    os.close(writing)
    cause = os.strerror(errno.EINVAL if sys.platform == "win32" else errno.EPIPE)
    assert (ended.returncode, ended.stderr) == (1, f"oddboard: The output cannot be written: {cause}\n")


def test_an_interrupted_render_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupted(match, file):
        file.write(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(render, "write_gif", interrupted)
    old = tmp_path / "old.gif"
    old.write_bytes(b"whole")
    assert main(["render", "rhombus", str(old)]) == 130
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old.gif": b"whole"}


@pytest.mark.skipif(os.name != "posix", reason="on Windows a link needs a privilege")
def test_render_writes_through_a_link(tmp_path):
    link = tmp_path / "link.png"
    link.symlink_to("real.png")
    assert main(["render", "rhombus", str(link)]) == 0
    assert link.is_symlink()
    assert (tmp_path / "real.png").read_bytes().startswith(b"\x89PNG")


def test_the_callers_handling_of_sigterm_is_put_back():
    before = signal.getsignal(signal.SIGTERM)
    assert main(["--version"]) == 0
    assert signal.getsignal(signal.SIGTERM) is before
