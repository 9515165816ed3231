"""Having what a search must do without absorb all light.

Light that does without a piece is the same when the piece is black. So no answer is lost, and the search is spared
the light that could never count. An answer may be false, since the piece's real light can spoil it.
"""

from game.geometry.jit.records import NOTHING, Table
from game.optics import effects
from game.solver.search.kernels.tables import Space

_SENDING_ON = ("passes", "reflects")


def shunned_bodies(space: Space) -> Table:
    """For each body, whether all light that leaves it has used what is shunned."""
    bodies = space.scene.bodies
    is_shunned: Table = space.notes["shunned"] != 0
    if _shuns(space, effects.REFRACTION):
        is_shunned |= bodies["glass"] != 0
    if _shuns(space, effects.REFLECTION):
        is_shunned |= (bodies["reflects"] != 0) & (bodies["passes"] == 0)
    return is_shunned


def veil(space: Space) -> bool:
    """Says whether there was anything to veil."""
    bodies = space.scene.bodies
    sends_light_on = (bodies["passes"] | bodies["reflects"]) != 0
    is_veiled = shunned_bodies(space) & sends_light_on & (bodies["receiver"] == NOTHING)
    space.notes["veiled"] = is_veiled
    for name in _SENDING_ON:
        bodies[name][is_veiled] = 0
    if _shuns(space, effects.TOTAL_REFLECTION):
        space.scene.rooms["max_reflections"] = 0
        return True
    return bool(is_veiled.any())


def unveil(space: Space, real: Space) -> None:
    space.notes["veiled"] = 0
    for name in _SENDING_ON:
        space.scene.bodies[name] = real.scene.bodies[name]
    space.scene.rooms["max_reflections"] = real.scene.rooms["max_reflections"]


def _shuns(space: Space, effect: int) -> bool:
    shunned_effects = space.status[0].shunned_effects
    return bool(shunned_effects != NOTHING and shunned_effects & effect)
