"""Stored matches with their seats. Knows no HTTP."""
