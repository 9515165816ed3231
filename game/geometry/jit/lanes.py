"""Arithmetic on several numbers at once, in one of the processor's vector instructions where it has them.

`Lanes` are single floats. They can be added, subtracted and multiplied, with each other or with one number.
Without the compiler they are a numpy array, which does the same.
"""

import operator
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from game.geometry.jit.records import Table

LANES = 16
Lanes = Any


def lanes_at(table: Table, row: int, start: int) -> Lanes:
    """From a table of single floats, whose rows must go on for that long."""
    return table[row, start : start + LANES]


def bits_where_at_most(lanes: Lanes, limits: Lanes | float) -> int:
    """The first lane is the lowest bit."""
    return sum(1 << lane for lane in np.flatnonzero(lanes <= limits).tolist())


def bits_where_at_least(lanes: Lanes, limits: Lanes | float) -> int:
    return bits_where_at_most(-lanes, -limits)


def lowest_bit(bits: int) -> int:
    """The number of the lowest bit that is set. There must be one."""
    return int(bits & -bits).bit_length() - 1


class _Lanes(types.Type):  # type: ignore[misc]
    pass


_LANES = _Lanes("Lanes")
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_WORD = ir.IntType(64)


@register_model(_Lanes)
class _InARegister(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Lanes) -> None:
        super().__init__(manager, kind, _VECTOR)


def _as_vector(builder: Any, value: Any) -> Any:
    """One number goes into every lane."""
    if value.type == _VECTOR:
        return value
    single = builder.fptrunc(value, _VECTOR.element)
    first = builder.insert_element(_VECTOR(ir.Undefined), single, _WORD(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _define_for_a_pair(function: Any, result: Any, emit: Any) -> None:
    """Teach numba a function of some lanes, and of other lanes or one number."""

    def result_type(first: Any, second: Any) -> Any:
        return result if first == _LANES and second in (_LANES, types.float64) else None

    def lower(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, *(_as_vector(builder, value) for value in values))

    type_callable(function)(lambda _context: result_type)
    for second in (_Lanes, types.float64):
        lower_builtin(function, _Lanes, second)(lower)


def _compare(sign: str, builder: Any, lanes: Any, limits: Any) -> Any:
    flags = builder.fcmp_ordered(sign, lanes, limits)
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), _WORD)


def _load(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    table, *place = values
    kind = signature.args[0]
    address = cgutils.get_item_pointer(context, builder, kind, context.make_array(kind)(context, builder, table), place)
    return builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=4)


def _drop_signs(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    signature = ir.FunctionType(_VECTOR, [_VECTOR])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.fabs.v{LANES}f32"), values)


def _count_low_zeros(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    return builder.cttz(values[0], cgutils.true_bit)


_define_for_a_pair(operator.add, _LANES, ir.IRBuilder.fadd)
_define_for_a_pair(operator.sub, _LANES, ir.IRBuilder.fsub)
_define_for_a_pair(operator.mul, _LANES, ir.IRBuilder.fmul)
_define_for_a_pair(bits_where_at_most, types.int64, partial(_compare, "<="))
_define_for_a_pair(bits_where_at_least, types.int64, partial(_compare, ">="))

type_callable(lanes_at)(lambda _context: lambda table, row, start: _LANES)
lower_builtin(lanes_at, types.Array, types.Integer, types.Integer)(_load)
type_callable(abs)(lambda _context: lambda lanes: _LANES if lanes == _LANES else None)
lower_builtin(abs, _Lanes)(_drop_signs)
type_callable(lowest_bit)(lambda _context: lambda bits: types.int64)
lower_builtin(lowest_bit, types.int64)(_count_low_zeros)
