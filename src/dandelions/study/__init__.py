"""Levels, hints, review and the arena: written once, for any game."""
