"""The arrays that the search works on. An arrangement is a vector with one value for each variable."""

from typing import NamedTuple

from game.geometry.jit.bundles import bundle
from game.geometry.jit.records import Table, record
from game.optics.kernels.tables import Tables

# The kinds of variable.
X, Y, RAIL, ANGLE, SIZE, PLACED, SOCKET = range(7)

# `scale` is a step that matters about as much as a unit of any other variable. `step` is 0 unless it has steps.
VARIABLE = record("low high scale step", "piece kind wraps")

# A piece that the search may change, with the pose that it keeps where it has no variable.
# `first` and `last` bound its variables, and likewise its rail's joints, its spots and its solid parts.
# `socket_at` and `placed_at` are its variables of those kinds, or NOTHING.
PIECE = record(
    "x y angle scale",
    "body placed first last first_joint last_joint first_spot last_spot first_part last_part "
    "socket_at placed_at zone slides lit",
)
JOINT = record("x y along")
# A point of a set of sockets. Sets that share a point have the same `socket` number there.
SPOT = record("x y", "socket")

# What one receiver should get. One that is not `wanted` may get anything.
# It sees only the `colors`, and if `intensified` only that kind of light.
GOAL = record("least", "needs colors intensified body wanted missing")

# Of each ray: a hash of the route that led to it, and the last free piece on that route.
TRAIL = record("", "route owner useful")
# Of each body: its row among the pieces, whether the search must do without it, and scratch.
# It is `veiled` while it absorbs light that it really sends on. `emits` and `shining` keep a laser's own while
# steering dims it.
BODY_NOTE = record("", "piece shunned veiled stamp sides route emits shining")

# A point that the ray on one route should pass through.
AIM = record("x y tolerance", "route color")
MOST_AIMS = 8

# A niche is one kind of light. The archive keeps one arrangement for each.
NICHE = record("nearness", "key picks")
MOST_NICHES = 4096
# Niches are listed by how much their light lacks. The last level takes all that lack more.
LEVELS = 24

# `work` is all that has been done, and one ray adds `ray_cost` to it. At `limit`, even a change that is half made
# is dropped; another thread may lower that to stop a kernel. `rays` counts those of the last trace,
# and the first `undisturbed` of them would come out the same if they were traced now.
# `scattered`, `drawn` and `won` are how far the drawing of lots has got.
# `max_depth` keeps the rooms' own while steering cuts the light short.
STATUS = record(
    "",
    "work ray_cost limit rays undisturbed niches stamp shunned_effects restart_at restarts "
    "scattered drawn won max_depth",
)

# Rows of `Space.vectors`. The slopes take one for each aim, and so does the basis that is made of them.
START, POSED, TRIAL, PROBE, STEP, WEIGHT, SLOPES = range(7)
BASIS = SLOPES + MOST_AIMS
VECTORS = BASIS + MOST_AIMS
# Rows of `Space.errors`: of the trial, of the probe, and of the trial along the basis.
TRIAL_ERRORS, PROBE_ERRORS, BASIS_ERRORS = range(3)


@bundle
class Space(NamedTuple):
    scene: Tables
    variables: Table
    pieces: Table
    joints: Table
    spots: Table
    filled: Table  # by socket number: whether a piece that the search cannot move is in it
    parts: Table
    unit_corners: Table
    corners: Table
    goals: Table
    trails: Table
    notes: Table
    aims: Table
    errors: Table
    vectors: Table
    status: Table  # one row


@bundle
class Archive(NamedTuple):
    """One arrangement for each kind of light seen so far, listed by how much it still lacks."""

    niches: Table
    arrangements: Table
    slots: Table  # an open hash table of niche numbers plus one
    members: Table  # the niches of each level
    sizes: Table  # how many each level has
