"""Keeping each wing's `after` true to what it waits for, whatever a command does."""

from collections import Counter
from collections.abc import Iterator

from game.editing.pack.manifest import Manifest, title_of
from game.editing.pack.troubles import PackTrouble
from game.problems import Problem, ProblemError
from game.puzzle.model.values import LINE
from game.puzzle.packs.pack import Entry
from game.puzzle.xml.parsing import Node, tag_of, written


class Gates:
    """A gate is the chapter or the room that a wing waits for. Make this before the command, and `mend` after it."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._members = {chapter: list(manifest.children_of(chapter)) for chapter in manifest.chapters}
        self.of_wing = dict(self._found())
        self._first_gates = dict(self.of_wing)

    @property
    def are_changed(self) -> bool:
        return self.of_wing != self._first_gates

    def mend(self) -> list[Problem]:
        """Returns news of the wings whose gate has gone. Raises ProblemError if a gate can no longer be named."""
        manifest = self._manifest
        chapters = filter(self._stands, manifest.children_of(manifest.root))
        titles = Counter(title_of(chapter).casefold() for chapter in chapters)
        news = []
        for wing, gate in self.of_wing.items():
            if not manifest.holds(wing):
                continue
            if not self._stands(gate):
                news.append(self._find_another_gate(wing, gate, titles))
                continue
            name = _name_of(gate, titles)
            if not name:
                raise ProblemError(Problem(PackTrouble.GATE_NEEDS_A_TITLE, arguments={"wing": title_of(wing)}))
            is_the_same_room = tag_of(gate) == Entry.tag and gate is self._first_gates.get(wing)
            if not is_the_same_room and name.casefold() != _after(wing):
                manifest.set_attributes(wing, {"after": name})
        return news

    def _found(self) -> Iterator[tuple[Node, Node]]:
        manifest = self._manifest
        # The first of two with one title is the listed one. The other is a folder that has just been written down.
        titled = {title_of(each).casefold(): each for each in reversed(manifest.chapters) if self._members[each]}
        for wing in filter(_after, manifest.chapters):
            gate = titled.get(_after(wing))
            if gate is None:
                gate = manifest.room_named(LINE.parse(written(wing, "after") or ""))
            if gate is not None:
                yield wing, gate

    def _stands(self, gate: Node) -> bool:
        """A chapter without rooms cannot be won."""
        manifest = self._manifest
        return manifest.holds(gate) and (tag_of(gate) == Entry.tag or bool(manifest.children_of(gate)))

    def _find_another_gate(self, wing: Node, lost: Node, titles: Counter[str]) -> Problem:
        manifest = self._manifest
        arguments = {"wing": title_of(wing)}
        gate = next(filter(self._stands, self._leading_to(lost)), None)
        if gate is None:
            manifest.set_attributes(wing, {"after": None, "bonus": "true"})
            return Problem(PackTrouble.WING_IS_NOW_A_BONUS, arguments=arguments)
        name = _name_of(gate, titles) or _name_of(manifest.children_of(gate)[-1], titles)
        manifest.set_attributes(wing, {"after": name})
        return Problem(PackTrouble.WING_WAITS_FOR_ANOTHER, arguments={**arguments, "gate": name})

    def _leading_to(self, gate: Node) -> Iterator[Node]:
        """What a player met on the way to it, the latest first."""
        passed = set()  # wings without rooms may wait for each other
        while gate not in passed:
            passed.add(gate)
            chapter = next((each for each, rooms in self._members.items() if gate in rooms), gate)
            if chapter is not gate:
                rooms = self._members[chapter]
                yield from reversed(rooms[: rooms.index(gate)])
            if chapter not in self._first_gates:
                chapters = self._manifest.chapters
                yield from (each for each in reversed(chapters[: chapters.index(chapter)]) if not _after(each))
                return
            gate = self._first_gates[chapter]
            yield gate


def _after(chapter: Node) -> str:
    return LINE.parse(written(chapter, "after") or "").casefold()


def _name_of(gate: Node, titles: Counter[str]) -> str:
    """Empty for a chapter that its title does not single out."""
    if tag_of(gate) == Entry.tag:
        return written(gate, "file") or ""
    title = title_of(gate)
    return title if titles[title.casefold()] == 1 else ""
