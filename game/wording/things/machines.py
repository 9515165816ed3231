"""What a wire can power: lasers, doors and motors. Springs and hinges are with the motors."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from game.puzzle.model.drives import Drive, Hinge, Motor, Spring
from game.puzzle.model.element import Element
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.lasers import Laser
from game.rules.game import Game
from game.rules.machinery.mover import Mover
from game.wording.things.describer import Describer, PieceDescriber
from game.wording.things.phrases import all_of, duration
from game.wording.things.wiring import conditions

DriveKind = TypeVar("DriveKind", bound=Drive)


class LaserDescriber(PieceDescriber[Laser]):
    describes = Laser
    wire_verbs = ("turn on", "turn off")

    def name(self) -> str:
        return "pulsing laser" if self.thing.period else "laser"

    def state(self) -> str:
        return "shining" if self.pose.shining else "dark"

    def purpose(self) -> str:
        return f"It shines {all_of(self.thing.color)} light."

    def details(self) -> Iterator[str]:
        laser = self.thing
        if laser.period:
            yield f"It is on for {duration(laser.pulse or laser.period / 2)} in every {duration(laser.period)}."
        elif laser.delay > 0:
            yield f"It starts after {duration(laser.delay)}."
        yield from conditions(self.game, laser, "works")


class DoorDescriber(PieceDescriber[Door]):
    describes = Door
    wire_verbs = ("open", "shut")

    def state(self) -> str:
        mover = _mover_of(self.game, self.index)
        if mover is None:
            return "shut"
        if mover.blocked:
            return "held open"
        if self.game.machinery.powers(self.thing):
            return "open" if mover.progress == 1 else "opening"
        return "shutting" if mover.progress else "shut"

    def purpose(self) -> str:
        return "When shut, it stops light."

    def details(self) -> Iterator[str]:
        if not self.thing.wire:
            yield "No wire leads to it, so it never opens."
        yield from conditions(self.game, self.thing, "opens")


class DriveDescriber(Describer[DriveKind]):
    """The state follows "is" in a sentence."""

    describes: ClassVar[type[Element]] = Drive

    def state(self) -> str:
        mover = _mover_of(self.game, self.index)
        if mover is None or not self.pose.placed:
            return "idle"
        return "held back" if mover.blocked else self.motion(mover.progress)

    def motion(self, progress: float) -> str:
        return "at rest" if progress == 1 else "moving"

    @property
    def load(self) -> str:
        return self.game.puzzle.pieces[self.index].spoken()


class SpringDescriber(DriveDescriber[Spring]):
    describes = Spring

    def purpose(self) -> str:
        return f"It pushes the {self.load} along until something stops it."


class HingeDescriber(DriveDescriber[Hinge]):
    describes = Hinge

    def purpose(self) -> str:
        return f"It swings the {self.load} round until something stops it."


class MotorDescriber(DriveDescriber[Motor]):
    describes = Motor

    def motion(self, progress: float) -> str:
        has_power = self.game.machinery.powers(self.thing)
        if self.thing.period:
            return "running" if has_power else "stopped"
        if has_power:
            return "at the far end" if progress == 1 else "running out"
        return "running back" if progress else "at the start"

    def purpose(self) -> str:
        motor = self.thing
        moves = "carries" if motor.slides else "turns"
        if motor.period:
            return f"It {moves} the {self.load}, and repeats every {duration(motor.period)}."
        if motor.wire:
            return f"It {moves} the {self.load}, and brings it back when the power goes."
        return f"It {moves} the {self.load} once."

    def details(self) -> Iterator[str]:
        yield from conditions(self.game, self.thing, "has power")


def _mover_of(game: Game, index: int) -> Mover | None:
    return next((each for each in game.machinery.movers_of(index) if isinstance(each, Mover)), None)
