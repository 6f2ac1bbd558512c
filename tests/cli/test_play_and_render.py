import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from game.cli import main
from game.club.person import FIRST
from game.core.match import Player
from game.core.registry import TITLES
from game.scenes.play.match_scene import MatchScene
from game.table.pictures import GIF_SIZE
from game.table.plates import PLATES
from game.ui import loop
from game.ui.gfx.theme import SHEET, SIDE_COLOURS

DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"


@pytest.fixture
def opened(monkeypatch):
    """The match that is on the table after a few ticks."""
    matches = []

    def run(app, after_first_picture):
        for _tick in range(20):
            app.update()
        matches.extend(scene.match for scene in app.scenes[-1:] if isinstance(scene, MatchScene))

    monkeypatch.setattr(loop, "run", run)
    return matches


def test_play_opens_the_record_with_its_seats(opened):
    assert main(["play", f"{DEAL} 5", "--first", "3"]) == 0
    assert (opened[0].round.ply, opened[0].players) == (1, (Player(level=3), Player(person=FIRST)))


@pytest.mark.parametrize("game", TITLES)
def test_play_starts_a_bare_game(opened, game):
    assert main(["play", game]) == 0
    assert (opened[0].rules.id, opened[0].round.ply) == (game, 0)


@pytest.mark.parametrize(("record", "for_star"), [("clock", True), (DEAL, False), ("konigsberg DE GJ", False)])
def test_only_a_bare_game_is_played_for_a_star(opened, record, for_star):
    assert main(["play", record, "--second", "7"]) == 0
    assert opened[0].for_star is for_star


def test_play_opens_a_file(opened, tmp_path):
    file = tmp_path / "shared"
    file.write_text("# match\n# first: Ann\n# second: Bo\nkonigsberg DEFB\n", encoding="utf-16")
    assert main(["play", str(file), "--second", "2"]) == 0
    assert opened[0].players == (Player("Ann"), Player(level=2))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", f"{DEAL} 5 5"], "Move 2 (5)"),
        (["play", "missing.txt"], "missing.txt"),
        (["render", "clock", "x.png"], "needs a set-up"),
        (["render", DEAL, "x.jpg"], ".png or .gif"),
        (["render", DEAL, "no/such/x.png"], "Cannot write"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.glob("x.*"))


def test_a_gif_ends_on_the_table_that_the_png_shows(tmp_path):
    for name in ("x.png", "x.GIF"):
        assert main(["render", f"{DEAL} 5 3", str(tmp_path / name)]) == 0
    with Image.open(tmp_path / "x.png") as png, Image.open(tmp_path / "x.GIF") as gif:
        table = png.convert("RGB").resize(GIF_SIZE)
        errors = []
        for frame in (0, gif.n_frames - 1):
            gif.seek(frame)
            errors.append(max(ImageStat.Stat(ImageChops.difference(table, gif.convert("RGB"))).mean))
    assert errors[1] < errors[0] / 2


@pytest.mark.parametrize("record", [DEAL, "rhombus"])
def test_a_gif_keeps_the_colours_of_small_things(tmp_path, record):
    assert main(["render", record, str(tmp_path / "x.gif")]) == 0
    with Image.open(tmp_path / "x.gif") as gif:
        for plate, colour in zip(PLATES, SIDE_COLOURS, strict=True):
            sign = ((plate.left + 27) * gif.width / SHEET.width, (plate.centery + 3) * gif.height / SHEET.height)
            assert gif.convert("RGB").getpixel(sign) == pytest.approx(ImageColor.getrgb(colour), abs=16)
