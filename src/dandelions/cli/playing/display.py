"""What a game in the terminal says at its start, at its end and when asked."""

from ...core.events import is_roll
from ...core.match import Match, Step
from ...core.rules import Throw
from ...language import Text, listed, msg, paragraph, plural
from ...study.arena.bots import Entrant
from ...study.levels import label_of
from ...tables.pairs import lead_over_par
from .. import output
from . import pairs
from .seating import Seats
from .vocabulary import COMMANDS

_FEW_MOVES = 12


def welcome(match: Match, seats: Seats) -> None:
    game = match.game
    output.result(game.setup_name(match.options), "bold")
    output.result(game.summary)
    _introduce(match, seats)
    if (pairing := match.facts.pairing) and (par := pairing.par(match.options)) is not None:
        output.result(pairing.par_sentence(par))
    if not match.over and (standing := pairs.status(match)):
        output.result(standing, "bold")
    if None in seats:
        rules, help = COMMANDS["rules"], COMMANDS["help"]
        advice = msg("Type {rules} to learn the game, or {help} for more.", rules=rules, help=help)
        output.result(paragraph(notation(match), advice))


def event(match: Match, step: Step) -> None:
    output.result(match.narration(step), "faint" if is_roll(step.event) else "")


def position(match: Match) -> None:
    output.result()
    output.board(match)
    output.result()
    output.result(match.status_text, "bold")


def choices(match: Match) -> None:
    if match.game.is_settled(match.state):
        finish = COMMANDS["finish"]
        output.result(msg("No move can change the scores now. Type {finish} to skip to the end.", finish=finish))
        return
    output.result(match.game.words.prompt(match.state))
    if len(match.legal_moves) <= _FEW_MOVES:
        output.result(msg("Type {moves}.", moves=listed(map(match.game.notation, match.legal_moves), "or")), "faint")


def roll_due(match: Match, throw: Throw) -> None:
    """Ask for a roll from a real table."""
    faces = listed(map(match.game.notation, dict.fromkeys(throw.faces)), "or")
    how = plural("Type {faces}.", "Type {count} dice, each showing {faces}.", throw.count, faces=faces)
    output.result(paragraph(match.game.real_rolls.question(match.labels[throw.seat]), how), "bold")


def ending(match: Match) -> None:
    position(match)
    _against_par(match)
    if standing := pairs.status(match):
        output.result(standing, "bold")


def what_next(is_mid_pair: bool) -> None:
    if is_mid_pair:
        advice = msg("Press Enter for game 2, or first type {commands}.", commands=_any_of("review", "undo", "quit"))
    else:
        advice = msg("Type {commands}, or press Enter to leave.", commands=_any_of("review", "rematch", "undo", "save"))
    output.result(advice)


def _any_of(*commands: str) -> Text:
    return listed((COMMANDS[name] for name in commands), "or")


def _against_par(match: Match) -> None:
    pairing, lead = match.facts.pairing, lead_over_par(match)
    if pairing is None or lead is None:
        return
    amount = pairing.amount(match.scores[pairing.seat] - lead)
    if lead == 0:
        output.result(msg("That is par: perfect play on both sides also ends with {par}.", par=amount), "green")
        return
    beaten = msg(
        "Par is {par}, so {player} beat it by {lead}.",
        you=msg("Par is {par}, so you beat it by {lead}."),
        par=amount,
        player=match.labels[pairing.seat if lead > 0 else 1 - pairing.seat],
        lead=abs(lead),
    )
    output.result(beaten)


def _introduce(match: Match, seats: Seats) -> None:
    """Say who plays which role, with the computer's levels. People who have no name but their role are skipped."""
    roles, introductions = match.game.words.roles(match.state), []
    for player, role, occupant in zip(match.labels, roles, seats, strict=True):
        if isinstance(occupant, Entrant):
            introductions.append(msg("The computer plays {role} ({level}).", role=role, level=occupant.name))
        elif occupant:
            introductions.append(msg("The computer plays {role} ({level}).", role=role, level=label_of(occupant)))
        elif len(roles) > 1 and (player.seat == output.viewer().seat or player.name != role):
            introductions.append(msg("{player} plays {role}.", you=msg("You play {role}."), player=player, role=role))
    if introductions:
        output.result(paragraph(*introductions))


def notation(match: Match) -> Text:
    return msg("A move is {notation}.", notation=match.game.words.NOTATION)
