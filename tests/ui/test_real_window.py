"""The real program in a real window. A twin with no window is given the same input, and says what should be seen."""

import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pygame
import pytest
from PIL import Image, ImageChops

from game.core.match import Player
from game.titles.konigsberg.view.layout import PLACES
from tests.desktop import ROOT, SCREEN, Desktop, Program, bare_environment, wait_for
from tests.driver import Driver

QUICK = """{"speed": 3, "reduced_motion": true, "graphics": "software", "window": [160, 140, 1280, 720, false],
"assists_off": [["tutor"], ["tutor"]]}"""
"""The twin can match the picture only if the scenery stands still, and the same compositor draws it.

The tutor is off, since whether it questions a move depends on how long it has had to look.
"""
CLOCK = "clock 8,9,4,6,10,11,2,12,3,1,7,5"


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def driver():
    with closing(Driver(speed=3.0, reduced_motion=True)) as twin:
        yield twin


@pytest.fixture
def start(desktop, tmp_path):
    home, programs = tmp_path / "real home", []
    home.mkdir()
    (home / "settings.json").write_text(QUICK)

    def start(*arguments, **how):
        desktop.run("xdotool", "mousemove", 0, 0)
        programs.append(Program(desktop, home, *arguments, **how))
        return programs[-1]

    yield start
    for program in programs:
        program.process.kill()
        program.process.wait()


def wait_to_look_like(program, twin):
    """Below the captions, which come and go."""
    twin.settle()
    twin.tick(120)
    surface = twin.draw().surface
    expected = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    part = (0, round(twin.app.window.canvas.to_pixel((0, 100)).y), *surface.size)
    wait_for(lambda: program.area()[2:], surface.size)
    wait_for(lambda: ImageChops.difference(program.picture().crop(part), expected.crop(part)).getbbox(), None)


def test_a_match_is_played_by_mouse_and_keys(desktop, start, driver):
    program = start("play", "konigsberg")
    driver.play("konigsberg")
    wait_to_look_like(program, driver)
    for island in "ABFEIHH":
        program.click(PLACES[island])
        driver.click(PLACES[island])
    wait_for(program.games, ["konigsberg DABFEIH"])
    wait_to_look_like(program, driver)

    desktop.key("Tab", "Return", "Return")
    driver.key("tab", "return", "return")
    assert driver.table.match.round.ply == 2
    wait_for(program.games, [driver.record])

    desktop.key("z")
    desktop.type("/GJIFBED\r")
    driver.key("z")
    driver.type_move("GJIFBED")
    wait_for(program.games, ["konigsberg DABFEIH GJIFBED"])
    driver.until(lambda: driver.shows("Rematch"))
    driver.tick(400)
    wait_to_look_like(program, driver)


def test_moves_typed_very_fast_are_all_played(desktop, start):
    program = start("play", "rhombus")
    moves = "bT0,0 oL1,3 oL0,0 bT-1,1 oL0,4 rR-2,4 rR-2,6 rR1,3"
    desktop.type("".join(f"/{move}\r" for move in moves.split()))
    wait_for(program.games, [f"rhombus {moves}"])
    more = "bT-2,0 oL-2,6 oL-2,4"
    for move in more.split():
        desktop.type(f"/{move}\r", delay=0)
    wait_for(program.games, [f"rhombus {moves} {more}"])


def test_after_a_kill_the_match_continues_with_its_undo(desktop, start, driver):
    program = start("play", CLOCK)
    desktop.type("/3\r/12\r/pass\r")
    wait_for(program.games, [f"{CLOCK} 3 12 pass"])
    program.process.kill()
    assert program.ending()[0] == -signal.SIGKILL

    program = start()
    desktop.key("Return")
    driver.play(f"{CLOCK} 3 12 pass")
    driver.app.devices.pointing = False
    wait_to_look_like(program, driver)
    desktop.key("z", "z")
    wait_for(program.games, [f"{CLOCK} 3"])
    desktop.key("shift+z")
    wait_for(program.games, [f"{CLOCK} 3 12"])


@pytest.mark.parametrize("way", ["SIGTERM", "close", "SIGTERM while minimised"])
def test_it_ends_cleanly_while_a_bot_thinks(desktop, start, way):
    program = start("play", "singer", "--second", "8")
    desktop.type("/d3\r")
    wait_for(lambda: "".join(program.games())[:9], "singer d3")
    if "minimised" in way:
        desktop.run("xdotool", "windowminimize", "--sync", program.window)
    desktop.run("wmctrl", "-i", "-c", program.window) if way == "close" else program.process.terminate()
    assert program.ending() == (0, "")
    assert program.games()[0].startswith("singer d3")


def test_records_come_and_go_by_the_clipboard(desktop, start, driver):
    desktop.copy("# match\n# first: 小明\nkonigsberg DEFB\n")
    program = start()
    desktop.key("ctrl+v")
    wait_for(program.games, ["konigsberg DEFB"])
    # It is saved a moment before it is on the table.
    driver.play("konigsberg DEFB", players=(Player("小明"), Player()))
    # Ctrl+V was a key, which brings up the cursor.
    driver.app.devices.pointing = False
    wait_to_look_like(program, driver)
    desktop.copy("GF")
    desktop.key("slash", "ctrl+v", "Return")
    wait_for(program.games, ["konigsberg DEFB GF"])
    desktop.key("ctrl+c")
    wait_for(lambda: desktop.clipboard().splitlines()[-1:], ["konigsberg DEFB GF"])
    assert "# first: 小明" in desktop.clipboard()


def test_full_screen_from_a_maximised_window_and_back_gives_the_same_window(desktop, start, driver):
    program = start("play", "konigsberg")
    driver.play("konigsberg")
    first = program.area()
    for area in ((0, 0, *SCREEN), first):
        desktop.key("alt+Return")
        wait_for(program.area, area)
    program.manage("-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: program.area()[::2], (0, SCREEN[0]))
    for area in ((0, 0, *SCREEN), program.area()):
        desktop.key("F11")
        wait_for(program.area, area)
        driver.resize(area[2:])
        wait_to_look_like(program, driver)
    program.manage("-b", "remove,maximized_vert,maximized_horz")
    wait_for(program.area, first)


def test_the_window_opens_again_as_it_was_closed(desktop, start):
    def reopened(program):
        desktop.run("wmctrl", "-i", "-c", program.window)
        assert program.ending() == (0, "")
        return start()

    program = start()
    program.manage("-e", "0,150,90,900,640")
    wait_for(lambda: program.area()[2:], (900, 640))
    chosen = program.area()
    program = reopened(program)
    wait_for(program.area, chosen)

    program.manage("-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: program.area()[::2], (0, SCREEN[0]))
    maximised = program.area()
    program = reopened(program)
    wait_for(program.area, maximised)
    program.manage("-b", "remove,maximized_vert,maximized_horz")
    wait_for(program.area, chosen)

    desktop.key("F11")
    wait_for(program.area, (0, 0, *SCREEN))
    program = reopened(program)
    wait_for(program.area, (0, 0, *SCREEN))
    desktop.key("F11")
    wait_for(program.area, chosen)


# X's own key codes, which name a place on the keyboard: 37 is Ctrl, 50 Shift and 108 AltGr.
@pytest.mark.parametrize(
    ("layout", "pass_key", "undo", "slash"),
    [("ru", "33", "52", "61"), ("de", "33", "29", "50+16"), ("fr", "33", "25", "50+60")],
)
def test_the_keys_work_on_other_layouts(desktop, start, driver, request, layout, pass_key, undo, slash):
    # The server gives xdotool's keyboard the default layout when it is first used.
    desktop.key("50")
    request.addfinalizer(lambda: desktop.run("setxkbmap", "us"))
    desktop.run("setxkbmap", layout)
    desktop.copy("12")
    program = start("play", f"{CLOCK} 3")
    desktop.key(f"37+{pass_key}", f"108+{pass_key}", slash, "37+55", "Return")
    wait_for(program.games, [f"{CLOCK} 3 12"])
    driver.play(f"{CLOCK} 3")
    driver.type_move("12")
    wait_to_look_like(program, driver)
    desktop.key(pass_key)
    wait_for(program.games, [f"{CLOCK} 3 12 pass"])
    desktop.key(undo)
    wait_for(program.games, [f"{CLOCK} 3 12"])


def test_resizing_in_mid_animation_changes_only_the_size(desktop, start, driver):
    program = start("play", "konigsberg")
    desktop.type("/DABCGJFEHI\r")
    wait_for(program.games, ["konigsberg DABCGJFEHI"])
    for width in range(1280, 600, -40):
        desktop.run("xdotool", "windowsize", program.window, width, 800)
    driver.resize((640, 800))
    driver.play("konigsberg")
    driver.type_move("DABCGJFEHI")
    wait_to_look_like(program, driver)

    # This walk ends in a shot, so its last island is chosen once to go, and again to go anyway.
    walk = "GF"
    for island in "FFF":
        program.click(driver.app.window.canvas.to_pixel(PLACES[island]))
    wait_for(program.games, [f"konigsberg DABCGJFEHI {walk}"])


def test_it_plays_under_a_chinese_path_from_another_folder_with_no_audio_device(desktop, start, driver, tmp_path):
    root = tmp_path / "我的 遊戲" / "奇 弈"
    for folder in ("game", "assets", "levels"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.c"))
    shutil.copy(ROOT / "main.py", root)
    home = root.parent / "存 檔"
    home.mkdir()
    (home / "settings.json").write_text(QUICK)
    program = start(
        "--lang", "zh-Hant", "play", "konigsberg", root=root, cwd="/", ODDBOARD_HOME=str(home), SDL_AUDIODRIVER="none"
    )
    program.home = home
    desktop.type("/DEFB\r")
    wait_for(program.games, ["konigsberg DEFB"])
    driver.app.change_settings(language="zh-Hant")
    driver.play("konigsberg")
    driver.type_move("DEFB")
    wait_to_look_like(program, driver)
    program.process.terminate()
    assert program.ending() == (0, "")


def with_no_display(*arguments):
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.run(command, env=bare_environment(), capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display")
def test_with_no_display_one_line_says_so():
    ended = with_no_display()
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr == "Oddboard cannot open its window, because there is no display.\n"


def test_render_needs_no_display(tmp_path):
    ended = with_no_display("render", "konigsberg DEFB", tmp_path / "table.png")
    assert (ended.returncode, ended.stderr) == (0, "")
    with Image.open(tmp_path / "table.png") as picture:
        assert picture.size == (1280, 720)
