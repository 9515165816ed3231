"""What is wrong with a zip file."""

from game.puzzle.archives import ArchiveProblem
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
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
