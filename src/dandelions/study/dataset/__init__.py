"""Data sets: distinct positions of a game, each labelled with the value of every move."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from ...core.atomic_files import require_writable, written_whole
from ...core.dice import printable_seed
from ...core.engine import Progress, usable_cores
from ...core.errors import OptionError
from ...core.match import Match
from ...core.options import Between
from ...language import plural
from ..analysis import checked_seconds
from .archive import Archive
from .rows import Labeller, Row, usual_seconds
from .sampling import draw, unseen
from .workers import Workers

_COUNT = Between("count", "", 1, 1, 1_000_000)
_CORES = Between("cores", "", 1, 1, 61)  # Windows allows no more processes in a pool.

_MOST_REPEATS = 2000
_FEWEST_NEW = 200
"""Play is given up when it brings `_MOST_REPEATS` known positions before it brings this many new ones."""
_MATCHES_A_JOB = 16


class Order(NamedTuple):
    """What to write. `checked_order` makes one."""

    opening: Match
    path: Path
    positions: int
    seed: int
    seconds: float
    cores: int


def checked_order(
    opening: Match,
    path: Path,
    positions: int,
    seed: int | None = None,
    seconds: float | None = None,
    cores: int | None = None,
) -> Order:
    """Refuse bad arguments, and fill in the defaults. `seconds` is the search for each position."""
    order = Order(
        opening,
        path,
        int(_COUNT.checked(positions)),
        printable_seed(seed),
        usual_seconds(opening) if seconds is None else checked_seconds(seconds),
        min(usable_cores(), _CORES.most) if cores is None else int(_CORES.checked(cores)),
    )
    require_writable(path)
    return order


def write_dataset(order: Order, progress: Progress | None = None) -> int:
    """Write the file, whole or not at all, and return how many of its positions are exact.

    The arrays do not depend on the number of cores. An existing file is never replaced.
    """
    with written_whole(order.path, may_replace=False) as draft, Archive(draft, order.opening) as archive:
        with closing(_distinct_rows(order)) as batches:
            for rows in batches:
                archive.add(rows)
                if progress:
                    progress(archive.rows, order.positions)
        archive.write()
        return archive.exact_rows


def _distinct_rows(order: Order) -> Generator[list[Row], None, None]:
    """Yield the set's rows, a few at a time. They come from play for as long as that keeps finding new positions."""
    seen: set[bytes] = set()
    with Workers(order.cores, Labeller(order.opening, order.seconds)) as workers:
        new = repeats = 0
        for drawn in workers.map(draw, ((order.seed, number) for number in count())):
            rows = [row for row in drawn if row.key not in seen][: order.positions - len(seen)]
            seen.update(row.key for row in rows)
            yield rows
            if len(seen) == order.positions:
                return
            new, repeats = new + len(rows), repeats + max(len(drawn) - len(rows), 1)
            if new >= _FEWEST_NEW:
                new = repeats = 0
            elif repeats >= _MOST_REPEATS:
                break
        yield from workers.map(Labeller.rows, _the_rest(order, seen))


def _the_rest(order: Order, seen: set[bytes]) -> Iterator[tuple[list[Match]]]:
    """The positions that the set still lacks, as the arguments of jobs. They come from trying every move and roll."""
    found, rest = len(seen), islice(unseen(order.opening, seen, order.seed), order.positions - len(seen))
    while matches := list(islice(rest, _MATCHES_A_JOB)):
        found += len(matches)
        yield (matches,)
    if found < order.positions:
        problem = plural(
            "this game has only {count} distinct position, and you asked for {asked}",
            "this game has only {count} distinct positions, and you asked for {asked}",
            found,
            asked=order.positions,
        )
        raise OptionError(problem, "count")
