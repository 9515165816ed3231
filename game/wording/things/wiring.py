"""Wires, and what is said of whatever hangs on one."""

from collections.abc import Iterator

from game.puzzle.model.drives import Wired
from game.puzzle.model.piece import Piece
from game.rules.game import Game
from game.wording.things.describer import piece_name
from game.wording.things.phrases import Description, counted


def wired_parts(piece: Piece) -> list[Wired]:
    """The piece itself, its drive, or both, if they have wires."""
    parts: tuple[object, ...] = (piece, piece.drive)
    return [part for part in parts if isinstance(part, Wired) and part.wire]


def conditions(game: Game, wired: Wired, does: str) -> Iterator[str]:
    """When it `does` what it does with power, such as "opens". Nothing, if it has no wire."""
    sensors = [game.machinery.sensors[game.puzzle.index_of[name]] for name in wired.wire]
    if not sensors:
        return
    names = counted((piece_name(game, sensor.index) for sensor in sensors), article="its")
    if len(sensors) == 1:
        yield f"It {does} while {names} is {'off' if wired.invert else 'on'}."
        return
    yield f"It {does} {'unless' if wired.invert else 'while'} {names} are on together."
    count = sum(sensor.on for sensor in sensors)
    yield f"{count or 'None'} of them {'are' if count > 1 else 'is'} on."


def wire_description(game: Game, sensor: int, wired: Wired) -> Description:
    state = game.machinery.sensors[sensor]
    sentences = [f"It leads from the {piece_name(game, sensor)} to the {wired.spoken()}."]
    if wired.invert:
        sentences.append("Its red sign means that it cuts the power, instead of giving it.")
    if len(wired.wire) > 1:
        sentences.append(f"All {len(wired.wire)} wires to the {wired.spoken()} must be on together.")
    return Description("wire", "on" if state.on else "off", tuple(sentences))
