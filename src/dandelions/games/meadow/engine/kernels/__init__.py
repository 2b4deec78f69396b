"""Meadow's compiled code. `step_batch` is not in `__all__`, which lists the entry points that the site needs."""

from .batch import step_batch as step_batch
from .search import values_after

__all__ = ["values_after"]
