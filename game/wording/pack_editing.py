"""Sentences on changes to a pack."""

from game.editing.pack.troubles import PackTrouble
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    PackTrouble.LAST_ROOM: "A pack needs at least one room.",
    PackTrouble.GATE_NEEDS_A_TITLE: "The wing {wing!q} waits for a chapter, which needs a title that no other has.",
    PackTrouble.GATE_IS_EMPTY: "A wing cannot wait for a chapter that has no rooms.",
    PackTrouble.FILE_CHANGED: "Another program has changed {file!q}, so nothing was done.",
    PackTrouble.WING_WAITS_FOR_ANOTHER: "The wing {wing!q} now opens after {gate!q}.",
    PackTrouble.WING_IS_NOW_A_BONUS: "The wing {wing!q} has nothing left to wait for, and is now a bonus chapter.",
    PackTrouble.KEPT_IN_THE_BIN: "What you removed is kept in the pack's folder {folder}.",
}
