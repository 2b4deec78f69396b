"""Choosing the cases, and running them through each interface."""

import argparse
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from dandelions import catalog
from dandelions.study.engines import engine_of

from . import __doc__ as description
from . import browser, library, pages, terminal
from .cases import FEATURES, SETUPS, Case, cases
from .waits import Wait, print_summary, print_table

_OFFERED = {
    "python": library.FEATURES,
    "terminal": terminal.FEATURES,
    "server": pages.SERVER_FEATURES,
    "site": pages.SITE_FEATURES,
}


def measure(interface: str, chosen: list[Case], folder: Path, asked: argparse.Namespace) -> Iterator[Wait]:
    if interface in ("python", "terminal"):
        yield from (library if interface == "python" else terminal).measure(chosen, folder)
        return
    opened = browser.site(folder, asked.slowdown, asked.built) if interface == "site" else browser.served_app(folder)
    with opened as app:
        yield from pages.measure(interface, chosen, app)


def main() -> None:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    for flag, choices in {"--interface": _OFFERED, "--feature": FEATURES, "--game": SETUPS}.items():
        parser.add_argument(flag, nargs="+", choices=choices, default=list(choices))
    parser.add_argument("--seed", type=int, default=secrets.randbelow(100_000), help="by default, a new one")
    parser.add_argument("--slowdown", type=int, default=4, help="how many times the site's CPU is slowed")
    parser.add_argument("--built", type=Path, help="a site that is already built, such as build/site")
    parser.add_argument("--every-level", action="store_true", help="have all ten levels reply in all ten setups")
    asked = parser.parse_args()
    print(f"Seed {asked.seed}. The site's CPU is slowed {asked.slowdown} times, and so is its engine.", flush=True)
    for game in asked.game:
        engine_of(catalog.find(game)).warm_up()  # Compiling happens once in an installation, so it is left out.
    wanted = [one for one in cases(asked.seed, asked.every_level) if one.feature in asked.feature]
    waits, began = [], time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        for interface in asked.interface:
            chosen = [one for one in wanted if one.game in asked.game and one.feature in _OFFERED[interface]]
            for wait in measure(interface, chosen, Path(folder), asked) if chosen else ():
                print(f"[{time.perf_counter() - began:3.0f} s] {wait}", file=sys.stderr)
                waits.append(wait)
    print_table(waits)
    print_summary(waits)


if __name__ == "__main__":
    main()
