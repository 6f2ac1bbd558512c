import subprocess
import sys

SHOW_THE_MENU = """
import sys
from game.app import launch

def show(app, after_first_picture):
    app.draw()
    print(*sys.modules)

launch.loop.run = show
launch.launch("en")
"""
LOADED_LATER = (
    *("game.app.factory", "game.table.view", "game.analysis", "game.learn", "game.bots.worker", "game.club.party"),
    *("pymunk", "budoux", "PIL"),
)


def test_the_menu_is_drawn_before_the_other_screens_and_the_heavy_libraries_are_imported():
    shown = subprocess.run([sys.executable, "-c", SHOW_THE_MENU], capture_output=True, text=True, check=True)
    loaded = set(shown.stdout.split())
    assert "game.titles.singer.view.poster" in loaded
    assert not loaded.intersection(LOADED_LATER)


def test_the_first_screen_leads_to_the_others(driver):
    driver.app.quit()
    driver.app.push(driver.app.first_screen())
    driver.choose("More")
    driver.choose("Settings")
    assert type(driver.app.scene) is type(driver.app.routes.settings())
