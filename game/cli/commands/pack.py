"""beamwright pack"""

from argparse import Namespace

from game.checks.outputs import ZipOutput
from game.cli.commands import verify
from game.cli.status import OK
from game.cli.terminal import print_errors
from game.wording.sentences import shown_path


def run(arguments: Namespace) -> int:
    output = ZipOutput(arguments.output)
    (folder,) = arguments.paths
    status = verify.run(arguments)
    if status != OK:
        print_errors([f"{shown_path(arguments.output)} was not written; mend the pack first"])
        return status
    output.write_pack(folder)
    print(f"wrote {shown_path(arguments.output)}")
    return OK
