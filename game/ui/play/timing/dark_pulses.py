"""The paths of pulsing lasers between their pulses."""

from game.optics.tree import RayTree
from game.rules.aiming.trials import steady_light
from game.rules.game import Game
from game.ui.handling.beams.ghost import lost_rays
from game.view.emphasis import Emphasis, GhostLight
from game.view.memo import Memo

# Brighter than the ghost of a beam that has been moved, since this is the one to aim by.
_STRENGTH = 1.8


class DarkPulses:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._ghost = Memo(self._trace)
        # An emphasis is compared by identity, so it is made anew only when it differs.
        self._emphasis = Memo(self._with_ghost)

    def added_to(self, emphasis: Emphasis) -> Emphasis:
        return self._emphasis(emphasis, self._game.lighting.tree, self._game.machinery.stage)

    def _with_ghost(self, emphasis: Emphasis, shining: RayTree, stage: object) -> Emphasis:
        return emphasis.with_ghost(self._ghost(shining, stage))

    def _trace(self, shining: RayTree, _stage: object) -> GhostLight | None:
        """The stage counts, because a dark laser can gain or lose its power without any change in the light."""
        steady = steady_light(self._game)
        return None if steady is shining else GhostLight(lost_rays(steady, shining), _STRENGTH)
