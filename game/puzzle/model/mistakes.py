"""What can be wrong with a piece, an area or a drive whose attributes are each fine alone."""

from game.problems import Code


class PieceProblem(Code):
    # A pose that breaks the piece's own limits
    TURNED_TOO_FAR = "outside-angle-range"
    SIZED_TOO_FAR = "outside-size-range"
    OFF_RAIL = "off-rail"
    OFF_SOCKETS = "off-sockets"
    BETWEEN_ANGLE_STEPS = "between-angle-steps"
    BETWEEN_SIZE_STEPS = "between-size-steps"
    STARTS_TURNED_TOO_FAR = "starts-outside-angle-range"
    STARTS_SIZED_TOO_FAR = "starts-outside-size-range"
    STARTS_OFF_RAIL = "starts-off-rail"

    # What the player may do
    LIMIT_WITHOUT_FREEDOM = "limit-without-freedom"
    ONE_SIZE_ONLY = "one-size-only"
    MACHINERY_IN_TRAY = "machinery-in-tray"
    PLAYER_AND_DRIVE = "player-and-drive-clash"
    HALF_AN_ANGLE_RANGE = "half-an-angle-range"
    SIZE_RANGE_REVERSED = "size-range-reversed"
    SOCKETS_AND_RAIL = "sockets-and-rail"
    TWO_RAILS = "two-rails"
    SOCKETS_AND_DRIVE = "sockets-and-drive"
    STEP_NEVER_COMES_ROUND = "angle-step-never-comes-round"

    # Machinery
    INVERT_WITHOUT_WIRE = "invert-without-wire"
    IDLE_DRIVE = "drive-does-nothing"
    ENDLESS_PULSE = "endless-pulse"
    LOOSE_DOOR = "door-not-fixed"
    DOOR_IN_SOCKET = "door-in-socket"

    # Shapes
    AREA_NEEDS_ONE_SHAPE = "area-needs-one-shape"
    RAIL_NEEDS_ONE_SHAPE = "rail-needs-one-shape"
    SIDE_AND_POINTS = "side-and-points"
    LENS_TOO_LONG = "lens-too-long"
    NO_REACH = "black-hole-bends-nothing"
    LOOSE_TILES = "tiles-not-fixed"

    # Chambers
    RING_TYPE_LEADS_NOWHERE = "ring-type-leads-nowhere"
    OTHER_RING_TYPE = "other-ring-type"
    TURNED_CHAMBER = "chamber-turned"
