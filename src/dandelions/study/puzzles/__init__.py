"""Puzzles: finding them, judging attempts at them, and putting them on paper."""
