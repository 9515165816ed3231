"""The commands and their options."""

import glob
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.solver.generator.levels import LEVELS
from game.text import printable

_PATH_HELP = "a puzzle file, or a folder or zip of them (default: the built-in campaign)"
_EXIT_HELP = "Exit status: 0 all well; 1 a puzzle failed its check; 2 a file or an argument is unusable."
_OPTIONS_WITHOUT_A_COMMAND = ("-h", "--help", "--version")
_SMALLEST_SIDE = 100


def parse_arguments(argv: Sequence[str]) -> Namespace:
    if sys.platform == "win32":
        argv = with_wildcards_expanded(argv)
    if _means_play(argv):
        argv = ["play", *(word for word in argv if word != "play")]
    return _parser().parse_args(argv)


def with_wildcards_expanded(argv: Sequence[str]) -> list[str]:
    """As other systems' shells do. No Windows name can hold * or ?, but a bracket is an ordinary letter."""
    expanded = []
    for word in argv:
        matches = glob.glob(word.replace("[", "[[]")) if "*" in word or "?" in word else []  # noqa: PTH207
        expanded += sorted(matches) or [word]
    return expanded


def _means_play(argv: Sequence[str]) -> bool:
    if not argv:
        return True
    return argv[0].startswith("-") and argv[0] not in _OPTIONS_WITHOUT_A_COMMAND


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # The message repeats arguments, and a shell's * fills those with the names of strangers' files.
        super().error(printable(message))


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="beamwright", description="A laser puzzle game. With no command, it opens the game.", epilog=_EXIT_HELP
    )
    parser.add_argument("--version", action="version", version=f"Beamwright {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        return commands.add_parser(name, help=summary, description=description, epilog=_EXIT_HELP)

    _play_options(command("play", "open the game, or with a file that one puzzle"))
    _edit_options(command("edit", "open the editor"))
    _trace_options(command("trace", "print every ray of light in a puzzle"))
    _check_options(command("verify", "check that each puzzle loads, starts unsolved and is won by its stored solution"))
    _solve_options(command("solve", "find a solution to each puzzle without reading the stored one"))
    _analyze_options(command("analyze", "measure each puzzle's fairness and difficulty, and look for shortcuts"))
    _generate_options(command("generate", "make a socket puzzle that has exactly one way"))
    _pack_options(command("pack", "verify a pack, and write it as one zip file to send"))
    _report_options(command("bench", "time the tracer, one move and one 1920x1080 frame"))
    _render_options(command("render", "save a PNG of a puzzle, or a contact sheet of a folder"))
    command("schema", "print the XSD of the puzzle format, for completion in text editors")
    return parser


def _play_options(parser: ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help=_PATH_HELP)
    parser.add_argument("--verbose", action="store_true", help='log "solved <id>" on standard error at each win')
    _window_size_option(parser)


def _edit_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a puzzle, which need not exist yet, or a pack"
    )
    _window_size_option(parser)


def _trace_options(parser: ArgumentParser) -> None:
    _json_option(parser)
    parser.add_argument("file", type=Path, metavar="FILE", help="a puzzle file")
    _solved_option(parser)


def _solve_options(parser: ArgumentParser) -> None:
    _check_options(parser)
    parser.add_argument(
        "--seconds", type=_positive, metavar="S", help="give up on a puzzle after S seconds (default: 30)"
    )
    parser.add_argument(
        "--effort", type=_positive, metavar="M", help="give up after M million rays, however long that takes"
    )
    parser.add_argument(
        "--count", action="store_true", help="find every way, or prove that there is none, where choices are finite"
    )
    parser.add_argument("--write", action="store_true", help="store each answer in its file, and change nothing else")
    _seed_option(parser)


def _analyze_options(parser: ArgumentParser) -> None:
    _check_options(parser)
    parser.add_argument(
        "--effort",
        type=_positive,
        metavar="M",
        help="million rays at least for each shortcut search, and ten times that to win the room unaided "
        "(default: 8, but a search ends sooner if it meets few kinds of light)",
    )
    parser.add_argument(
        "--accept-unsure", action="store_true", help='exit with 0 even if the verdict on a puzzle is "unsure"'
    )
    parser.add_argument("--shortcuts", type=Path, metavar="DIR", help="save each shortcut there as a puzzle to view")
    _seed_option(parser)


def _generate_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=_short_integer, default=0, metavar="N", help="the same seed gives the same puzzle (default: 0)"
    )
    parser.add_argument(
        "--level", type=_word, choices=LEVELS, default="medium", help="how much reasoning it takes (default: medium)"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the puzzle file to write")


def _pack_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the pack")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the .zip file to write")
    parser.set_defaults(json=False, junit=None, report=None, jobs=None)


def _render_options(parser: ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help=_PATH_HELP)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="the PNG file to write")
    _solved_option(parser)
    parser.add_argument("--size", type=_size, metavar="WxH", help="one puzzle's size (default: 1920x1080)")


def _check_options(parser: ArgumentParser) -> None:
    """Those of every command that passes or fails puzzles."""
    _report_options(parser)
    parser.add_argument("--junit", type=Path, metavar="F", help="also write a JUnit XML report to F")
    parser.add_argument("--report", type=Path, metavar="F", help="also write a web page, with pictures, to F")
    parser.add_argument(
        "--jobs", type=_count, metavar="N", help="check N puzzles at a time (default: enough to use every core)"
    )
    parser.set_defaults(jobs=None)


def _report_options(parser: ArgumentParser) -> None:
    """Those of every command that reports on many puzzles."""
    _json_option(parser)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=_PATH_HELP)
    parser.set_defaults(junit=None, report=None, jobs=1)


def _json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def _solved_option(parser: ArgumentParser) -> None:
    parser.add_argument("--solved", action="store_true", help="play the stored solution first")


def _seed_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="on one system it gives one answer, unless time runs out"
    )


def _window_size_option(parser: ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{3,4})[x×]([0-9]{3,4})", text.lower())
    if match:
        width, height = map(int, match.groups())
        if min(width, height) >= _SMALLEST_SIDE:
            return width, height
    raise ArgumentTypeError("give a width and height from 100 to 9999, such as 1280x720")


def _positive(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and float(text) > 0:
        return float(text)
    raise ArgumentTypeError("give a number above 0, such as 2.5")


def _count(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,3}", text.strip()) and int(text) > 0:
        return int(text)
    raise ArgumentTypeError("give a whole number from 1 to 999, such as 4")


def _short_integer(text: str) -> int:
    if re.fullmatch(r"[-+]?[0-9]{1,20}", text.strip()):
        return int(text)
    raise ArgumentTypeError("give a whole number of up to 20 digits, such as 7")


def _word(text: str) -> str:
    return text.strip().lower()
