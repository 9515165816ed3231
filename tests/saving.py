"""Packs and sittings for the tests of saves."""

from helpers import document

from game.puzzle.model.moves import Rotate
from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.store import Store

EDIT = '<wall x="30" y="9"/>'


def write_room(path, height, attributes="", more=""):
    """Rooms differ by the height of their beam, by which the tests know them. Turning "m" to 45 wins."""
    path.parent.mkdir(parents=True, exist_ok=True)
    body = f"""<laser x="2" y="{height}" color="red"/><mirror id="m" x="16" y="{height}" angle="20" allow="rotate"/>
<target x="16" y="14" needs="red"/>{more}"""
    path.write_text(document(body, attributes), encoding="utf-8")
    return path


def write_pack(folder, heights):
    for file, height in heights.items():
        write_room(folder / file, height)
    return folder


def write_manifest(folder, files=(), attributes=""):
    chapters = "".join(f'<chapter><room file="{file}" x="{x}" y="0"/></chapter>' for x, file in enumerate(files))
    (folder / "pack.xml").write_text(f'<pack format="1" {attributes}>{chapters}</pack>')


def edit(path):
    path.write_text(path.read_text().replace("</puzzle>", f"{EDIT}</puzzle>"))


def swap(first, second):
    spare = first.rename(first.with_name("spare"))
    second.rename(first)
    spare.rename(second)


class Sitting(Progress):
    """One start of the game."""

    def __init__(self, path, home, forgiving=False):
        self.store = Store(home)
        super().__init__(open_pack(path), self.store, forgiving)
        self.heights = [puzzle.pieces[0].y if puzzle.pieces else None for puzzle in self.puzzles]
        assert self.store.flush()

    @property
    def won_heights(self):
        return {height for at, height in enumerate(self.heights) if self.is_won(at)}

    @property
    def won_files(self):
        return [room.path.name for at, room in enumerate(self.pack.rooms) if self.is_won(at)]

    def angle(self, height):
        game = self.game(self.heights.index(height))
        return game.board.poses[game.puzzle.index_of["m"]].angle

    def turn(self, height, angle):
        at = self.heights.index(height)
        game = self.game(at)
        game.on_win.append(lambda: self.record_win(at, game))
        assert game.play(Rotate("m", angle)) is None
        game.advance(99)
        self.save(at, game)
        assert self.store.flush()
        return self

    def win(self, height):
        return self.turn(height, 45)


def contents_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
