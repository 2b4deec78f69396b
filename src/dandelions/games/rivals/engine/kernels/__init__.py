"""Rivals' compiled code."""

from .endgame import solve
from .lookahead import look_ahead
from .rating import rate

__all__ = ["look_ahead", "rate", "solve"]
