"""Drafts for tests, and what they should equal."""

from dataclasses import replace

from game.editing.draft import Draft
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.reader import read_leniently
from game.puzzle.xml.references import linked


def draft_of(folder, text):
    path = folder / "draft.xml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Draft(path)


def afresh(draft):
    """The puzzle that the saved file reads as."""
    draft.flush()
    return read_leniently(draft.path.read_bytes(), draft.path).puzzle


def by_id(puzzle):
    return {thing.id: thing for thing in (*puzzle.pieces, *puzzle.areas, *puzzle.socket_sets, *puzzle.rails)}


def with_ids(contents, element):
    """An element of the draft, with the file's ids in place of labels."""

    def name(label):
        return contents.name_of(label) if label in contents.sites else label

    element = linked(element, lambda _, __, word: name(word))
    if isinstance(element, Chamber):
        element = replace(element, shown_as="")
    if isinstance(element, Piece) or element.tag in ("zone", "pit", "sockets", "rail"):
        element = replace(element, id=name(element.id), room=name(element.room))
    return element
