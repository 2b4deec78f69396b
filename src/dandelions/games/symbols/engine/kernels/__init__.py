"""Symbols' compiled code."""

from .group import solve_group_turn, solve_standing
from .turn import solve_turns

__all__ = ["solve_group_turn", "solve_standing", "solve_turns"]
