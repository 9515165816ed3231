import re
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from helpers import DOCS_EXAMPLES, FIRST_ANSWER, FIRST_LIGHT, PAGES, ROOT, saved

from game.cli import main
from game.optics.effects import EFFECTS
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.layout import CLASSES
from game.puzzle.xml.reader import parse
from game.puzzle.xml.repeats import Repeat
from game.rules.verification import verify
from game.ui.app.window import Window


@pytest.mark.parametrize("example", DOCS_EXAMPLES, ids=range(len(DOCS_EXAMPLES)))
def test_every_example_loads_and_its_solution_wins(example):
    puzzle = parse(example.encode(), Path("example.xml"))
    assert puzzle.pieces
    assert puzzle.solution is None or verify(puzzle) == []


def test_every_name_in_the_format_is_documented():
    reference = "".join(PAGES[ROOT / "docs" / f"{page}.md"] for page in ("format", "machinery", "solver"))
    written = set(re.findall(r"[a-z-]+", " ".join(re.findall(r"`([^`\n]+)`", reference))))
    elements = [Puzzle, Repeat, *CLASSES.values()]
    assert {name for element in elements for name in (element.tag, *element.attributes(), *EFFECTS)} - written == set()


def test_every_link_leads_somewhere():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", text)]
    assert [link for path, link in links if not (path.parent / link).exists()] == []


def test_every_command_that_is_shown_runs(tmp_path, monkeypatch):
    shown = [line for text in PAGES.values() for line in re.findall(r"^beamwright (.*)", text, re.M)]
    (tmp_path / "my-pack" / "harder").mkdir(parents=True)
    (manifest,) = re.findall(r"```xml\n(<pack.*?)```", PAGES[ROOT / "docs" / "designing.md"], re.S)
    (tmp_path / "my-pack" / "pack.xml").write_text(manifest)
    for name in ("one.xml", "harder/two.xml"):
        saved(tmp_path / "my-pack", FIRST_LIGHT + FIRST_ANSWER, name, 'tutorial="true"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Window, "run", lambda window: [window.frame(0.1) or time.sleep(0.01) for _ in range(50)])
    assert len(shown) > 5
    assert {line: main(line.split()) for line in shown} == dict.fromkeys(shown, 0)


def test_a_piece_can_be_added_as_the_page_says(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    shutil.copy(ROOT / "main.py", tmp_path)
    (code,) = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs" / "architecture.md"], re.S)
    pieces, catalog = (tmp_path / "game" / "puzzle" / "pieces" / name for name in ("plates.py", "catalog.py"))
    pieces.write_text(pieces.read_text() + "from game.geometry.outlines import CIRCLE\n" + textwrap.dedent(code))
    catalog.write_text(catalog.read_text() + "from game.puzzle.pieces.plates import Pillar\nPIECES += (Pillar,)")
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    path = saved(tmp_path, '<laser x="2" y="4"/><pillar x="16" y="9" allow="move"/><target x="16" y="14" radius="2"/>')
    for words in (["solve", path, "--write"], ["verify", path], ["render", path, "-o", "out.png", "--size", "160x100"]):
        assert subprocess.run([sys.executable, "main.py", *words], cwd=tmp_path).returncode == 0
    assert '<move piece="pillar-1"' in path.read_text()
