"""The program that turns kernels into LLVM code that runs without Python. `toolchain.py` starts it.

Each line of its input names a game and an entry point. It answers with a line that holds REPLY and the code as a JSON
string. It exits as soon as its input is closed, even in the middle of its work.

Numba's version is bounded because this module relies on two private things: the calling convention in `_WRAPPER`, and
the methods that `_skip_machine_code` replaces.
"""

import inspect
import json
import os
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn

import llvmlite.binding as llvm
import numba
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen

from . import FAILED, sources
from .toolchain import REPLY

# Gives a Numba function a plain C signature. Numba passes a pointer for the result and one for an exception, and stores
# no result if the function raises, so the result starts as FAILED.
_WRAPPER = """
declare i32 @"{inner}"(ptr, ptr, {parameters})

define i64 @{symbol}({parameters}) {{
  %result = alloca i64
  %exception = alloca ptr
  store i64 {failed}, ptr %result
  call i32 @"{inner}"(ptr %result, ptr %exception, {parameters})
  %value = load i64, ptr %result
  ret i64 %value
}}
"""


def llvm_module(game: str, entry_point: str) -> llvm.ModuleRef:
    """An entry point and all that it calls. The module exports one C function, named by `sources.symbol`."""
    function = getattr(import_module(sources.package(game)), entry_point)
    types = (numba.int64,) * len(inspect.signature(function.py_func).parameters)
    function.compile(numba.int64(*types))
    context, symbol = llvm.create_context(), sources.symbol(game, entry_point)
    module = llvm.parse_assembly(function.inspect_llvm(types), context)
    [inner] = [one.name for one in module.functions if not one.is_declaration and one.linkage == llvm.Linkage.external]
    parameters = ", ".join(f"i64 %a{place}" for place in range(len(types)))
    wrapper = _WRAPPER.format(inner=inner, symbol=symbol, parameters=parameters, failed=FAILED)
    module.link_in(llvm.parse_assembly(wrapper, context))
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != symbol:
            value.linkage = llvm.Linkage.internal
    module.verify()
    return module


def _skip_machine_code() -> None:
    """Stop Numba from optimising each function, with all that it calls, and making machine code to run here.

    Nothing runs in this process, and `toolchain.py` optimises the finished module once, for its real target.
    """
    for step in ("_optimize_functions", "_optimize_final_module", "_finalize_specific"):
        setattr(JITCodeLibrary, step, lambda *_: None)
    JITCPUCodegen.set_env = lambda *_: None


def _listen(descriptor: int, requests: SimpleQueue[str]) -> NoReturn:
    with open(descriptor, encoding="ascii") as lines:
        for line in lines:
            requests.put(line)
    os._exit(0)


def main() -> NoReturn:
    # Read from a copy of standard input: on Windows, loading a library hangs while a thread is reading the original.
    descriptor = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests: SimpleQueue[str] = SimpleQueue()
    Thread(target=_listen, args=(descriptor, requests), daemon=True).start()
    _skip_machine_code()
    while True:
        game, entry_point = requests.get().split()
        print(f"\n{REPLY}{json.dumps(str(llvm_module(game, entry_point)))}", flush=True)


if __name__ == "__main__":
    main()
