"""Looking back over a game: where it was won and lost, and how much was luck."""

from dataclasses import replace
from threading import Event

from ...core.engine import Analysis, Progress
from ...core.events import is_roll
from ...core.match import Match
from ...language import in_english, msg
from ..analysis import checked_seconds, require_match
from ..hints import Explanation, coach_of, recommended
from .course import analyses_of, changes_in, graph_of, is_mistake, split_of
from .findings import Mistake, Point, Review, Split
from .story import story

__all__ = ["Mistake", "Point", "Review", "Split", "review"]

REVIEW_SECONDS = 4.0


def review(
    match: Match,
    *,
    seconds: float = REVIEW_SECONDS,
    punctual: bool = False,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Review:
    """Review a game, finished or not, in about `seconds` of searching. What is not solved by then is estimated.

    A game always gets the same review, unless `punctual` is set, which also stops slow searches by the clock. Setting
    `stop`, from another thread, hurries the rest. `progress(done, total)` is called after each position. The graph of a
    resigned game ends at the position that was resigned.
    """
    require_match(match)
    analyses = analyses_of(match, checked_seconds(seconds), punctual, stop or Event(), progress)
    if not analyses:
        nothing = msg("Nobody had a move, so there is nothing to review.")
        return Review(None, "", True, (), (), (), (in_english(match.status_text), in_english(nothing)))
    objective, history = next(iter(analyses.values())).objective, match.history
    unit, changes = match.game.unit_of(objective), changes_in(match, analyses)
    found = [
        _mistake(match, event, analyses[event])
        for event, move in enumerate(history)
        if event in analyses and move in analyses[event].losses and is_mistake(analyses[event], move)
    ]
    mistakes = tuple(replace(made, is_biggest=made is _biggest(found, made.seat)) for made in found)
    splits = tuple(split_of(seat, changes) for seat in range(len(match.roles)) if any(map(is_roll, history)))
    is_exact = all(analysis.exact for analysis in analyses.values())
    summary = tuple(map(in_english, story(match, objective, changes, mistakes, splits)))
    return Review(objective, in_english(unit.forecast), is_exact, graph_of(changes), mistakes, splits, summary)


def _biggest(mistakes: list[Mistake], seat: int) -> Mistake:
    """A seat's biggest mistake: the last that gave away the win or, if none did, the costliest."""
    own = [made for made in mistakes if made.seat == seat]
    decisive = [made for made in own if made.gave_away_the_win]
    return decisive[-1] if decisive else max(own, key=lambda made: made.cost)


def _mistake(match: Match, event: int, analysis: Analysis) -> Mistake:
    state, seat, move = match.steps[event]
    coach, better, cost = coach_of(match.game), recommended(match.game, state, analysis), analysis.losses[move]
    unit = match.game.unit_of(analysis.objective)
    stage, amount = match.game.words.stage(state), unit.amount(cost)
    cost_in_words = amount if analysis.exact else msg("an estimated {amount}", amount=amount)
    text = msg(
        "{stage}: {player} played {move} instead of {better}, which cost {cost}.",
        you=msg("{stage}: you played {move} instead of {better}, which cost {cost}."),
        stage=stage,
        player=match.labels[seat],
        move=match.game.notation(move),
        cost=cost_in_words,
        better=match.game.notation(better),
    )
    was_winning, is_winning = (seat in unit.favoured(analysis.outlooks[played]) for played in (better, move))
    return Mistake(
        event,
        in_english(stage),
        seat,
        move,
        better,
        cost,
        in_english(cost_in_words),
        analysis.exact,
        in_english(text),
        Explanation.of(coach.why(state, move, analysis, match.labels)),
        Explanation.of(coach.advice(state, better)),
        analysis,
        gave_away_the_win=analysis.objective != "win" and was_winning and not is_winning,
    )
