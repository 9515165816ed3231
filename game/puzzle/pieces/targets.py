"""Where light must go."""

from dataclasses import dataclass

from game.geometry.outlines import CIRCLE
from game.optics.bodies import Body
from game.optics.needs import ANY, DARK
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import COLOR_MASKS, SIZE, Number, Words

_NEEDS = Words(COLOR_MASKS | {"any": ANY, "dark": DARK}, alone=("any", "dark"))


@dataclass(frozen=True, kw_only=True)
class Target(Piece):
    """Absorbs, and is satisfied by exactly the colours that it needs."""

    tag = "target"
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.6)
    needs: int = attribute(_NEEDS, "Colours, or any, or dark.", ANY)
    min_intensity: float = attribute(Number(0, 1000), "The least intensity at which a needed colour counts.", 0.0)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, receives=True)
