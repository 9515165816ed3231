"""An XML element declares each attribute once. Reading, writing and the schema follow from that."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from game.problems import Code, Place, Problem
from game.puzzle.model.values import Kind


class Attribute(NamedTuple):
    field: str
    kind: Kind
    doc: str
    default: Any

    @property
    def required(self) -> bool:
        return self.default is MISSING


class Content(NamedTuple):
    """The field that the text between an element's tags fills."""

    field: str
    kind: Kind


def attribute(kind: Kind, doc: str, default: Any = MISSING) -> Any:
    return field(default=default, metadata={"kind": kind, "doc": doc})


@dataclass(frozen=True)
class Element:
    tag: ClassVar[str]
    content: ClassVar[Content | None] = None
    line: int = field(default=1, compare=False, repr=False, kw_only=True)

    def problems(self) -> Iterator[Problem]:
        """What is wrong between attributes that are each fine alone."""
        yield from ()

    def problem(self, code: Code, attribute: str = "", **arguments: Any) -> Problem:
        """A problem of this element, at the attribute that is most likely to need changing."""
        return Problem(code, self.place_of(attribute), arguments)

    def place_of(self, attribute: str) -> Place:
        return Place(self.line, self.tag, attribute)

    @classmethod
    def spoken(cls) -> str:
        return cls.tag.replace("-", " ")

    @classmethod
    @cache
    def attributes(cls) -> dict[str, Attribute]:
        """The declared attributes, by their XML names."""
        return {
            each.name.replace("_", "-"): Attribute(field=each.name, default=each.default, **each.metadata)
            for each in fields(cls)
            if each.metadata
        }

    def changed(self, **changes: Any) -> Self:
        """As `dataclasses.replace` gives it, but several times as quick, since it does not check the names."""
        copy = object.__new__(type(self))
        vars(copy).update(self.__getstate__(), **changes)
        return copy

    def __getstate__(self) -> dict[str, Any]:
        """Cached values are not pickled: they are large, and another thread may be adding to them."""
        values = vars(self).copy()
        names = self._field_names()
        return values if len(values) == len(names) else {name: values[name] for name in names}

    @classmethod
    @cache
    def _field_names(cls) -> tuple[str, ...]:
        return tuple(each.name for each in fields(cls))
