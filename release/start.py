"""What the programs of a build run."""

import io
import multiprocessing
import os
import sys
from pathlib import Path

from game.cli import main
from game.cli.status import FAILED, UNUSABLE
from release.processors import PROCESSORS, best_processor, numba_settings

# Windows and macOS have two programs. On Linux the second does for both.
WINDOW_PROGRAM = "Beamwright"
COMMAND_PROGRAM = "beamwright" if sys.platform == "linux" else "beamwright-cli"

_LONGEST_COMPLAINT = 2000


def run_command(words: list[str]) -> int:
    if _this_processor() is None:
        print("beamwright: this processor is too old; the game needs one with SSE4.2", file=sys.stderr)
        return UNUSABLE
    return main(words)


def run_window(words: list[str]) -> int:
    """It has no terminal, so it shows in a box why it failed. A file that is dropped on its icon is played."""
    sys.stderr = complaints = io.StringIO()
    is_a_file = len(words) == 1 and Path(words[0]).exists()
    status = run_command(["play", *words] if is_a_file else words)
    if status in (FAILED, UNUSABLE):
        import pygame

        pygame.display.message_box("Beamwright", complaints.getvalue()[-_LONGEST_COMPLAINT:], message_type="error")
    return status


def _choose_kernels() -> None:
    """Each process does this for itself, since on Windows a setting that is empty is not inherited."""
    if processor := _this_processor():
        os.environ.update(numba_settings(processor))


def _this_processor() -> str | None:
    if len(PROCESSORS) == 1:
        return best_processor({})  # LLVM cannot list the features of every ARM
    from llvmlite.binding import get_host_cpu_features

    return best_processor(get_host_cpu_features())


if __name__ == "__main__":
    # A program with no console has no streams.
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    _choose_kernels()
    # A worker is this same program, and goes no further.
    multiprocessing.freeze_support()
    is_window = Path(sys.executable).stem == WINDOW_PROGRAM
    run = run_window if is_window else run_command
    sys.exit(run(sys.argv[1:]))
