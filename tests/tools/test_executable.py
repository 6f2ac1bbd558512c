import pytest

from game.cli import COMMANDS
from game.core.registry import TITLES
from tools.release.executable import ROOT, BuildError
from tools.release.executable.contents import is_wanted, modules_of
from tools.release.executable.packing import check_kernels, check_licences


def test_modules_that_are_imported_by_name_go_in():
    by_name = {f"game.cli.{command}" for command in (*COMMANDS, "menu")}
    by_name |= {f"{title.package}.{part}" for title in TITLES.values() for part in ("rules", "view", "engine")}
    assert by_name <= set(modules_of(ROOT))


def test_the_systems_own_runtime_stays_out():
    assert not any(map(is_wanted, ("libstdc++.so.6", "libgcc_s.so.1", "ucrtbase.dll")))
    assert all(map(is_wanted, ("libSDL2-2.0.so.0", "VCRUNTIME140.dll", "game/assets/locale/oddboard.mo")))


def test_one_uncompiled_kernel_stops_the_build(tmp_path):
    (tmp_path / "game").mkdir()
    for name in ("fast", "slow"):
        (tmp_path / "game" / f"{name}.pxd").touch()
    check_kernels(tmp_path, ["game/fast.cpython-311-darwin.so", "game/slow.pyd"])
    with pytest.raises(BuildError, match=r"not compiled: game/slow\."):
        check_kernels(tmp_path, ["game/fast.so", "game/slow.py"])


def test_anything_without_a_licence_stops_the_build():
    modules = ["json.decoder", "game.cli", "PIL.Image"]
    binaries = ["_sqlite3.pyd", "pygame/SDL2.dll", "libFLAC-e7.so.14", "game/search/kernel.so", "pygame/base.so"]
    check_licences(modules, binaries)
    with pytest.raises(BuildError, match=r"no licence for: numpy, ssl\.so\.3$"):
        check_licences([*modules, "numpy.fft"], [*binaries, "pillow.libs/libssl.so.3"])
