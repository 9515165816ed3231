"""The plain mistakes."""

from game.problems import Code


class Unwinnable(Code):
    """Each proves that a target can never be satisfied."""

    TARGET_IN_WALL = "target-in-wall"
    TARGET_CUT_OFF = "target-cut-off"
    COLOR_NOT_GIVEN = "color-not-given"
    COLOR_CUT_OFF = "color-cut-off"
    TOO_INTENSE = "intensity-out-of-reach"
    NO_LIGHT = "no-light"


class Untidy(Code):
    """Each is something that can never do its job. The room may still be sound."""

    LASER_IN_WALL = "laser-in-wall"
    SENSOR_IN_WALL = "sensor-in-wall"
    SENSOR_CUT_OFF = "sensor-cut-off"
    SENSOR_COLOR_NOT_GIVEN = "sensor-color-not-given"
    UNUSED_SENSOR = "unused-sensor"
    UNWIRED_DOOR = "unwired-door"
    UNUSED_ZONE = "unused-zone"
    UNUSED_RAIL = "unused-rail"
    UNUSED_SOCKETS = "unused-sockets"
    SOCKET_IN_WALL = "socket-in-wall"
    NOTHING_TO_MELT_IT = "nothing-to-melt-it"
    FITS_NOWHERE = "spare-fits-nowhere"
