"""`render`: the table or a diagram as a picture, or a whole round as an animation."""

import argparse
import io
import os
from pathlib import Path

from game.cli.output import complain
from game.core.language import _
from game.core.match import Match
from game.core.record import read_record
from game.core.rules import RecordError
from game.storage.files import write_whole
from game.table.pictures import write_diagram, write_gif, write_png


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="+", metavar="RECORD")
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a name that ends in .png or .gif"))
    parser.add_argument("--diagram", action="store_true", help=_("a plain board with coordinates, as a .png"))


def run(options: argparse.Namespace) -> int:
    kind = options.file.suffix.lower()
    if kind not in (".png", ".gif"):
        return complain(_("The file's name must end in .png or .gif"))
    if options.diagram and kind != ".png":
        return complain(_("A diagram's name must end in .png"))
    try:
        match = Match((read_record(" ".join(options.record)),))
        target = Path(os.path.realpath(options.file))
        _check_writable(target)
        write_whole(target, _picture(match, kind, options.diagram))
    except RecordError as error:
        return complain(str(error))
    except OSError as error:
        return complain(_("Cannot write {file}: {cause}").format(file=options.file, cause=error.strerror))
    return 0


def _check_writable(path: Path) -> None:
    """Raises `OSError` before the long work, if the folder is missing or the file is protected."""
    path.parent.stat()
    if path.exists():
        path.open("ab").close()


def _picture(match: Match, kind: str, diagram: bool) -> bytes:
    content = io.BytesIO()
    if diagram:
        write_diagram(match, content)
    elif kind == ".png":
        write_png(match, content)
    else:
        for _progress in write_gif(match, content):
            pass
    return content.getvalue()
