"""What solving and analysing can find wrong with a puzzle."""

from game.problems import Code


class Unsolved(Code):
    NONE_FOUND = "none-found"
    NONE_FOUND_WITHOUT_TARGET = "none-found-without-target"
    NONE_FOUND_WITHOUT_MOVABLE = "none-found-without-movable"
    CHANGED_DURING_SEARCH = "changed-during-search"


class Flaw(Code):
    BAD_START = "bad-start"
    LEANS_ON_A_CAP = "leans-on-a-cap"
    NARROW_ANGLE = "narrow-angle"
    NARROW_LENGTH = "narrow-length"
    HURRIED = "hurried"
    LUCK = "luck"
    NEEDLESS_PIECE = "needless-piece"
    AVOIDABLE_IDEA = "avoidable-idea"
    UNUSED_IDEA = "unused-idea"


class Doubt(Code):
    """Why finding nothing wrong shows little."""

    NOT_WON_UNAIDED = "not-won-unaided"
    CUT_SHORT = "analysis-cut-short"


class Note(Code):
    """Worth knowing, but no fault."""

    OTHER_ROUTE = "other-route"


class Discovery(Code):
    """What a shortcut shows, with no advice."""

    WON_UNTOUCHED = "won-untouched"
    WON_WITHOUT = "won-without"
