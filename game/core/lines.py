"""The lines of a player's file or pipe: each as soon as it arrives, in bounded memory, whatever the encoding."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from game.core.encodings import Decoder, wide_encoding
from game.core.language import _
from game.core.rules import Unreadable

LONGEST_LINE = 64 * 1024
LARGEST_FILE = 20 * 1024 * 1024

_LINE_END = re.compile(rb"\r\n?|\n")
_LINE_FEED = re.compile(rb"\n")


@dataclass(frozen=True)
class Line:
    number: int
    text: str | None
    """None for a line that is too long."""
    guess: str | None = None
    """The name of the encoding in which it was read, if another would have been nearly as likely."""

    def read(self) -> str:
        if self.text is None:
            raise too_long()
        return self.text

    def problem(self, cause: object) -> str:
        return _("Line {number}: {cause}").format(number=self.number, cause=cause)


def too_long() -> Unreadable:
    return Unreadable(_("The line is over 64 KB, too long to be a record"))


def read_lines(source: Path | BinaryIO, *, endless: bool = False) -> Iterator[Line]:
    """Raises `Unreadable` if the source cannot be read or is too large. An `endless` pipe may run for any length."""
    try:
        if isinstance(source, Path):
            if source.is_dir():
                raise Unreadable(_("{file} is a folder, not a file of records").format(file=source))
            with source.open("rb") as stream:
                yield from _lines(stream, endless)
        else:
            yield from _lines(source, endless)
    except FileNotFoundError:
        raise Unreadable(_("There is no file {file}").format(file=source)) from None
    except OSError as error:
        message = _("{file} cannot be read: {cause}")
        file = source if isinstance(source, Path) else getattr(source, "name", "")
        raise Unreadable(message.format(file=file, cause=error.strerror or error)) from None


def raw_lines(path: Path) -> Iterator[bytes | None]:
    """The lines of one of the program's own files, which end only at a line feed. Raises `OSError`.

    A line that is too long is None.
    """
    with path.open("rb") as file:
        for batch in _split(iter(partial(file.read, LONGEST_LINE), b""), _LINE_FEED, limited=False):
            yield from batch


def _lines(stream: BinaryIO, endless: bool) -> Iterator[Line]:
    decoder = Decoder()
    number = 0
    for batch in _split(_without_wide_encoding(_chunks(stream, endless)), _LINE_END, limited=True):
        # A name alone may not tell Big5 from GB18030, so the lines that came with it are studied first.
        for raw in batch:
            decoder.study(raw or b"")
        for raw in batch:
            number += 1
            yield Line(number, None) if raw is None else Line(number, *decoder.read(raw))


def _chunks(stream: BinaryIO, endless: bool) -> Iterator[bytes]:
    with suppress(OSError):  # Not every stream is a file.
        _check_size(_size_of(stream))
    # `read` would wait for a pipe to fill the whole chunk.
    read = getattr(stream, "read1", stream.read)
    size = 0
    while chunk := read(LONGEST_LINE):
        size += len(chunk)
        if not endless:
            _check_size(size)
        yield chunk


def _without_wide_encoding(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Turns UTF-16 and UTF-32 into UTF-8. In every other encoding the line ends can be found among the bytes."""
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= len(codecs.BOM_UTF32):
            break
    chunks = chain([start], chunks)
    if encoding := wide_encoding(start):
        chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding, errors="replace"))
    yield from chunks


def _split(chunks: Iterator[bytes], line_end: re.Pattern[bytes], *, limited: bool) -> Iterator[list[bytes | None]]:
    """The lines that each chunk completes. A long one is given as None when it passes the limit, and then skipped.

    If `limited`, a line longer than `LARGEST_FILE` raises `Unreadable`, since a pipe might never end it.
    """
    partial_line = b""
    length = 0  # Of the current line, with any part that was skipped.
    after_return = False  # A chunk may end between the two bytes of a CRLF.
    for chunk in chunks:
        batch: list[bytes | None] = []
        content = chunk.removeprefix(b"\n") if after_return else chunk
        *ended, rest = line_end.split(content)
        for piece in ended:
            if length <= LONGEST_LINE:
                batch.append(partial_line + piece if length + len(piece) <= LONGEST_LINE else None)
            partial_line, length = b"", 0
        if length <= LONGEST_LINE < length + len(rest):
            batch.append(None)
        length += len(rest)
        partial_line = partial_line + rest if length <= LONGEST_LINE else b""
        after_return = chunk.endswith(b"\r") and not rest
        yield batch
        if limited:
            _check_size(length)
    if partial_line:
        yield [partial_line]


def _size_of(stream: BinaryIO) -> int:
    if isinstance(stream, io.BytesIO):
        return stream.getbuffer().nbytes
    return os.fstat(stream.fileno()).st_size


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Unreadable(_("The file is over 20 MB, too large to be read"))
