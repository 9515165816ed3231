"""Finding the plain mistakes in a puzzle."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import shapely

from game.optics.colors import members
from game.optics.needs import ANY, DARK
from game.problems import Code, Place, Problem
from game.puzzle.model.areas import Zone
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.targets import Target
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.slips.problems import Untidy, Unwinnable
from game.solver.slips.spares import FloorSpace
from game.solver.slips.supply import Supply
from game.solver.slips.walls import Walls

# In rays.
_CHECKING_A_PIECE = 100


class Slips(NamedTuple):
    """Each list is in the order of the file's lines."""

    fatal: list[Problem]  # each proves that the room cannot be won
    untidy: list[Problem]


def find_slips(simulator: Simulator) -> Slips:
    supply = Supply(simulator)
    puzzle = simulator.puzzle
    untidy = [*_idle_pieces(simulator, supply), *_idle_sockets(puzzle, supply.walls)]
    untidy += [*_unused_zones(puzzle), *_unused_rails(puzzle)]
    return Slips(_by_line(_hopeless_targets(simulator, supply)), _by_line(untidy))


def _by_line(problems: Iterable[Problem]) -> list[Problem]:
    """The copies that a repeat lays out share a line, and the first speaks for all."""
    firsts: dict[tuple[int, Code], Problem] = {}
    for problem in problems:
        firsts.setdefault((problem.place.line, problem.code), problem)
    return sorted(firsts.values(), key=lambda problem: problem.place.line)


def _slip(code: Code, piece: Piece, **arguments: Any) -> Problem:
    return Problem(code, Place(piece.line, piece.tag, piece=piece.id), arguments)


def _hopeless_targets(simulator: Simulator, supply: Supply) -> Iterator[Problem]:
    wanting = [target for target in simulator.targets.values() if target.needs != DARK]
    if wanting and not supply.can_start:
        yield Problem(Unwinnable.NO_LIGHT, Place(simulator.puzzle.line))
        return
    for target in wanting:
        charge(simulator.meter, _CHECKING_A_PIECE)
        yield from _target_slips(target, supply)


def _target_slips(target: Target, supply: Supply) -> Iterator[Problem]:
    needed = 0 if target.needs == ANY else target.needs
    if not_given := needed & ~supply.given:
        yield _slip(Unwinnable.COLOR_NOT_GIVEN, target, colors=not_given)
    reaching = supply.colors_at(target)
    if supply.is_in_wall(target):
        yield _slip(Unwinnable.TARGET_IN_WALL, target)
    elif not reaching:
        yield _slip(Unwinnable.TARGET_CUT_OFF, target)
    elif cut_off := needed & supply.given & ~reaching:
        yield _slip(Unwinnable.COLOR_CUT_OFF, target, colors=cut_off)
    elif not not_given:
        yield from _intensity_slips(target, supply, needed or reaching)


def _intensity_slips(target: Target, supply: Supply, colors: int) -> Iterator[Problem]:
    # One beam can cross a clear target many times, and counts each time.
    if supply.can_intensify or target.clear:
        return
    counts = [supply.lasers_giving(color) for color in members(colors)]
    most = max(counts) if target.needs == ANY else min(counts)
    if target.min_intensity > most:
        yield _slip(Unwinnable.TOO_INTENSE, target, least=target.min_intensity, most=most)


def _idle_pieces(simulator: Simulator, supply: Supply) -> Iterator[Problem]:
    floor_space = FloorSpace(simulator.puzzle, supply.walls)
    for index, piece in enumerate(simulator.puzzle.pieces):
        charge(simulator.meter, _CHECKING_A_PIECE)
        if index in supply.buried_lasers:
            yield _slip(Untidy.LASER_IN_WALL, piece)
        if isinstance(piece, Door) and not piece.wire:
            yield _slip(Untidy.UNWIRED_DOOR, piece)
        if isinstance(piece, Sensor):
            yield from _sensor_slips(piece, supply, simulator.reactions[index].has_effect)
        if piece.melts and not supply.can_intensify:
            yield _slip(Untidy.NOTHING_TO_MELT_IT, piece)
        if piece.in_tray and not floor_space.has_room_for(index):
            yield _slip(Untidy.FITS_NOWHERE, piece)


def _sensor_slips(sensor: Sensor, supply: Supply, has_effect: bool) -> Iterator[Problem]:
    if not has_effect:
        yield _slip(Untidy.UNUSED_SENSOR, sensor)
    if not sensor.color & supply.given:
        yield _slip(Untidy.SENSOR_COLOR_NOT_GIVEN, sensor, colors=sensor.color)
    elif supply.is_in_wall(sensor):
        yield _slip(Untidy.SENSOR_IN_WALL, sensor)
    elif not sensor.color & supply.colors_at(sensor):
        yield _slip(Untidy.SENSOR_CUT_OFF, sensor)


def _unused_zones(puzzle: Puzzle) -> Iterator[Problem]:
    named = {piece.zone for piece in puzzle.pieces}
    for area in puzzle.areas:
        if isinstance(area, Zone) and area.id not in named:
            yield Problem(Untidy.UNUSED_ZONE, Place(area.line, area.tag), {"id": area.id})


def _unused_rails(puzzle: Puzzle) -> Iterator[Problem]:
    named = {piece.on_rail for piece in puzzle.pieces}
    for rail in puzzle.rails:
        if rail.id not in named:
            yield Problem(Untidy.UNUSED_RAIL, Place(rail.line, rail.tag), {"id": rail.id})


def _idle_sockets(puzzle: Puzzle, walls: Walls) -> Iterator[Problem]:
    named = {piece.sockets for piece in puzzle.pieces}
    for sockets in puzzle.socket_sets:
        place = Place(sockets.line, sockets.tag)
        if sockets.id not in named:
            yield Problem(Untidy.UNUSED_SOCKETS, place, {"id": sockets.id})
        for x, y in sockets.points:
            covering = walls.pieces_on(sockets.room, shapely.Point(x, y))
            # A fixed piece may be written as standing in a socket.
            if any(not puzzle.pieces[index].sockets for index in covering):
                yield Problem(Untidy.SOCKET_IN_WALL, place, {"id": sockets.id, "x": x, "y": y})
