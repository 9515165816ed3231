"""Which arrangement of the draft is on show: its start, or a stop on the way through some answer."""

from collections.abc import Sequence
from enum import Enum, auto

from lxml import etree

from game.editing.answers.rehearsal import Rehearsal
from game.editing.answers.steps import (
    Stop,
    poses_after,
    step_replaced_by,
    still_playable,
    stops_of,
    stored_steps,
    with_ids,
    with_labels,
)
from game.editing.commands.solutions import solution_in
from game.editing.preview import Arrangement
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.piece import Piece
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.writer import node_of

_THE_END = -1


class View(Enum):
    START = auto()
    ANSWER = auto()  # the stored solution
    FOUND = auto()  # the solver's answer
    SHORTCUT = auto()
    ROUTE = auto()
    WAY = auto()


class Showing:
    """The steps stay on show through every edit, so that the designer sees what each does to them.

    The player's pieces follow at once. What machinery does is known from the last rehearsal, until there is another.
    """

    steps: list[Step]
    stops: list[Stop]

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self.show(View.START)

    def show(self, view: View, steps: Sequence[Step] = ()) -> None:
        """The steps have ids. The stored solution needs none."""
        self.view = view
        self._given = with_labels(self._contents, steps)  # with the moves of deleted pieces, which undo may bring back
        self._stop_number = _THE_END
        self._machinery: list[Arrangement] = []
        self._rehearsed_things: dict[Label, Thing] = {}
        self._rehearsed_steps: list[Step] = []
        self.follow(self._contents)

    def follow(self, contents: Contents) -> None:
        """After each change to the draft. Other contents than before have other labels."""
        if contents is not self._contents:
            self._given = with_labels(contents, self.steps_with_ids)
            self._machinery = []
            self._contents = contents
        if self.view is View.ANSWER:
            stored = stored_steps(contents)
            self.steps = list((stored or {}).values())
            if stored is None:
                self.view = View.START
        else:
            self.steps = [step for step in still_playable(contents, self._given) if not self._moves_a_fixed_piece(step)]
        self.stops = stops_of(self.steps)

    @property
    def steps_with_ids(self) -> list[Step]:
        return with_ids(self._contents, self.steps)

    @property
    def stop_number(self) -> int:
        last = len(self.stops) - 1
        return last if self._stop_number == _THE_END else min(self._stop_number, last)

    @property
    def stop(self) -> Stop:
        return self.stops[self.stop_number]

    def go_to(self, stop_number: int) -> None:
        self._stop_number = stop_number

    def take(self, rehearsal: Rehearsal) -> None:
        """One of the draft and the steps as they are now."""
        contents = self._contents
        self._machinery = [each.renamed(contents.label_named) for each in rehearsal.machinery]
        self._rehearsed_things = dict(contents.things)
        self._rehearsed_steps = list(self.steps)

    @property
    def arrangement(self) -> Arrangement:
        poses = poses_after(self._contents, self.steps[: self.stop.played])
        if len(self._machinery) != len(self.stops):
            return Arrangement(poses, {})
        machinery = self._machinery[self.stop_number].renamed(self._unless_changed)
        return Arrangement(poses | machinery.poses, machinery.states)

    def rewrite_solution(self, moves: Sequence[Move]) -> None:
        """A command: make these moves part of the stored solution's stage on show. The rest of its text stays."""
        contents = self._contents
        source = contents.source
        solution = solution_in(source)
        assert solution is not None
        for move in moves:
            stored = stored_steps(contents) or {}
            nodes = list(stored)
            steps = list(stored.values())
            among = self._moves_of_stage(steps)
            new = node_of(with_ids(contents, [move])[0])
            xml = etree.tostring(new, encoding="unicode")
            at = step_replaced_by(move, steps, among)
            if at is None and among.stop < len(nodes):
                source.insert_before(nodes[among.stop], xml)
            elif at is None:
                source.append(solution, xml)
            elif type(steps[at]) is type(move):
                source.set_attributes(nodes[at], {str(name): new.get(name) for name in new.attrib if name != "piece"})
            else:
                source.replace(nodes[at], xml)

    def vary(self, moves: Sequence[Move]) -> None:
        """The same for steps that are not stored. They change only here."""
        for move in moves:
            among = self._moves_of_stage(self.steps)
            at = step_replaced_by(move, self.steps, among)
            if at is None:
                self.steps.insert(among.stop, move)
            else:
                self.steps[at] = move
        self._given = self.steps
        self.follow(self._contents)

    def _moves_a_fixed_piece(self, step: Step) -> bool:
        piece = self._contents.things[step.piece] if isinstance(step, Move) else None
        return isinstance(piece, Piece) and not piece.allow

    def _moves_of_stage(self, steps: Sequence[Step]) -> range:
        stops = stops_of(steps)
        return stops[min(self.stop_number, len(stops) - 1)].moves

    def _unless_changed(self, label: Label) -> Label | None:
        """A piece that was edited since the rehearsal shows as it is written."""
        if self._rehearsed_things.get(label) != self._contents.things.get(label):
            return None
        return label if _moves_of(label, self._rehearsed_steps) == _moves_of(label, self.steps) else None


def _moves_of(label: Label, steps: Sequence[Step]) -> list[Move]:
    return [step for step in steps if isinstance(step, Move) and label in step.pieces]
