"""Targets."""

from collections.abc import Iterator

from game.optics.needs import ANY, DARK
from game.puzzle.pieces.targets import Target
from game.wording.things.describer import PieceDescriber
from game.wording.things.phrases import all_of, strength


class TargetDescriber(PieceDescriber[Target]):
    describes = Target

    def name(self) -> str:
        if self.thing.needs == DARK:
            return "dark target"
        return "clear target" if self.thing.clear else "target"

    def state(self) -> str:
        target = self.game.targets[self.index]
        if target.satisfied:
            return "satisfied"
        return "not satisfied" if target.gets else "unlit"

    def purpose(self) -> str:
        needs = self.thing.needs
        if needs == DARK:
            return "It must get no light at all."
        if needs == ANY:
            return "It needs light of any colour."
        return f"It needs exactly {all_of(needs)} light."

    def details(self) -> Iterator[str]:
        target = self.game.targets[self.index]
        if target.least and target.needs != DARK:
            yield f"The light must have at least {strength(target.least)}."
        if target.unwanted:
            yield f"It gets {all_of(target.unwanted)}, which it must not."
        if target.gets and target.missing:
            yield from self._shortfalls()
        if self.thing.clear:
            yield "Light passes through it unchanged."

    def _shortfalls(self) -> Iterator[str]:
        target = self.game.targets[self.index]
        if target.needs == ANY:
            yield "What it gets is too faint."
            return
        if absent := target.missing & ~target.gets:
            yield f"It still lacks {all_of(absent)}."
        if faint := target.missing & target.gets:
            yield f"Its {all_of(faint)} light is too faint."
