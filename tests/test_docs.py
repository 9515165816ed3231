import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DOCS_EXAMPLES, FIRST_ANSWER, FIRST_LIGHT, PAGES, ROOT, saved
from waiting import wait_until

from game.cli import main
from game.optics.effects import EFFECTS
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.grammar import CLASSES
from game.puzzle.xml.reader import parse
from game.puzzle.xml.repeats import Repeat
from game.rules.verification import verify
from game.ui.app.loading import Loading
from game.ui.app.window import Window


@pytest.mark.parametrize("example", DOCS_EXAMPLES, ids=range(len(DOCS_EXAMPLES)))
def test_every_example_loads_and_its_solution_wins(example):
    puzzle = parse(example.encode(), Path("example.xml"))
    assert puzzle.pieces
    assert puzzle.solution is None or verify(puzzle) == []


def test_every_name_in_the_format_is_documented():
    reference = "".join(PAGES[ROOT / "docs" / f"{page}.md"] for page in ("format", "machinery", "analysis"))
    written = set(re.findall(r"[a-z-]+", " ".join(re.findall(r"`([^`\n]+)`", reference))))
    elements = [Puzzle, Repeat, *CLASSES.values()]
    assert {name for element in elements for name in (element.tag, *element.attributes(), *EFFECTS)} - written == set()


def test_every_link_leads_somewhere():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", text)]
    assert [link for path, link in links if not (path.parent / link).exists()] == []


def run_briefly(window):
    wait_until(lambda: not isinstance(window.screen, Loading), meanwhile=lambda: window.frame(0.01))
    for _ in range(10):
        window.frame(0.1)


def test_every_command_that_is_shown_runs(tmp_path, monkeypatch):
    shown = [line for text in PAGES.values() for line in re.findall(r"^beamwright (.*)", text, re.M)]
    (tmp_path / "my-pack" / "harder").mkdir(parents=True)
    (manifest,) = re.findall(r"```xml\n(<pack.*?)```", PAGES[ROOT / "docs" / "designing.md"], re.S)
    (tmp_path / "my-pack" / "pack.xml").write_text(manifest)
    for name in ("one.xml", "harder/two.xml"):
        saved(tmp_path / "my-pack", FIRST_LIGHT + FIRST_ANSWER, name, 'tutorial="true"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Window, "run", run_briefly)
    assert len(shown) > 5
    assert {line: main(line.split()) for line in shown} == dict.fromkeys(shown, 0)


def test_the_manuals_new_piece_is_played_saved_drawn_edited_and_solved(tmp_path, monkeypatch):
    """In a copy of the game that has the manual's files added, and none changed."""
    for folder in ("game", "assets"):
        # The compiled kernels come along. Uncompiled, those that light a room would take minutes.
        # Files that another test's process is writing do not.
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc*", "*.tmp"))
    files = re.findall(r"```python\n# (game/\S+)\n(.*?)```", PAGES[ROOT / "docs" / "architecture.md"], re.S)
    for name, code in files:
        with (tmp_path / name).open("x") as file:
            file.write(code)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(ROOT / "tests")]))
    done = subprocess.run([sys.executable, ROOT / "tests" / "toggle_trial.py"], cwd=tmp_path, capture_output=True)
    assert (len(files), done.returncode) == (3, 0), done.stderr.decode()


def test_every_path_that_the_architecture_names_exists():
    page = PAGES[ROOT / "docs" / "architecture.md"]
    paths = re.findall(r"`([a-z_]+/[a-z_/.]*)`", re.sub(r"```.*?```", "", page, flags=re.S))
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / "game" / path).exists() and not (ROOT / path).exists()] == []
