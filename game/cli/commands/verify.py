"""beamwright verify"""

from argparse import Namespace

from game.checks.verifying import WrittenIds, verify_room
from game.cli.checking.running import Check, run_over_puzzles


def run(arguments: Namespace) -> int:
    return run_over_puzzles(arguments, verification())


def verification() -> Check:
    return Check(verify_room, conclude=WrittenIds().claim)
