"""beamwright edit"""

from argparse import Namespace

from game.cli.launch import launch
from game.puzzle.packs.opening import open_pack


def run(arguments: Namespace) -> int:
    # In a checkout, the half-finished puzzle may be one of the campaign's own.
    return launch(
        open_pack(None), arguments.size, lambda each: each.begin(edit=True, path=arguments.file), forgiving=True
    )
