"""No edit leaves a piece off the rail that it names. Where one would, the piece goes to the nearest point of it."""

import math

from game.editing.text.attributes import in_frame, position_texts
from game.editing.upkeep.contents import Contents
from game.puzzle.model.piece import RAIL_SLACK, Piece


def put_back_on_rails(contents: Contents) -> None:
    """For the pieces that an edit has changed. Of an element's copies, the first decides."""
    for label in list(contents.changed):
        piece = contents.things.get(label)
        if not isinstance(piece, Piece) or piece.in_tray or not (rail := contents.rail_of(piece)):
            continue
        site = contents.sites[label]
        nearest = rail.nearest_point((piece.x, piece.y))
        is_off = math.dist(nearest, (piece.x, piece.y)) > RAIL_SLACK
        if is_off and label == contents.labels_at(site.node)[0]:
            contents.source.set_attributes(site.node, position_texts(site.node, in_frame(site.copy.frame, nearest)))
            contents.follow()
