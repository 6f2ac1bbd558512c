import pytest


@pytest.mark.parametrize(
    ("label", "field", "before", "step", "after"),
    [
        ("Music", "music_volume", 0.0, -1, 0.0),
        ("Music", "music_volume", 0.25, 1, 0.3),
        ("Effects", "effects_volume", 0.8, -1, 0.7),
        ("Effects", "effects_volume", 1.0, 1, 1.0),
        ("Animation speed", "speed", 2.5, -1, 2.0),
    ],
)
def test_an_amount_goes_to_the_next_step_and_stops_at_the_ends(driver, label, field, before, step, after):
    driver.app.change_settings(**{field: before})
    scene = driver.open(driver.app.routes.settings())
    next(widget for widget in scene.widgets() if widget.label == label).nudge(step)
    assert getattr(driver.app.settings, field) == after
