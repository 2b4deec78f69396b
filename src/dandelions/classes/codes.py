"""The code that a teacher writes on the board."""

import secrets
import unicodedata

ALPHABET = "CDFHJKMNPRTWXY3479"
"""No character looks like another in handwriting, and without vowels no code spells a word."""
LENGTH = 7


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read(typed: str) -> str:
    """In any case and width, with or without spaces and hyphens."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(ALPHABET)
