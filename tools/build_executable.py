"""Pack Oddboard into one file, or an .app on macOS, that needs no Python: uv run tools/build_executable.py"""

import argparse
import platform
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.release.executable import ROOT, BuildError
from tools.release.executable.packing import build, glibc_needed
from tools.release.executable.toolchains import TOOLCHAINS

MOST_MEGABYTES = 45


def default_toolchain() -> str:
    can_be_portable = (platform.system(), platform.machine()) == ("Linux", "x86_64") and shutil.which("micromamba")
    return "portable" if can_be_portable else "native"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "toolchain",
        nargs="?",
        choices=TOOLCHAINS,
        default=default_toolchain(),
        help="native: this Python. portable: for older Linux, and the default where micromamba is installed. "
        "windows: on Linux, with micromamba, wine and mingw-w64",
    )
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", metavar="FOLDER", help="where the file goes")
    options = parser.parse_args()
    toolchain = TOOLCHAINS[options.toolchain]
    print(f"Building with the {toolchain.name} toolchain", flush=True)
    try:
        executable = build(toolchain, options.dist)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    if executable.is_dir():
        print(f"{executable}: kernels compiled")
        return 0
    megabytes = executable.stat().st_size / 1e6
    print(f"{executable}: {megabytes:.1f} MB, kernels compiled")
    if platform.system() == "Linux" and not toolchain.suffix:
        print(f"It needs glibc {glibc_needed(executable, toolchain)} or later")
    if megabytes >= MOST_MEGABYTES:
        print(f"It should be under {MOST_MEGABYTES} MB.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
