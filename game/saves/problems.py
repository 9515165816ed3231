"""What can go wrong with saves."""

from game.problems import Code


class SaveProblem(Code):
    DAMAGED = "save-damaged"
    UNWRITABLE = "save-unwritable"
    ROOM_DOES_NOT_LOAD = "room-does-not-load"
