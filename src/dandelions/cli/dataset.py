"""`dandelions dataset`: labelled positions, as NumPy arrays."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from .. import catalog
from ..core.match import Match
from ..core.text import one_line
from ..language import msg, paragraph, plural
from . import output
from .engine_runner import warm_up
from .extensions import check_extension
from .flags import Seed
from .signals import on_signals

_SECONDS = (
    "The search for each position, which is counted in nodes so that every machine finds the same. The default is 5 in "
    "meadow and symbols, and 0.05 in the other games."
)


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game whose positions to draw.", show_default=False)],
    file: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE.npz", help="Where to write. An existing file is never replaced."),
    ],
    count: Annotated[int, typer.Option(metavar="N", help="How many positions, up to a million.")] = 10_000,
    seed: Seed = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help=_SECONDS, show_default=False)] = None,
    cores: Annotated[
        int | None, typer.Option(metavar="N", help="How many cores to use. The default is all.", show_default=False)
    ] = None,
    **options: str,
) -> None:
    """Write distinct positions, with the value of every move, as NumPy arrays."""
    from ..study.dataset import checked_order, write_dataset

    check_extension(file, [".npz"], msg("A data set is a NumPy file, so end its name with .npz."))
    order = checked_order(Match(catalog.find(game), options), file, count, seed, seconds, cores)
    warm_up(order.opening.game)  # The workers then load the compiled engine, and do not each compile it.
    with on_signals(signal.default_int_handler), output.progress_bar(msg("Labelling positions")) as progress:
        exact = write_dataset(order, progress)
    wrote = plural(
        "Wrote {count} position to {file}, from seed {seed}.",
        "Wrote {count} positions to {file}, from seed {seed}.",
        count,
        file=one_line(str(file)),
        seed=str(order.seed),
    )
    estimates = plural(
        "The values of {count} position are estimates.", "The values of {count} positions are estimates.", count - exact
    )
    output.message(paragraph(wrote, msg("All the values are exact.") if exact == count else estimates))
