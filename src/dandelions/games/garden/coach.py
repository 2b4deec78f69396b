"""The garden coach. The rules give its facts, and the engine its odds.

Its marks: `move` (a legal move to point at), `gardens` (cards, from 0) and `dice` (faces in the mover's hand).
A `why` calls players by name and never "you", since a review may be read by either side.
"""

from ...core.coach import Remark
from ...core.engine import Analysis
from ...core.odds import how_often, percents
from ...core.rules import Choice, End
from ...core.showing import Names
from ...core.text import counted, listed
from . import rules
from .engine.baselines import margins
from .rules import TRACKS, WAYS, Garden
from .scoring import WORTH, pips, sheet
from .words import WAY_NAMES, dice_of, verdict

_RICH = 5
"""Gardens worth this much are worth planning for."""
_LONG_SHOT = 0.01
"""Playouts cannot tell smaller chances apart, nor prove that something is impossible."""


def nudge(garden: Garden, move: str, analysis: Analysis) -> Remark:
    trip = rules.trip(garden, move[0])
    card, after = trip.garden, rules.after_move(garden, move)
    if len(analysis.values) == 1:
        return Remark("There is only one move.")
    if len(set(garden.hands[garden.mover])) == 1:
        text = "Your only choice is the way of the gust. In which garden would those dice do you less harm?"
        return Remark(text, {"gardens": [rules.neighbour(card, way) for way in WAYS]})
    if any(trip.gusted):
        text = f"You can gust dice out of {_named(card)}. Which die would do it, and where should they go?"
    elif _takes_seeds(garden, after, card):
        text = f"One more die would give you the seeds in {_named(card)}."
    elif WORTH[card] < _RICH and (plan := _next_hop(garden, move)):
        text = f"Look a turn ahead. Where could you stop now, so as to reach {_named(plan[1])} next?"
        return Remark(text, {"gardens": [plan[1]]})
    elif len(trip.stops) > 1:
        text = f"A token in your way makes you float on. That can carry you to {_named(card)}."
    elif trip.rerolls and garden.rules == "roaming":
        text = "Fresh dice might serve you better than these. How could you get them?"
    else:
        text = f"Have a look at {_named(card)}. Which die would take you there?"
    return Remark(text, {"gardens": [card]})


def advice(garden: Garden, move: str) -> Remark:
    die, way, cards = move[0], move[1:], _touched(garden, move)
    gust = f", and gust {WAY_NAMES[way]} to {_named(cards[1])}" if way else ""
    return _marked(f"Play a {die} into {_named(cards[0])}{gust}.", garden, move)


def why(garden: Garden, move: str, analysis: Analysis, names: Names) -> Remark:
    after = rules.after_move(garden, move)
    sentences = [_planting(garden, move), _gusting(garden, move, names)]
    sentences += [_seeds(garden, after, card, names) for card in _touched(garden, move)]
    if isinstance(rules.pending(after), End):
        sentences.append(f"That ends the game: {verdict(after, names)}")
    else:
        name = names[garden.mover]
        sentences += [
            _planning(garden, move, name),
            _reply(garden, after, names),
            _chances(garden, move, analysis, name),
        ]
    return _marked(" ".join(filter(None, [*sentences, _comparison(garden, move, analysis)])), garden, move)


def overlay(garden: Garden, names: Names) -> Remark:
    """Who holds the seeds, and what the seat to move can do about it."""
    held = [
        f"{names[seat]} in {_named(*cards)}"
        for seat in range(garden.players)
        if (cards := [card for card in range(len(WORTH)) if seat in _holders(garden, card)])
    ]
    sentences = [f"Scoring seeds: {'; '.join(held)}." if held else "Nobody has seeds yet."]
    choice = rules.pending(garden)
    if not isinstance(choice, Choice):
        return Remark(sentences[0])
    reached = {move: rules.trip(garden, move[0]).garden for move in choice.moves}
    cards = sorted({at for move, at in reached.items() if _takes_seeds(garden, rules.after_move(garden, move), at)})
    dice = sorted({move[0] for move in choice.moves if move[1:]})
    if cards:
        sentences.append(f"{names[choice.seat]} can take the seeds in {_named(*cards, last='or')}.")
    sentences.append(f"A {listed(dice, 'or')} would gust." if dice else "No die would gust.")
    return Remark(" ".join(sentences), {"gardens": cards, "dice": dice})


def _named(*cards: int, last: str = "and") -> str:
    noun = "gardens" if len(cards) > 1 and last == "and" else "garden"
    return f"{noun} {listed((WORTH[card] for card in cards), last)}"


def _touched(garden: Garden, move: str) -> list[int]:
    """The garden that a move plants in, and the one that it gusts to."""
    card = rules.trip(garden, move[0]).garden
    return [card, rules.neighbour(card, move[1:])] if move[1:] else [card]


def _marked(text: str, garden: Garden, move: str) -> Remark:
    return Remark(text, {"move": move, "gardens": _touched(garden, move), "dice": [move[0]]})


def _holders(garden: Garden, card: int) -> list[int]:
    return [seat for seat, seeds in enumerate(sheet(garden.planted, garden.rules)[card].seeds) if seeds]


def _takes_seeds(garden: Garden, after: Garden, card: int) -> bool:
    """Whether the mover wins from a rival the sole claim to a garden's seeds."""
    return _holders(after, card) == [garden.mover] and _holders(garden, card) not in ([], [garden.mover])


def _next_hop(garden: Garden, move: str) -> tuple[str, int] | None:
    """A die that the mover keeps, and the rich garden to which it leads from the new space."""
    trip, track = rules.trip(garden, move[0]), TRACKS[garden.rules]
    kept = "" if trip.rerolls else garden.hands[garden.mover].replace(move[0], "", 1)
    hops = [(die, track[(trip.stops[-1] + int(die)) % len(track)]) for die in kept]
    return max((hop for hop in hops if WORTH[hop[1]] >= _RICH), key=lambda hop: hop[1], default=None)


def _planting(garden: Garden, move: str) -> str:
    trip = rules.trip(garden, move[0])
    verb = "floats on to" if len(trip.stops) > 1 else "lands in"
    return f"The {move[0]} {verb} {_named(trip.garden)}, for {counted(WORTH[trip.garden], 'point')} in sprouts."


def _gusting(garden: Garden, move: str, names: Names) -> str:
    if not move[1:]:
        return ""
    here, there = _touched(garden, move)
    blown = {seat: count for seat, count in enumerate(rules.trip(garden, move[0]).gusted) if count}
    change = WORTH[there] - WORTH[here]
    points = listed(f"{names[seat]} {counted(count * abs(change), 'point')}" for seat, count in blown.items())
    dice = counted(sum(blown.values()), "die", "dice")
    return f"It gusts {dice} to {_named(there)}, which {'gives' if change > 0 else 'costs'} {points} in sprouts."


def _seeds(garden: Garden, after: Garden, card: int, names: Names) -> str:
    before, now = _holders(garden, card), _holders(after, card)
    if len(now) > 1:
        return "" if now == before else f"{listed(names[seat] for seat in now)} tie for the seeds in {_named(card)}."
    seeds = pips(after.planted[card][now[0]])
    if now != before:
        return f"The seeds in {_named(card)} go to {names[now[0]]}: {counted(seeds, 'point')} as things stand."
    has_grown = seeds > pips(garden.planted[card][now[0]])
    return f"The seeds in {_named(card)} grow to {counted(seeds, 'point')} for {names[now[0]]}." if has_grown else ""


def _planning(garden: Garden, move: str, name: str) -> str:
    if garden.rules == "roaming" and rules.trip(garden, move[0]).rerolls:
        return f"It is a puff, so {name} rolls again."
    if plan := _next_hop(garden, move):
        return f"Next turn a {plan[0]} would reach {_named(plan[1])}, if its space is free."
    return ""


def _reply(garden: Garden, after: Garden, names: Names) -> str:
    """The worst gust that the next player then holds, or else the rich garden from which the token bars them."""
    seat, rival, track = garden.mover, names[after.mover], TRACKS[garden.rules]
    trips = {die: rules.trip(after, die) for die in after.hands[after.mover]}
    die, trip = max(trips.items(), key=lambda item: item[1].gusted[seat] * WORTH[item[1].garden])
    if trip.gusted[seat] * WORTH[trip.garden] >= _RICH:
        dice = dice_of(seat, trip.gusted[seat])
        return f"{rival} can reply with a {die}, gusting {dice} out of {_named(trip.garden)}."
    space = after.tokens[seat]
    for die, trip in trips.items():
        if trip.stops[0] == space and WORTH[trip.garden] < WORTH[track[space]] >= _RICH:
            return f"The token is in the way, so {rival} cannot land a {die} in {_named(track[space])}."
    return ""


def _chances(garden: Garden, move: str, analysis: Analysis, name: str) -> str:
    share = analysis.values[move]
    if not analysis.exact:
        often = "hardly ever" if share < _LONG_SHOT else "nearly always" if share > 1 - _LONG_SHOT else how_often(share)
        return f"By our estimate, {name} then wins {often}."
    if share == 1:
        return f"With best play, {name} is then sure to win."
    if share == 0:
        return f"Against best play, {name} then cannot win."
    tie = "half" if garden.players == 2 else "part of"
    return f"With best play, and a tie counted as {tie} a win, {name} then wins {how_often(share)}."


def _comparison(garden: Garden, move: str, analysis: Analysis) -> str:
    loss, leads = analysis.losses[move], margins(garden)
    tempting = max(leads, key=lambda other: (leads[other], analysis.values[other]))
    if not loss and leads[tempting] > leads[move] and analysis.losses[tempting] > analysis.noise:
        gust = f" gusting {WAY_NAMES[tempting[1:]]}" if tempting[1:] else ""
        verb = "wins" if analysis.exact else "seems to win"
        return f"A {tempting[0]}{gust} would look better on the score sheet for now, but {verb} less often."
    if not loss:
        return "No move does better." if analysis.exact and len(analysis.values) > 1 else ""
    if loss <= analysis.noise:
        return "It is too close to the best move to tell them apart."
    played, best = percents(analysis.values[move], analysis.values[move] + loss)
    if played == best:
        return "The best move wins very slightly more often."
    return f"The best move would raise the {'' if analysis.exact else 'estimated '}chance from {played} to {best}."
