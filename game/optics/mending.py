"""Bringing a trace up to date after a few bodies have changed, by following only the lasers that they disturb.

The result is the same as a whole trace, to the last bit. The rest of the light costs one copy.
"""

from collections.abc import Collection

import numpy as np

from game.geometry.jit.records import Table
from game.optics.fate import MAX_RAYS
from game.optics.kernels.mending import flag_disturbed, merge_rays
from game.optics.kernels.passing import measure_light
from game.optics.kernels.tables import RAY, Tables
from game.optics.scene import Scene
from game.optics.tree import RayTree

# With more, looking for the light that they disturb costs as much as tracing it all.
_MOST_CHANGED = 32


class Mending:
    """Make it before the bodies change in the scene, and ask for the `mended_tree` afterwards."""

    def __init__(self, scene: Scene, tree: RayTree, changing: Collection[int]) -> None:
        self._scene = scene
        self._tree = tree
        self._changing = np.array(list(changing), np.int64)
        self._old_count = len(scene.tables.bodies)
        self._old_bodies = self._changing_bodies()

    def mended_tree(self) -> RayTree:
        """The old one itself, if no light is disturbed."""
        scene = self._scene
        old = self._tree.table
        bodies = np.concatenate([self._old_bodies, self._changing_bodies()])
        # A black hole disturbs light from afar, and where light is cut short each laser's depends on all the others'.
        if len(self._changing) > _MOST_CHANGED or bodies["pull"].any() or len(old) == MAX_RAYS:
            return scene.traced_tree()

        is_disturbed = np.zeros(max(self._old_count, len(scene.tables.bodies)), bool)
        is_disturbed[self._changing] = True
        flag_disturbed(old, bodies, is_disturbed)
        sources = scene.tables.sources
        disturbed = sources[is_disturbed[sources]]
        if not len(disturbed) and not bodies["emits"].any():
            return self._tree

        new = scene.trace(disturbed)
        merged = _merged(old, new, is_disturbed, scene.tables)
        if len(merged) >= MAX_RAYS:
            return scene.traced_tree()
        return RayTree(merged, scene.clear_bodies(), copy=False)

    def _changing_bodies(self) -> Table:
        bodies = self._scene.tables.bodies
        return bodies[self._changing[self._changing < len(bodies)]]


def load_kernels(scene: Scene) -> None:
    """So that the first change does not have to wait for them."""
    no_rays = np.empty(0, RAY)
    no_flags = np.empty(0, bool)
    flag_disturbed(no_rays, scene.tables.bodies, no_flags)
    _merged(no_rays, no_rays, no_flags, scene.tables._replace(received=np.empty((0, 0))))


def _merged(old: Table, new: Table, is_disturbed: Table, tables: Tables) -> Table:
    """It also fills `tables.received`."""
    most = len(old) + len(new)
    merged: Table = np.empty(most, RAY)
    count = merge_rays(old, new, is_disturbed, tables.bodies, np.empty(most, np.int64), merged)
    measure_light(merged[:count], tables)
    return merged[:count]
