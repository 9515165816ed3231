"""Asking the tracer what becomes of a beam: among the fixed pieces alone, or with one placement there too.

A beam is a ray of one colour, known by its number. Its intensity and how many turns it has made are left out.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.geometry.outlines import CIRCLE
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body
from game.optics.fate import Caps
from game.optics.kernels.passing import find_passes
from game.optics.kernels.surfaces import CONTACT
from game.optics.kernels.tables import RAY
from game.optics.scene import Scene
from game.puzzle.model.puzzle import Puzzle
from game.solver.proof.light.kernels import follow_each, mark_near
from game.solver.proof.placing.placements import Placement

# Rays that agree to this many decimals are one beam.
_DECIMALS = 9
_IDENTITY = ("x0", "y0", "dx", "dy", "colors", "room", "medium", "reflections", "reflected", "resumed", "depth")
_MOST_CHILDREN = 2  # of a ray of one colour


class Child(NamedTuple):
    beam: int
    gain: float  # what the intensity is multiplied by
    is_deeper: bool  # the next chord of bent light is not


class Outcome(NamedTuple):
    distance: float
    receiver: int  # the body that takes the light, or NOTHING
    children: tuple[Child, ...]


class Flight(NamedTuple):
    """A beam among the fixed pieces alone."""

    color: int
    start: Point
    end: Point
    medium: int  # the placement that it is inside, or NOTHING
    outcome: Outcome
    near: int  # a bit for each placement that might change it
    passes: list[tuple[float, int]]  # how far it must get to be on a clear body, and that body


class Probe:
    """Its bodies are the puzzle's, of which the movable ones are lifted, and then one for each placement."""

    def __init__(self, puzzle: Puzzle, placements: Sequence[Placement]) -> None:
        self.first_placement = len(puzzle.pieces)
        self._placement_count = len(placements)
        self._tables = _scene_of(puzzle, placements).tables._replace(loose=np.zeros(2, np.int64))
        self._nobody = len(self._tables.bodies) - 1
        # Only where two plates are joined does it matter whether a ray began as a reflection. No move joins them.
        self._may_join_plates = sum(piece.thin and not piece.in_tray for piece in puzzle.pieces) > 1
        self._numbers: dict[tuple[float, ...], int] = {}
        self._rows: list[bytes] = []

    def beam_of_laser(self, body: int, color: int) -> int:
        laser = self._tables.bodies[body]
        ray = np.zeros(1, RAY)
        for field, source in (("x0", "x"), ("y0", "y"), ("dx", "cos"), ("dy", "sin"), ("room", "room")):
            ray[field] = laser[source]
        ray["colors"] = 1 << color
        ray["medium"] = NOTHING
        ray["bender"] = NOTHING
        return self._beams_of(ray)[0]

    def near(self, rays: Table) -> Table:
        """For each traced ray and each placement, whether that might change the ray."""
        near = np.empty((len(rays), self._placement_count), bool)
        mark_near(self._tables, self.first_placement, rays, near)
        return near

    def flights(self, beams: list[int]) -> list[Flight]:
        rays, outcomes = self._follow(beams, np.full(len(beams), self._nobody))
        colors = [mask.bit_length() - 1 for mask in rays["colors"].tolist()]
        starts = rays[["x0", "y0"]].tolist()
        ends = rays[["x1", "y1"]].tolist()
        media = np.maximum(rays["medium"] - self.first_placement, NOTHING).tolist()
        near = [int.from_bytes(bits, "little") for bits in np.packbits(self.near(rays), axis=1, bitorder="little")]
        return list(map(Flight, colors, starts, ends, media, outcomes, near, self._passes(rays)))

    def outcomes(self, beams: list[int], placements: list[int]) -> list[Outcome]:
        """Of each beam, with the placement that goes with it."""
        return self._follow(beams, np.array(placements, np.int64) + self.first_placement)[1]

    def _follow(self, beams: list[int], beside: Table) -> tuple[Table, list[Outcome]]:
        room_for_children = bytes(_MOST_CHILDREN * len(beams) * RAY.itemsize)
        table = np.frombuffer(bytearray().join([*(self._rows[beam] for beam in beams), room_for_children]), RAY)
        count = follow_each(self._tables._replace(rays=table), self.first_placement, self._nobody, beside)
        rays = table[: len(beams)]
        born = table[len(beams) : count]

        children: list[tuple[Child, ...]] = [()] * len(beams)
        parents = born["parent"].tolist()
        gains = born["intensity"].tolist()
        are_deeper = (born["resumed"] == 0).tolist()
        for parent, child in zip(parents, map(Child, self._beams_of(born), gains, are_deeper), strict=True):
            children[parent] += (child,)
        hits = rays["hit"]
        receives = (hits != NOTHING) & (self._tables.bodies["receiver"][hits] != NOTHING)
        distances = np.hypot(rays["x1"] - rays["x0"], rays["y1"] - rays["y0"])
        return rays, list(map(Outcome, distances.tolist(), np.where(receives, hits, NOTHING).tolist(), children))

    def _beams_of(self, rays: Table) -> list[int]:
        """Number the rays. They are changed to start afresh, so that no cap cuts them off."""
        rays["intensity"] = 1.0
        rays["depth"] = np.minimum(rays["depth"], 1)
        rays["parent"] = NOTHING
        rays["reflected"] &= self._may_join_plates
        keys = np.column_stack([rays[field] for field in _IDENTITY]).round(_DECIMALS).tolist()
        beams = []
        for at, key in enumerate(map(tuple, keys)):
            if key not in self._numbers:
                self._numbers[key] = len(self._rows)
                self._rows.append(rays[at].tobytes())
            beams.append(self._numbers[key])
        return beams

    def _passes(self, rays: Table) -> list[list[tuple[float, int]]]:
        passes: list[list[tuple[float, int]]] = [[] for _ in rays]
        distances = np.empty(len(rays))
        for body in self._tables.clears.tolist():
            find_passes(rays, self._tables.bodies, body, distances)
            for at in np.flatnonzero(distances < math.inf).tolist():
                passes[at].append((distances[at] + CONTACT, body))
        return passes


def _scene_of(puzzle: Puzzle, placements: Sequence[Placement]) -> Scene:
    """Its last body stands for nobody."""
    pieces = [*range(len(puzzle.pieces)), *(placement.piece for placement in placements)]
    # A body's rank among those that light meets at once follows from where it starts.
    poses = [puzzle.pieces[index].start for index in pieces]
    for body in (*puzzle.movable, *range(len(puzzle.pieces), len(pieces))):
        poses[body] = poses[body]._replace(placed=False)
    bodies = [puzzle.bodies[index] for index in pieces]
    bodies.append(Body("nobody", CIRCLE))
    poses.append(Pose(0, 0, 0, 1, placed=False))
    scene = Scene(puzzle.optical_rooms, Caps(puzzle.max_internal_reflections), bodies, poses)
    # What is clear changes no light, so all its placements can stand at once.
    moved = {
        body: placement.pose._replace(placed=bodies[body].clear)
        for body, placement in enumerate(placements, len(puzzle.pieces))
    }
    scene.move(moved)
    scene.loosen(())
    return scene
