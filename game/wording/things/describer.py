"""The base of all describers, and how a piece's or a drive's own is found."""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from game.discovery import classes_in, nearest_for
from game.puzzle.model.element import Element
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.wording.things.phrases import Description, briefly, listed, own_words, percent

Kind = TypeVar("Kind", bound=Element)
PieceKind = TypeVar("PieceKind", bound=Piece)

_VERBS = {Allow.MOVE: "move", Allow.ROTATE: "turn", Allow.RESIZE: "resize"}


class Describer(Generic[Kind]):
    """All that is said of one kind of piece or drive. `index` is that of the piece, or of the one that is driven.

    A subclass in this folder names its kind in `describes`, and overrides what differs. A kind that has no describer
    gets that of the nearest class that it extends, but is told of in the words of its own class.
    """

    describes: ClassVar[type[Element]]
    # For a kind that can be wired: what a sensor does to it, and what one does by a wire that inverts.
    wire_verbs: ClassVar[tuple[str, str]] = ("power", "cut the power of")

    def __init__(self, thing: Kind, game: Game, index: int) -> None:
        self.thing = thing
        self.game = game
        self.index = index
        self.pose = game.board.poses[index]

    def description(self) -> Description:
        purpose = self.purpose() if self._is_its_own else own_words(type(self.thing))
        return Description(self.true_name, self.state(), (purpose, *self.details()))

    @property
    def true_name(self) -> str:
        return self.name() if self._is_its_own else self.thing.spoken()

    @property
    def _is_its_own(self) -> bool:
        return self.describes is type(self.thing)

    def name(self) -> str:
        return self.thing.spoken()

    def state(self) -> str:
        return ""

    def purpose(self) -> str:
        """What it does, whatever its state."""
        return own_words(type(self.thing))

    def details(self) -> Iterator[str]:
        """Further sentences, which hold for the kinds that extend it too."""
        yield from ()


class PieceDescriber(Describer[PieceKind]):
    describes: ClassVar[type[Element]] = Piece

    def description(self) -> Description:
        """With what any piece may have, whatever its kind."""
        name, state, sentences = super().description()
        if not self.pose.placed:
            state = "in the tray" if self.thing.in_tray else "melted"
        return Description(name, state, (*sentences, *self._melting(), *self._driving(), *self._handling()))

    def state(self) -> str:
        table = self.game.lighting.tree.table
        arriving = int(np.bitwise_or.reduce(table["colors"][table["hit"] == self.index]))
        return f"lit by {briefly(arriving)}" if arriving else "unlit"

    def measures(self) -> Iterator[str]:
        """For players who have asked for coordinates and indices."""
        pose = self.pose
        if pose.placed:
            place = f"{round(pose.x, 2):g}, {round(pose.y, 2):g}"
            yield f"It is {self.thing.id}, at {place} and {round(pose.angle, 2) % 360:g}°."

    def _melting(self) -> Iterator[str]:
        heat = self.game.machinery.heats.get(self.index)
        if heat is None or heat.is_set_off:
            return
        if not heat.level:
            yield "Intensified light melts it."
        elif heat.power:
            yield f"It is melting, and is {percent(heat.level)} gone."
        else:
            yield "It is cooling down."

    def _driving(self) -> Iterator[str]:
        if self.thing.drive:
            drive = drive_description(self.game, self.index)
            yield f"Its {drive.name} is {drive.state}."

    def _handling(self) -> Iterator[str]:
        piece = self.thing
        ways = [verb for freedom, verb in _VERBS.items() if piece.allow & freedom]
        if not ways:
            return
        yield f"You can {listed(ways)} it."
        if piece.sockets and piece.allow & Allow.MOVE:
            yield "It stands only in sockets."
        if piece.rail:
            yield "It stays on its rail."
        if piece.zone:
            yield "It stays in its zone."
        if piece.angle_step:
            yield f"It turns {piece.angle_step:g}° at a time."
        if piece.angle_range:
            yield "It turns only between its stops."


def piece_description(game: Game, index: int, with_measures: bool = False) -> Description:
    describer = _describer_of(game, index)
    description = describer.description()
    if with_measures:
        return description._replace(sentences=(*description.sentences, *describer.measures()))
    return description


def piece_name(game: Game, index: int) -> str:
    return _describer_of(game, index).true_name


def _describer_of(game: Game, index: int) -> PieceDescriber[Any]:
    piece = game.puzzle.pieces[index]
    describer: PieceDescriber[Any] = describer_class(type(piece))(piece, game, index)
    return describer


def drive_description(game: Game, index: int) -> Description:
    """Of the drive that carries a piece."""
    drive = game.puzzle.pieces[index].drive
    assert drive
    description: Description = describer_class(type(drive))(drive, game, index).description()
    return description


def describer_class(kind: type) -> Any:
    return nearest_for(kind, _declared_describers())


@cache
def _declared_describers() -> dict[type, type[Describer[Any]]]:
    describers = classes_in("game.wording.things", Describer)
    return {describer.describes: describer for describer in describers if "describes" in vars(describer)}
