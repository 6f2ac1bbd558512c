"""Stops of the tour: setting up a position."""

from game.core.record import read_record
from tests.driver import PAD
from tests.tour.staging import visit

POSITIONS = (
    "clock 4,3,7,11,5,10,12,0,0,2,0,0;1;7",
    "rhombus bT0,0 oL0,0 rR0,0 bT-1,-3 oL2,0 bT2,0 rR2,0",
    "singer d4f6c1e8a3h5/h4+h4h2b7/b2+a8g3/2-3/second",
    "konigsberg BG/AB,BF,CB,DA,ED,EH,FE,FI,GC,HI,IJ,JG/AE/second",
)


def editor(driver):
    for record in POSITIONS:
        played = read_record(record)
        state = visit(driver, driver.app.routes.editor(played, bool)).state
        yield f"{played.rules.id}, editor"
        if played.rules.id in ("rhombus", "singer"):
            driver.app.devices.current = PAD
            if played.rules.id == "rhombus":
                state.change(state.draft.settings()[2].choose(0))
            else:
                state.change(state.draft.without(state.draft.stage.pillars[0]))
            yield f"{played.rules.id}, an inconsistent position"
    state.change(state.draft.cleared())
    driver.key("escape")
    yield "leaving the editor"
