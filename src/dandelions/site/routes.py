"""The pages' requests, translated into calls of the service as `server/http` translates them for a server."""

import json
import traceback
from datetime import date
from typing import Any

from ..core.errors import DandelionsError
from ..core.showing import Json
from ..language import Viewer, msg, render, rendered
from ..service import attempts, questions, records, trail
from ..service.errors import explained
from ..service.ports import TableStore, run_here
from ..service.tables import Tables
from ..tables.refusals import Conflict, Refusal

_FULL_EFFORT = 1.0
_SEARCHES = {"analysis": questions.analysis, "hint": questions.hint, "review": questions.review}
_OUR_FAULT = msg("Something went wrong. The browser’s console says what.")
_NEEDS_SERVER = msg("That needs the Dandelions server, and this site runs on your device alone.")


async def answer(store: TableStore, request: str) -> str:
    """Both are JSON: a `Request` and a `Reply` of `webapp/site/backend.js`."""
    sent = json.loads(request)
    body = sent.get("body") or {}
    viewer = Viewer(sent["language"], body.pop("you", None))
    try:
        match sent["path"].split("/")[2:]:
            case ["tables", *path]:
                found = await _about_tables(
                    Tables(store, viewer.language), path, sent["query"], body, sent.get("token")
                )
            case path:
                found = rendered(_without_tables(path, sent["query"], body, viewer), viewer)
    except (Refusal, DandelionsError) as error:
        why = rendered(explained(error), viewer)
        return json.dumps({"status": why.pop("status"), "answer": why})
    except Exception:
        traceback.print_exc()
        return json.dumps({"status": 500, "answer": {"detail": render(_OUR_FAULT, viewer)}})
    return json.dumps({"status": 200, "answer": found})


async def _about_tables(tables: Tables, path: list[str], query: Json, body: Json, token: str | None) -> Json:
    key = token or ""
    match path:
        case [] if "ids" in query:
            return await tables.summaries(query["ids"].split(","), query.get("you", ""))
        case [] if "open" not in body["seats"]:
            return (await tables.make(**body))[0]
        case [id]:
            return await tables.look(id)
        case [id, "view"]:
            return await tables.view(id, token)
        case [id, "you"]:
            return await tables.you(id, key)
        case [id, "moves"]:
            return await tables.move(id, key, **body)
        case [id, "undo"]:
            return await tables.undo(id, key, **body)
        case [id, "finish"]:
            return await tables.finish(id, key, **body)
        case [id, "seats", seat] if body.get("to") != "open":
            return await tables.change_seat(id, key, int(seat), **body)
        case [id, "rematch"]:
            return await tables.rematch(id, key, pair=query.get("pair") == "true")
        case [id, "computer"]:
            table = (await tables.load(id)).table
            if table.level_to_move and table.version == body["version"]:
                await tables.play_for_computer(table, run_here)
            return {}
    raise Conflict(_NEEDS_SERVER)


def _without_tables(path: list[str], query: Json, body: Json, viewer: Viewer) -> Any:
    match path:
        case ["games"]:
            return questions.games()
        case ["games", name, "rules"]:
            return questions.rulebook(name, query)
        case ["study", "record"]:
            return records.rewritten(bytes(body["bytes"]))
        case ["study", "seating"]:
            return records.seating(**body)
        case ["study", "frame"]:
            return records.line(**body)
        case ["study", "overlay"]:
            return questions.outlook(**body)
        case ["study", search] if search in _SEARCHES:
            return _SEARCHES[search](body["record"], _FULL_EFFORT)
        case ["puzzles"]:
            return attempts.offered()
        case ["puzzles", "daily", day]:
            return attempts.daily(date.fromisoformat(day))
        case ["puzzles", "new"]:
            return attempts.fresh(**body)
        case ["puzzles", "open"]:
            return attempts.opened(**body)
        case ["puzzles", "move"]:
            return attempts.judged(**body)
        case ["trail"]:
            return trail.offered()
        case ["trail", "open"]:
            return trail.posed(**body)
        case ["trail", "move"]:
            return trail.judged(**body)
        case ["paper"]:
            return attempts.printed(**body, viewer=viewer)
    raise Conflict(_NEEDS_SERVER)
