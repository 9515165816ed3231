"""A pack is a folder of puzzles. Its manifest, if it has one, gives their order and their places on the map."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from game.problems import unworded
from game.puzzle.errors import Problems, PuzzleError
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import suggest
from game.puzzle.packs.pack import MANIFEST, Chapter, Entry, MapRoom, Pack
from game.puzzle.xml.attributes import children_of, read_values
from game.puzzle.xml.parsing import line_of, parse_document, read_bytes, tag_of
from game.puzzle.xml.reader import newer_format
from game.resources import PUZZLES
from game.text import printable, quote

MAX_ROOMS = 5000
_ROW = 5


def open_pack(path: Path | None) -> Pack:
    """A folder or its manifest, one puzzle as a pack of one, or for None the built-in campaign."""
    path = path or PUZZLES
    if path.name.lower() == MANIFEST and path.is_file():
        path = path.parent
    if not path.is_dir():
        return Pack(format=FORMAT, path=path, places=(MapRoom(path, (0, 0), Chapter()),))
    files = _files_in(path)
    manifest = manifest_of(path)
    pack = _read_manifest(manifest, files) if manifest else Pack(format=FORMAT)
    listed = {place.path for place in pack.places}
    # A puzzle that the manifest forgets still belongs, so that no check can pass by missing it.
    places = (*pack.places, *_laid_out([file for file in files if file not in listed], path, pack.places))
    if not places:
        raise PuzzleError(path, [unworded(1, "this folder holds no .xml files; give one that has puzzles")])
    return replace(pack, title=pack.title or printable(path.resolve().name), path=path, places=places)


def manifest_of(folder: Path) -> Path | None:
    return next((file for file in folder.iterdir() if file.name.lower() == MANIFEST and _inside(file, folder)), None)


def puzzle_files(path: Path | None) -> list[Path]:
    return [place.path for place in open_pack(path).places]


def _files_in(folder: Path) -> list[Path]:
    found = []
    for file in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if file.suffix.lower() == ".xml" and file.name.lower() != MANIFEST and not hidden and _inside(file, folder):
            found += [] if _is_report(file) else [file]
        if len(found) > MAX_ROOMS:
            raise PuzzleError(folder, [unworded(1, f"this folder holds more than {MAX_ROOMS:,} puzzles; split it up")])
    return sorted(found, key=_natural_order)


def _is_report(file: Path) -> bool:
    """`verify --junit` is often told to write into the folder that it checks."""
    with suppress(OSError), file.open("rb") as opened:
        return b"<testsuite" in opened.read(100)
    return False


def _inside(file: Path, folder: Path) -> bool:
    if file.is_symlink() and not (file.is_file() and file.resolve().is_relative_to(folder.resolve())):
        # A stranger's folder must not make the game read anything else.
        raise PuzzleError(file, [unworded(1, "this link leads out of the folder; copy the file in instead")])
    return file.is_file()


def _natural_order(file: Path) -> tuple[list[str], Path]:
    return [re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), part.casefold()) for part in file.parts], file


def _laid_out(files: list[Path], folder: Path, placed: tuple[MapRoom, ...]) -> Iterator[MapRoom]:
    """A snake of rows under whatever is placed, with a chapter for each folder."""
    top, number = min((place.cell[1] - 1 for place in placed), default=0), 0
    for parent, group in groupby(files, key=lambda file: file.parent):
        chapter = Chapter(title="" if parent == folder else printable(parent.name))
        for file in group:
            row, column = divmod(number, _ROW)
            yield MapRoom(file, (_ROW - 1 - column if row % 2 else column, top - row), chapter)
            number += 1


def _read_manifest(path: Path, files: list[Path]) -> Pack:
    """Names are looked up among the folder's own files, so that no name can lead out of it."""
    root, problems = parse_document(read_bytes(path), path), Problems(path)
    if tag_of(root) != Pack.tag:
        problems.give_up(
            line_of(root), f'a manifest starts with <pack format="{FORMAT}">; rename this file if it is a puzzle'
        )
    if newer := newer_format(root):
        problems.give_up(line_of(root), newer)
    values = read_values(root, Pack.attributes(), problems)
    exact = {file.relative_to(path.parent).as_posix(): file for file in files}
    any_case = {name.casefold(): file for name, file in exact.items()}
    homes, places, taken = {Entry.tag: "a <chapter>"}, list[MapRoom](), set[object]()
    for node in children_of(root, [Chapter.tag], homes, problems):
        chapter = Chapter(**read_values(node, Chapter.attributes(), problems) or {})
        for room in children_of(node, [Entry.tag], {}, problems):
            list(children_of(room, (), homes, problems))
            if not (read := read_values(room, Entry.attributes(), problems)):
                continue
            entry = Entry(**read)
            name, cell = entry.file.replace("\\", "/").removeprefix("./"), (entry.x, entry.y)
            if not (file := exact.get(name) or any_case.get(name.casefold())):
                leaves = name.startswith("/") or ".." in name.split("/") or ":" in name
                advice = "a pack can hold only files in its own folder" if leaves else suggest(name, list(exact)[:200])
                problems.add(entry.line, f"the pack has no puzzle {quote(entry.file)}; {advice}")
            elif file in taken or cell in taken:
                problems.add(
                    entry.line, f"{'this file' if file in taken else 'this place'} is already on the map; change it"
                )
            else:
                places.append(MapRoom(file, cell, chapter, len(places)))
                taken |= {file, cell}
    problems.raise_if_any()
    return Pack(**values or {}, places=tuple(places))
