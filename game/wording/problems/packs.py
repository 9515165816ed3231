"""What is wrong with a pack's folder, its manifest or its zip."""

from game.problems import Problem
from game.puzzle.archives import ArchiveProblem
from game.puzzle.packs.decor import LookProblem
from game.puzzle.packs.pack import PackProblem
from game.wording.sentences import Sentences


def _empty(problem: Problem) -> str:
    if problem.arguments["left_out"]:
        return "this folder holds no puzzles that can be played; give one that has some"
    return "this folder holds no .xml files; give one that has puzzles"


SENTENCES: Sentences = {
    LookProblem.MALFORMED: "this look is not TOML: {reason}",
    LookProblem.BAD_KEY: "this look's {key!q} is unknown, is missing, or has a value that it cannot have",
    PackProblem.EMPTY: _empty,
    PackProblem.TOO_MANY_ROOMS: "this folder holds more than {most:,} puzzles; split it up",
    PackProblem.LINK_LEADS_OUT: "this link leads out of the folder; copy the file in instead",
    PackProblem.NOT_A_MANIFEST: 'a manifest starts with <pack format="{format}">; rename this file if it is a puzzle',
    PackProblem.BELONGS_IN_A_CHAPTER: "a <chapter>",
    PackProblem.NO_SUCH_FILE: "the pack has no puzzle {file!q}; {advice}",
    PackProblem.FILE_OUTSIDE: "the pack has no puzzle {file!q}; a pack can hold only files in its own folder",
    PackProblem.FILE_LISTED_TWICE: "this file is already on the map; change it",
    PackProblem.SPOT_TAKEN: "this place is already on the map; change it",
    PackProblem.NO_SUCH_GATE: "no chapter with rooms has the title {name!q}, and no room has that file; {advice}",
    PackProblem.GATE_AMBIGUOUS: "{name!q} names more than one chapter or room; give each chapter a title of its own",
    PackProblem.GATE_UNLISTED: "{name!q} is not on the map; list it as a <room> of some chapter",
    PackProblem.WINGS_IN_A_CIRCLE: (
        "this wing could never open, because {name!q} cannot be won before it does; name another chapter or room"
    ),
    PackProblem.LEFT_OUT: "{file}: {cause}",
    PackProblem.MISNAMED: (
        "this looks meant as a puzzle, but is left out of the pack; end its name in .xml, or move it out of the folder"
    ),
    PackProblem.NAMED_AS_MANIFEST: "this is no manifest, but its name leaves it out of the pack; rename it",
    PackProblem.OTHER_KIND: (
        "the outer element is {root!q}, so this is left out of the pack; "
        'start it with <puzzle format="1">, or move it out of the folder'
    ),
    PackProblem.UNREADABLE_FOLDER: "this folder cannot be read ({reason}), so it is left out of the pack",
    ArchiveProblem.DAMAGED: "this is no zip file, or it is damaged or cut short; get it again",
    ArchiveProblem.TOO_LARGE: "this zip is larger than {mebibytes} MiB; split the pack up",
    ArchiveProblem.TOO_MANY_ENTRIES: "this zip holds more than {most:,} files and folders; split the pack up",
    ArchiveProblem.UNPACKS_TOO_FAR: "this zip would unpack to {mebibytes:,} MiB, and one of its size may give {most}",
    ArchiveProblem.ENTRY_LEAVES: "the name {entry!q} in this zip leads out of the pack",
    ArchiveProblem.ENTRY_IS_A_LINK: "{entry!q} in this zip is a link; pack the file itself instead",
    ArchiveProblem.ENTRY_TWICE: "this zip holds two files called {entry!q}, in one letter case or another; keep one",
    ArchiveProblem.ENCRYPTED: "this zip has a password; zip the pack again without one",
    ArchiveProblem.UNKNOWN_METHOD: '{entry!q} in this zip is compressed in an unusual way; zip it again with "deflate"',
    ArchiveProblem.READ_ONLY: "a zip is only read; unpack it to change what is in it",
}
