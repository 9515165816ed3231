import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from release.errors import ReleaseError
from release.trial.commands import compare_with_an_old_processor, run_the_commands
from release.trial.install import Install
from release.trial.window import win_a_room


def _arguments() -> Namespace:
    parser = ArgumentParser(prog="python -m release.trial", description="Try the archive of a build.")
    parser.add_argument("archive", type=Path)
    parser.add_argument("--window", action="store_true", help="win a room with the mouse; needs Xvfb and xdotool")
    parser.add_argument("--old-processor", action="store_true", help="compare with one that lacks AVX; needs qemu-user")
    return parser.parse_args()


def _try(arguments: Namespace, scratch: Path) -> None:
    install = Install(arguments.archive, scratch)
    if arguments.window:
        win_a_room(install)
    run_the_commands(install)
    if arguments.old_processor:
        compare_with_an_old_processor(install)
    install.check_that_nothing_was_compiled()
    print("The build works, and compiled nothing.")


if __name__ == "__main__":
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _try(_arguments(), Path(scratch))
    except ReleaseError as error:
        sys.exit(f"trial: {error}")
