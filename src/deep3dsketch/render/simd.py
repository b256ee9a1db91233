"""Eight float32 values as one Numba value, with arithmetic that compiles to SIMD instructions.

A face covers a handful of pixels, too few for the compiler to vectorise a loop over them. Holding a 4x2 tile
in one value does that by construction; LLVM splits it to whatever registers the processor has.
A mask is a `Lanes` of booleans. Scalars mix in freely. Numba calls the functions here with types, not values.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core.cgutils import get_or_insert_function
from numba.extending import models, overload, register_model

from deep3dsketch.arrays import Floats, inlined

WIDTH, HEIGHT = 4, 2
COUNT = WIDTH * HEIGHT
Lanes = Any  # in annotations: a compiled value that Python itself never holds

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

_FLOATS = ir.VectorType(ir.FloatType(), COUNT)
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_BOOLEANS = ir.VectorType(ir.IntType(1), COUNT)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: str) -> None:
        super().__init__(name=f"Lanes[{element}]")


_floats, _mask = _LanesType("float32"), _LanesType("bool")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS if kind == _floats else _BOOLEANS)


def _widen(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if isinstance(kind, _LanesType):
        return value
    undefined = ir.Constant(_FLOATS, ir.Undefined)
    first = builder.insert_element(undefined, context.cast(builder, value, kind, types.float32), ir.IntType(32)(0))
    return builder.shuffle_vector(first, undefined, ir.Constant(ir.VectorType(ir.IntType(32), COUNT), None))


def _lanewise(result: Any, arguments: tuple[Any, ...], emit: Callable[..., Any]) -> Any:
    """The signature and code of an operation whose scalar arguments are repeated across the lanes."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        return emit(builder, *(_widen(context, builder, value, kind) for value, kind in pairs))

    return result(*arguments), generate


def _define(function: Any, result: Any, emit: Callable[..., Any]) -> None:
    operation = intrinsic(lambda _, a, b: _lanewise(result, (a, b), emit))

    def implement(a: Any, b: Any) -> Any:
        if isinstance(a, _LanesType) or isinstance(b, _LanesType):
            return lambda a, b: operation(a, b)
        return None

    overload(function, strict=False, jit_options={"forceinline": True})(implement)


_FUSE = ("contract",)
_define(operator.add, _floats, lambda builder, a, b: builder.fadd(a, b, flags=_FUSE))
_define(operator.sub, _floats, lambda builder, a, b: builder.fsub(a, b, flags=_FUSE))
_define(operator.mul, _floats, lambda builder, a, b: builder.fmul(a, b, flags=_FUSE))
_define(operator.truediv, _floats, lambda builder, a, b: builder.fdiv(a, b))
_define(operator.lt, _mask, lambda builder, a, b: builder.fcmp_ordered("<", a, b))
_define(operator.ne, _mask, lambda builder, a, b: builder.fcmp_unordered("!=", a, b))
_define(operator.gt, _mask, lambda builder, a, b: builder.fcmp_ordered(">", a, b))


@intrinsic
def repeat(_: Any, value: Any) -> Any:
    return _lanewise(_floats, (value,), lambda builder, value: value)


@intrinsic
def _select(_: Any, mask: Any, yes: Any, no: Any) -> Any:
    return _lanewise(_floats, (mask, yes, no), lambda builder, *values: builder.select(*values))


def where(mask: Any, yes: Any, no: Any) -> Any:
    """For a mask or a single boolean, so that one piece of code can serve a tile and a pixel."""
    return yes if mask else no


def _compiled_where(mask: Any, yes: Any, no: Any) -> Any:
    return (lambda mask, yes, no: _select(mask, yes, no)) if mask == _mask else where


overload(where, strict=False, jit_options={"forceinline": True})(_compiled_where)


@inlined
def least(a: Lanes, b: Lanes) -> Lanes:
    return where(a < b, a, b)


@inlined
def most(a: Lanes, b: Lanes) -> Lanes:
    return where(a > b, a, b)


@intrinsic
def any_of(_: Any, mask: Any) -> Any:
    def emit(builder: Any, mask: Any) -> Any:
        bits = ir.IntType(COUNT)
        return builder.icmp_unsigned("!=", builder.bitcast(mask, bits), bits(0))

    return _lanewise(types.boolean, (mask,), emit)


@intrinsic
def total(_: Any, values: Any) -> Any:
    def emit(builder: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _FLOATS])
        add = get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{COUNT}f32")
        return builder.call(add, [ir.FloatType()(0), values], fastmath=("reassoc", "nsz"))

    return _lanewise(types.float32, (values,), emit)


def _rows(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    starts = values[1], builder.add(values[1], values[2])
    return [builder.bitcast(builder.gep(data, [start]), _ROW.as_pointer()) for start in starts]


def _picked(builder: Any, one: Any, other: Any, lanes: range) -> Any:
    return builder.shuffle_vector(one, other, ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes)))


@intrinsic
def load(_: Any, array: Any, start: Any, stride: Any) -> Any:
    """A tile of a contiguous float32 array, from flat index `start`, with rows `stride` apart. Nothing is checked."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        upper, lower = (builder.load(row, align=4) for row in _rows(context, builder, signature, values))
        return _picked(builder, upper, lower, range(COUNT))

    return _floats(array, types.intp, types.intp), generate


@intrinsic
def store(_: Any, array: Any, start: Any, stride: Any, lanes: Any) -> Any:
    """The reverse of `load`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        for first, row in zip((0, WIDTH), _rows(context, builder, signature, values), strict=True):
            builder.store(_picked(builder, values[3], values[3], range(first, first + WIDTH)), row, align=4)
        return context.get_dummy_value()

    return types.void(array, types.intp, types.intp, lanes), generate


@inlined
def got(array: Floats, index: int) -> Lanes:
    """From an array that is a list of `Lanes`."""
    return load(array, index * COUNT, WIDTH)


@inlined
def put(array: Floats, index: int, lanes: Lanes) -> None:
    store(array, index * COUNT, WIDTH, lanes)
