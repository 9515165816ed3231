"""Edits that are not made, and news of the file or the pack under edit."""

from game.editing.pack.troubles import PackTrouble
from game.editing.refusals import EditTrouble
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    EditTrouble.UNEDITABLE_ENCODING: "a file in this encoding cannot be edited; save it as UTF-8",
    EditTrouble.CHANGED_OUTSIDE: "The file was changed by another program, and reloaded.",
    EditTrouble.DELETED_OUTSIDE: "The file was deleted or moved. Your work is kept, and the next edit saves it again.",
    EditTrouble.NOT_SAVED: "Not saved: {reason}. Your work is kept, and saving will be retried.",
    EditTrouble.FILE_IS_BROKEN: "The file cannot be changed here until it is mended, or the last save is undone.",
    EditTrouble.FILE_TOO_LARGE: "That would make the file too large to be read again.",
    EditTrouble.CONTROL_CHARACTER: "That text has a control character, which a puzzle file cannot hold.",
    EditTrouble.LEAVES_UNREADABLE: "That would leave a piece that cannot be read.",
    EditTrouble.VALUE_REQUIRED: "The value of {name} cannot be left empty.",
    EditTrouble.ID_TAKEN: "That would give two things the same id. Rename one of them.",
    EditTrouble.CANNOT_BE_NAMED: "The id {name!q} means something else to this piece. Give it another id first.",
    EditTrouble.REFERENCE_WOULD_CHANGE: (
        "That would change what {name}={word!q} on a <{holder}> refers to. Change or remove that first."
    ),
    EditTrouble.CANNOT_BE_WIRED: "A wire joins a switch or a cell to a door, a laser or a piece with a motor.",
    EditTrouble.CANNOT_BE_LISTED: "A wire cannot name {name!q}. Give it another id, without spaces or commas.",
    EditTrouble.CANNOT_BE_SPARE: "This piece cannot go into the tray.",
    EditTrouble.NOTHING_TO_PASTE: "The clipboard holds no pieces.",
    EditTrouble.LEAVES_THE_ROOM: "That would take a piece out of the room.",
    EditTrouble.GLASS_WOULD_OVERLAP: "Glass may not overlap glass or a laser.",
    EditTrouble.SOCKET_LEAVES_THE_ROOM: "That would put a socket outside the room.",
    EditTrouble.SOCKET_ON_SOCKET: "There is a socket there already.",
    EditTrouble.TOO_MANY_SOCKETS: "A set may have {most} sockets at most.",
    EditTrouble.NO_FREE_SOCKET: "There is no free socket in {name!q} that the piece fits. Add one first.",
    EditTrouble.LEAVES_ITS_SOCKETS: "Each copy in a repeat needs a free socket, and that would leave one without.",
    EditTrouble.SOCKETS_ELSEWHERE: "A piece can use only the sockets of its own room.",
    EditTrouble.CARRIED_OUT_OF_SOCKETS: "The piece's {drive} would carry it out of its socket. Take that away first.",
    PackTrouble.LAST_ROOM: "A pack needs at least one room.",
    PackTrouble.GATE_NEEDS_A_TITLE: "The wing {wing!q} waits for a chapter, which needs a title that no other has.",
    PackTrouble.GATE_IS_EMPTY: "A wing cannot wait for a chapter that has no rooms.",
    PackTrouble.FILE_CHANGED: "Another program has changed {file!q}, so nothing was done.",
    PackTrouble.WING_WAITS_FOR_ANOTHER: "The wing {wing!q} now opens after {gate!q}.",
    PackTrouble.WING_IS_NOW_A_BONUS: "The wing {wing!q} has nothing left to wait for, and is now a bonus chapter.",
    PackTrouble.KEPT_IN_THE_BIN: "What you removed is kept in the pack's folder {folder}.",
}
