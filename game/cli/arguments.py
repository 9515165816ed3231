"""The commands and their options."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from game import __version__

_PATH = "a puzzle file, or a folder or pack of them (default: the built-in campaign)"
_EXIT = "Exit status: 0 all well; 1 a puzzle failed its check; 2 a file or an argument is unusable."


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="beamwright", description="A laser puzzle game. With no command, it opens the game.", epilog=_EXIT
    )
    parser.add_argument("--version", action="version", version=f"Beamwright {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str, *, reports: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", epilog=_EXIT)
        if reports:
            added.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return added

    def checker(name: str, summary: str) -> argparse.ArgumentParser:
        added = command(name, summary, reports=True)
        added.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=_PATH)
        return added

    play = command("play", "open the game, or with a file that one puzzle")
    play.add_argument("path", nargs="?", type=Path, metavar="PATH", help=_PATH)
    play.add_argument("--verbose", action="store_true", help='log "solved <id>" on standard error at each win')

    edit = command("edit", "open the editor")
    edit.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a puzzle, which need not exist yet, or a pack"
    )
    for windowed in (play, edit):
        windowed.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")

    trace = command("trace", "print every ray of light in a puzzle", reports=True)
    trace.add_argument("file", type=Path, metavar="FILE", help="a puzzle file")
    trace.add_argument("--solved", action="store_true", help="play the stored solution first")

    verify = checker("verify", "check that each puzzle loads, starts unsolved and is won by its stored solution")
    verify.add_argument("--junit", type=Path, metavar="F", help="also write a JUnit XML report to F")

    solve = checker("solve", "find a solution to each puzzle without reading the stored one")
    solve.add_argument(
        "--seconds", type=_positive, metavar="S", help="give up on a puzzle after S seconds (default: 30)"
    )
    solve.add_argument(
        "--effort", type=_positive, metavar="M", help="give up after M million rays, on any machine alike"
    )
    solve.add_argument("--write", action="store_true", help="store each answer in its file, and change nothing else")

    analyze = checker("analyze", "measure each puzzle's fairness and difficulty, and look for shortcuts")
    analyze.add_argument(
        "--effort", type=_positive, metavar="M", help="million rays for each shortcut search (default: 8)"
    )
    analyze.add_argument("--shortcuts", type=Path, metavar="DIR", help="save each shortcut there as a puzzle to view")
    for searching in (solve, analyze):
        searching.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same answer")

    checker("bench", "time the tracer, one move and one 1920x1080 frame")

    render = command("render", "save a PNG of a puzzle, or a contact sheet of a folder")
    render.add_argument("path", nargs="?", type=Path, metavar="PATH", help=_PATH)
    render.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="the PNG file to write")
    render.add_argument("--solved", action="store_true", help="play the stored solution first")
    render.add_argument("--size", type=_size, metavar="WxH", help="one puzzle's size (default: 1920x1080)")

    command("schema", "print the XSD of the puzzle format, for completion in text editors")

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        return parser.parse_args(["play", *(word for word in argv if word != "play")])
    return parser.parse_args(argv)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{3,4})[x×]([0-9]{3,4})", text.lower())
    if not match or int(min(match.groups(), key=int)) < 100:
        raise argparse.ArgumentTypeError("give a width and height from 100 to 9999, such as 1280x720")
    return int(match[1]), int(match[2])


def _positive(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not float(text):
        raise argparse.ArgumentTypeError("give a number above 0, such as 2.5")
    return float(text)
