"""Storing a solution."""

from pathlib import Path

from game.editing.text.source import Source
from game.puzzle.xml.parsing import Node, tag_of

_START_TAG = "<solution>"


def solution_in(source: Source) -> Node | None:
    return next((node for node in source.root.iterchildren("*") if tag_of(node) == "solution"), None)


def store_solution(source: Source, xml: str) -> None:
    """The comments in the solution that it replaces stay, at the top of the new one."""
    stored = solution_in(source)
    if stored is None:
        source.append(source.root, xml)
        return
    comments = "".join(f"\n  {comment}" for comment in source.comments_in(stored))
    source.replace(stored, _START_TAG + comments + xml.removeprefix(_START_TAG))


def with_solution(data: bytes, path: Path, xml: str) -> bytes:
    """A file's bytes with this solution in them. Raises PuzzleError."""
    source = Source(data, path)
    store_solution(source, xml)
    return source.data
