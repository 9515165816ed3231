"""beamwright pack"""

from argparse import Namespace

from game.checks.filling import reports_of
from game.checks.outputs import ZipOutput
from game.cli.checking.running import run_over_reports
from game.cli.commands.verify import verification
from game.cli.status import OK
from game.cli.terminal import print_errors
from game.puzzle.packs.opening import open_pack
from game.wording.sentences import shown_path


def run(arguments: Namespace) -> int:
    output = ZipOutput(arguments.output)
    pack = open_pack(arguments.folder)
    status = run_over_reports(arguments, verification(), reports_of(pack))
    if status != OK:
        print_errors([f"{shown_path(arguments.output)} was not written; mend the pack first"])
        return status
    output.write_pack(pack)
    print(f"wrote {shown_path(arguments.output)}")
    return OK
