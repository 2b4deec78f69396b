"""`dandelions prove`: strategies that prove a position's value."""

import json
import signal
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from ..core.atomic_files import written_whole
from ..core.engine import Limits, Progress, Proof, Prover
from ..core.errors import DandelionsError
from ..core.match import Match
from ..core.text import one_line
from ..language import msg, paragraph, plural
from ..study.analysis import require_choice
from ..study.engines import engine_of
from . import output
from .engine_runner import run_with_progress, warm_up
from .extensions import check_extension
from .files import load, report
from .signals import on_signals


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A meadow record. - is standard input.")],
    out: Annotated[Path, typer.Argument(metavar="PROOF", help="Where to write. An existing file is never replaced.")],
    limit: Annotated[
        int, typer.Option(metavar="N", min=1, max=1_000_000_000, help="Give up beyond so many positions.")
    ] = 2_000_000,
) -> None:
    """Write a strategy for each side, which together prove the value at the end of a meadow record."""
    advice = msg("A proof is JSON, so name it {example}.", example=f"{out.stem}.json")
    check_extension(out, (".json", ".txt"), advice)

    def write(match: Match) -> None:
        prover = engine_of(match.game)
        if not isinstance(prover, Prover):
            raise DandelionsError(msg("only meadow positions can be proved, and this is {game}", game=match.game.name))
        require_choice(match)

        def prove(stop: Event, progress: Progress) -> Proof:
            return prover.prove(match.state, limit, Limits(stop=stop, progress=progress))

        warm_up(match.game)
        try:
            with on_signals(signal.default_int_handler), written_whole(out, may_replace=False) as draft:
                proof = run_with_progress(match.game, msg("Searching"), prove)
                draft.write_text(json.dumps(proof.document, separators=(",", ":")), "ascii")
        # Reported here, because the handler below would blame the record's file and not the proof's.
        except OSError as error:
            output.error(output.PROGRAM, output.reason(error))
            raise typer.Exit(output.BAD_INPUT) from error
        value = plural(
            "With best play from here, {count} square stays empty.",
            "With best play from here, {count} squares stay empty.",
            proof.value,
        )
        size = plural(
            "The proof in {file} has {count} position.",
            "The proof in {file} has {count} positions.",
            proof.positions,
            file=one_line(str(out)),
        )
        output.result(paragraph(value, size))

    try:
        write(load(file))
    except BrokenPipeError:
        raise
    except (DandelionsError, OSError) as error:
        report(file, error)
        raise typer.Exit(output.BAD_INPUT) from None
