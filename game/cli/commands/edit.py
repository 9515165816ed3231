"""beamwright edit"""

from argparse import Namespace

from game.cli.launch import launch
from game.puzzle.archives import refuse_if_zipped
from game.puzzle.packs.opening import open_pack


def run(arguments: Namespace) -> int:
    if arguments.file:
        refuse_if_zipped(arguments.file)
    return launch(
        open_pack(None),
        arguments.size,
        begin=lambda application: application.begin(edit=True, path=arguments.file),
        forgiving=True,  # in a checkout, the half-finished puzzle may be one of the campaign's own
    )
