"""Why a change to a pack is not made, and what else it has to tell."""

from game.problems import Code


class PackTrouble(Code):
    LAST_ROOM = "last-room-stays"
    GATE_NEEDS_A_TITLE = "gate-needs-a-title"
    GATE_IS_EMPTY = "gate-is-empty"
    FILE_CHANGED = "pack-file-changed"
    WING_WAITS_FOR_ANOTHER = "wing-waits-for-another"
    WING_IS_NOW_A_BONUS = "wing-is-now-a-bonus"
    KEPT_IN_THE_BIN = "kept-in-the-bin"
