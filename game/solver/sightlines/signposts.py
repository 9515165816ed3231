"""Lines that are worth following. Light is reversible, so they are found by looking out from where they lead."""

import math

import numpy as np

from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.colors import WHITE, members
from game.solver.search.kernels.tables import Space
from game.solver.sightlines.floor import Floor
from game.solver.sightlines.probes import Probes, beams_of, lengths_of
from game.solver.sightlines.tables import SIGNPOST

_POSTS_IN_A_CELL = 16
_PIONEERS_IN_A_CELL = 4
_WIDEST_DOORWAY = 2.5
_SHORTEST_LINE = 1.2
_FEELERS_A_SURFACE = 10
# Of this many lines through one point of a doorway, the one that is clearest both ways is kept.
_RIVALS = 4
_CHANCE_OF_LOOKING_AT_OTHERS = 0.35
_LINES_TO_AN_ANCHOR = 100
_LINES_TO_A_RECEIVER = 500
_HAIR = 1e-3

# What things cost, in rays.
_SURVEYING = 4_000
_LISTING_A_SURFACE = 0.2
_POSTING = 700
_POSTING_A_SPOT = 0.3


class Signposts:
    """`to_doorways` and `to_new_ground` have a few for each cell. New ones replace some of the old."""

    def __init__(self, space: Space, floor: Floor, probes: Probes, rng: np.random.Generator) -> None:
        self._space = space
        self._floor = floor
        self._probes = probes
        self._rng = rng
        self.to_doorways = np.zeros((floor.size, _POSTS_IN_A_CELL), SIGNPOST)
        self.to_new_ground = np.zeros((floor.size, _PIONEERS_IN_A_CELL), SIGNPOST)
        scene = space.scene
        shining = np.bitwise_or.reduce(scene.bodies["emits"][scene.sources], initial=0)
        self._colors = int(shining) or WHITE
        owners = scene.surfaces["body"]
        is_fixed = (scene.bodies["placed"][owners] != 0) & (space.notes["piece"][owners] == NOTHING)
        self._jambs = np.flatnonzero(is_fixed & (scene.surfaces["radius"] == 0))
        space.status["work"] += int(_LISTING_A_SURFACE * len(owners))

    def survey(self, anchors: Table) -> None:
        """Post lines through doorways, and to the points where pieces are anchored."""
        self._space.status["work"] += _SURVEYING
        if len(self._jambs) and len(gaps := self._gaps()):
            self._post_lines_through(gaps)
        if len(anchors):
            points = self._rng.choice(anchors, min(_LINES_TO_AN_ANCHOR * len(anchors), self._probes.most // 4))
            headings = self._rng.uniform(0, math.tau, len(points))
            rays = self._look(points["x"], points["y"], headings, points["room"], self._colors)
            self._post_way_back(self.to_doorways, rays)

    def to_receiver(self, body: Row, colors: int) -> Table:
        """One for each cell from which a body can be seen."""
        count = min(_LINES_TO_A_RECEIVER, self._probes.most)
        headings = self._rng.uniform(0, math.tau, count)
        bearings = headings + self._rng.uniform(-0.6, 0.6, count)
        x = body.x + (body.reach + _HAIR) * np.cos(bearings)
        y = body.y + (body.reach + _HAIR) * np.sin(bearings)
        posts = np.zeros((self._floor.size, 1), SIGNPOST)
        self._post_way_back(posts, self._look(x, y, headings, body.room, colors))
        return posts

    def note_pioneers(self, beams: Table) -> None:
        """These beams got where few others did, so later tries should follow them."""
        self._post(self.to_new_ground, beams)

    def _gaps(self) -> Table:
        """Short rays that cross open floor from one surface to another."""
        scene = self._space.scene
        count = min(_FEELERS_A_SURFACE * len(self._jambs), self._probes.most)
        jambs = scene.surfaces.take(self._rng.choice(self._jambs, count))
        aside = jambs["half"] * self._rng.uniform(-1, 1, count)
        x = jambs["x"] - aside * jambs["ny"] + _HAIR * jambs["nx"]
        y = jambs["y"] + aside * jambs["nx"] + _HAIR * jambs["ny"]
        # Some go at a slant, to find gaps between corners.
        slants = self._rng.uniform(-1, 1, count) * (self._rng.random(count) < 0.3)
        headings = np.arctan2(jambs["ny"], jambs["nx"]) + slants
        rays = self._look(x, y, headings, scene.bodies["room"][jambs["body"]], self._colors)[:count]
        lengths = lengths_of(rays)
        is_outside = (rays["frontal"] != 0) | (rays["hit"] == NOTHING)
        return rays.compress(is_outside & (lengths > _HAIR) & (lengths < _WIDEST_DOORWAY))

    def _post_lines_through(self, gaps: Table) -> None:
        gaps = gaps[: self._probes.most // (2 * _RIVALS)]
        # The last axis is for looking both ways.
        shape = (len(gaps), _RIVALS, 2)

        def each(values: Table) -> Table:
            return np.repeat(values, 2 * _RIVALS)

        across = lengths_of(gaps) * self._rng.uniform(0.15, 0.85, len(gaps))
        x = gaps["x0"] + across * gaps["dx"]
        y = gaps["y0"] + across * gaps["dy"]
        spreads = 10 ** self._rng.uniform(-1.3, 0.1, (len(gaps), 1, 1))
        slants = spreads * self._rng.uniform(-1, 1, (len(gaps), _RIVALS, 1))
        headings = np.arctan2(gaps["dy"], gaps["dx"])[:, None, None] + math.pi / 2 + slants
        # A line through two doorways saves a reflector, so some points look at others.
        others = self._rng.integers(len(gaps), size=slants.shape)
        to_others = np.arctan2(y[others] - y[:, None, None], x[others] - x[:, None, None])
        headings = np.where(self._rng.random(spreads.shape) < _CHANCE_OF_LOOKING_AT_OTHERS, to_others, headings)
        both_ways = np.ravel(headings + np.array([0, math.pi]))
        rays = self._look(each(x), each(y), both_ways, each(gaps["room"]), self._colors)

        reaches = np.bincount(rays["source"], lengths_of(rays), len(both_ways)).reshape(shape).min(axis=2)
        is_best = (reaches == reaches.max(axis=1, keepdims=True)) & (reaches > _SHORTEST_LINE)
        self._post_way_back(self.to_doorways, rays.compress(np.repeat(is_best, 2)[rays["source"]]))

    def _look(self, x: Table, y: Table, headings: Table, room: Table | int, colors: int) -> Table:
        """Each probe has one of the colours, so glass does not fan it out."""
        color = 1 << self._rng.choice(members(colors), len(x))
        return self._probes.cast(x, y, np.cos(headings), np.sin(headings), room, color)

    def _post_way_back(self, posts: Table, rays: Table) -> None:
        beams = beams_of(rays)
        beams["x0"], beams["y0"] = rays["x1"], rays["y1"]
        beams["dx"], beams["dy"] = -rays["dx"], -rays["dy"]
        self._post(posts, beams)

    def _post(self, posts: Table, beams: Table) -> None:
        """Note each beam in the cells that it crosses."""
        lines = beams[list(SIGNPOST.names or ())].astype(SIGNPOST)
        spots = self._floor.spots_on(beams)
        slots = self._rng.integers(posts.shape[1], size=len(spots.cells))
        posts.put(spots.cells * posts.shape[1] + slots, lines.take(spots.lines))
        self._space.status["work"] += _POSTING + int(_POSTING_A_SPOT * len(slots))
