# PyInstaller runs this, under the toolchain's Python: pyinstaller oddboard.spec -- SCRIPT NAME VERSION
import sys
from pathlib import Path

from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, str(Path(SPECPATH).parents[2]))  # noqa: F821
from tools.release.executable import contents

del sys.path[0]

script, name, version = Path(sys.argv[1]), *sys.argv[2:]
stage = script.parent
analysis = Analysis(
    [str(script)],
    pathex=[str(stage)],
    datas=[*contents.data_of(stage), *collect_data_files("budoux", includes=["*.json", "models/zh-*.json"])],
    hiddenimports=contents.modules_of(stage),
    excludes=contents.UNUSED_MODULES,
    optimize=1,
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0])]
if sys.platform == "linux":
    binaries = contents.stored_plain(contents.stripped(binaries, stage / "stripped"))
# Inflating the modules is a sixth of the time that it takes to import them. PyInstaller has no option for this alone.
ZlibArchiveWriter._COMPRESSION_LEVEL = 0
code = (PYZ(analysis.pure), analysis.scripts)
if sys.platform == "darwin":
    # Without a console, or macOS would keep it in the background. Started from a terminal, it still has its streams.
    program = EXE(*code, exclude_binaries=True, name=name, console=False, upx=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name=name, upx=False),
        name=f"{name.capitalize()}.app",
        icon=str(stage / "icon.icns"),
        bundle_identifier=f"games.{name}",
        version=version,
        info_plist={"CFBundleVersion": version, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
else:
    EXE(
        *code,
        binaries,
        datas,
        name=name,
        icon=None if sys.platform == "linux" else str(stage / "icon.ico"),
        console=sys.platform != "win32",
        upx=False,
        cdict=dict.fromkeys(contents.COMPRESSED_KINDS, True),
    )
contents.write_list(stage, analysis.pure, binaries)
