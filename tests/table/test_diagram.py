from dataclasses import replace

import pytest
from pygame import Surface

from game.cli import main
from game.core.match import Player
from game.core.registry import TITLES
from game.table.diagram import PAGE, Diagram
from game.ui.gfx.canvas import Canvas
from tests.matches import match_of, whole_match


def words_of(match, monkeypatch):
    canvas, words = Canvas(Surface((320, 180), 0, 32)), []
    monkeypatch.setattr(canvas, "text", lambda text, *_place, **_how: words.append(text))
    with canvas.frame():
        Diagram(match).draw(canvas, PAGE)
    return words


@pytest.mark.parametrize("game", TITLES)
def test_a_diagram_says_whose_move_it_is(game, monkeypatch):
    match = replace(whole_match(game), players=(Player("Ann"), Player("小明"))).undone()
    assert f"{match.players[match.side_to_move].name} to move" in words_of(match, monkeypatch)


def test_it_has_coordinates_and_calls_nobody_you(monkeypatch):
    words = words_of(match_of("singer d4 f6", players=(Player(), Player(level=3))), monkeypatch)
    assert {"Amber player to move", "Round 1 of 2 · After move 2", *"abcdefgh12345678"} <= set(words)


def test_a_diagram_cannot_be_a_gif(tmp_path, capsys):
    assert main(["render", "--diagram", "singer", str(tmp_path / "x.gif")]) == 1
    assert "must end in .png" in capsys.readouterr().err
