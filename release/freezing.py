"""Gathering Python, the libraries, the game and its kernels into one folder, with PyInstaller."""

import pkgutil
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path
from typing import Any

import PyInstaller.__main__

import game
from game.geometry.jit.caching import SHIPPED
from game.resources import ASSETS, PUZZLES
from release.dependencies import unneeded_modules
from release.icons import write_icon
from release.kernels import COMPILED
from release.notices import NOTICES_FILE, notices_for
from release.places import GAME_FOLDER, RELEASE, ROOT, WORK
from release.start import COMMAND_PROGRAM, WINDOW_PROGRAM

_Entry = tuple[str, str, str]  # its name in the build, its source, and its kind

_FROZEN = WORK / "frozen"
_APP = "Beamwright.app"
_IMPORTED_FROM_C = ("numba._devicearray",)
_UNUSED_MODULES = (
    *("_hashlib", "_ssl", "ssl"),  # OpenSSL. Python has the hashes that the game needs built in.
    *("_uuid", "asyncio", "xmlrpc", "curses", "readline", "sqlite3", "tkinter", "pydoc_data"),
    *("numba.cuda", "numba.tests", "numpy.f2py", "numpy.distutils"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify"),
    *("cffi", "pycparser"),  # pymunk needs only the compiled part
    "pygame_gui",  # only its fonts are used
)
_UNUSED_FILES = (
    # Every system has its own, and a graphics driver may need newer ones than the build's.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*", "ucrtbase.dll", "api-ms-win-*.dll"),
    "freesansbold.ttf",
    # These would be a sixth of the archive. The regular weight stands in.
    *("notosansjp-bold.*", "notosanskr-bold.*", "notosanssc-bold.*"),
    *("omppool.*", "tbbpool.*", "libgomp*", "libomp*", "libtbb*", "vcomp*", "tbb*.dll"),  # for parallel kernels
)
# Linux's copies come with symbols for debuggers. Not all can be stripped: it breaks some that a wheel has renamed.
_STRIPPED = (
    *("libpython*", "python3*/lib-dynload/*.so", "*.cpython-*.so"),
    *("llvmlite/**/*.so", "fontTools/**/*.so", "pymunk/*.so", "regex/*.so"),
)


def freeze() -> None:
    """Into `GAME_FOLDER`."""
    folders = ["--workpath", str(WORK / "pyinstaller"), "--distpath", str(_FROZEN)]
    PyInstaller.__main__.run([str(RELEASE / "beamwright.spec"), *folders, "--noconfirm", "--log-level", "ERROR"])
    if GAME_FOLDER.exists():
        shutil.rmtree(GAME_FOLDER)
    if sys.platform == "darwin":
        GAME_FOLDER.mkdir(parents=True)
        shutil.move(_FROZEN / _APP, GAME_FOLDER)
        (GAME_FOLDER / "beamwright").symlink_to(Path(_APP, "Contents", "MacOS", COMMAND_PROGRAM))
    else:
        GAME_FOLDER.parent.mkdir(exist_ok=True)
        shutil.move(_FROZEN / "beamwright", GAME_FOLDER)
    shutil.copy(WORK / NOTICES_FILE, GAME_FOLDER)
    if sys.platform == "linux":
        _finish_for_linux()


def _finish_for_linux() -> None:
    shutil.copytree(RELEASE / "linux", GAME_FOLDER, dirs_exist_ok=True)
    libraries = [file for pattern in _STRIPPED for file in GAME_FOLDER.glob(f"_internal/{pattern}")]
    subprocess.run(["strip", *libraries], check=True)


def assemble() -> None:
    """PyInstaller calls this. Making each of its objects does that step of the work."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.osx import BUNDLE

    found = _analysis()
    files = [entry for entry in _without_twins(found.binaries) + found.datas if not _is_unused(Path(entry[0]))]
    (WORK / NOTICES_FILE).write_text(notices_for([Path(name) for name, _, _ in files]), encoding="utf-8")

    icon = write_icon(WORK)
    code = PYZ(found.pure)

    def program(name: str, console: bool) -> Any:
        return EXE(code, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)

    programs = [program(COMMAND_PROGRAM, console=True)]
    if sys.platform != "linux":
        programs.append(program(WINDOW_PROGRAM, console=False))
    folder = COLLECT(*programs, files, name="beamwright", upx=False)
    if sys.platform == "darwin":
        about = {"CFBundleExecutable": WINDOW_PROGRAM, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
        BUNDLE(folder, name=_APP, icon=icon, version=game.__version__, info_plist=about)


def _analysis() -> Any:
    from PyInstaller.building.build_main import Analysis

    # The game finds its commands, pieces and sentences by listing its packages.
    own_modules = [entry.name for entry in pkgutil.walk_packages(game.__path__, "game.")]
    return Analysis(
        [str(RELEASE / "start.py")],
        pathex=[str(ROOT)],
        hiddenimports=[*own_modules, *_IMPORTED_FROM_C],
        excludes=[*_UNUSED_MODULES, *unneeded_modules()],
        datas=[(str(source), str(folder)) for source, folder in _data()],
        # Modules stay files. Two programs can then share them, and a player can replace those that are under the LGPL.
        noarchive=True,
    )


def _data() -> list[tuple[Path, Path]]:
    """Files and folders, each with where it goes. The game's own lie as they do in a wheel."""
    pygame_gui = Path(str(metadata.distribution("pygame_gui").locate_file("pygame_gui")))
    fonts = [font for weight in ("Regular", "Bold") for font in pygame_gui.glob(f"data/NotoSans*-{weight}.*")]
    return [
        (PUZZLES, Path("game/puzzles")),
        (ASSETS, Path("game/assets")),
        (COMPILED, SHIPPED.resolve().relative_to(ROOT)),
        (pygame_gui / "__init__.py", Path("pygame_gui")),  # the game finds the fonts by it
        *((font, Path("pygame_gui/data")) for font in fonts),
    ]


def _without_twins(binaries: list[_Entry]) -> list[_Entry]:
    """On Windows, a package's libraries are found both in its folder, where it looks for them, and again at the top."""
    in_folders = {Path(source) for name, source, _ in binaries if len(Path(name).parts) > 1}
    return [
        (name, source, kind)
        for name, source, kind in binaries
        if len(Path(name).parts) > 1 or Path(source) not in in_folders
    ]


def _is_unused(file: Path) -> bool:
    return any(fnmatch(file.name.lower(), pattern) for pattern in _UNUSED_FILES)
