"""Windows and macOS are stood in for here, with the answers that their manuals describe."""

import ctypes
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.core import language


@pytest.fixture(autouse=True)
def bare_environment(home, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def system_language(monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        return language.of_system()


@pytest.mark.parametrize(
    ("names", "expected"),
    [(["zh-TW", "en-US"], "zh-Hant"), (["ja-JP", "zh-CN"], "zh-Hans"), (["en-GB", "zh-TW"], "en"), ([], "en")],
)
def test_the_language_of_windows(monkeypatch, names, expected):
    def answer(_flags, count, buffer, length):
        listing = "\0".join(names) + "\0\0"
        buffer[: len(listing)] = listing
        count.contents.value, length.contents.value = len(names), len(listing)
        return bool(names)

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserPreferredUILanguages=answer))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    assert system_language(monkeypatch, "win32") == expected


def test_the_language_of_macos_yields_to_the_environment(monkeypatch):
    listing = '(\n    ja,\n    "zh-Hant-CN",\n    "en-GB"\n)\n'
    monkeypatch.setattr(subprocess, "run", lambda *_arguments, **_how: SimpleNamespace(stdout=listing))
    assert system_language(monkeypatch, "darwin") == "zh-Hant"
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert system_language(monkeypatch, "darwin") == "en"
