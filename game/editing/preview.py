"""The draft as a game in some arrangement, with its light. It follows each change without starting afresh."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from game.editing.draft import Change
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.pose import Pose
from game.optics import mending
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.rails import Rail
from game.puzzle.model.revision import Revision
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.layout import Thing
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.machinery.mechanism import Mechanism, State

Mark = TypeVar("Mark", Area, SocketSet, Rail)


class Arrangement(NamedTuple):
    """What differs from the start, by the pieces' ids."""

    poses: dict[str, Pose]
    states: dict[tuple[str, type[Mechanism]], State]

    @classmethod
    def of_machinery(cls, game: Game) -> "Arrangement":
        poses = {game.puzzle.pieces[index].id: game.board.poses[index] for index in game.machinery.controlled}
        return cls(poses, {(each.piece.id, type(each)): each.state for each in game.machinery.mechanisms})

    def renamed(self, new_id: Callable[[str], str | None]) -> "Arrangement":
        """A piece that gets no new id is left out."""
        poses = {new: pose for old, pose in self.poses.items() if (new := new_id(old))}
        states = {(new, kind): state for (old, kind), state in self.states.items() if (new := new_id(old))}
        return Arrangement(poses, states)


class _Marks(Generic[Mark]):
    """The things of one kind that lie on the floor. `all` stays the same tuple until one of them changes."""

    def __init__(self, kind: type[Mark], things: Mapping[Label, Thing]) -> None:
        self._kind: type[Mark] = kind
        self._by_label: dict[Label, Mark] = {label: each for label, each in things.items() if isinstance(each, kind)}
        self.all: tuple[Mark, ...] = tuple(self._by_label.values())

    def follow(self, change: Change) -> bool:
        """Say whether any has changed."""
        has_changed = False
        for label, thing in change.things.items():
            if isinstance(thing, self._kind):
                has_changed |= self._by_label.get(label) != thing
                self._by_label[label] = thing
            elif self._by_label.pop(label, None):
                has_changed = True
        if has_changed:
            self.all = tuple(self._by_label.values())
        return has_changed


class Preview:
    """The ids in its puzzle are labels."""

    def __init__(self, contents: Contents) -> None:
        self._room = _without_words(contents.room)
        self._areas = _Marks(Area, contents.things)
        self._socket_sets = _Marks(SocketSet, contents.things)
        self._rails = _Marks(Rail, contents.things)
        pieces = [thing for thing in contents.things.values() if isinstance(thing, Piece)]
        # Rooms are numbered in the order of their chambers. At the front, none is ever moved to fill a gap.
        pieces.sort(key=lambda piece: not isinstance(piece, Chamber))
        puzzle = replace(self._room, pieces=tuple(pieces), **self._marks)
        self.game = Game(puzzle)
        self._start: Moment | None = None  # of what is arranged otherwise
        mending.load_kernels(self.game.lighting.scene)

    def arrange(self, arrangement: Arrangement) -> None:
        """It holds until the next revision."""
        game = self.game
        self._go_back_to_start()
        if arrangement.poses or arrangement.states:
            poses = {game.puzzle.index_of[label]: pose for label, pose in arrangement.poses.items()}
            mechanisms = game.machinery.mechanisms
            states = tuple(arrangement.states.get((each.piece.id, type(each)), each.state) for each in mechanisms)
            self._start = game.history.now(poses)
            game.history.restore(Moment(poses, states))
        game.advance(0)

    def can_follow(self, change: Change, room: Puzzle) -> bool:
        """A change to the rooms themselves takes a new preview."""
        if change.afresh or _without_words(room) != self._room:
            return False
        chambers = self.game.puzzle.chambers
        return all(_room_in(chambers.get(label)) == _room_in(thing) for label, thing in change.things.items())

    def follow(self, change: Change) -> Revision | None:
        """None if nothing that shows has changed."""
        before = self.game.puzzle
        pieces, count = self._pieces_after(change)
        have_changed = [marks.follow(change) for marks in (self._areas, self._socket_sets, self._rails)]
        if not pieces and count == len(before.pieces) and not any(have_changed):
            return None
        after = before.with_pieces(pieces, count, **self._marks)
        revision = Revision(before, after, tuple(pieces))
        self._go_back_to_start()
        self.game.revise(revision)
        return revision

    def index_of(self, label: Label) -> int | None:
        return self.game.puzzle.index_of.get(label)

    def _go_back_to_start(self) -> None:
        if self._start:
            self.game.history.restore(self._start)
            self._start = None

    @property
    def _marks(self) -> dict[str, Any]:
        return {"areas": self._areas.all, "socket_sets": self._socket_sets.all, "rails": self._rails.all}

    def _pieces_after(self, change: Change) -> tuple[dict[int, Piece], int]:
        """The pieces that differ, by index, and how many there are in all."""
        old = self.game.puzzle.pieces
        changed: dict[int, Piece] = {}
        added: list[Piece] = []
        gaps: set[int] = set()
        for label, thing in change.things.items():
            index = self.index_of(label)
            if index is None:
                if isinstance(thing, Piece):
                    added.append(thing)
            elif not isinstance(thing, Piece):
                gaps.add(index)
            elif thing != old[index]:
                changed[index] = thing
        count = len(old) + len(added) - len(gaps)
        past_the_end = [changed.pop(index, old[index]) for index in range(count, len(old)) if index not in gaps]
        free = [*sorted(gap for gap in gaps if gap < count), *range(len(old), count)]
        changed |= dict(zip(free, [*added, *past_the_end], strict=True))
        return changed, count


def _without_words(room: Puzzle) -> Puzzle:
    return replace(room, id="", title="", intro="", nudge="", tutorial=False, requires=())


def _room_in(thing: Thing | None) -> tuple[object, ...] | None:
    """All that the room inside a chamber depends on, which leaves out where the chamber stands."""
    if not isinstance(thing, Chamber):
        return None
    return thing.room, thing.shown_as, thing.width, thing.height, thing.zoom, thing.ring, thing.down, thing.terminal
