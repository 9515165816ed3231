"""The parts of the build that can be tried without making one. `.ci/run` makes one, and tries that."""

import os
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest
from helpers import ROOT

from release import archives, start
from release.dependencies import needed_distributions, unneeded_modules
from release.errors import ReleaseError
from release.notices import known_libraries, libraries_in
from release.processors import PROCESSORS, best_processor

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="nothing is compiled")
def test_the_rehearsal_runs_every_kernel_and_a_copy_of_the_game_compiles_none(tmp_path):
    for folder in ("game", "assets", "puzzles"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shipped = tmp_path / "game" / "geometry" / "jit" / "shipped"
    shipped.mkdir()
    subprocess.run([sys.executable, "-m", "release.rehearsal", shipped], cwd=ROOT, check=True)

    # A build has no source, so it must not matter what that says.
    with (tmp_path / "game" / "geometry" / "jit" / "records.py").open("a") as source:
        source.write("# changed\n")
    script = """
from game.geometry.jit import caching
from game.solver import warming
assert caching.SHIPPED.is_dir() and warming.is_compiled()
caching.KernelCache.save_overload = None
warming.warm_up()
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.skipif(len(PROCESSORS) == 1, reason="only x86 has kernels for several processors")
@pytest.mark.parametrize(
    ("lacking", "chosen"), [("", "x86-64-v3"), ("avx2", "x86-64-v2"), ("fma", "x86-64-v2"), ("sse4.2", None)]
)
def test_a_machine_gets_the_best_kernels_that_it_can_run(lacking, chosen):
    assert best_processor({name: name != lacking for name in PROCESSORS["x86-64-v3"]}) == chosen


def test_a_program_with_no_terminal_shows_why_it_failed(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("pygame.display.message_box", lambda title, words, **_: shown.append(words))
    monkeypatch.setattr(sys, "stderr", sys.stderr)
    (tmp_path / "dropped.xml").write_text('<puzzle format="1"><lazer/></puzzle>')
    assert start.run_window([str(tmp_path / "dropped.xml")]) == 2
    (words,) = shown
    assert "dropped.xml" in words
    assert "lazer" in words


def test_the_tools_of_development_stay_out():
    assert {"numba", "llvmlite", "cffi"} <= set(needed_distributions())
    assert {"pytest", "PIL"} <= set(unneeded_modules())
    assert {"game", "pygame", "_cffi_backend", "pysolvers"}.isdisjoint(unneeded_modules())


def test_every_notice_is_used_and_every_library_has_one():
    libraries = known_libraries()
    used = {name for library in libraries for name in library.texts}
    assert {*used, "python"} == {file.stem for file in (ROOT / "release" / "licences").glob("*.txt")}
    assert all(library.notice() for library in libraries)


@pytest.mark.parametrize("name", ["libnew-1a2b.so.3.1", "New.DLL", "libnew.1.dylib", "New-Bold.otf"])
def test_a_library_or_font_with_no_notice_stops_the_build(name):
    known = [Path("libFLAC-e7027ec5.so.14.0.0"), Path("_json.cpython-311-x86_64-linux-gnu.so"), Path("_json.pyd")]
    assert [library.name for library in libraries_in(known)] == ["FLAC"]
    with pytest.raises(ReleaseError, match=name):
        libraries_in([*known, Path(name)])


@pytest.fixture
def game_folder(tmp_path):
    folder = tmp_path / "game"
    (folder / "inner").mkdir(parents=True)
    (folder / "inner" / "noise").write_bytes(random.Random(0).randbytes(50_000))
    return folder


@pytest.mark.parametrize(("name", "write"), [("game.zip", archives.write_zip), ("game.tar.xz", archives.write_tar)])
def test_an_archive_unpacks_to_one_folder(name, write, game_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "_XZ_PART_BYTES", 20_000)
    write(game_folder, tmp_path / name)
    shutil.unpack_archive(tmp_path / name, tmp_path / "out")
    assert (tmp_path / "out/game/inner/noise").read_bytes() == (game_folder / "inner/noise").read_bytes()


def test_an_archive_that_is_too_big_is_refused(game_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 40_000)
    with pytest.raises(ReleaseError, match="at most"):
        archives.pack(game_folder)
    assert list(tmp_path.iterdir()) == [game_folder]


@linux_only
@pytest.mark.parametrize("from_the_menu", [False, True])
def test_the_desktop_entry_starts_the_game_beside_it(from_the_menu, tmp_path):
    folder = shutil.copytree(ROOT / "release" / "linux", tmp_path / "it's $my 100% * game")
    shutil.copytree(ROOT / "assets", folder / "_internal" / "game" / "assets")
    (folder / "beamwright").write_text("#!/bin/sh\necho started")
    (folder / "beamwright").chmod(0o755)
    entry = folder / "beamwright.desktop"
    if from_the_menu:
        subprocess.run([folder / "add-to-menu.sh"], check=True)
        entry = Path(os.environ["XDG_DATA_HOME"], "applications", entry.name)

    (line,) = [line for line in entry.read_text().splitlines() if line.startswith("Exec=")]
    words = shlex.split(line.removeprefix("Exec=").replace("\\\\", "\\").replace("\\$", "$"))
    command = [str(entry) if word == "%k" else word.replace("%%", "%") for word in words]
    assert subprocess.check_output(command, text=True) == "started\n"
