"""Why an edit is not made, and what else a document has to tell."""

from typing import Any, NoReturn

from game.problems import Code, Problem, ProblemError


class EditTrouble(Code):
    UNEDITABLE_ENCODING = "uneditable-encoding"
    CHANGED_OUTSIDE = "changed-outside"
    DELETED_OUTSIDE = "deleted-outside"
    NOT_SAVED = "not-saved"
    FILE_IS_BROKEN = "file-is-broken"
    FILE_TOO_LARGE = "edit-too-large"
    CONTROL_CHARACTER = "control-character"
    LEAVES_UNREADABLE = "leaves-unreadable"
    VALUE_REQUIRED = "value-required"
    ID_TAKEN = "id-taken"
    CANNOT_BE_NAMED = "cannot-be-named"
    REFERENCE_WOULD_CHANGE = "reference-would-change"
    CANNOT_BE_WIRED = "cannot-be-wired"
    CANNOT_BE_LISTED = "cannot-be-listed"
    CANNOT_BE_SPARE = "cannot-be-spare"
    NOTHING_TO_PASTE = "nothing-to-paste"
    LEAVES_THE_ROOM = "leaves-the-room"
    GLASS_WOULD_OVERLAP = "glass-would-overlap"
    SOCKET_LEAVES_THE_ROOM = "socket-leaves-the-room"
    SOCKET_ON_SOCKET = "socket-on-socket"
    TOO_MANY_SOCKETS = "edit-has-too-many-sockets"
    NO_FREE_SOCKET = "no-free-socket"
    LEAVES_ITS_SOCKETS = "leaves-its-sockets"
    SOCKETS_ELSEWHERE = "sockets-would-be-elsewhere"
    CARRIED_OUT_OF_SOCKETS = "carried-out-of-sockets"


def refuse(trouble: EditTrouble, **arguments: Any) -> NoReturn:
    raise ProblemError(Problem(trouble, arguments=arguments))
