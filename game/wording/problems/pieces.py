"""What is wrong with a piece, or with how pieces are arranged."""

from game.problems import Problem
from game.puzzle.model.checks import ArrangementProblem
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.pieces.catalog import kinds_of
from game.puzzle.pieces.sensors import Sensor
from game.wording.sentences import Sentences


def _invert_without_wire(_: Problem) -> str:
    sensors = " or ".join(kind.tag for kind in kinds_of(Sensor))
    return f"<{{tag}}> has invert but no wire; name a {sensors} in wire"


SENTENCES: Sentences = {
    PieceProblem.TURNED_TOO_FAR: "{piece!q} is turned outside its range of {least:g} to {most:g} degrees",
    PieceProblem.SIZED_TOO_FAR: "{piece!q} is sized outside its range of {least:g} to {most:g}",
    PieceProblem.OFF_RAIL: "{piece!q} is off its rail",
    PieceProblem.OFF_SOCKETS: "{piece!q} is not on one of its sockets",
    PieceProblem.BETWEEN_ANGLE_STEPS: "{piece!q} turns in steps of {step:g} degrees, and the nearest is {nearest:g}",
    PieceProblem.BETWEEN_SIZE_STEPS: "{piece!q} is sized in steps of {step:g}, and the nearest is {nearest:g}",
    PieceProblem.STARTS_TURNED_TOO_FAR: (
        "<{tag}> is turned outside its range of {least:g} to {most:g} degrees at the start; "
        "change the piece or the limit"
    ),
    PieceProblem.STARTS_SIZED_TOO_FAR: (
        "<{tag}> is sized outside its range of {least:g} to {most:g} at the start; change the piece or the limit"
    ),
    PieceProblem.STARTS_OFF_RAIL: "<{tag}> is off its rail at the start; change the piece or the limit",
    PieceProblem.LIMIT_WITHOUT_FREEDOM: '<{tag}> has {attribute} but may not {freedom}; add "{freedom}" to allow',
    PieceProblem.ONE_SIZE_ONLY: '<{tag}> has only one size; remove "resize" from allow',
    PieceProblem.MACHINERY_IN_TRAY: "<{tag}> is in the tray, so it cannot melt or have a motor, spring or hinge",
    PieceProblem.PLAYER_AND_DRIVE: "<{tag}> lets the player do what its <{drive}> does; remove that from allow",
    PieceProblem.HALF_AN_ANGLE_RANGE: "<{tag}> has half a range of angles; give both min-angle and max-angle",
    PieceProblem.SIZE_RANGE_REVERSED: "<{tag}> has min-size above max-size; swap them",
    PieceProblem.SOCKETS_AND_RAIL: "<{tag}> has both sockets and a rail; keep one",
    PieceProblem.TWO_RAILS: "<{tag}> has both rail and on-rail; keep one",
    PieceProblem.RAIL_NEEDS_ONE_SHAPE: "<{tag}> needs either points, or a radius and perhaps a sweep",
    PieceProblem.SOCKETS_AND_DRIVE: "<{tag}> would be carried out of its socket by its <{drive}>; keep one",
    PieceProblem.STEP_NEVER_COMES_ROUND: (
        "<{tag}> has an angle-step that does not come round to its angle again; "
        "use one that divides 360, such as {divisor:.6g}, or give min-angle and max-angle"
    ),
    PieceProblem.INVERT_WITHOUT_WIRE: _invert_without_wire,
    PieceProblem.IDLE_DRIVE: "<{tag}> does nothing; give by or turn",
    PieceProblem.ENDLESS_PULSE: "<{tag}> has a pulse that never ends; give a period that is longer",
    PieceProblem.LOOSE_DOOR: (
        "<{tag}> moves only by its wire; remove allow and any motor, spring or hinge, and keep it out of the tray"
    ),
    PieceProblem.DOOR_IN_SOCKET: "<{tag}> draws back as it opens, so it cannot stay in a socket; remove sockets",
    PieceProblem.AREA_NEEDS_ONE_SHAPE: "<{tag}> needs one shape; give either width and height, or points",
    PieceProblem.SIDE_AND_POINTS: "<{tag}> has both side and points; keep one",
    PieceProblem.LENS_TOO_LONG: "<{tag}> is longer than its faces can span; make radius at least half of length",
    PieceProblem.NO_REACH: "<{tag}> bends nothing; make reach greater than radius",
    PieceProblem.LOOSE_TILES: (
        "<{tag}> stays upright where it is; remove allow, angle and any motor, and keep it out of the tray"
    ),
    PieceProblem.RING_TYPE_LEADS_NOWHERE: '<{tag}> has ring="{word}" but does not say where; add {word}="..."',
    PieceProblem.OTHER_RING_TYPE: '<{tag}> has {word} but another ring type; add ring="{word}"',
    PieceProblem.TURNED_CHAMBER: "<{tag}> cannot be turned; keep its angle at 0",
    ArrangementProblem.TOO_MANY_OF_A_KIND: "the puzzle has more than {most} of <{kind}>; remove some",
    ArrangementProblem.OUTSIDE_ROOM: (
        "<{tag}> is outside the room; use x from 0 to {width:g} and y from 0 to {height:g}"
    ),
    ArrangementProblem.ZONE_ELSEWHERE: "<{tag}> names a zone in another chamber; put them together",
    ArrangementProblem.RAIL_ELSEWHERE: "<{tag}> names a rail in another chamber; put them together",
    ArrangementProblem.SOCKETS_ELSEWHERE: "<{tag}> names sockets in another chamber; put them together",
    ArrangementProblem.SOCKET_OUTSIDE: "the socket at {x:g},{y:g} is outside its room; use 0,0 to {width:g},{height:g}",
    ArrangementProblem.STARTS_OFF_SOCKETS: (
        "<{tag}> is not on one of its sockets at the start; "
        "move it to a point of {sockets!q} on line {sockets_line}, or into the tray"
    ),
    ArrangementProblem.SOCKET_SHARED: (
        "<{tag}> starts in the same socket as the <{other_tag}> on line {other_line}; a socket holds one piece"
    ),
    ArrangementProblem.TOO_MANY_CLEAR: "the puzzle has more than {most:,} clear targets; remove some",
    ArrangementProblem.GLASS_OVERLAP: (
        "<{tag}> {id!q} overlaps <{other_tag}> {other!q} on line {other_line}; "
        "glass may touch but not overlap glass or a laser, so move them apart"
    ),
    ArrangementProblem.TERMINAL_IN_GLASS: "<{tag}> has its terminal in glass; move it into the open",
    ArrangementProblem.TERMINAL_OUTSIDE: "the terminal is outside its room; use 0,0 to {width:g},{height:g}",
    ArrangementProblem.TERMINAL_ON_RING: "the terminal is on top of the ring on line {ring_line}; move them apart",
    ArrangementProblem.DOWN_NOT_INSIDE: "{chamber!q} does not stand directly in here; name a chamber that does",
    ArrangementProblem.DOWN_THEN_UP: "the route descends into {chamber!q}, whose ring type is up; change one",
    ArrangementProblem.NO_TERMINAL: (
        "this ring's route reaches no terminal; give <puzzle> the ring type down or terminal"
    ),
}
