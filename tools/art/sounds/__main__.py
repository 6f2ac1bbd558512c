"""Write the sounds as Ogg Vorbis: all of them, or those whose names are given."""

import argparse

import soundfile

from game.core.resources import ASSETS
from tools.art.sounds import dsp
from tools.art.sounds.catalogue import RECIPES
from tools.art.sounds.dsp import Signal

COMPRESSION = 0.95  # about 60 kbit/s


def write(name: str, sound: Signal) -> None:
    path = ASSETS / "sounds" / f"{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", dsp.RATE, channels=2, compression_level=COMPRESSION) as file:
        # A second at a time, because the encoder keeps all that it is given on the stack.
        for start in range(0, sound.shape[1], dsp.RATE):
            file.write(sound[:, start : start + dsp.RATE].T)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a path under assets/sounds, without the suffix")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no sound is called {unknown[0]}")
    for name in names:
        dsp.reseed(name)
        write(name, RECIPES[name]())
        print(name)


if __name__ == "__main__":
    main()
