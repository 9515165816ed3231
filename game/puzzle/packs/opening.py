"""A pack is a folder or a zip of puzzles. Its manifest, if any, gives their order and their spots on the map."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from game.problems import Problem
from game.puzzle.archives import archive_at, is_archive, is_file
from game.puzzle.errors import MOST_SHOWN, PuzzleError
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.packs.manifest import read_manifest
from game.puzzle.packs.pack import MANIFEST, Chapter, LeftOut, MapRoom, Pack, PackProblem
from game.puzzle.packs.scanning import files_in, require_inside, sort_out
from game.resources import PUZZLES
from game.text import printable, readable

_ROOMS_IN_A_ROW = 5
_FOLDERS_SEARCHED_FOR_A_MANIFEST = 2


def open_pack(path: Path | None) -> Pack:
    """A folder or a zip or its manifest, one puzzle as a pack of one, or for None the built-in campaign."""
    path = path or PUZZLES
    if path.name.lower() == MANIFEST and is_file(path):
        path = path.parent
    if path.is_dir() or is_archive(path):
        return _open_folder(path)
    return Pack(format=FORMAT, path=path, rooms=(MapRoom(path, (0, 0), Chapter()),))


def pack_round(file: Path) -> Pack | None:
    """That of the nearest manifest above a file, with absolute paths. None if there is none that can be opened."""
    with suppress(PuzzleError, OSError):
        for folder in file.absolute().parents[:_FOLDERS_SEARCHED_FOR_A_MANIFEST]:
            if is_archive(folder) or (folder.is_dir() and manifest_of(folder)):
                return open_pack(folder)
    return None


def open_to_show(path: Path | None) -> Pack:
    """Like `open_pack`, but one puzzle by itself has the look that it has in its pack."""
    pack = open_pack(path)
    home = pack_round(pack.path) if pack.is_one_file else None
    for room in home.rooms if home else ():
        if room.path == pack.path.absolute():
            chapter = Chapter(look=room.chapter.look, hue=room.chapter.hue)
            return replace(pack, rooms=(pack.rooms[0]._replace(chapter=chapter),))
    return pack


def manifest_of(folder: Path) -> Path | None:
    return manifest_among(folder.iterdir(), folder)


def manifest_among(files: Iterable[Path], folder: Path) -> Path | None:
    for file in files:
        if file.name.lower() == MANIFEST and file.parent == folder:
            require_inside(file, folder)
            if is_file(file):
                return file
    return None


def files_of(folder: Path) -> tuple[list[Path], list[LeftOut]]:
    """Of a folder or a zip: all that is not hidden, and the folders that could not be looked into."""
    if is_archive(folder):
        return [folder / name for name in archive_at(folder).names], []
    return files_in(folder)


def _open_folder(folder: Path) -> Pack:
    files, unreadable = files_of(folder)
    manifest = manifest_among(files, folder)
    pack = read_manifest(manifest, files) if manifest else Pack(format=FORMAT)
    # A puzzle that the manifest forgets still belongs, so that no check can pass by missing it.
    listed = {room.path for room in pack.rooms}
    unlisted, strays = sort_out(files, folder, listed)
    rooms = (*pack.rooms, *_laid_out(unlisted, folder, pack))
    left_out = (*strays, *unreadable)
    if not rooms:
        raise PuzzleError(folder, _why_empty(folder, left_out))
    name = (archive_at(folder).top_folder or folder.stem) if is_archive(folder) else folder.resolve().name
    title = pack.title or readable(name)
    return replace(pack, title=title, path=folder, rooms=rooms, left_out=left_out)


def _why_empty(folder: Path, left_out: Sequence[LeftOut]) -> Iterator[Problem]:
    yield Problem(PackProblem.EMPTY, arguments={"left_out": len(left_out)})
    for each in left_out[:MOST_SHOWN]:
        name = printable(each.path.relative_to(folder).as_posix())
        yield Problem(PackProblem.LEFT_OUT, arguments={"file": name, "cause": each.problem})


def _laid_out(files: Sequence[Path], folder: Path, pack: Pack) -> Iterator[MapRoom]:
    """A snake of rows under those that the pack has, with a chapter for each folder."""
    top = min((room.spot[1] - 1 for room in pack.rooms), default=0)
    number = 0
    for parent, group in groupby(files, key=lambda file: file.parts[len(folder.parts) : -1]):
        chapter = Chapter(title=readable(parent[-1]) if parent else "", look=pack.look)
        for file in group:
            row, column = divmod(number, _ROOMS_IN_A_ROW)
            if row % 2:
                column = _ROOMS_IN_A_ROW - 1 - column
            yield MapRoom(file, (column, top - row), chapter)
            number += 1
