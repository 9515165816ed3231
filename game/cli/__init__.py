"""The command line. Nothing of the game is imported until a command runs, which keeps `--help` quick."""

import atexit
import errno
import gc
import importlib
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game.cli.arguments import parse_arguments
from game.cli.status import BROKEN_PIPE, INTERRUPTED, UNUSABLE, CommandError
from game.cli.terminal import print_errors


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that has few of the world's letters.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    # Reading a big puzzle makes many objects and no garbage, so the default pace of collection is wasted.
    gc.set_threshold(50_000)
    # Python would spend a quarter of a second on collecting what the libraries made, just before it exits.
    atexit.register(gc.freeze)
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Namespace) -> int:
    from game.checks.outputs import OutputError
    from game.puzzle.errors import PuzzleError
    from game.wording.sentences import explain

    try:
        command = importlib.import_module(f"game.cli.commands.{arguments.command}")
        return int(command.run(arguments))
    except (OSError, CommandError, OutputError, PuzzleError) as error:
        if _is_a_closed_pipe(error):
            # Python flushes standard output again as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return BROKEN_PIPE
        print_errors(explain(error))
        return UNUSABLE


def _is_a_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument, of no file."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)
