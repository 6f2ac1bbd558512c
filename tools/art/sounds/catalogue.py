"""Every sound's name, and the function that makes it."""

import inspect
from collections.abc import Callable
from functools import partial
from types import ModuleType

from tools.art.sounds.dsp import Signal
from tools.art.sounds.effects import clock, konigsberg, rhombus, shared, singer, tune
from tools.art.sounds.loops import clockwork, disco, lounge, marimbas, waltz

Recipes = dict[str, Callable[[], Signal]]


def _effects(module: ModuleType, folder: str) -> Recipes:
    """Each public function in a module of effects makes the sound that it is named after."""
    return {
        folder + name.strip("_").replace("_", "-"): function
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


RECIPES: Recipes = {
    **_effects(shared, ""),
    **_effects(clock, "clock/"),
    **_effects(rhombus, "rhombus/"),
    **_effects(singer, "singer/"),
    **_effects(konigsberg, "konigsberg/"),
    **{
        f"singer/voice-{voice}/{note}": partial(tune.sing, voice, note)
        for voice in range(len(tune.VOICES))
        for note in range(len(tune.NOTES))
    },
    "music": lounge.compose,
    "clock/music": clockwork.compose,
    "rhombus/music": marimbas.compose,
    "singer/music": disco.compose,
    "konigsberg/music": waltz.compose,
}
