"""Reading flags' values without Pydantic, which Typer would otherwise import and build a validator with for each flag.

That took a third of a short command's time, and no flag needs it: a number has a parser of our own, and the commands
check their text and their files themselves.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

_PLAIN_TYPES = (bool, str, Path, list[str])


def read_plainly(parameters: Iterable[Any]) -> None:
    """Take over from Typer the reading of each parameter that has a plain type or a parser."""
    for parameter in parameters:
        described = parameter.type_descriptor
        if described.annotation in _PLAIN_TYPES or described.parameter_info.parser:
            parameter.get_runtime_param = _PlainReader


class _PlainReader:
    """It stands in for Typer's `RuntimeParam`."""

    def coerce(self, value: object, param: Any, ctx: object) -> object:
        described = param.type_descriptor
        if value is None:
            return () if described.is_list else None
        return (described.parameter_info.parser or described.annotation)(value)
