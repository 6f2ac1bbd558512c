"""Bring the catalogues in assets/locale up to date with the source, and compile them.

python -m tools.art.translations
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.core.language import LANGUAGES

ROOT = Path(__file__).parents[2]
TRANSLATED = tuple(language for language in LANGUAGES if language != "en")
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "counted_reason": (1, 2)}
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
"""The headers that a catalogue keeps. The others hold dates and versions, which would change with every run."""


class SteadyCatalog(Catalog):
    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]


def po_file(language: str) -> Path:
    return ROOT / "assets" / "locale" / language.replace("-", "_") / "LC_MESSAGES" / "oddboard.po"


def extract() -> Catalog:
    """Every message in the source, file by file, so that a translator sees each among its neighbours."""
    template = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for line, message, _comments, _context in extract_from_file("python", path, KEYWORDS):
            template.add(message, locations=[(path.relative_to(ROOT).as_posix(), line)])
    return template


def read(language: str) -> Catalog:
    """Empty for a new language."""
    if not po_file(language).exists():
        return Catalog(language.replace("-", "_"), header_comment=f"# Oddboard in {LANGUAGES[language]}.")
    with po_file(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's messages, with the old translations. A reworded message starts afresh."""
    new = SteadyCatalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    for message in filter(lambda message: message.id, template):
        known = old.get(message.id)
        if known is None or known.pluralizable != message.pluralizable:
            known = Message(message.id, ("",) * new.num_plurals if message.pluralizable else "")
        added = new.add(message.id, known.string, message.locations[:1], user_comments=known.user_comments)
        # Babel takes any "%" for a placeholder, and its versions differ on the rest.
        added.flags = known.flags & {"fuzzy"}
    return new


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def write(language: str, catalog: Catalog) -> None:
    path = po_file(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    text, compiled = io.BytesIO(), io.BytesIO()
    write_po(text, catalog, width=0, include_lineno=False)
    write_mo(compiled, catalog)
    path.write_bytes(text.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled.getvalue())


def main() -> int:
    """Returns 1 while anything is left to translate."""
    template, status = extract(), 0
    for language in TRANSLATED:
        catalog = updated(read(language), template)
        write(language, catalog)
        for message in catalog:
            if message.id and not is_translated(message):
                print(f"{language}: to translate: {message.id}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
