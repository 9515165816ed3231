"""What can be wrong with how a puzzle's elements are nested, named and counted."""

from game.problems import Code


class StructureFault(Code):
    NOT_A_PUZZLE = "not-a-puzzle"
    NESTED_TOO_DEEP = "nested-too-deep"
    TOO_MANY_PIECES = "too-many-pieces"
    TOO_MANY_CORNERS = "too-many-corners"
    BELONGS_IN = "belongs-in"
    BELONGS_IN_A_PIECE = "belongs-in-a-piece"
    SECOND_DRIVE = "second-drive"
    SECOND_SOLUTION = "second-solution"
    NOTHING_TO_STEP = "nothing-to-step"
    WAITS_TOO_LONG = "waits-too-long"
    ID_USED_TWICE = "id-used-twice"
    UNKNOWN_ID = "unknown-id"
