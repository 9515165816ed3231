"""beamwright play"""

import logging
from argparse import Namespace
from collections.abc import Callable

from game.cli.display import open_window
from game.cli.status import OK
from game.puzzle.files import puzzle_files
from game.puzzle.reader import load


def run(arguments: Namespace) -> int:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("beamwright").setLevel(logging.INFO if arguments.verbose else logging.WARNING)
    files = puzzle_files(arguments.path)
    puzzles = [load(file) for file in files]
    window = open_window(arguments.size)
    from game.screens.loading import Loading

    def prepare() -> Callable[[], None]:
        # Importing numba takes longer than opening the window, so it happens behind the loading screen.
        from game.screens.session import Session

        session = Session(window, puzzles)
        return (lambda: session.play(0)) if files == [arguments.path] else session.show_list

    window.show(Loading(prepare))
    window.run()
    return OK
