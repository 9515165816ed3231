"""How a pack asks for its rooms to look."""

from typing import NamedTuple

from game.problems import Code
from game.puzzle.model.values import SchemaType, Sort, ValueProblem, refusal, suggestion

LOOKS = ("gatehouse", "library", "glasshouse", "cistern", "foundry", "clockroom", "dome")


class LookProblem(Code):
    MALFORMED = "look-malformed"
    BAD_KEY = "look-has-bad-key"


class Decor(NamedTuple):
    look: str = LOOKS[0]
    hue: float = 218.0


DEFAULT_DECOR = Decor()


class LookName:
    """One of the built-in looks, in any case. It is never a path."""

    sort = Sort.OTHER

    def parse(self, text: str) -> str:
        name = " ".join(text.lower().split())
        if not name:
            raise refusal(ValueProblem.NO_WORD, advice=suggestion("", LOOKS))
        if name not in LOOKS:
            raise refusal(ValueProblem.UNKNOWN_WORD, word=name, advice=suggestion(name, LOOKS))
        return name

    def format(self, value: str) -> str:
        return value

    def schema(self) -> list[SchemaType]:
        return [SchemaType("token")]
