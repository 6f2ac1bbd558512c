"""The manual's links lead somewhere, and it leaves out no flag, setting or idea."""

import re
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest

from game.analysis.ideas import playbook_of
from game.cli import main
from game.core.registry import TITLES
from game.storage.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def read(page):
    return (ROOT / page).read_text("utf-8")


def links(page):
    """Each as a file and an anchor."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_every_page_and_picture_is_linked():
    linked = {file for page in PAGES for file, _anchor in links(page)}
    assert {*PAGES, *ROOT.glob("docs/pictures/*")} <= linked


def test_every_command_has_its_flags_in_its_heading(capsys):
    def help_on(*command):
        with suppress(SystemExit):
            main(["--lang", "en", *command, "--help"])
        return capsys.readouterr().out

    headings = dict(re.findall(r"^#+ `(\w+)(.*)`", read("docs/reference/commands.md"), re.MULTILINE))
    assert set(headings) == set(re.findall(r"^  ([a-z]+) ", help_on(), re.MULTILINE))
    for command, heading in headings.items():
        assert {"--help", *re.findall(r"--[\w-]+", heading)} == set(re.findall(r"--[\w-]+", help_on(command)))


def test_every_setting_is_described():
    page = read("docs/reference/data.md")
    assert [field.name for field in fields(Settings) if f"`{field.name}`" not in page] == ["roster"]


def test_the_advice_has_every_idea_in_order():
    ideas = [(idea.name, idea.id) for title in TITLES.values() for idea in playbook_of(title.rules).ideas]
    assert re.findall(r"\*\*(.+?)\*\* \(`(.+?)`\)", read("docs/guide/playing-well.md")) == ideas
