"""beamwright schema"""

from argparse import Namespace

from game.cli.status import OK
from game.puzzle.xml.schema import schema_xml


def run(arguments: Namespace) -> int:
    print(schema_xml(), end="")
    return OK
