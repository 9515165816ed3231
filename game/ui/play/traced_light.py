"""The light that a played frame holds: the RayNode tree, and where its beams arrive."""

from functools import cached_property

from game.optics import colors
from game.optics.tree import RayNode
from game.rules.game import Game


class TracedLight:
    """The light of one trace. It does not follow the game: Play takes a new one whenever the light has changed."""

    def __init__(self, game: Game) -> None:
        self.tree = game.lighting.tree
        self._satisfied_targets = {index for index, target in game.targets.items() if target.satisfied}
        self.lit_colors = 0  # all that reach those targets
        for index in self._satisfied_targets:
            self.lit_colors |= game.targets[index].gets

    @cached_property
    def arrivals(self) -> list[RayNode]:
        """The beams that end on satisfied targets. Those that have met the fewest surfaces come first."""
        return [node for node in self.tree.nodes if node.hit in self._satisfied_targets]

    def colors_in_order_of_arrival(self) -> list[int]:
        arriving = (color for node in self.arrivals for color in colors.members(node.colors))
        return list(dict.fromkeys(arriving))
