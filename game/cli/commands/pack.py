"""beamwright pack"""

from argparse import Namespace

from game.cli.commands import verify
from game.cli.outputs import ZipOutput
from game.cli.status import OK
from game.cli.terminal import print_errors
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.zipping import zip_of
from game.wording.sentences import shown_path


def run(arguments: Namespace) -> int:
    output = ZipOutput(arguments.output)
    (folder,) = arguments.paths
    status = verify.run(arguments)
    if status != OK:
        print_errors([f"{shown_path(arguments.output)} was not written; mend the pack first"])
        return status
    output.write(zip_of(open_pack(folder), arguments.output))
    print(f"wrote {shown_path(arguments.output)}")
    return OK
