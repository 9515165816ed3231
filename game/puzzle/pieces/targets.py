"""Where light must go."""

import re
from dataclasses import dataclass

from game.geometry.outlines import CIRCLE
from game.optics.bodies import Body
from game.optics.needs import ANY, DARK
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import COLOR_MASKS, FLAG, SIZE, Number, Sort, ValueProblem, Words, refusal

# Each is measured against every ray.
MOST_CLEAR = 2_000


class _Needs(Words):
    def parse(self, text: str) -> int:
        # A target's caption shows both of its attributes in one, as "red ×2".
        intensity = re.search(r"[×xX] ?([0-9.]+)", text)
        if intensity:
            raise refusal(ValueProblem.INTENSITY_AMONG_COLORS, least=intensity[1])
        return super().parse(text)


_NEEDS = _Needs(
    COLOR_MASKS | {"any": ANY, "dark": DARK},
    alone=("any", "dark"),
    phrases={"any light": "any", "keep dark": "dark", "must stay dark": "dark"},
    sort=Sort.COLORS,
)
_INTENSITY = Number(0, 1000, sort=Sort.FACTOR)


@dataclass(frozen=True, kw_only=True)
class Target(Piece):
    """Absorbs unless it is clear, and is satisfied by exactly the colours that it needs."""

    tag = "target"
    rank = 110
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.6)
    needs: int = attribute(_NEEDS, "Colours, or any, or dark.", ANY)
    min_intensity: float = attribute(_INTENSITY, "The least intensity at which a needed colour counts.", 0.0)
    clear: bool = attribute(FLAG, "Light passes through it unchanged, and counts as being on it.", False)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, receives=True, clear=self.clear)
