"""beamwright play"""

import logging
from argparse import Namespace

from game.cli.launch import launch
from game.puzzle.archives import is_archive
from game.puzzle.packs.opening import open_pack, open_to_show


def run(arguments: Namespace) -> int:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("beamwright").setLevel(logging.INFO if arguments.verbose else logging.WARNING)
    pack = open_to_show(arguments.path)
    # These imports bring in numba, which the campaign loads behind its window.
    if is_archive(pack.path):
        from game.saves.library.parcels import parcel_of

        parcel = parcel_of(pack)
        return launch(open_pack(None), arguments.size, lambda application: application.begin(parcel=parcel))
    loader = None
    if pack.is_one_file:
        from game.saves.finding.loaded_rooms import RoomLoader

        loader = RoomLoader()
        loader.read(pack, pack.path).check()  # so that a mistake in it is told before any window opens
    return launch(pack, arguments.size, lambda application: application.begin(), loader=loader)
