"""beamwright render"""

from argparse import Namespace
from collections.abc import Iterator

from game.checks.outputs import PngOutput
from game.cli.display import require_pygame_ce
from game.cli.showing import game_to_show
from game.cli.status import OK, UNUSABLE
from game.cli.terminal import print_errors
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.decor import Decor
from game.puzzle.packs.opening import open_to_show
from game.puzzle.packs.pack import Pack
from game.rules.game import Game
from game.wording.sentences import explain, located

_DEFAULT_SIZE = (1920, 1080)


def run(arguments: Namespace) -> int:
    output = PngOutput(arguments.output)
    require_pygame_ce()
    from game.view.pictures import contact_sheet, picture
    from game.view.png import png_bytes
    from game.view.theme import STANDARD_THEME

    pack = open_to_show(arguments.path)
    if pack.is_one_file:
        (room,) = pack.rooms
        game, status = game_to_show(room.path, arguments.solved)
        image = picture(game, arguments.size or _DEFAULT_SIZE, room.chapter.decor, theme=STANDARD_THEME)
    else:
        sheet = _SheetContents(pack, arguments.solved)
        image = contact_sheet(sheet, len(pack.rooms), theme=STANDARD_THEME)
        status = sheet.status
    output.write(png_bytes(image))
    return status


class _SheetContents:
    """A pack's games with their decors, one at a time. A bad file is told of and left out, and worsens `status`."""

    def __init__(self, pack: Pack, solved: bool) -> None:
        self._pack = pack
        self._solved = solved
        self.status = OK

    def __iter__(self) -> Iterator[tuple[Game, Decor]]:
        for room in self._pack.rooms:
            try:
                game, status = game_to_show(room.path, self._solved)
            except PuzzleError as error:
                self._leave_out(explain(error))
                continue
            self.status = max(self.status, status)
            yield game, room.chapter.decor
        for stray in self._pack.left_out:
            self._leave_out([located(stray.problem, stray.path)])

    def _leave_out(self, messages: list[str]) -> None:
        print_errors(messages)
        self.status = UNUSABLE
