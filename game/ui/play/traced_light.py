"""The light that a played frame holds: the RayNode tree, and where its beams arrive."""

from functools import cached_property
from typing import NamedTuple

from game.geometry.points import Point
from game.optics.needs import DARK
from game.optics.tree import RayNode
from game.rules.game import Game


class Arrival(NamedTuple):
    node: RayNode
    point: Point  # where it comes onto its target
    target: int
    travelled: float  # from the laser


class TracedLight:
    """The light of one trace. It does not follow the game: Play takes a new one whenever the light has changed."""

    def __init__(self, game: Game) -> None:
        self.tree = game.lighting.tree
        # The colours that each gets.
        self.satisfied_targets = {index: target.gets for index, target in game.targets.items() if target.satisfied}
        self.lit_colors = 0  # all that reach those targets
        for gets in self.satisfied_targets.values():
            self.lit_colors |= gets
        lamps = [target for target in game.targets.values() if target.needs != DARK]
        # Of the targets that want light.
        self.share_lit = sum(target.satisfied for target in lamps) / max(len(lamps), 1)

    @cached_property
    def arrivals(self) -> list[Arrival]:
        """The beams that end on satisfied targets, or cross them. Those that have met the fewest surfaces are first."""
        targets = self.satisfied_targets
        ending = [Arrival(node, node.end, node.hit, node.travelled) for node in self.tree.nodes if node.hit in targets]
        passes = (each for each in self.tree.passes if each.piece in targets)
        crossing = [Arrival(each.node, each.point, each.piece, each.travelled) for each in passes]
        return sorted(ending + crossing, key=lambda arrival: arrival.node.id)
