"""A tour of every screen and dialog, each in its fullest states. To see it as contact sheets:

python -m tests.contact_sheets FOLDER
"""

from contextlib import closing

from game.core import language
from tests.driver import Driver
from tests.tour import (
    coach,
    editor,
    fair_matches,
    journey,
    learning,
    library,
    maps,
    menus,
    party,
    people,
    results,
    setting_up,
    study,
    tables,
)
from tests.tour.staging import Staged

LEGS = {
    "menus": menus.menus,
    "setting_up": setting_up.setting_up,
    "fair_matches": fair_matches.fair_matches,
    "tables": tables.tables,
    "results": results.results,
    "party": party.party,
    "learning": learning.learning,
    "rule_book": learning.rule_book,
    "library": library.library,
    "study": study.study,
    "coach": coach.coach,
    "maps": maps.maps,
    "journey": journey.journey,
    "people": people.people,
    "editor": editor.editor,
}


def tour(leg, spoken):
    """Yields the driver and a name at each stop of that leg. The screen is still, and not yet drawn."""
    language.switch(spoken)
    with closing(Driver(reduced_motion=True, language=spoken, worker=Staged(threaded=False))) as driver:
        for name in LEGS[leg](driver):
            if driver.table:
                driver.board.skip()
                driver.board.effects.clear()
            driver.tick(10)
            if driver.app.toasts.waiting:
                driver.tick(6)
            yield driver, name
