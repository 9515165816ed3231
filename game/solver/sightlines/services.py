"""Which of the light that there is must be left alone, because some receiver relies on it."""

from collections.abc import Mapping

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.optics.colors import members
from game.optics.needs import ANY
from game.solver.sightlines.probes import Probes


def beams_in_service(
    probes: Probes, rays: Table, served: Mapping[int, int], rng: np.random.Generator
) -> tuple[Table, Table]:
    """The rays as beams with their `serves` filled in, and the laser of each. `served` has the needs met, by body.

    A ray that goes on past a clear receiver is parted there, since the rest of it is free to serve another.
    """
    colors = rays["colors"]
    on_the_way = np.zeros(len(rays), np.int64)  # the colours that a ray gives to receivers itself
    last_arrivals = np.zeros(len(rays))
    for body, needs in served.items():
        distances = probes.arrivals(rays, body)
        for at in np.flatnonzero(distances < np.inf):
            needed = 1 << rng.choice(members(colors[at])) if needs == ANY else needs
            on_the_way[at] |= needed & colors[at]
            last_arrivals[at] = max(last_arrivals[at], distances[at])

    further_on = np.zeros(len(rays), np.int64)
    # Children come after their parents, so going backwards carries each service up its beam.
    for at, parent in reversed(list(enumerate(rays["parent"].tolist()))):
        if parent != NOTHING:
            further_on[parent] |= on_the_way[at] | further_on[at]

    tails = probes.usable_beams(rays)
    heads = tails.copy()
    heads["length"] = np.minimum(last_arrivals, tails["length"])
    heads["serves"] = on_the_way | further_on
    tails["x0"] += heads["length"] * tails["dx"]
    tails["y0"] += heads["length"] * tails["dy"]
    tails["length"] -= heads["length"]
    tails["serves"] = further_on
    beams = np.concatenate([heads, tails]).view(heads.dtype)
    has_length = beams["length"] > 0
    return beams.compress(has_length), np.tile(rays["source"], 2)[has_length]
