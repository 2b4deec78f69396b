"""The pictures that stylesheets name exist."""

import re
from pathlib import Path

import dandelions

PACKAGE = Path(dandelions.__file__).parent
ADDRESS = r'url\("(?!data:|#)([^"]+)"\)'


def test_every_picture_is_found_from_the_sheet_that_uses_it():
    """A browser resolves a custom property's address against the sheet with the `var()`."""
    sheets = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.css")}
    properties = re.findall(rf"(--[\w-]+): {ADDRESS}", "".join(sheets.values()))
    used = [(path, address) for path, text in sheets.items() for address in re.findall(ADDRESS, text)]
    used += [(path, address) for path, text in sheets.items() for name, address in properties if f"var({name})" in text]
    assert properties
    assert [(path.name, address) for path, address in used if not (path.parent / address).exists()] == []
