"""How often two names in a match file are read rightly from an older encoding, here and by two detectors.

Run it with `uv run --with faker --with chardet --with charset-normalizer python -m tools.measure.encodings`.
"""

import io
from collections.abc import Callable, Iterator
from importlib import import_module
from random import Random

from game.core import language
from game.core.lines import read_lines

FILES = 500
CASES = [
    ("cp950", "zh-Hant", ["zh_TW"]),
    ("gb18030", "zh-Hans", ["zh_CN"]),
    ("cp1252", "en", ["fr_FR", "de_DE", "es_ES", "sv_SE", "pt_BR"]),
    ("utf-8", "en", ["zh_TW", "fr_FR", "ru_RU", "el_GR", "he_IL", "ar_AA", "pl_PL"]),
]
CODECS = ["utf-8", "cp950", "gb18030", "cp1252"]


def files(encoding: str, locales: list[str]) -> Iterator[str]:
    """Seeded. Half have one name and half have two, each a given name or a whole one."""
    random = Random(1)
    fakers = [import_module("faker").Faker(locale) for locale in locales]
    for faker in fakers:
        faker.seed_instance(1)
    count = 0
    while count < FILES:
        faker = random.choice(fakers)
        names = [random.choice([faker.first_name, faker.name])() for _seat in range(2)]
        text = f"# match\n# first: {names[0]}\n# second: {names[1] if count % 2 else 'Bo'}\nkonigsberg DEFB\n"
        if not text.isascii() and text.encode(encoding, errors="replace").decode(encoding) == text:
            count += 1
            yield text


def by_chardet(content: bytes) -> str:
    found = import_module("chardet").detect(content, include_encodings=CODECS)
    return content.decode(found["encoding"] or "utf-8", errors="replace")


def by_charset_normalizer(content: bytes) -> str:
    return str(import_module("charset_normalizer").from_bytes(content, cp_isolation=CODECS).best())


def report_own(texts: list[str], encoding: str, spoken: str) -> None:
    language.switch(spoken)
    right = warned = silently_wrong = 0
    for text in texts:
        lines = list(read_lines(io.BytesIO(text.encode(encoding))))
        same = [line.text for line in lines] == text.splitlines()
        guessed = any(line.guess for line in lines)
        right += same
        warned += guessed
        silently_wrong += not (same or guessed)
    print(f"  ours in {spoken}: {right} right, {warned} called a guess, {silently_wrong} wrong without a word")


def main() -> None:
    detectors: list[Callable[[bytes], str]] = [by_chardet, by_charset_normalizer]
    for encoding, spoken, locales in CASES:
        texts = list(files(encoding, locales))
        print(f"{encoding}, {len(texts)} files")
        for each in sorted(language.LANGUAGES, key=lambda code: code != spoken):
            report_own(texts, encoding, each)
        for detect in detectors:
            print(f"  {detect.__name__}: {sum(detect(text.encode(encoding)) == text for text in texts)} right")


if __name__ == "__main__":
    main()
