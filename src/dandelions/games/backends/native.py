"""The back end that runs kernels as this machine's own code. It compiles only what the cache lacks."""

import ctypes
import mmap
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock

import llvmlite.binding as llvm

from . import cache, sources, toolchain

_CACHE_LINE_BYTES = 64
_LEAST_MAPPED_BYTES = 1 << 18
_LEAST_BYTES_IN_HUGE_PAGES = 1 << 22


class NativeBuffer:
    """Zero bytes, aligned to a cache line so that no vector load straddles two lines.

    NumPy could provide them too, but importing it would take a fifth of a short command's time.
    """

    def __init__(self, size: int) -> None:
        spare = (bytearray if size < _LEAST_MAPPED_BYTES else _mapped)(size + _CACHE_LINE_BYTES)
        start = ctypes.addressof(ctypes.c_char.from_buffer(spare))
        padding = -start % _CACHE_LINE_BYTES
        self.address = start + padding
        self.memory = memoryview(spare)[padding : padding + size]

    def read(self, size: int, /) -> bytes:
        return self.memory[:size].tobytes()

    def write(self, data: bytes, /) -> None:
        self.memory[: len(data)] = data


def _mapped(size: int) -> mmap.mmap:
    """Zeros that take no page from the system until it is touched, so a large table costs only what is used of it."""
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    zeros = mmap.mmap(-1, size, mmap.MAP_PRIVATE)  # By default, a forked process would share them.
    if sys.platform == "linux" and size >= _LEAST_BYTES_IN_HUGE_PAGES:
        with suppress(OSError):  # A system without huge pages only searches its tables more slowly.
            zeros.madvise(mmap.MADV_HUGEPAGE)
    return zeros


class NativeBackend:
    """Runs kernels as machine code. A call releases the GIL, so several threads can search at once."""

    most_bytes = most_threads = sys.maxsize

    def __init__(self) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        self._cpu, self._features = llvm.get_host_cpu_name(), _host_features()
        self._linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), self._machine())
        self._functions: dict[tuple[str, str], Callable[..., int]] = {}
        self._loading = Lock()

    def allocate(self, game: str, size: int) -> NativeBuffer:
        return NativeBuffer(size)

    def call(self, game: str, entry_point: str, arguments: Sequence[int]) -> int:
        if (game, entry_point) not in self._functions:
            self._load(game, entry_point, len(arguments))
        return self._functions[game, entry_point](*arguments)

    def _load(self, game: str, entry_point: str, arity: int) -> None:
        with self._loading:
            if (game, entry_point) in self._functions:
                return
            self._linker.add_object_file(llvm.ObjectFileRef.from_data(self._object_code(game, entry_point)))
            self._linker.finalize_object()
            prototype = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * arity)
            address = self._linker.get_function_address(sources.symbol(game, entry_point))
            self._functions[game, entry_point] = prototype(address)

    def _object_code(self, game: str, entry_point: str) -> bytes:
        target = f"{llvm.get_process_triple()} {self._cpu} {self._features} {llvm.llvm_version_info}"
        key = f"{sources.symbol(game, entry_point)}-{sources.fingerprint(game, target)}"
        return cache.load_or_make(key, lambda: toolchain.object_code(game, [entry_point], self._machine()))

    def _machine(self) -> llvm.TargetMachine:
        target = llvm.Target.from_triple(llvm.get_process_triple())
        return target.create_target_machine(self._cpu, self._features, opt=3, codemodel="jitdefault", jit=True)


def _host_features() -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot list the features on every system; it then infers them from the CPU's name.
        return ""
