"""A class as its teacher and its pupils may see it. Fields are picked one by one, so no secret can slip out."""

from .. import catalog
from ..classes import rounds, standings
from ..classes.group import MOST_PUPILS, MOST_ROUNDS, Board, Group, Pupil, Round
from ..core.showing import Json
from ..language import Text
from ..tables import names


def for_teacher(group: Group) -> Json:
    return {
        "id": group.id,
        "name": group.name,
        "code": group.code,
        "is_open": group.is_open,
        "pupils": [
            {"pupil": pupil.id, "name": pupil.name, "device": pupil.device, "is_absent": pupil.is_absent}
            for pupil in group.pupils
        ],
        "rounds": [{"number": round.number, "game": round.game, "setup": _setup(round)} for round in group.rounds],
        "round": of_round(group, group.rounds[-1]) if group.rounds else None,
        **of_standings(group),
        "limits": {"pupils": MOST_PUPILS, "rounds": MOST_ROUNDS, "name": names.LONGEST},
    }


def of_standings(group: Group) -> Json:
    return {"standings": [row._asdict() for row in standings.standings(group)], "scoring": standings.scoring(group)}


def of_round(group: Group, round: Round) -> Json:
    named = {pupil.id: pupil.name for pupil in group.pupils}
    return {
        "number": round.number,
        "game": round.game,
        "options": round.options,
        "setup": _setup(round),
        "pair": round.pair,
        "boards": [
            {
                "board": board.number,
                "pupils": [{"pupil": id, "name": named.get(id)} for id in board.pupils],
                "tables": board.tables,
                "state": board.state,
                "points": board.points,
                "is_corrected": board.corrected is not None,
            }
            for board in round.boards
        ],
        "waiting": rounds.waiting(group) if round.number == len(group.rounds) else [],
    }


def place_of(group: Group, pupil: Pupil) -> Json:
    """Where a pupil sits in the latest round. The seats swap for a pair's second game."""
    board = group.current_board(pupil.id)
    if board is None or board.is_bye:
        return {"table": None, "seat": None, "round": len(group.rounds)}
    seat = (board.pupils.index(pupil.id) + len(board.tables) - 1) % 2
    return {"table": board.tables[-1], "seat": seat, "round": len(group.rounds)}


def for_pupil(group: Group, pupil: Pupil) -> Json:
    board = group.current_board(pupil.id)
    games = [_game(group, pupil, round, own) for round in group.rounds if (own := round.board_of(pupil.id))]
    return {
        "class": group.id,
        "class_name": group.name,
        "pupil": pupil.id,
        "name": pupil.name,
        "is_absent": pupil.is_absent,
        "state": board.state if board else "waiting",
        **place_of(group, pupil),
        "computer_table": board.tables[0] if board and board.is_bye and board.tables else None,
        "points": sum(game["points"] or 0 for game in games),
        "games": games,
    }


def _game(group: Group, pupil: Pupil, round: Round, board: Board) -> Json:
    return {
        "round": round.number,
        "setup": _setup(round),
        "partner": next((other.name for other in group.pupils if other.id in board.pupils and other != pupil), None),
        "state": board.state,
        "points": board.points and board.points[board.pupils.index(pupil.id)],
        "tables": board.tables,
    }


def _setup(round: Round) -> Text:
    return catalog.find(round.game).setup_name(dict(round.options))
