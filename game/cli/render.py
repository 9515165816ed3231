"""beamwright render"""

import sys
from argparse import Namespace
from collections.abc import Iterator

from game.cli.display import require_pygame_ce
from game.cli.reports import write_output
from game.cli.staging import staged
from game.cli.status import UNUSABLE
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.rules.game import Game
from game.wording.sentences import explain


def run(arguments: Namespace) -> int:
    require_pygame_ce()
    from game.view.pictures import contact_sheet, picture, png_bytes

    pack = open_pack(arguments.path)
    statuses = []

    def games() -> Iterator[tuple[Game, float]]:
        for place in pack.places:
            try:
                game, status = staged(place.path, arguments.solved)
            except PuzzleError as error:
                if pack.is_one_file:
                    raise
                print(*explain(error), sep="\n", file=sys.stderr)
                statuses.append(UNUSABLE)
                continue
            statuses.append(status)
            yield game, place.chapter.hue

    if pack.is_one_file:
        game, hue = next(games())
        image = picture(game, arguments.size or (1920, 1080), hue)
    else:
        image = contact_sheet(games(), len(pack.places))
    write_output(arguments.output, png_bytes(image), (place.path for place in pack.places))
    return max(statuses)
