"""Sensors."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import ClassVar, TypeVar

from game.optics import colors
from game.puzzle.model.element import Element
from game.puzzle.pieces.sensors import Cell, Sensor, Switch
from game.wording.things.describer import PieceDescriber, describer_class
from game.wording.things.phrases import counted, duration, listed, percent
from game.wording.things.wiring import wired_parts

SensorKind = TypeVar("SensorKind", bound=Sensor)


class SensorDescriber(PieceDescriber[SensorKind]):
    describes: ClassVar[type[Element]] = Sensor

    def state(self) -> str:
        return "on" if self.game.machinery.sensors[self.index].on else "off"

    def details(self) -> Iterator[str]:
        if self.thing.color == colors.WHITE:
            yield "It needs light of any colour."
        else:
            yield f"It needs {listed(colors.names_of(self.thing.color), 'or')} light."
        yield from self._effects()

    def _effects(self) -> Iterator[str]:
        pieces = self.game.puzzle.pieces
        wired = [part for index in self.game.machinery.controlled for part in wired_parts(pieces[index])]
        kinds = Counter(part.spoken() for part in wired)
        driven: dict[str, list[str]] = defaultdict(list)
        for part in wired:
            if self.thing.id in part.wire:
                verb = describer_class(type(part)).wire_verbs[part.invert]
                driven[f"helps to {verb}" if len(part.wire) > 1 else _third_person(verb)].append(part.spoken())
        for verb, names in driven.items():
            is_plain_which = all(kinds[name] == 1 for name in names)
            yield f"It {verb} {counted(names, article='the' if is_plain_which else 'one')}."
        if not driven:
            yield "Nothing is wired to it."


class SwitchDescriber(SensorDescriber[Switch]):
    describes = Switch

    def name(self) -> str:
        return "latch" if self.thing.latch else "switch"

    def purpose(self) -> str:
        return "Once it has been lit, it stays on for good." if self.thing.latch else "It is on while it is lit."


class CellDescriber(SensorDescriber[Cell]):
    describes = Cell

    def name(self) -> str:
        return "leaky cell" if self.thing.drain else "cell"

    def state(self) -> str:
        cell = self.game.machinery.sensors[self.index]
        if cell.level in (0, 1):
            return f"{super().state()}, {'full' if cell.level else 'empty'}"
        if cell.power:
            return f"{super().state()}, filling ({percent(cell.level)})"
        return f"{super().state()}, {'draining' if self.thing.drain else 'holding'} ({percent(cell.level)})"

    def purpose(self) -> str:
        filling = f"It comes on when full. One colour at full strength fills it in {duration(self.thing.seconds)}."
        if self.thing.drain:
            return f"{filling} In the dark it goes off after {duration(self.thing.drain)}."
        return filling


def _third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    return f"{first}s{space}{rest}"
