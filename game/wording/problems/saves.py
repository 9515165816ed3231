"""Sentences about saves."""

from game.saves.problems import SaveProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    SaveProblem.DAMAGED: "A damaged save was set aside.",
    SaveProblem.UNWRITABLE: "Progress cannot be saved just now ({reason}). It will be tried again.",
    SaveProblem.ROOM_DOES_NOT_LOAD: "This room does not load: {file}, line {line}: {cause}",
}
