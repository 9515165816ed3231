"""Sliding, turning and resizing what is selected, as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from game.editing.text.attributes import (
    declared,
    drives_in,
    in_frame,
    number_text,
    path_text,
    position_of,
    position_texts,
    repeats_round,
    tray_of,
    value_of,
)
from game.editing.text.source import Texts
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.parsing import Node, tag_of, written

_ORIGIN = Pose(0, 0, 0, 1)


@dataclass(frozen=True)
class Motion:
    """Turns and grows everything about `pivot`, and then takes that to `goal`."""

    pivot: Point = (0.0, 0.0)
    goal: Point = (0.0, 0.0)
    turn: float = 0.0
    growth: float = 1.0

    @classmethod
    def between(cls, start: Pose, end: Pose) -> Self:
        return cls((start.x, start.y), (end.x, end.y), end.angle - start.angle, end.size / start.size)

    @property
    def about_origin(self) -> "Motion":
        """What it does to a step or an offset."""
        return Motion(turn=self.turn, growth=self.growth)

    def point(self, point: Point) -> Point:
        dx = (point[0] - self.pivot[0]) * self.growth
        dy = (point[1] - self.pivot[1]) * self.growth
        return Pose(*self.goal, self.turn, 1).to_world(dx, dy)

    def pose(self, piece: Piece) -> Pose:
        x, y = self.point((piece.x, piece.y))
        angle = piece.angle + self.turn if can_turn(piece) else piece.angle
        size = piece.size * self.growth if piece.sized_by else piece.size
        return Pose(x, y, angle, size, placed=not piece.in_tray)

    def seen_from(self, frame: Pose) -> "Motion":
        """The same motion in the coordinates of a repeat's copy."""
        return Motion(in_frame(frame, self.pivot), in_frame(frame, self.goal), self.turn, self.growth)


def can_turn(thing: Thing) -> bool:
    return not isinstance(thing, Chamber | Tiles)


class MovingThings:
    """Some things as they were when a gesture began. Tiles stay where they are. Sockets and rails carry their pieces.

    A copy in a repeat passes its motion on to the element that all the copies come from. Where all that a repeat
    lays out is selected, the repeat itself moves.
    """

    def __init__(self, contents: Contents, labels: Sequence[Label]) -> None:
        """Of several copies of one element, the last in `labels` decides."""
        self._contents = contents
        chosen = set(labels)
        seated = [piece for label in labels for piece in contents.seats.pieces_in(label)]
        riding = [piece for piece in contents.riders_of(labels) if not piece.in_tray]
        carried = [piece.id for piece in (*seated, *riding) if piece.id not in chosen]
        things = {label: contents.things[label] for label in (*carried, *labels)}
        self.things = {label: thing for label, thing in things.items() if not isinstance(thing, Tiles)}
        self._is_group = len(self.things) > 1
        self._is_whole: dict[Node, bool] = {}
        self._elements = {
            contents.node_of(label): (thing, self._frame_of(label)) for label, thing in self.things.items()
        }
        self._whole_repeats = self._find_whole_repeats() if self._is_group else {}

    @property
    def loose_piece(self) -> Piece | None:
        """The one piece that moves, if it is all, and has no copies, nor a rail, drive or sockets to keep to."""
        if len(self.things) != 1:
            return None
        (thing,) = self.things.values()
        if not isinstance(thing, Piece) or thing.rail or thing.drive or thing.sockets or thing.in_tray:
            return None
        return thing if len(self._contents.labels_at(self._contents.node_of(thing.id))) == 1 else None

    def move(self, motion: Motion) -> None:
        for repeat in dict.fromkeys(self._whole_repeats.values()):
            self._move_repeat(repeat, motion)
        for node, (thing, frame) in self._elements.items():
            if node in self._whole_repeats:
                self._move_thing(node, thing, motion.about_origin)
            else:
                self._move_thing(node, thing, motion.seen_from(frame))

    def _frame_of(self, label: Label) -> Pose:
        thing = self._contents.things[label]
        is_spare = isinstance(thing, Piece) and thing.in_tray
        return _ORIGIN if is_spare else self._contents.sites[label].copy.frame

    def _find_whole_repeats(self) -> dict[Node, Node]:
        """For each element in a repeat that moves as a whole, the outermost repeat round it."""
        found = {}
        for node in self._elements:
            repeats = repeats_round(node)
            if repeats and tray_of(node) is None and self._is_all_selected(repeats[-1]):
                found[node] = repeats[-1]
        return found

    def _is_all_selected(self, repeat: Node) -> bool:
        if repeat not in self._is_whole:
            self._is_whole[repeat] = all(
                self._is_all_selected(child)
                if tag_of(child) == "repeat"
                else all(label in self.things for label in self._contents.labels_at(child))
                for child in repeat.iterchildren("*")
            )
        return self._is_whole[repeat]

    def _move_repeat(self, repeat: Node, motion: Motion) -> None:
        texts = position_texts(repeat, motion.point(position_of(repeat)))
        texts |= _turned_offsets(repeat, ["step"], motion)
        if motion.about_origin != Motion() and (written(repeat, "step-x") or written(repeat, "step-y")):
            step = value_of(repeat, "step-x") or 0, value_of(repeat, "step-y") or 0
            x, y = motion.about_origin.point(step)
            texts |= {"step-x": number_text(x), "step-y": number_text(y)}
        self._contents.source.set_attributes(repeat, texts)
        for child in repeat.iterchildren("*"):
            if tag_of(child) == "repeat":
                self._move_repeat(child, motion.about_origin)

    def _move_thing(self, node: Node, thing: Thing, motion: Motion) -> None:
        source = self._contents.source
        if isinstance(thing, SocketSet):
            source.set_attributes(node, {"points": path_text(map(motion.point, value_of(node, "points")))})
            return
        texts = _turned(node, ["angle"], motion) if can_turn(thing) else {}
        if "x" in declared(node):
            texts = position_texts(node, motion.point(position_of(node))) | texts
        texts |= _resized(node, thing, motion.growth)
        if isinstance(thing, Piece):
            texts |= self._rail_texts(node, motion)
            if self._is_group:
                texts |= _turned(node, ["min-angle", "max-angle"], motion, wraps=False)
                for drive in drives_in(node):
                    source.set_attributes(drive, _turned_offsets(drive, ["by", "pivot"], motion))
        source.set_attributes(node, texts)

    def _rail_texts(self, node: Node, motion: Motion) -> Texts:
        """A group takes its rails along. A piece by itself slides on its own."""
        if not written(node, "rail") or not self._is_group:
            return {}
        return {"rail": path_text(map(motion.point, value_of(node, "rail")))}


def _turned(node: Node, names: Sequence[str], motion: Motion, wraps: bool = True) -> Texts:
    texts: Texts = {}
    for name in names:
        angle = value_of(node, name)
        if angle is not None and motion.turn % 360:
            texts[name] = number_text((angle + motion.turn) % 360 if wraps else angle + motion.turn)
    return texts


def _turned_offsets(node: Node, names: Sequence[str], motion: Motion) -> Texts:
    if motion.about_origin == Motion():
        return {}
    given = [name for name in names if written(node, name)]
    return {name: path_text([motion.about_origin.point(value_of(node, name))]) for name in given}


def _resized(node: Node, thing: Piece | Area | Rail, growth: float) -> Texts:
    if growth == 1:
        return {}
    if written(node, "points"):
        return {"points": path_text((x * growth, y * growth) for x, y in value_of(node, "points"))}
    if not isinstance(thing, Piece):
        sizes = [name for name in ("width", "height", "radius") if written(node, name)]
        return {name: number_text(value_of(node, name) * growth) for name in sizes}
    if not thing.sized_by:
        return {}
    # A repeat may have added to the written size, and goes on doing so.
    written_size = value_of(node, thing.sized_by) or thing.size
    return {thing.sized_by: number_text(written_size + thing.size * (growth - 1))}
