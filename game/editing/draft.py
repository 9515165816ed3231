"""A puzzle under edit, which may well be half finished."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.editing.document import Document
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import THE_ROOM, Label
from game.editing.upkeep.repair import keep_meanings
from game.editing.upkeep.rerailing import put_back_on_rails
from game.editing.upkeep.reseating import Reseating
from game.problems import ProblemError
from game.puzzle.errors import Problems, PuzzleError
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.reader import read_leniently, refuse_unless_readable

BLANK = f'<puzzle format="{FORMAT}" width="32" height="18">\n</puzzle>\n'.encode()


@dataclass(frozen=True)
class Change:
    """What a command, an undo or a reload has done. Views follow from this alone."""

    things: Mapping[Label, Thing | None]  # those that were touched, as they are now; None if one has gone
    afresh: bool  # the whole file was read again, so no label means what it did


class Draft(Document):
    contents: Contents

    def __init__(self, path: Path) -> None:
        """Raises PuzzleError if the file is there but cannot be opened."""
        self.on_change: list[Callable[[Change], None]] = []
        self._afresh = False
        super().__init__(path, BLANK)
        self.announce()

    def interpret(self, source: Source, from_outside: bool) -> None:
        refuse_unless_readable(source.root, Problems(self.path))
        if from_outside:
            self._keep_a_sound_room_in_view(source.data)
        self.contents = Contents(source)
        self._afresh = True

    def settle(self) -> None:
        contents = self.contents
        clashes = contents.names.clashes
        unreadable = contents.unreadable
        reseating = Reseating(contents)
        try:
            keep_meanings(contents)
        except PuzzleError as error:
            raise ProblemError(error.problems[-1]) from None
        if contents.names.clashes > clashes:
            refuse(EditTrouble.ID_TAKEN)
        if contents.unreadable > unreadable:
            refuse(EditTrouble.LEAVES_UNREADABLE)
        reseating.finish()
        put_back_on_rails(contents)
        self.source.refuse_if_too_large()

    def follow(self) -> None:
        self.contents.follow()

    def announce(self) -> None:
        contents = self.contents
        things = {label: contents.things.get(label) for label in contents.changed if label != THE_ROOM}
        change = Change(things, self._afresh)
        contents.changed = {}
        self._afresh = False
        for listener in self.on_change:
            listener(change)

    def _keep_a_sound_room_in_view(self, data: bytes) -> None:
        """A slip in a text editor shows as errors over the last good room, and not as a room with holes in it."""
        problems = read_leniently(data, self.path).problems
        if problems and self._is_sound():
            raise PuzzleError(self.path, problems)

    def _is_sound(self) -> bool:
        try:
            return not read_leniently(self.source.data, self.path).problems
        except PuzzleError:
            return False
