"""The plain mistakes in a puzzle."""

from collections.abc import Callable

from game.optics.colors import words_for
from game.problems import Problem
from game.solver.slips.problems import Untidy, Unwinnable
from game.wording.sentences import Sentences


def _with_colors(template: str) -> Callable[[Problem], str]:
    return lambda problem: template.replace("{colors}", " ".join(words_for(problem.arguments["colors"])))


SENTENCES: Sentences = {
    Unwinnable.TARGET_IN_WALL: "{piece!q} is inside a wall, so no light can reach it; move it out",
    Unwinnable.TARGET_CUT_OFF: "{piece!q} is shut off from every laser; open a way for the light",
    Unwinnable.COLOR_NOT_GIVEN: _with_colors(
        "{piece!q} needs {colors}, which no laser gives; change what it needs, or a laser's color"
    ),
    Unwinnable.COLOR_CUT_OFF: _with_colors(
        "{piece!q} needs {colors}, but is shut off from every laser that gives it; open a way for the light"
    ),
    Unwinnable.TOO_INTENSE: (
        "{piece!q} needs intensity {least:g}, but the lasers give at most {most:g}; "
        "lower its min-intensity, or add an intensifier"
    ),
    Unwinnable.NO_LIGHT: "no light ever gets into the room; add a laser that is clear of walls and has no wire",
    Untidy.LASER_IN_WALL: "{piece!q} is inside a wall, so its light cannot get out; move it out",
    Untidy.SENSOR_IN_WALL: "{piece!q} is inside a wall, so it never comes on; move it out",
    Untidy.SENSOR_CUT_OFF: "{piece!q} is shut off from all light that it reacts to; open a way for the light",
    Untidy.SENSOR_COLOR_NOT_GIVEN: _with_colors(
        "{piece!q} reacts only to {colors}, which no laser gives; change its color, or a laser's"
    ),
    Untidy.UNUSED_SENSOR: "nothing is wired to {piece!q}; name it in a wire, or remove it",
    Untidy.UNWIRED_DOOR: "{piece!q} has no wire, so it never opens; wire it to a switch, or make it a wall",
    Untidy.UNUSED_ZONE: "no piece keeps to the zone {id!q}; name it in a piece's zone, or remove it",
    Untidy.UNUSED_RAIL: "no piece runs on the rail {id!q}; name it in a piece's on-rail, or remove it",
    Untidy.UNUSED_SOCKETS: "no piece stands in the sockets {id!q}; name them in a piece's sockets, or remove them",
    Untidy.SOCKET_IN_WALL: "the socket of {id!q} at {x:g},{y:g} is inside a wall, so it can hold nothing; move it out",
    Untidy.NOTHING_TO_MELT_IT: "{piece!q} can never melt, since only intensified light heats; add an intensifier",
    Untidy.FITS_NOWHERE: "{piece!q} fits nowhere, so it cannot leave the tray; make it smaller, or give it more room",
}
