"""Secrets that nobody can guess. Only their hashes are stored, so a copy of the database holds no seat."""

import hashlib
import re
import secrets

_ID = re.compile("[A-Za-z0-9_-]{22}")


def new_id() -> str:
    return secrets.token_urlsafe(16)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
