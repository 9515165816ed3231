import re
from pathlib import Path

import pytest
from helpers import DOCS_EXAMPLES, PAGES, ROOT

from game.optics.effects import EFFECTS
from game.puzzle.layout import CLASSES
from game.puzzle.model import Puzzle
from game.puzzle.reader import parse
from game.puzzle.repeats import Repeat
from game.rules.replay import verify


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
