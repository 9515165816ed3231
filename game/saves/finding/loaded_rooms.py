"""Loading a pack's puzzles, each with the evidence that saves know it by."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.packs.pack import Pack
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse, written_id
from game.puzzle.xml.writer import fingerprint
from game.saves.finding.evidence import Evidence, text_hash
from game.saves.problems import SaveProblem
from game.text import as_id


class LoadedRoom(NamedTuple):
    puzzle: Puzzle
    evidence: Evidence
    problem: Problem | None = None  # why an empty room stands in for the puzzle


class RoomLoader:
    """It parses no file twice, and takes no fingerprint of a text that it has seen."""

    def __init__(self) -> None:
        self._loaded: dict[str, LoadedRoom] = {}
        self._evidence_by_text: dict[str, Evidence] = {}

    def remember(self, evidence: Iterable[Evidence]) -> None:
        self._evidence_by_text |= {each.text: each for each in evidence}

    def load_all(self, pack: Pack, forgiving: bool) -> list[LoadedRoom]:
        rooms = []
        for room in pack.rooms:
            try:
                rooms.append(self.load(pack, room.path))
            except PuzzleError as error:
                if not forgiving:
                    raise
                rooms.append(_stand_in(pack, room.path, cause=error.problems[0]))
        return rooms

    def load(self, pack: Pack, path: Path) -> LoadedRoom:
        """Raises PuzzleError."""
        file = _file_in(pack, path)
        data = read_bytes(path)
        text = text_hash(data)
        if file in self._loaded and self._loaded[file].evidence.text == text:
            return self._loaded[file]
        puzzle = parse(data, path)
        evidence = self._evidence_by_text.get(text)
        if evidence is None:
            evidence = Evidence(file, written_id(puzzle, path), puzzle.title, fingerprint(puzzle), text)
        self._loaded[file] = LoadedRoom(puzzle, evidence._replace(file=file, gone=False))
        return self._loaded[file]


def _file_in(pack: Pack, path: Path) -> str:
    if pack.is_one_file:
        return path.name
    return "/".join(path.parts[len(pack.path.parts) :])


def _stand_in(pack: Pack, path: Path, cause: Problem) -> LoadedRoom:
    return LoadedRoom(
        Puzzle(format=FORMAT, id=as_id(path.stem)),
        Evidence(file=_file_in(pack, path)),
        Problem(SaveProblem.ROOM_DOES_NOT_LOAD, arguments={"cause": cause}),
    )
