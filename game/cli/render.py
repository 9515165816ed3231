"""beamwright render"""

from argparse import Namespace
from collections.abc import Iterator

from game.cli.display import require_pygame_ce
from game.cli.staging import staged
from game.puzzle.files import puzzle_files
from game.rules.game import Game


def run(arguments: Namespace) -> int:
    require_pygame_ce()
    from game.view.pictures import contact_sheet, picture, png_bytes

    files = puzzle_files(arguments.path)
    statuses = []

    def games() -> Iterator[Game]:
        for file in files:
            game, status = staged(file, arguments.solved)
            statuses.append(status)
            yield game

    if files == [arguments.path]:
        image = picture(next(games()), arguments.size or (1920, 1080))
    else:
        image = contact_sheet(games(), len(files))
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_bytes(png_bytes(image))
    return max(statuses)
