"""Garden's compiled code. `step_batch` is not in `__all__`, which lists the entry points that the site needs."""

from .batch import step_batch as step_batch
from .best_first import grow_tree
from .expectimax import solve_after
from .uct import grow_uct
from .weights import unpack_network

__all__ = ["grow_tree", "grow_uct", "solve_after", "unpack_network"]
