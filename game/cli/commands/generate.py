"""beamwright generate"""

from argparse import Namespace

from game.checks.outputs import Output
from game.cli.preparing import prepare_solver
from game.cli.progress import progress
from game.cli.status import OK
from game.cli.terminal import print_errors
from game.puzzle.xml.parsing import MAX_BYTES
from game.solver.budget import Budget
from game.solver.generator.generator import generate
from game.solver.generator.warming import warm_up_generator
from game.wording.generated_files import file_text, is_unedited
from game.wording.generating import summary
from game.wording.sentences import shown_path


class _GeneratedOutput(Output):
    """Once somebody has edited a generated puzzle, it is theirs."""

    kind = "a generated puzzle that nobody has edited"

    def _holds_this_kind(self) -> bool:
        with self._path.open("rb") as file:
            return is_unedited(file.read(MAX_BYTES).decode(errors="replace"))


def run(arguments: Namespace) -> int:
    output = _GeneratedOutput(arguments.output)
    prepare_solver(warm_up_generator)
    with progress(f"{arguments.level}-{arguments.seed}") as shown:
        generated = generate(arguments.seed, arguments.level, Budget(on_progress=shown))
    output.write(file_text(generated).encode())
    # Standard output may be where the puzzle went.
    print_errors([f"{shown_path(arguments.output)}: {summary(generated)}"])
    return OK
