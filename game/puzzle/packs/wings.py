"""Finding what each wing of a pack waits for."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.puzzle.errors import Problems
from game.puzzle.model.values import MOST_COMPARED, suggestion
from game.puzzle.packs.pack import MapRoom, PackProblem, chapters_of


def with_gates(rooms: Sequence[MapRoom], find_file: Callable[[str], Path | None], problems: Problems) -> list[MapRoom]:
    """The rooms, with a gate for each that is in a wing."""
    chapters = chapters_of(rooms)
    wings = [members for members in chapters if rooms[members.start].chapter.after]
    if not wings:
        return [_with_gate(room, range(0)) for room in rooms]
    by_file = {room.path: at for at, room in enumerate(rooms)}
    by_title = defaultdict(list)
    for members in chapters:
        by_title[rooms[members.start].chapter.title.casefold()].append(members)
    titles = list(dict.fromkeys(room.chapter.title for room in rooms if room.chapter.title))

    gates = {}
    for members in wings:
        wing = rooms[members.start].chapter
        meant = list(by_title.get(wing.after.casefold(), ()))
        file = find_file(wing.after)
        if file and file in by_file:
            meant.append(range(by_file[file], by_file[file] + 1))
        if len(meant) == 1:
            gates[members] = meant[0]
        elif meant:
            problems.note(wing.problem(PackProblem.GATE_AMBIGUOUS, "after", name=wing.after))
        elif file:
            problems.note(wing.problem(PackProblem.GATE_UNLISTED, "after", name=wing.after))
        else:
            others = [title for title in titles[:MOST_COMPARED] if title != wing.title]
            advice = suggestion(wing.after, others)
            problems.note(wing.problem(PackProblem.NO_SUCH_GATE, "after", name=wing.after, advice=advice))

    for members in _one_of_each_circle(gates):
        wing = rooms[members.start].chapter
        problems.note(wing.problem(PackProblem.WINGS_IN_A_CIRCLE, "after", name=wing.after))
    return [_with_gate(rooms[at], gates.get(members, range(0))) for members in chapters for at in members]


def _with_gate(room: MapRoom, gate: range) -> MapRoom:
    return room if room.gate == gate else room._replace(gate=gate)


def _one_of_each_circle(gates: Mapping[range, range]) -> list[range]:
    wing_of = {at: wing for wing in gates for at in wing}
    reached_from: dict[range, range] = {}
    circles = []
    for start in gates:
        wing: range | None = start
        while wing and wing not in reached_from:
            reached_from[wing] = start
            wing = wing_of.get(gates[wing].start)
            if wing and reached_from.get(wing) == start:
                circles.append(wing)
    return circles
