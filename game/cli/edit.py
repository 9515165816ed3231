"""beamwright edit"""

from argparse import Namespace

from game.cli.launch import launch
from game.puzzle.packs import open_pack


def run(arguments: Namespace) -> int:
    return launch(open_pack(None), arguments.size, lambda session: session.begin(edit=True, path=arguments.file))
