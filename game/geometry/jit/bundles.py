"""Named tuples of tables that kernels hand to each other by address.

numba would copy seven words for each table at each call, which can cost more than the work that is called for.
Kernels can only read a bundle's fields. It lasts as long as the call from Python that brought it.
"""

from typing import Any, TypeVar

from numba import typeof, types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, lower_getattr_generic, models, register_model, typeof_impl, unbox

Class = TypeVar("Class", bound=type)


def bundle(named_tuple: Class) -> Class:
    """A decorator for the class. To Python it makes no difference."""
    typeof_impl.register(named_tuple, _type_of)
    return named_tuple


class _Bundle(types.Type):  # type: ignore[misc]
    def __init__(self, contents: Any) -> None:
        self.contents = contents
        super().__init__(f"Bundle({contents})")


def _type_of(value: Any, _context: Any) -> _Bundle:
    return _Bundle(types.NamedTuple([typeof(field) for field in value], type(value)))


class _Address(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Bundle) -> None:
        super().__init__(manager, kind, manager.lookup(kind.contents).get_value_type().as_pointer())


class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = _Bundle

    def generic_resolve(self, kind: _Bundle, name: str) -> Any:
        return dict(zip(kind.contents.fields, kind.contents, strict=True)).get(name)


def _read_field(_context: Any, builder: Any, kind: _Bundle, address: Any, name: str) -> Any:
    return builder.load(cgutils.gep_inbounds(builder, address, 0, kind.contents.fields.index(name)))


def _put_on_the_stack(kind: _Bundle, value: Any, call: Any) -> Any:
    contents = call.unbox(kind.contents, value)
    address = cgutils.alloca_once_value(call.builder, contents.value)
    return NativeValue(address, contents.is_error, contents.cleanup)


register_model(_Bundle)(_Address)
infer_getattr(_FieldTypes)
lower_getattr_generic(_Bundle)(_read_field)
unbox(_Bundle)(_put_on_the_stack)
