import pytest
from PIL import Image

from game.cli import COMMANDS
from game.core.registry import TITLES
from tools.release import Failure
from tools.release.executable import ROOT, BuildError
from tools.release.executable.contents import is_wanted, modules_of
from tools.release.executable.icons import write_icon
from tools.release.executable.packing import check_kernels, check_licences
from tools.release.inventory import check_complete
from tools.release.program import Program


def test_modules_that_are_imported_by_name_go_in():
    by_name = {f"game.cli.{command}" for command in (*COMMANDS, "menu")}
    parts = ("rules", "view.poster", "view.table", "engine", "ideas")
    by_name |= {f"{title.package}.{part}" for title in TITLES.values() for part in parts}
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


def test_the_libraries_of_an_app_for_macos_have_licences():
    binaries = ["Python.framework/Versions/3.11/Python", "python3.11/lib-dynload/_scproxy.cpython-311-darwin.so"]
    binaries += ["pygame/.dylibs/libSDL2_ttf-2.0.0.dylib", "PIL/.dylibs/libz.1.3.1.zlib-ng.dylib"]
    check_licences([], binaries)
    with pytest.raises(BuildError, match="crypto"):
        check_licences([], [*binaries, "libcrypto.3.dylib"])


@pytest.mark.parametrize("lost", ["game.ideas", "game/levels/journey/stops.jsonl", "game/assets/art/map.svg"])
def test_a_build_that_lacks_a_module_or_a_data_file_is_noticed(tmp_path, lost):
    sources = ["game/__init__.py", "game/ideas.py", "game/kernel.py"]
    for name in (*sources, "levels/journey/stops.jsonl", "assets/art/map.svg", "assets/locale/oddboard.po"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    packed = {"game", "game.ideas", "game/kernel.abi3.so", "game/levels/journey/stops.jsonl", "game/assets/art/map.svg"}
    check_complete(packed, tmp_path)
    with pytest.raises(Failure, match=f"lacks 1 .*: {lost}$"):
        check_complete(packed - {lost}, tmp_path)


def test_the_icon_for_macos_is_full_size_with_a_clear_margin(tmp_path):
    write_icon(tmp_path / "icon.icns")
    with Image.open(tmp_path / "icon.icns") as icon:
        icon.load()
        assert icon.size == (1024, 1024)
        assert icon.getchannel("A").getbbox() == pytest.approx((100, 100, 924, 924), abs=2)


def test_an_app_is_copied_whole_and_run_from_inside(tmp_path):
    inside = tmp_path / "Oddboard.app" / "Contents"
    for name in ("MacOS/oddboard", "Resources/icon.icns"):
        (inside / name).parent.mkdir(parents=True)
        (inside / name).touch()
    copy = Program.copy_of(inside.parent, tmp_path).file
    assert copy.is_file()
    assert not copy.is_relative_to(inside)
    assert (copy.parents[1] / "Resources" / "icon.icns").exists()
