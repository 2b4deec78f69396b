"""The garden coach. Its facts come from the rules, and its odds from the engine.

A remark can mark these on the board: `move` (a legal move to point at), `gardens` (cards, from 0) and `dice` (faces in
the mover's hand).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...core.coach import Clue, Remark, fair_clue
from ...core.engine import Analysis
from ...core.odds import how_often, percents
from ...core.rules import Choice, End
from ...core.sentences import points
from ...core.showing import Players
from ...language import Player, Text, listed, msg, paragraph, plural
from . import rules
from .reasons import RICH, next_hop, reason, second_hops
from .rules import TRACKS, WAYS, Garden
from .scoring import WORTH, pips, sheet
from .words import dice_of, verdict

_WAYS = {"cw": msg("clockwise"), "ccw": msg("counter-clockwise")}
_LONG_SHOT = 0.01
"""An estimated chance this close to 0 or 1 is put in words. Estimates are not that precise, and prove nothing."""


def nudge(garden: Garden, move: str, analysis: Analysis) -> Remark:
    """A hint towards the move's die. If that die can gust either way and one way is worse, it also asks which way."""
    card, which_way = rules.trip(garden, move[0]).garden, msg("Which way should the gust blow those dice?")
    if len(analysis.values) == 1:
        return Remark(msg("There is only one move."))
    if len(set(garden.hands[garden.mover])) == 1:
        return Remark(which_way, {"gardens": [rules.neighbour(card, way) for way in WAYS]})
    same_die = {other for other in analysis.losses if other[0] == move[0]} - {move}
    of_other_dice = {other: loss for other, loss in analysis.losses.items() if other not in same_die}
    clue = fair_clue(_clues(garden, move), move, replace(analysis, losses=of_other_dice))
    if not clue:
        text = msg("Several dice take you to garden {garden}. Which of them is best?", garden=WORTH[card])
        return Remark(text, {"gardens": [card]})
    way_matters = any(analysis.losses[other] > analysis.losses[move] for other in same_die)
    return Remark(paragraph(clue.text, which_way if way_matters else None), clue.marks)


def _clues(garden: Garden, move: str) -> Iterator[Clue]:
    """Clues that describe the move's die, the most informative first."""
    trips = {die: rules.trip(garden, die) for die in set(garden.hands[garden.mover])}
    card = trips[move[0]].garden
    worth = WORTH[card]

    def landing_here(text: Text, fits: Callable[[str], bool]) -> Clue:
        return Clue(Remark(text, {"gardens": [card]}), lambda other: trips[other[0]].garden == card and fits(other))

    yield landing_here(
        msg("You can gust dice out of garden {garden}.", garden=worth), lambda other: any(trips[other[0]].gusted)
    )
    yield landing_here(
        msg("One more die takes the seeds in garden {garden}.", garden=worth),
        lambda other: _takes_seeds(garden, rules.after_move(garden, other), card),
    )
    if worth < RICH and not move[1:] and (plan := next_hop(garden, move)):
        goal = plan[1]
        remark = Remark(msg("Plan two hops to garden {garden}.", garden=WORTH[goal]), {"gardens": [goal]})
        yield Clue(remark, lambda other: any(at == goal for _, at in second_hops(garden, other)))
    yield landing_here(
        msg("You can float past a token to garden {garden}.", garden=worth),
        lambda other: len(trips[other[0]].stops) > 1,
    )
    if garden.rules == "roaming":
        yield landing_here(msg("How could you get fresh dice?"), lambda other: trips[other[0]].rerolls)
    yield landing_here(msg("Which die takes you to garden {garden}?", garden=worth), lambda other: True)


def advice(garden: Garden, move: str) -> Remark:
    die, way, (here, *there) = move[0], move[1:], (WORTH[card] for card in _touched(garden, move))
    if way:
        text = msg(
            "Play a {die} into garden {garden}, and gust {way} to garden {to}.",
            die=die,
            garden=here,
            way=_WAYS[way],
            to=there[0],
        )
    else:
        text = msg("Play a {die} into garden {garden}.", die=die, garden=here)
    return _marked(text, garden, move)


def why(garden: Garden, move: str, analysis: Analysis, players: Players) -> Remark:
    """What a move does and how it compares. A mistake with a visible fault gets only that fault and its cost."""
    visible, comparison = reason(garden, move, analysis), _comparison(move, analysis)
    if visible and analysis.losses[move] > analysis.noise:
        return _marked(paragraph(visible, comparison), garden, move)
    after, player = rules.after_move(garden, move), players[garden.mover]
    told = [_planting(garden, move), *_gusting(garden, move, players)]
    seeds = (_seeds(garden, after, card, players) for card in _touched(garden, move))
    if isinstance(rules.pending(after), End):
        sequel: list[Text | None] = [msg("That ends the game."), verdict(after, players)]
    else:
        reply = _reply(garden, after, players[after.mover])
        sequel = [_planning(garden, move, player), reply, _chances(garden, move, analysis, player)]
    return _marked(paragraph(*told, *seeds, visible, *sequel, comparison), garden, move)


def outlook(garden: Garden, players: Players) -> Remark:
    """Who holds the seeds, and what the seat to move can do about it."""
    you = msg("You have the seeds in {gardens}.")
    held = (
        msg("{player} has the seeds in {gardens}.", you=you, player=player, gardens=_named(cards))
        for player in players
        if (cards := [card for card in range(len(WORTH)) if player.seat in _holders(garden, card)])
    )
    standing, choice = paragraph(*held) or msg("Nobody has seeds yet."), rules.pending(garden)
    if not isinstance(choice, Choice):
        return Remark(standing)
    reached = {move: rules.trip(garden, move[0]).garden for move in choice.moves}
    cards = sorted({at for move, at in reached.items() if _takes_seeds(garden, rules.after_move(garden, move), at)})
    dice = sorted({move[0] for move in choice.moves if move[1:]})
    taking = msg(
        "{player} can take the seeds in garden {garden}.",
        you=msg("You can take the seeds in garden {garden}."),
        player=players[choice.seat],
        garden=listed((WORTH[card] for card in cards), "or"),
    )
    gusting = msg("A {die} would gust.", die=listed(dice, "or")) if dice else msg("No die would gust.")
    return Remark(paragraph(standing, taking if cards else None, gusting), {"gardens": cards, "dice": dice})


def _named(cards: Sequence[int]) -> Text:
    return plural("garden {worths}", "gardens {worths}", len(cards), worths=listed(WORTH[card] for card in cards))


def _touched(garden: Garden, move: str) -> list[int]:
    """The garden that a move plants in, and the one that it gusts to."""
    card = rules.trip(garden, move[0]).garden
    return [card, rules.neighbour(card, move[1:])] if move[1:] else [card]


def _marked(text: Text, garden: Garden, move: str) -> Remark:
    return Remark(text, {"move": move, "gardens": _touched(garden, move), "dice": [move[0]]})


def _holders(garden: Garden, card: int) -> list[int]:
    return [seat for seat, seeds in enumerate(sheet(garden.planted, garden.rules)[card].seeds) if seeds]


def _takes_seeds(garden: Garden, after: Garden, card: int) -> bool:
    """Whether the move takes a garden's seeds from a rival, leaving the mover as their only holder."""
    return _holders(after, card) == [garden.mover] and _holders(garden, card) not in ([], [garden.mover])


def _planting(garden: Garden, move: str) -> Text:
    trip = rules.trip(garden, move[0])
    die, worth = move[0], WORTH[trip.garden]
    if len(trip.stops) > 1:
        return msg(
            "The {die} floats on to garden {garden}, for {points} in sprouts.",
            die=die,
            garden=worth,
            points=points(worth),
        )
    return msg(
        "The {die} lands in garden {garden}, for {points} in sprouts.", die=die, garden=worth, points=points(worth)
    )


def _gusting(garden: Garden, move: str, players: Players) -> Iterator[Text]:
    if not move[1:]:
        return
    (here, there), blown = (WORTH[card] for card in _touched(garden, move)), rules.trip(garden, move[0]).gusted
    yield plural(
        "It gusts {count} die to garden {garden}.",
        "It gusts {count} dice to garden {garden}.",
        sum(blown),
        garden=there,
    )
    for player, count in zip(players, blown, strict=True):
        change = points(count * abs(there - here))
        if count and there > here:
            you = msg("That gives you {points} in sprouts.")
            yield msg("That gains {points} in sprouts for {player}.", you=you, player=player, points=change)
        elif count:
            you = msg("That costs you {points} in sprouts.")
            yield msg("That takes {points} in sprouts from {player}.", you=you, player=player, points=change)


def _seeds(garden: Garden, after: Garden, card: int, players: Players) -> Text | None:
    before, now = _holders(garden, card), _holders(after, card)
    seeds = pips(after.planted[card][now[0]])
    args: dict[str, Any] = {
        "player": listed(players[seat] for seat in now),
        "garden": WORTH[card],
        "points": points(seeds),
    }
    if now != before and len(now) > 1:
        you = msg("You tie with {player} for the seeds in garden {garden}.")
        return msg("{player} tie for the seeds in garden {garden}.", you=you, **args)
    if now != before:
        you = msg("The seeds in garden {garden} go to you: {points} as things stand.")
        return msg("The seeds in garden {garden} go to {player}: {points} as things stand.", you=you, **args)
    if len(now) == 1 and seeds > pips(garden.planted[card][now[0]]):
        you = msg("The seeds in garden {garden} grow to {points} for you.")
        return msg("The seeds in garden {garden} grow to {points} for {player}.", you=you, **args)
    return None


def _planning(garden: Garden, move: str, player: Player) -> Text | None:
    if garden.rules == "roaming" and rules.trip(garden, move[0]).rerolls:
        return msg("It is a puff, so {player} rolls again.", you=msg("It is a puff, so you roll again."), player=player)
    if plan := next_hop(garden, move):
        return msg(
            "Next turn a {die} would reach garden {garden}, if its space is free.", die=plan[0], garden=WORTH[plan[1]]
        )
    return None


def _reply(garden: Garden, after: Garden, rival: Player) -> Text | None:
    """A sentence on the next player's reply: their most damaging gust, or else a rich garden that the mover's token now
    blocks. None if there is neither.
    """
    seat, track = garden.mover, TRACKS[garden.rules]
    trips = {die: rules.trip(after, die) for die in after.hands[after.mover]}
    die, trip = max(trips.items(), key=lambda item: item[1].gusted[seat] * WORTH[item[1].garden])
    if trip.gusted[seat] * WORTH[trip.garden] >= RICH:
        return msg(
            "{player} can reply with a {die}, gusting {dice} out of garden {garden}.",
            you=msg("You can reply with a {die}, gusting {dice} out of garden {garden}."),
            player=rival,
            die=die,
            dice=dice_of(seat, trip.gusted[seat]),
            garden=WORTH[trip.garden],
        )
    space = after.tokens[seat]
    for die, trip in trips.items():
        if trip.stops[0] == space and WORTH[trip.garden] < WORTH[track[space]] >= RICH:
            return msg(
                "The token is in the way, so {player} cannot land a {die} in garden {garden}.",
                you=msg("The token is in the way, so you cannot land a {die} in garden {garden}."),
                player=rival,
                die=die,
                garden=WORTH[track[space]],
            )
    return None


def _chances(garden: Garden, move: str, analysis: Analysis, player: Player) -> Text:
    share = analysis.values[move]
    often = how_often(share)
    if not analysis.exact:
        often = msg("hardly ever") if share < _LONG_SHOT else msg("nearly always") if share > 1 - _LONG_SHOT else often
        often = msg("more often than not") if share >= analysis.rough_from else often
        you = msg("By our estimate, you then win {often}.")
        return msg("By our estimate, {player} then wins {often}.", you=you, player=player, often=often)
    if share == 1:
        you = msg("With best play, you are then sure to win.")
        return msg("With best play, {player} is then sure to win.", you=you, player=player)
    if share == 0:
        you = msg("Against best play, you then cannot win.")
        return msg("Against best play, {player} then cannot win.", you=you, player=player)
    return msg(
        "With best play, and a tie counted as {share}, {player} then wins {often}.",
        you=msg("With best play, and a tie counted as {share}, you then win {often}."),
        player=player,
        often=often,
        share=msg("half a win") if garden.players == 2 else msg("part of a win"),
    )


def _comparison(move: str, analysis: Analysis) -> Text | None:
    loss = analysis.losses[move]
    if not loss:
        return msg("No move does better.") if analysis.exact and len(analysis.values) > 1 else None
    if loss <= analysis.noise:
        return msg("It is too close to the best move to tell them apart.")
    if analysis.values[move] + loss >= analysis.rough_from:
        return msg("By our estimate, the best move wins more often.")
    played, best = percents(analysis.values[move], analysis.values[move] + loss)
    if played == best:
        return msg("The best move wins very slightly more often.")
    if analysis.exact:
        return msg(
            "The best move would raise the chance of winning from {played} to {best}, counting a tie as part of a win.",
            played=played,
            best=best,
        )
    return msg(
        "The best move would raise the estimated chance of winning from {played} to {best}.", played=played, best=best
    )
