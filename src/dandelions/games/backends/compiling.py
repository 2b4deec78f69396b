"""Decorators and intrinsics for writing kernels.

Compiled code allocates nothing and counts no references, so its caller makes every buffer. Neither indices nor divisors
are checked.

Numba's version is bounded because this module relies on three private things: the `_nrt` option, the method that
`_kernel` replaces, and the helpers that the intrinsics use.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from . import LANES

F = TypeVar("F", bound=Callable[..., Any])

_SETTINGS = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: F) -> F:
    """Mark a function for compiling. Only other compiled code can call it, unless it takes and returns only integers:
    then `Kernels.call` can call it too.
    """
    return _kernel(function, forceinline=False)


def inlined(function: F) -> F:
    """Like `compiled`, but the function is always inlined into its callers."""
    return _kernel(function, forceinline=True)


def _kernel(function: F, *, forceinline: bool) -> F:
    # `forceinline` is always given, because Numba would otherwise take it from the first caller that it compiles.
    dispatcher = numba.njit(**_SETTINGS, forceinline=forceinline)(function)
    if not numba.config.DISABLE_JIT:
        # Numba gives each literal number a type of its own, and would compile the function again for each of them.
        template_for = dispatcher.get_call_template
        dispatcher.get_call_template = lambda args, kws: template_for(tuple(map(numba.types.unliteral, args)), kws)
    return cast(F, dispatcher)


def _instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(define))


@_instruction
def array_at(_: Any, address: Any, shape: Any, dtype: Any) -> Any:
    """The array at a buffer's address. It stands in for `numba.carray`, which needs reference counts."""
    array_type = numba.types.Array(dtype.dtype, len(shape), "C")

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        array, item = context.make_array(array_type)(context, builder), context.get_data_type(dtype.dtype)
        lengths = cgutils.unpack_tuple(builder, args[1])
        strides = [ir.IntType(64)(context.get_abi_sizeof(item))]
        for length in reversed(lengths[1:]):
            strides.insert(0, builder.mul(strides[0], length))
        data = builder.inttoptr(args[0], array.data.type)
        context.populate_array(array, data=data, shape=lengths, strides=strides, itemsize=strides[-1], meminfo=None)
        return array._getvalue()

    return array_type(numba.int64, numba.types.UniTuple(numba.int64, len(shape)), dtype), build


@_instruction
def count_bits(_: Any, bits: Any) -> Any:
    """How many bits of a 64-bit number are set."""
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@_instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest set bit of a 64-bit number, or 64 if no bit is set."""
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.cttz(args[0], ir.IntType(1)(0))


def _rotation(_: Any, bits: Any, places: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = args[0].type
        shift = builder.module.declare_intrinsic("llvm.fshl", [word], ir.FunctionType(word, [word] * 3))
        return builder.call(shift, [args[0], args[0], args[1]])

    return numba.int64(numba.int64, numba.int64), build


rotated: Callable[[int, int], int] = _instruction(_rotation)
"""Rotate a 64-bit number left by a number of places."""


@_instruction
def sum_rows(_: Any, target: Any, matrix: Any, rows: Any, factors: Any, count: Any) -> Any:
    """Set `target` to the sum of `factors[i] * matrix[rows[i]]` for `i` below `count`. Rows are LANES 32-bit floats.

    Each lane is summed in order, so every CPU gives the same bits.
    """

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        arrays = [context.make_array(signature.args[at])(context, builder, args[at]).data for at in range(4)]
        function_type = ir.FunctionType(ir.VoidType(), [value.type for value in [*arrays, args[4]]])
        function = cgutils.get_or_insert_function(builder.module, function_type, "sum_rows")
        if function.is_declaration:
            _define_sum_rows(function)
        builder.call(function, [*arrays, args[4]])
        return context.get_dummy_value()

    return numba.void(target, matrix, rows, factors, numba.int64), build


def _define_sum_rows(function: Any) -> None:
    """Write the loop with explicit vector instructions, in a function of its own, so that the sum stays in registers.

    In WebAssembly the sum needs eight registers, and V8 spills them to memory if the loop is part of a larger function.
    """
    function.linkage = "linkonce_odr"
    function.attributes.add("noinline")
    builder = ir.IRBuilder(function.append_basic_block())
    vector, lane = ir.VectorType(ir.FloatType(), LANES), ir.IntType(32)
    target, matrix = (builder.bitcast(data, vector.as_pointer()) for data in function.args[:2])
    total = cgutils.alloca_once_value(builder, vector(None))
    with cgutils.for_range(builder, function.args[4]) as loop:
        row, factor = (builder.load(builder.gep(data, [loop.index])) for data in function.args[2:4])
        first = builder.insert_element(vector(None), factor, lane(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(lane, LANES)(None))
        term = builder.fmul(spread, builder.load(builder.gep(matrix, [row]), align=4))
        builder.store(builder.fadd(builder.load(total), term), total)
    builder.store(builder.load(total), target, align=4)
    builder.ret_void()
