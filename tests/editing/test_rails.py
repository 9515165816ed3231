"""Editing rails that pieces share."""

from functools import partial

import pytest
from drafting import draft_of
from helpers import document

from game.editing.commands import pasting, placing, removing, settings
from game.editing.commands.grips import grips_of
from game.editing.commands.moving import Motion, MovingThings
from game.puzzle.pieces.plates import Mirror
from game.puzzle.xml.reader import parse


@pytest.fixture
def draft(tmp_path):
    rider = '<mirror id="m" x="21" y="9" allow="move" on-rail="ring"/>'
    return draft_of(tmp_path, document(f'<rail id="ring" x="16" y="9" radius="5"/>{rider}<mirror id="n" x="3" y="9"/>'))


def after(draft, command, *arguments):
    """Where the pieces on rails are in the file, which must load."""
    draft.change(partial(command, *arguments))
    pieces = parse(draft.source.data, draft.path).pieces
    return [(round(piece.x, 2), round(piece.y, 2)) for piece in pieces if piece.rail]


def test_a_rail_carries_its_pieces_as_it_moves_turns_and_widens(draft):
    ring = draft.contents.label_named("ring")
    assert after(draft, MovingThings(draft.contents, [ring]).move, Motion((16, 9), (15, 8), 90)) == [(15, 13)]
    radius, _ = grips_of(draft.contents, ring)
    assert after(draft, radius.drag, draft.contents, (15, 5)) == [(15, 11)]


def test_a_piece_joins_by_being_placed_on_it_or_by_naming_it(draft):
    contents = draft.contents
    assert after(draft, placing.add, contents, Mirror, "", (16, 14.2)) == [(21, 9), (16, 14)]
    node = contents.node_of(contents.label_named("n"))
    assert after(draft, settings.set_text, contents, [node], "on-rail", "ring") == [(21, 9), (11, 9), (16, 14)]


def test_a_copy_takes_the_copied_rail_and_deleting_a_rail_frees_its_pieces(draft):
    contents = draft.contents
    labels = [contents.label_named("ring"), contents.label_named("m")]
    assert after(draft, pasting.paste, contents, pasting.copied(draft, labels), "", None) == [(21, 9), (22, 8)]
    assert after(draft, removing.delete, contents, labels[:1]) == [(22, 8)]
