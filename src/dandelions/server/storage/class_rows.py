"""How a class is stored: one row, with its roster and its rounds as JSON."""

import json
import time
from collections.abc import Mapping
from typing import Any

from ...classes.group import Board, Group, Pupil, Round
from ...language import msg
from ...service.rows import Row
from ...tables.refusals import Unavailable


def row_of(group: Group) -> Row:
    details = {
        "name": group.name,
        "teacher": group.teacher,
        "is_open": group.is_open,
        "rounds": [
            {**round._asdict(), "boards": [board._asdict() for board in round.boards]} for round in group.rounds
        ],
    }
    return {
        "id": group.id,
        "version": group.version,
        "updated": int(time.time()),
        "code": group.code,
        # Unescaped, so that a database which cannot hold a name refuses it here, and not in the middle of a round.
        "pupils": json.dumps([pupil._asdict() for pupil in group.pupils], ensure_ascii=False),
        "details": json.dumps(details),
    }


def group_of(row: Mapping[str, Any]) -> Group:
    try:
        details = json.loads(row["details"])
        return Group(
            id=row["id"],
            version=row["version"],
            code=row["code"],
            name=details["name"],
            teacher=details["teacher"],
            is_open=details["is_open"],
            pupils=tuple(Pupil(**pupil) for pupil in json.loads(row["pupils"])),
            rounds=tuple(
                Round(**{**round, "boards": tuple(map(_board, round["boards"]))}) for round in details["rounds"]
            ),
        )
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Unavailable(msg("That class is damaged where it is stored. A backup may still have it.")) from error


def _board(stored: Row) -> Board:
    fields: Row = {name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()}
    return Board(**fields)
