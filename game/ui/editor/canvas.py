"""The room under edit as it is shown: its preview, its view and the selection. All follow the draft's changes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame

from game.editing.answers.rehearsal import Rehearsal
from game.editing.answers.showing import Showing, View
from game.editing.commands.grips import AnyGrip, grips_of, grips_of_room
from game.editing.draft import Change, Draft
from game.editing.preview import Preview
from game.editing.upkeep.meanings import THE_ROOM, Label
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import ProblemError
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.revision import Revision
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.parsing import Node
from game.rules.moves.ordering import moves_between
from game.ui.app.context import ScreenContext
from game.ui.editor.viewport import Viewport
from game.ui.handling.gestures import FINE, SNAP_LENGTH
from game.ui.handling.stepping import LENGTH_STEP
from game.ui.handling.tray import Tray
from game.view.paint.lines import line_width
from game.wording.editing import for_designer

# An edit. It may return the elements that are to be selected afterwards.
Command = Callable[[], Sequence[Node] | None]


class Canvas:
    """The last label in `selection` is the leader, which has the handles."""

    def __init__(self, draft: Draft, context: ScreenContext) -> None:
        self.draft = draft
        self.context = context
        self.unit = 1.0
        self.contents = draft.contents
        self.preview = Preview(self.contents)
        self.showing = Showing(self.contents)
        self.viewport = Viewport(context.theme)
        self.selection: list[Label] = []
        self.grips: Sequence[AnyGrip] = []
        # Called when the selection, or anything about the selected things, may have changed.
        self.on_selection: list[Callable[[], None]] = []
        # Called when the steps on show, or the room that they are played in, have changed.
        self.on_other_steps: list[Callable[[], None]] = []
        draft.on_change.append(self._follow)

    @property
    def room(self) -> Label:
        return self.viewport.room

    @property
    def leader(self) -> Thing | None:
        return self.contents.things[self.selection[-1]] if self.selection else None

    @property
    def selected_set(self) -> SocketSet | None:
        """If it is all that is selected."""
        leader = self.leader
        return leader if len(self.selection) == 1 and isinstance(leader, SocketSet) else None

    @property
    def set_in_use(self) -> Label:
        """The leader if it is a set of sockets, or else the leader's set; "" if it has none."""
        leader = self.leader
        if isinstance(leader, SocketSet):
            return leader.id
        return leader.sockets if isinstance(leader, Piece) else ""

    @property
    def socket_sets(self) -> list[SocketSet]:
        return self.contents.things_of_kind(SocketSet, self.room)

    @property
    def is_arranged(self) -> bool:
        """Whether it shows some answer, and not the start."""
        return self.showing.view is not View.START

    @property
    def has_a_timeline(self) -> bool:
        return self.is_arranged and bool(self.preview.game.machinery.mechanisms)

    @property
    def posed(self) -> int | None:
        """The index of the selected piece, if it is alone and the arrangement on show decides where it stands."""
        is_posed = len(self.selection) == 1 and self.is_set_by_steps(self.selection[0])
        return self.preview.index_of(self.selection[0]) if is_posed else None

    def pixels(self, width: float) -> int:
        """A line's width at the scale of the interface."""
        return line_width(width, self.unit)

    def is_set_by_steps(self, label: Label) -> bool:
        thing = self.contents.things[label]
        return self.is_arranged and isinstance(thing, Piece) and bool(thing.allow)

    def show(self, view: View, steps: Sequence[Step] = ()) -> None:
        self.showing.show(view, steps)
        self._follow_steps()
        self.select(self.selection)

    def go_to(self, stop_number: int) -> None:
        self.showing.go_to(stop_number)
        self._arrange()
        self.select(self.selection)

    def take(self, rehearsal: Rehearsal) -> None:
        self.showing.take(rehearsal)
        self._arrange()
        self.select(self.selection)

    def try_pose(self, label: Label, start: Pose, pose: Pose) -> None:
        """A step of a gesture that began with the piece at `start`. Raises ProblemError if the edit is refused."""
        if self.showing.view is View.ANSWER:
            self.draft.try_out(partial(self.showing.rewrite_solution, moves_between(label, start, pose)))
        else:
            game = self.preview.game
            self.showing.vary(moves_between(label, game.board.poses[game.puzzle.index_of[label]], pose))
            self._follow_steps()

    def lay_out(self, area: pygame.Rect, unit: float) -> None:
        self.viewport.area = area
        self.unit = unit
        self.enter(self.room)

    def enter(self, room: Label) -> None:
        self.viewport.room = room
        self._show(keeps_camera=False)
        self.select(self.selection)

    def select(self, labels: Iterable[Label]) -> None:
        things = self.contents.things
        self.selection = [each for each in dict.fromkeys(labels) if each in things and things[each].room == self.room]
        self._find_grips()
        for listener in self.on_selection:
            listener()

    def things_here(self) -> list[Label]:
        here = [label for label, thing in self.contents.things.items() if thing.room == self.room]
        return self.contents.in_file_order(here)

    def apply(self, command: Command) -> None:
        """Make an edit, or tell why it cannot be made."""
        try:
            nodes = self.draft.change(command)
        except ProblemError as error:
            self.context.notice = for_designer(error.problem)
            nodes = None
        if nodes is None:
            self.select(self.selection)
        else:
            elements = (each for node in nodes for each in node.iter("*"))
            self.select([label for element in elements for label in self.contents.labels_at(element)])

    def point_at(self, spot: Point) -> Point:
        """In the room, on the grid that applies."""
        if self.context.fine:
            step = LENGTH_STEP * FINE
        elif self.context.settings.snap:
            step = SNAP_LENGTH
        else:
            step = LENGTH_STEP
        x, y = (round(round(value / step) * step, 4) for value in self.viewport.camera.to_world(*spot))
        return x, y

    def _follow(self, change: Change) -> None:
        if not self.preview.can_follow(change, self.draft.contents.room):
            self._start_afresh(change)
        elif revision := self.preview.follow(change):
            self.viewport.revise(revision)
            if _concerns_a_spare(revision):
                self._fill_tray()
        self.showing.follow(self.contents)
        self._follow_steps()
        if self.draft.is_trying:
            self.selection = [label for label in self.selection if label in self.contents.things]
            self._find_grips()
        else:
            self.select(self.selection)

    def _follow_steps(self) -> None:
        self._arrange()
        for listener in self.on_other_steps:
            listener()

    def _arrange(self) -> None:
        self.preview.arrange(self.showing.arrangement)

    def _start_afresh(self, change: Change) -> None:
        old_size = self.preview.game.puzzle.size_of(self.room)
        if change.afresh:
            self._carry_labels_over()
        self.preview = Preview(self.contents)
        if self.room not in self.preview.game.puzzle.rooms:
            self.viewport.room = THE_ROOM
        self._show(keeps_camera=self.preview.game.puzzle.size_of(self.room) == old_size)

    def _carry_labels_over(self) -> None:
        """From one reading of the file to the next, things are known by their ids."""
        old = self.contents
        new = self.contents = self.draft.contents
        self.viewport.room = new.label_named(old.name_of(self.room)) or THE_ROOM
        found = (new.label_named(old.name_of(label)) for label in self.selection)
        self.selection = [label for label in found if label]

    def _show(self, keeps_camera: bool) -> None:
        self.viewport.show(self.preview.game, keeps_camera)
        self._fill_tray()

    def _fill_tray(self) -> None:
        inner = self.viewport.area.inflate(-12 * self.unit, -12 * self.unit)
        height = 42 * self.unit
        self.tray = Tray(self.preview.game, self.room)
        self.tray.lay_out(pygame.Rect(inner.left, inner.bottom - height, inner.width, height), self.unit)

    def _find_grips(self) -> None:
        if not self.selection:
            self.grips = grips_of_room(self.contents, self.room)
        elif len(self.selection) == 1 and self.posed is None:
            self.grips = grips_of(self.contents, self.selection[0])
        else:
            self.grips = []


def _concerns_a_spare(revision: Revision) -> bool:
    before = revision.before.pieces
    replaced = [before[index] for index in (*revision.changed, *revision.dropped) if index < len(before)]
    arrived = [revision.after.pieces[index] for index in revision.changed]
    return any(piece.in_tray for piece in (*replaced, *arrived))
