import pytest
from pygame import FRect

from game.ui.scene import Scene

NOTICE = "The record is on the clipboard"


class Page(Scene):
    def __init__(self, ui, lines):
        super().__init__(ui)
        self.lines = lines

    def draw(self, canvas):
        super().draw(canvas)
        for at in self.lines:
            canvas.text("What the player is reading", at)


@pytest.mark.parametrize("taken", [[], [640], [640, 1100], [640, 1100, 180]])
def test_a_toast_keeps_clear_of_the_screens_text(driver, taken):
    driver.open(Page(driver.app.ui, [(x, 24) for x in taken]))
    driver.tick(30)
    driver.app.toasts.show(NOTICE)
    reading = [written.rect for written in driver.draw().written if "reading" in written.text]
    card = driver.app.toasts.card
    assert len(reading) == len(taken)
    assert card.collidelistall(reading) == []
    assert taken or card.midtop == (640, 6)


def test_a_toast_moves_for_new_text_and_does_not_move_back(driver):
    page = driver.open(Page(driver.app.ui, []))
    driver.tick(30)
    driver.app.toasts.show(NOTICE)
    places = []
    for page.lines in ([], [(640, 24)], []):
        driver.draw()
        places.append(driver.app.toasts.card.center)
    assert places[0] != places[1] == places[2]


def test_a_toast_hides_a_few_letters_sooner_than_a_sentence(driver):
    toasts = driver.app.toasts
    toasts.show(NOTICE)
    sentences = [FRect(x, y, 300, 24) for x, y in ((490, 12), (10, 12), (490, 684))]
    letters = [FRect(x, 12, 12, 24) for x in (1100, 1150, 1200)]
    toasts.draw(driver.draw(), sentences + letters)
    assert toasts.card.topright == (1274, 6)
