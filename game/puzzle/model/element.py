"""An XML element declares each attribute once. Reading, writing and the schema follow from that."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, NamedTuple

from game.puzzle.model.values import Kind


class Attribute(NamedTuple):
    field: str
    kind: Kind
    doc: str
    default: Any

    @property
    def required(self) -> bool:
        return self.default is MISSING


def attribute(kind: Kind, doc: str, default: Any = MISSING) -> Any:
    return field(default=default, metadata={"kind": kind, "doc": doc})


@dataclass(frozen=True)
class Element:
    tag: ClassVar[str]
    # The field that the text between the tags fills, and its kind.
    content: ClassVar[tuple[str, Kind] | None] = None
    line: int = field(default=1, compare=False, repr=False, kw_only=True)

    def problems(self) -> Iterator[str]:
        """What is wrong between attributes that are each fine alone."""
        yield from ()

    @classmethod
    def spoken(cls) -> str:
        return cls.tag.replace("-", " ")

    @classmethod
    @cache
    def attributes(cls) -> dict[str, Attribute]:
        """The declared attributes, by their XML names."""
        declared = (each for each in fields(cls) if each.metadata)
        return {f.name.replace("_", "-"): Attribute(f.name, default=f.default, **f.metadata) for f in declared}
