import io
from itertools import repeat

import pytest

from game.core.lines import LARGEST_FILE, LONGEST_LINE, read_lines
from game.core.rules import Unreadable


class Pipe(io.RawIOBase):
    """Gives one chunk at each read."""

    def __init__(self, chunks):
        self.chunks = iter(chunks)
        self.given = 0

    def read(self, size):
        chunk = next(self.chunks, b"")
        self.given += len(chunk)
        return chunk


def texts(source):
    return [line.text for line in read_lines(source)]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "big5", "gb18030"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_read_the_same_in_every_encoding_however_they_arrive(encoding, end):
    lines = ["# first: 陳大文", "", "混亂時鐘　８，６、１", "哥尼斯堡 DEFB"]
    content = end.join(lines).encode(encoding)
    assert texts(io.BytesIO(content)) == lines
    assert texts(Pipe(bytes([byte]) for byte in content)) == lines


@pytest.mark.parametrize(
    ("encoding", "line"),
    [
        *(
            ("big5", line)
            for line in ["三菱棋", "我為歌狂", "哥尼斯堡", "８,６", "1、2", "ｄ４", "小明", "林志玲", "王"]
        ),
        *(
            ("gb18030", line)
            for line in ["三菱棋", "我为歌狂", "混亂時鐘", "８,６", "1、2", "ｄ４", "李明", "尹卂", "bT−1"]
        ),
        *(("gb18030", line) for line in ["Königsberg", "\u200b😀"]),
        *(("cp1252", line) for line in ["Königsberg DEFB", "Singer’s Dash", "José", "Müller"]),
    ],
)
def test_one_short_line_is_enough_to_tell_its_encoding(encoding, line):
    assert texts(io.BytesIO(line.encode(encoding))) == [line]


def test_a_line_is_given_before_the_next_is_asked_for():
    pipe = Pipe([b"singer\r", b"\nrhombus\n"])
    lines = read_lines(pipe)
    assert (next(lines).text, pipe.given) == ("singer", 7)
    assert next(lines).number == 2


def test_a_long_line_is_refused_and_the_next_still_read():
    longest = "x" * LONGEST_LINE
    content = f"{longest}\n{longest}x\n{longest * 3}\nsinger".encode()
    assert texts(io.BytesIO(content)) == [longest, None, None, "singer"]


def test_a_line_with_no_end_is_refused_at_once_and_then_given_up():
    pipe = Pipe(repeat(b"x" * LONGEST_LINE))
    lines = read_lines(pipe, endless=True)
    assert (next(lines).text, pipe.given) == (None, 2 * LONGEST_LINE)
    with pytest.raises(Unreadable, match="over 20 MB"):
        next(lines)


def test_a_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "large").open("w+b") as file:
        file.truncate(LARGEST_FILE + 1)
        with pytest.raises(Unreadable, match="over 20 MB"):
            next(read_lines(file))
        assert file.tell() == 0


def test_only_an_endless_pipe_may_pass_the_size_of_a_file(monkeypatch):
    monkeypatch.setattr("game.core.lines.LARGEST_FILE", 20)
    assert len(list(read_lines(Pipe([b"singer\n"] * 9), endless=True))) == 9
    with pytest.raises(Unreadable, match="too large"):
        texts(Pipe([b"singer\n"] * 9))
