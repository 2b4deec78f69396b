"""A review in sentences."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.events import resigner
from ...core.match import Match
from ...core.units import Unit, is_over_a_win
from ...language import Player, Text, listed, msg, paragraph, plural
from .course import Change, graph_of
from .findings import Mistake, Point, Split

_NOTHING = 1e-9
_ESTIMATED = msg("That is our estimate.")


def story(
    match: Match, objective: str, changes: Sequence[Change], mistakes: Sequence[Mistake], splits: Sequence[Split]
) -> Iterator[Text]:
    unit, graph = match.game.unit_of(objective), graph_of(changes)
    is_exact = all(change.point.exact for change in changes)
    yield match.status_text
    if not splits:
        yield _at_the_start(unit, _figures(match, unit, graph[0]), graph[0].exact)
    if not match.over or resigner(match.history[-1]) is not None:
        yield _when_play_stopped(unit, _figures(match, unit, graph[-1]), graph[-1].exact)
    if match.over and (len(match.labels) > 1 or match.game.is_cooperative):
        yield _turning_point(match, unit, graph)
    for seat in sorted({change.seat for change in changes if change.seat is not None}):
        yield _mistakes_of(match, seat, [made for made in mistakes if made.seat == seat], is_exact)
    # When two seats compete for one win, one's split mirrors the other's, so tell only one.
    is_mirrored = len(splits) == 2 and not match.game.is_cooperative and abs(splits[0].luck + splits[1].luck) < _NOTHING
    told = [max(splits, key=lambda split: split.result)] if is_mirrored else splits
    for split in told:
        player = match.labels[split.seat]
        nothing = msg("Nothing changed for {player}.", you=msg("Nothing changed for you."), player=player)
        yield paragraph(
            paragraph(*_luck_and_skill(match, player, unit, split)) or nothing, None if is_exact else _ESTIMATED
        )
    parts = (part for split in told for part in (split.luck, split.skill, split.others))
    if objective == "win" and any(is_over_a_win(abs(part)) for part in parts):
        yield msg("A chance can be lost and won back many times, so the changes can add up to more than one win.")
    if not is_exact:
        yield msg("Some positions were too big to solve in the time, so their figures are estimates.")


def _figures(match: Match, unit: Unit, point: Point) -> Text:
    if unit.is_shared:
        return point.figures(unit)[0]
    return listed(
        msg("{figure} for {player}", you=msg("{figure} for you"), figure=figure, player=player)
        for figure, player in zip(point.figures(unit), match.labels, strict=True)
    )


def _at_the_start(unit: Unit, figures: Text, is_exact: bool) -> Text:
    if is_exact:
        return msg("At the start, the {measure} was {figures}.", measure=unit.forecast, figures=figures)
    return msg("At the start, the {measure} was estimated at {figures}.", measure=unit.forecast, figures=figures)


def _when_play_stopped(unit: Unit, figures: Text, is_exact: bool) -> Text:
    if is_exact:
        return msg("When play stopped, the {measure} was {figures}.", measure=unit.forecast, figures=figures)
    return msg("When play stopped, the {measure} was estimated at {figures}.", measure=unit.forecast, figures=figures)


def _turning_point(match: Match, unit: Unit, graph: Sequence[Point]) -> Text:
    turns = [(was, now) for was, now in pairwise(graph) if unit.favoured(was.outlook) != unit.favoured(now.outlook)]
    if turns:
        was, now = turns[-1]
        step = match.steps[now.events - 1]
        turned = msg("{stage} was the last turning point.", stage=match.game.words.stage(step.state))
        return paragraph(turned, match.narration(step), _swing(match, unit, was, now))
    ahead = [match.labels[seat] for seat in unit.favoured(graph[0].outlook)]
    if match.game.is_cooperative:
        course = msg("A win was in sight from start to finish.") if ahead else msg("A win was never likely.")
    elif len(ahead) == len(match.labels):
        course = msg("The game was level from start to finish.")
    elif len(ahead) == 1:
        you = msg("You had the upper hand from start to finish.")
        course = msg("{player} had the upper hand from start to finish.", you=you, player=ahead[0])
    else:
        you = msg("You shared the lead with {player} from start to finish.")
        course = msg("{player} shared the lead from start to finish.", you=you, player=listed(ahead))
    return paragraph(course, None if all(point.exact for point in graph) else _ESTIMATED)


def _swing(match: Match, unit: Unit, was: Point, now: Point) -> Text | None:
    """A sentence on how an event changed the new favourite's forecast or, if it did not, the old favourite's."""
    for seat in (*unit.favoured(now.outlook), *unit.favoured(was.outlook)):
        before, after = was.figures(unit)[seat], now.figures(unit)[seat]
        if before == after:
            continue
        if unit.is_shared:
            swing = msg(
                "That took the {measure} from {before} to {after}.", measure=unit.forecast, before=before, after=after
            )
        else:
            swing = msg(
                "That took the {measure} for {player} from {before} to {after}.",
                you=msg("That took your {measure} from {before} to {after}."),
                player=match.labels[seat],
                measure=unit.forecast,
                before=before,
                after=after,
            )
        return paragraph(swing, None if was.exact and now.exact else _ESTIMATED)
    return None


def _mistakes_of(match: Match, seat: int, mistakes: Sequence[Mistake], is_exact: bool) -> Text:
    player = match.labels[seat]
    if not mistakes and is_exact:
        return msg("{player} played perfectly.", you=msg("You played perfectly."), player=player)
    if not mistakes:
        you = msg("You made no mistake that the search could find.")
        return msg("{player} made no mistake that the search could find.", you=you, player=player)
    worst, count = next(mistake for mistake in mistakes if mistake.is_biggest), len(mistakes)
    if count == 1:
        cost = msg("It cost {cost} ({stage}).", cost=worst.cost_in_words, stage=worst.stage)
    elif worst.gave_away_the_win:
        cost = msg("The worst gave away a win, and cost {cost} ({stage}).", cost=worst.cost_in_words, stage=worst.stage)
    elif all(mistake.cost == worst.cost for mistake in mistakes):
        cost = msg("Each cost {cost}, and this was the first ({stage}).", cost=worst.cost_in_words, stage=worst.stage)
    else:
        cost = msg("The worst cost {cost} ({stage}).", cost=worst.cost_in_words, stage=worst.stage)
    you = plural("You made {count} mistake.", "You made {count} mistakes.", count)
    made = plural("{player} made {count} mistake.", "{player} made {count} mistakes.", count, you=you, player=player)
    return paragraph(made, cost, match.narration(match.steps[worst.event]))


def _luck_and_skill(match: Match, player: Player, unit: Unit, split: Split) -> Iterator[Text]:
    luck, own, others = (unit.amount(abs(size)) for size in (split.luck, split.skill, split.others))
    if abs(split.luck) > _NOTHING:
        yield match.game.luck(player, luck, split.luck > 0)
    if split.skill < -_NOTHING:
        yield msg(
            "{player} lost {amount} through mistakes.",
            you=msg("Mistakes cost you {amount}."),
            player=player,
            amount=own,
        )
    if split.others > _NOTHING:
        you = msg("Other players' moves gave you {amount}.")
        yield msg("{player} gained {amount} from other players' moves.", you=you, player=player, amount=others)
    if split.others < -_NOTHING:
        you = msg("Other players' moves cost you {amount}.")
        yield msg("{player} lost {amount} to other players' moves.", you=you, player=player, amount=others)
