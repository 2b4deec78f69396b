"""`dandelions arena`: play bots against each other."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated

import typer

from .. import catalog
from ..core.engine import RANDOM, SPELLINGS
from ..core.match import Match
from ..core.odds import percent
from ..language import Text, decimal, msg, msg_in, paragraph, plural
from ..study.arena import DEFAULT_GAMES, GRADING_SECONDS, BotError, Results, arena
from ..study.arena.intervals import Estimate
from ..study.arena.results import Grade, Pairs, Standing
from . import output
from .bot_errors import report
from .columns import Rows, columns
from .engine_runner import warm_up
from .files import AsJson
from .flags import Seed

_BOTS = (
    "A level (1 to 10, beginner, casual, strong, master or random), a baseline of the game (such as greedy), or your "
    "own module:function, which takes a match and returns a move. With fewer bots than seats, the last fills the rest. "
    "With more, every line-up plays."
)
_BOT, _GAMES, _SCORE = msg("Bot"), msg("Games"), msg("Mean score")
_AGAINST = msg_in("a bot's opponent", "Against")


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to play.", show_default=False)],
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help=_BOTS, show_default=False)],
    games: Annotated[
        int, typer.Option(metavar="N", help="Games for each line-up, rounded up to share the seats evenly.")
    ] = DEFAULT_GAMES,
    seed: Seed = None,
    grade: Annotated[
        bool, typer.Option("--grade", help="Measure each bot's loss a move against perfect play.")
    ] = False,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="With --grade, the longest to spend on solving one position.")
    ] = GRADING_SECONDS,
    threads: Annotated[int, typer.Option(metavar="N", help="Games to play at once.")] = 1,
    save: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Write each game's record to a file in this folder.")
    ] = None,
    as_json: AsJson = False,
    **options: str,
) -> None:
    """Play bots against each other, with rotated seats."""
    if grade or any(bot.lower() in SPELLINGS and bot.lower() != RANDOM for bot in bots):
        opening = Match(catalog.find(game), options)  # Bad options are refused before any wait.
        warm_up(opening.game)
    try:
        # A bot's own printing goes to standard error, so that standard output holds only results.
        with output.progress_bar(msg("Playing")) as progress, redirect_stdout(sys.stderr):
            results = arena(
                game,
                bots,
                games=games,
                seed=seed,
                grade=grade,
                seconds=seconds,
                threads=threads,
                save=save,
                progress=progress,
                **options,
            )
    except BotError as error:
        report(error)
        for line in ("", msg("This is the game so far:"), "", error.record.rstrip()):
            output.message(line)
        raise typer.Exit(output.BAD_INPUT) from None
    if as_json:
        output.result_json(results)
    else:
        _show(results)


def _show(results: Results) -> None:
    opening = Match(catalog.find(results.game), results.options)
    heading = plural(
        "{setup}: {count} game, seed {seed}",
        "{setup}: {count} games, seed {seed}",
        results.games,
        setup=opening.game.setup_name(results.options),
        seed=str(results.seed),
    )
    output.result(heading, "bold")
    pairing, is_team = opening.facts.pairing, opening.game.is_cooperative
    ties = None if is_team or pairing else msg("A tie splits the win.")
    output.result(paragraph(msg("Brackets hold 95% intervals."), ties))
    if pairing:
        _show_pairs(results.standings)
    else:
        _show_totals(opening, results.standings)
    if pairing or len(results.standings) == 1 < len(opening.roles):
        _show_roles(opening, results.standings)
    _show_grades(opening, {bot.name: bot.grade for bot in results.standings if bot.grade})


def _show_pairs(standings: Sequence[Standing]) -> None:
    """The results of a game with unequal roles. It has no overall score, since each role's counts something else."""
    outcomes = [msg("Pairs won"), msg_in("pairs", "Drawn"), msg_in("pairs", "Lost"), msg("Share of pairs")]

    def figures(pairs: Pairs) -> list[Text | int]:
        return [pairs.won, pairs.drawn, pairs.lost, _share(pairs.wins)]

    if len(standings) > 1:
        _section([_BOT, *outcomes], [[bot.name, *figures(bot.pairs)] for bot in standings if bot.pairs])
        output.result(msg("A pair is two games with the roles swapped. A drawn pair counts half."))
    if len(standings) > 2:
        duels = [(bot.name, rival, tally.pairs) for bot in standings for rival, tally in bot.against.items()]
        rows: Rows = [[name, rival, *figures(pairs)] for name, rival, pairs in duels if pairs]
        _section([_BOT, _AGAINST, *outcomes], rows, words=2)


def _show_totals(opening: Match, standings: Sequence[Standing]) -> None:
    seats, is_team, wins = len(opening.roles), opening.game.is_cooperative, _wins_heading(opening)
    if (len(standings) == 1 or seats == 1) and not is_team:
        _section([_BOT, _GAMES, _SCORE], [[bot.name, bot.games, _ranged(bot.score)] for bot in standings])
    else:
        rows: Rows = [[bot.name, bot.games, _share(bot.wins), _ranged(bot.score)] for bot in standings]
        _section([_BOT, _GAMES, wins, _SCORE], rows)
    if len(standings) > seats > 1:
        rows = [[bot.name, rival, _share(tally.wins)] for bot in standings for rival, tally in bot.against.items()]
        _section([_BOT, msg_in("a bot's partner", "With") if is_team else _AGAINST, wins], rows, words=2)


def _show_roles(opening: Match, standings: Sequence[Standing]) -> None:
    labels = dict(zip(opening.roles, opening.game.words.roles(opening.state), strict=True))
    rows: Rows = [
        [bot.name, labels[role], _share(tally.wins), _ranged(tally.score)]
        for bot in standings
        for role, tally in bot.roles.items()
    ]
    _section([_BOT, msg_in("a bot's role", "As"), _wins_heading(opening), _SCORE], rows, words=2)


def _wins_heading(opening: Match) -> Text:
    return msg("Games won") if opening.game.is_cooperative else msg("Share of wins")


def _show_grades(opening: Match, grades: Mapping[str, Grade]) -> None:
    """Exact losses and estimated ones each get a table, so that no figure mixes them."""
    objective = next((grade.objective for grade in grades.values() if grade.objective), None)
    if objective is None:
        return
    unit, figure = opening.game.unit_of(objective).value, partial(decimal, places=4)
    exact: Rows = [
        [name, grade.graded, percent(grade.perfect / grade.graded), _ranged(grade.loss, figure)]
        for name, grade in grades.items()
        if grade.loss
    ]
    if exact:
        _section([_BOT, msg("Moves graded"), msg_in("moves", "Perfect"), msg("Mean loss a move")], exact)
        output.result(msg("Losses are against perfect play, in {unit}.", unit=unit))
    estimated: Rows = [
        [name, grade.ungraded, _ranged(grade.estimated_loss, figure)]
        for name, grade in grades.items()
        if grade.estimated_loss
    ]
    if estimated:
        _section([_BOT, msg("Other moves"), msg("Estimated loss a move")], estimated)
        note = msg(
            "These moves could not be solved in time, so their losses are estimates, in {unit}. "
            "The intervals leave out the engine's own error.",
            unit=unit,
        )
        output.result(note)


def _section(headings: list[Text], rows: Rows, words: int = 1) -> None:
    output.result()
    columns(headings, rows, words)


def _share(estimate: Estimate) -> Text:
    return _ranged(estimate, lambda share: msg("{number}%", number=decimal(100 * share, 1)))


def _ranged(estimate: Estimate, figure: Callable[[float], Text] = lambda value: decimal(value, 2)) -> Text:
    if estimate.low is None or estimate.high is None:
        return figure(estimate.mean)
    return msg(
        "{mean} ({low} to {high})", mean=figure(estimate.mean), low=figure(estimate.low), high=figure(estimate.high)
    )
