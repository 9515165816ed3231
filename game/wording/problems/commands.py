"""What the commands themselves can find wrong."""

from game.wording.commands import CommandCode
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    CommandCode.SYSTEM_REFUSED: "{reason}",
    CommandCode.TWIN_ID: "the id {id!q} is also that of {other_file}:{other_line}; give each puzzle its own",
}
