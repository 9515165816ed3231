"""A pack's puzzles, each with the evidence that saves know it by. A puzzle is loaded when it is first needed."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.packs.pack import Pack, name_within
from game.puzzle.xml.parsing import read_bytes, root_in
from game.puzzle.xml.reader import heading_of, parse
from game.puzzle.xml.writer import fingerprint
from game.saves.finding.evidence import Evidence, text_hash
from game.saves.problems import SaveProblem
from game.text import as_id, printable

# A pack of up to so many rooms is loaded whole when it is first opened, so that a mistake in it is told at once.
MOST_CHECKED = 200


class PackRoom:
    """It keeps its file's bytes, so it stays the room that it was, whatever becomes of the file."""

    def __init__(self, path: Path, data: bytes | PuzzleError, evidence: Evidence) -> None:
        self.evidence = evidence
        self._path = path
        self._data = data
        self._written_name = evidence.title or evidence.written_id

    @property
    def name(self) -> str:
        return self._written_name or as_id(self._path.stem)

    @property
    def puzzle(self) -> Puzzle:
        """An empty room stands in for one that does not load."""
        if isinstance(self._outcome, PuzzleError):
            return Puzzle(format=FORMAT, id=as_id(self._path.stem), title=self.name)
        return self._outcome

    @property
    def problem(self) -> Problem | None:
        """Why it does not load."""
        if not isinstance(self._outcome, PuzzleError):
            return None
        cause = self._outcome.problems[0]
        arguments = {"cause": cause, "file": printable(self.evidence.file), "line": cause.place.line}
        return Problem(SaveProblem.ROOM_DOES_NOT_LOAD, arguments=arguments)

    def check(self) -> None:
        """Raises PuzzleError."""
        if isinstance(self._outcome, PuzzleError):
            raise self._outcome

    def identify(self) -> Evidence:
        """Its evidence has the fingerprint from now on. If it does not load, that has nothing but its file."""
        if self.problem:
            self.evidence = Evidence(self.evidence.file)
        elif not self.evidence.fingerprint:
            self.evidence = self.evidence._replace(fingerprint=fingerprint(self.puzzle))
        return self.evidence

    @cached_property
    def _outcome(self) -> Puzzle | PuzzleError:
        if isinstance(self._data, PuzzleError):
            return self._data
        try:
            return parse(self._data, self._path)
        except PuzzleError as error:
            return error


class RoomLoader:
    """It parses no file twice, and takes no fingerprint of a text that it has seen."""

    def __init__(self) -> None:
        self._rooms: dict[str, PackRoom] = {}
        self._evidence_by_text: dict[str, Evidence] = {}

    def remember(self, evidence: Iterable[Evidence]) -> None:
        self._evidence_by_text |= {each.text: each for each in evidence}

    def read(self, pack: Pack, path: Path) -> PackRoom:
        file = name_within(pack.path, path) or path.name
        try:
            data = read_bytes(path)
        except PuzzleError as error:
            return PackRoom(path, error, Evidence(file))
        text = text_hash(data)
        known = self._evidence_by_text.get(text)
        room = self._rooms.get(file)
        if room is None or room.evidence.text != text:
            written_id, title = (known.written_id, known.title) if known else heading_of(root_in(data))
            room = PackRoom(path, data, Evidence(file, written_id, title, text=text))
            self._rooms[file] = room
        if known and known.fingerprint:
            room.evidence = room.evidence._replace(fingerprint=known.fingerprint)
        return room
