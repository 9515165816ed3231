"""One question to the prover. The model only proposes arrangements: the real rules judge each."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.needs import ANY
from game.optics.tree import RayTree
from game.puzzle.pieces.targets import Target
from game.rules.board import Poses
from game.rules.time.simulator import Illumination, Simulator, with_poses
from game.solver.proof.model import Model
from game.solver.proof.placing.appearances import Appearance
from game.solver.proof.placing.routes import Routes
from game.solver.proof.ways import Way


class Terms(NamedTuple):
    """`Prover.ways` explains them."""

    keeping: Poses
    seating: Mapping[int, Point]
    without: tuple[tuple[int, Pose], ...]


class Inquiry:
    """What cannot win is ruled out for good, and what has been counted only for this question."""

    def __init__(self, simulator: Simulator, model: Model, routes: Routes, terms: Terms) -> None:
        self.unreached: set[frozenset[Appearance]] = set()  # ways that win, to which no moves were found or ruled out
        self._simulator = simulator
        self._model = model
        self._routes = routes
        self._terms = terms
        self._shunned = {model.placements.appearance_of(index, pose) for index, pose in terms.without}
        self._counted: set[frozenset[Appearance]] = set()
        self._asking = model.formula.variable()

    def ways(self) -> Iterator[Way]:
        if not self._simulator.targets:
            return
        model = self._model
        asked = model.arrangements.assumptions(self._terms.keeping, self._terms.seating)
        assumptions = [self._asking, *asked, *model.absence_of(self._shunned)]
        while (solution := model.propose(assumptions)) is not None:
            way = self._judge(solution)
            if way and self._appearances_of(way) not in self._counted:
                self._counted.add(self._appearances_of(way))
                yield self._tidied(way)
        self.unreached -= self._counted

    def _judge(self, solution: set[int]) -> Way | None:
        """Rule a proposal out, in one manner or another, and return it if it is a way."""
        model = self._model
        poses = model.arrangements.poses_in(solution, self._terms.keeping, self._terms.seating)
        light = self._light_in(poses)
        model.may_run_out_of_rays |= light.tree.is_cut_short
        if not self._wins(light):
            for rays in self._to_blame(light):
                model.formula.require(*model.other_light(solution, rays))
            return None

        way = Way(poses, self._lit_in(poses, light.tree))
        reach = self._routes.reach(self._simulator, poses)
        if reach.is_reached:
            model.formula.require(-self._asking, *model.other_light(solution, light.tree.table))
            return way
        if reach.is_unsure:
            self.unreached.add(self._appearances_of(way))
        choices = model.arrangements.choices_in(solution, reach.pieces)
        model.formula.require(-self._asking, *(-literal for literal in choices))
        return None

    def _to_blame(self, light: Illumination) -> list[Table]:
        """Sets of rays, each of which loses whatever the rest of the light does.

        Colours go their own ways, so a fixed target that gets too little of its own can blame those alone.
        """
        tree = light.tree
        colors = tree.table["colors"]
        lacking = {
            target.needs
            for index, target in self._simulator.targets.items()
            if index not in light.satisfied and not target.allow and _gets_only_its_own(tree, index, target)
        }
        if not lacking or tree.is_cut_short:
            return [tree.table]
        return [tree.table[colors & needs != 0] for needs in sorted(lacking)]

    def _tidied(self, way: Way) -> Way:
        """With each unlit piece left as it starts, where that does no harm."""
        starts = self._simulator.start.poses
        for index in sorted(way.poses.keys() - way.lit - self._terms.keeping.keys() - self._terms.seating.keys()):
            start = starts[index]
            if way.poses[index] == start:
                continue
            if start.placed and self._model.placements.appearance_of(index, start) in self._shunned:
                continue
            poses = way.poses | {index: start}
            light = self._light_in(poses)
            is_same_way = self._wins(light) and self._lit_in(poses, light.tree) == way.lit
            if is_same_way and self._routes.reach(self._simulator, poses).is_reached:
                way = Way(poses, way.lit)
        return way

    def _light_in(self, poses: Poses) -> Illumination:
        return self._simulator.light(with_poses(self._simulator.start, poses))

    def _wins(self, light: Illumination) -> bool:
        """With no machinery, the right light holds."""
        return len(light.satisfied) == len(self._simulator.targets)

    def _lit_in(self, poses: Poses, tree: RayTree) -> frozenset[int]:
        """A ray names just one of the glasses that meet where it ends, and just the nearest body that bends it."""
        named = {*tree.pieces_met(), *tree.table["medium"].tolist()}
        return frozenset(index for index, pose in poses.items() if index in named or self._bends(index, pose, tree))

    def _bends(self, index: int, pose: Pose, tree: RayTree) -> bool:
        body = self._simulator.puzzle.bodies[index]
        if not (body.material.pull and pose.placed):
            return False
        rays = tree.table[tree.table["room"] == body.room]
        to_middles = np.hypot((rays["x0"] + rays["x1"]) / 2 - pose.x, (rays["y0"] + rays["y1"]) / 2 - pose.y)
        return bool((to_middles < body.material.field).any())

    def _appearances_of(self, way: Way) -> frozenset[Appearance]:
        return frozenset(self._model.placements.appearance_of(index, way.poses[index]) for index in way.lit)


def _gets_only_its_own(tree: RayTree, index: int, target: Target) -> bool:
    arriving = tree.table["colors"][tree.rows_meeting(index)]
    return target.needs != ANY and not (arriving & ~target.needs).any()
