"""Answers that the service gives now, so that Home and a new game need not wait for Python to start."""

import asyncio
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from dandelions import catalog
from dandelions.core.game import Game
from dandelions.core.match import Match
from dandelions.core.rules import Choice
from dandelions.core.showing import Json
from dandelions.language import ENGLISH, Viewer, catalogue_file, languages, page_catalogue, rendered
from dandelions.service import dispatch
from dandelions.service.context import Context
from dandelions.service.requests import REQUESTS, Request
from dandelions.service.views import LiveState, View
from dandelions.tables import playing, seating
from dandelions.tables.table import Table

_PREBUILT = [request for request in REQUESTS if request.is_prebuilt]
_NO_STORE: Any = None
_PLAYER = "any token's hash"


def build(site: Path) -> None:
    _write(site / "languages" / "index.json", languages())
    for language in languages():
        if language != ENGLISH:
            _write(site / "languages" / f"{language}.json", page_catalogue(language))
            shutil.copy(catalogue_file(language), site / "languages")
        answers = {request.path.removeprefix("/api/"): _reply(request, language) for request in _PREBUILT}
        played = (game for game in catalog.GAMES.values() if not game.variant_of)
        answers |= {f"openings/{game.name}": _opening(game, language) for game in played}
        for name, answer in answers.items():
            _write(site / "answers" / language / f"{name}.json", rendered(answer, Viewer(language)))


def _reply(request: Request, language: str) -> Any:
    asking = dispatch.answer(Context(_NO_STORE, language=language), dispatch.Sent("GET", request.path))
    # Run in a new thread, because the caller's thread may have an event loop already, as it does under Playwright.
    with ThreadPoolExecutor(1) as thread:
        reply = thread.submit(asyncio.run, asking).result()
    if reply.status != request.status:
        raise RuntimeError(f"{request.route} could not be prebuilt: {reply.content}")
    return reply.content


def _opening(game: Game[Any], language: str) -> Json:
    """The request that Play makes on a first visit, as `webapp/shared/ladder.js` writes it, and that table's views."""
    start = Match(game, {})
    seats = ["me", *["1"] * (len(start.roles) - 1)]
    table = seating.new_table(start, seats, _PLAYER)
    if not isinstance(start.pending, Choice):
        # The real table rolls its own dice, so this view is of the moment before it was made.
        table = replace(table, match=table.match.copy(events=0), version=table.version - 1)
    drawn = {"view": _view(table, language), "after": _after(table, language)}
    return {"body": {"game": game.name, "seats": seats, "names": [""]}, "drawn": drawn}


def _after(table: Table, language: str) -> Json:
    """The view after each first move that no roll follows."""
    moved = {move: playing.move(table, _PLAYER, table.version, move) for move in table.match.legal_moves}
    return {move: _view(after, language) for move, after in moved.items() if after.match.history[-1] == move}


def _view(table: Table, language: str) -> Json:
    """The table as its player sees it, with the id and the time blanked so that builds are reproducible."""
    return {**View(table).personal(LiveState([0]), _PLAYER, language), "id": "", "updated": 0}


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, separators=(",", ":")), "utf-8")
