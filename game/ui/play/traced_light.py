"""The light that a played frame holds: the RayNode tree, and where its beams arrive."""

from functools import cached_property
from typing import NamedTuple

from game.geometry.points import Point
from game.optics import colors
from game.optics.tree import RayNode
from game.rules.game import Game


class Arrival(NamedTuple):
    node: RayNode
    point: Point  # where it comes onto its target


class TracedLight:
    """The light of one trace. It does not follow the game: Play takes a new one whenever the light has changed."""

    def __init__(self, game: Game) -> None:
        self.tree = game.lighting.tree
        self._satisfied_targets = {index for index, target in game.targets.items() if target.satisfied}
        self.lit_colors = 0  # all that reach those targets
        for index in self._satisfied_targets:
            self.lit_colors |= game.targets[index].gets

    @cached_property
    def arrivals(self) -> list[Arrival]:
        """The beams that end on satisfied targets, or cross them. Those that have met the fewest surfaces are first."""
        ending = [Arrival(node, node.end) for node in self.tree.nodes if node.hit in self._satisfied_targets]
        crossing = [
            Arrival(each.node, each.point) for each in self.tree.passes if each.piece in self._satisfied_targets
        ]
        return sorted(ending + crossing, key=lambda arrival: arrival.node.id)

    def colors_in_order_of_arrival(self) -> list[int]:
        arriving = (color for node, _ in self.arrivals for color in colors.members(node.colors))
        return list(dict.fromkeys(arriving))
