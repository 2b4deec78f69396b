"""Every request about a table. `docs/http-api.md` describes the values.

All changes take one path: work out the next version, store it, and only then answer.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence

from .. import catalog
from ..core.errors import DandelionsError, OptionError
from ..core.showing import Json
from ..language import ENGLISH, Viewer, msg, render
from ..study.levels import choose
from ..tables import carrying, playing, seating, tokens
from ..tables.refusals import Conflict, NoSuchTable, Refusal
from ..tables.table import Table
from . import views
from .ports import Runner, TableStore, run_here
from .views import View

MOST_LISTED = 100
_MOST_TRIES = 20


class Tables:
    """The tables in a store, as someone who reads `language` asks about them. Refusals change nothing."""

    def __init__(self, store: TableStore, language: str = ENGLISH) -> None:
        self._store, self._language = store, language

    async def make(
        self,
        seats: Sequence[str],
        game: str | None = None,
        options: Mapping[str, object] | None = None,
        record: str | None = None,
        events: int | None = None,
        names: Sequence[str] | None = None,
        hints: bool | None = None,
        pair: bool = False,
        count: int = 1,
        run: Runner = run_here,
    ) -> list[Json]:
        """The id and token of each of `count` new tables with this setup. `run` reads the record."""
        if game is not None and record is None and events is None:
            start = seating.fresh_match(game, options or {}, len(seats))
        elif record is not None and game is None and not options:
            start = (await run(catalog.loads, record)).copy(events=events)
        else:
            raise OptionError(msg('give either "game", perhaps with "options", or "record", perhaps with "events"'))
        keys = [tokens.new_token() for _ in range(count)]
        made = [seating.new_table(start, seats, tokens.hashed(key), names, hints=hints, pair=pair) for key in keys]
        await self._store.save(None, made)
        return [{"id": table.id, "token": key} for table, key in zip(made, keys, strict=True)]

    async def summaries(self, ids: Sequence[str], you: str = "") -> Json:
        """The listing that Home shows. `you` gives the viewer's seat at each table, like `0,,1`, and may stop short."""
        if len(ids) > MOST_LISTED:
            raise OptionError(msg("ask about at most {most} tables at a time", most=MOST_LISTED))
        found, unreadable = await self._store.load(ids)
        seats = {id: int(seat) for id, seat in zip(ids, you.split(","), strict=False) if seat}
        language = self._language
        return {
            "tables": [
                view.summary(self._store.live_state(view.table), Viewer(language, seats.get(view.table.id)))
                for view in found
            ],
            "unreadable": [
                {"id": id, "detail": render(why.message, Viewer(language))} for id, why in unreadable.items()
            ],
        }

    async def look(self, id: str) -> Json:
        return self._public(await self.load(id))

    async def view(self, id: str, token: str | None = None) -> Json:
        """The table as its page shows it to the bearer of a token, or to a watcher."""
        view = await self.load(id)
        return view.personal(self._store.live_state(view.table), token and tokens.hashed(token), self._language)

    async def you(self, id: str, token: str) -> Json:
        table, token_hash = (await self.load(id)).table, tokens.hashed(token)
        table.require(token_hash)
        return views.you(table, self._store.live_state(table), token_hash, self._language)

    async def move(self, id: str, token: str, version: int, move: str) -> Json:
        return await self._act(id, token, playing.move, version, move)

    async def move_briefly(self, id: str, token: str, version: int, move: str) -> int:
        """`move` for someone whose socket brings the table. Returns only its new version."""
        token_hash = tokens.hashed(token)
        view = await self._change(id, lambda table: [playing.move(table, token_hash, version, move)])
        return view.table.version

    async def undo(self, id: str, token: str, version: int) -> Json:
        return await self._act(id, token, playing.undo, version)

    async def answer_takeback(self, id: str, token: str, version: int, accept: bool) -> Json:
        return await self._act(id, token, playing.answer_takeback, version, accept)

    async def finish(self, id: str, token: str, version: int) -> Json:
        return await self._act(id, token, playing.finish, version)

    async def change_seat(self, id: str, token: str, seat: int, to: str | None = None, name: str | None = None) -> Json:
        def step(table: Table, token_hash: str) -> Table:
            allowed = seating.may_reseat(table, token_hash, self._store.live_state(table).abandoned)
            return seating.change_seat(table, token_hash, seat, to, name, allowed)

        return await self._act(id, token, step)

    async def join(self, id: str, name: str | None = None, seat: int | None = None, token: str | None = None) -> Json:
        token_hash = tokens.hashed(token := token or tokens.new_token())
        table = (await self._change(id, lambda table: [seating.join(table, token_hash, name or "", seat)])).table
        return {"seat": table.seats_of(token_hash)[0], "token": token}

    async def carry(self, id: str, token: str) -> str:
        """A code with which another device can `claim` the token's seats."""
        code = tokens.new_id()
        await self._change(id, lambda table: [carrying.offer_ticket(table, tokens.hashed(token), code)])
        return code

    async def claim(self, id: str, code: str, token: str | None = None) -> Json:
        token_hash = tokens.hashed(token := token or tokens.new_token())
        table = await self._change_with_rematches(id, lambda table: carrying.claim_ticket(table, code, token_hash))
        return {"token": token, "seats": table.seats_of(token_hash)}

    async def rematch(self, id: str, token: str, on_new: Callable[[], None] = lambda: None, pair: bool = False) -> Json:
        """`on_new` is called before a table is added, and may refuse."""

        def step(table: Table) -> Sequence[Table]:
            tables = seating.rematch(table, tokens.hashed(token), pair)
            # A class's round has answered for both games of its pairs.
            if len(tables) > 1 and (pair or not table.is_assigned or tables[1].first_score is None):
                on_new()
            return tables

        return {"id": (await self._change(id, step)).table.next}

    async def play_for_computer(self, table: Table, run: Runner) -> Table:
        """Take the computer's turn, unless the table has moved on meanwhile. Returns the table as it then is."""
        # The same position always gets the same reply. The engine sees neither the dice's seed nor a way back to it.
        seed = int.from_bytes(hashlib.sha256(f"computer {table.seed:x}".encode()).digest()[:8])
        chosen = await run(choose, table.match.copy(), table.level_to_move, seed)
        return (await self._change(table.id, lambda current: [playing.computer_move(current, table, chosen)])).table

    async def load(self, id: str) -> View:
        found, unreadable = await self._store.load([id])
        if not found:
            raise unreadable.get(id, NoSuchTable())
        return found[0]

    def _public(self, view: View) -> Json:
        return view.public(self._store.live_state(view.table), self._language)

    async def _act(self, id: str, token: str, step: Callable[..., Table], *args: object) -> Json:
        token_hash = tokens.hashed(token)
        return self._public(await self._change(id, lambda table: [step(table, token_hash, *args)]))

    async def _change(self, id: str, step: Callable[[Table], Sequence[Table]]) -> View:
        """`step` gives the table's next version, or the table itself, and then any new tables.

        It is called again with a later version if someone else changes the table first.
        """
        view = self._store.cached(id)
        for _ in range(_MOST_TRIES):
            is_fresh, view = view is None, view or await self.load(id)
            try:
                changed, *new = step(view.table)
            except (Refusal, DandelionsError):
                # Only the stored table may refuse: it may have moved on from the cached one.
                if is_fresh:
                    raise
                changed = view.table
            if changed is view.table and is_fresh:
                return view
            if changed is not view.table and (saved := await self._store.save(changed, new)):
                return saved[0]
            view = None
        raise Conflict(msg("The table is changing too quickly. Try again."))

    async def _change_with_rematches(self, id: str, step: Callable[[Table], Table]) -> Table:
        """Change a table and those that have followed it, unless one of them refuses. `step` must be idempotent."""
        before = (await self.load(id)).table
        step(before)
        if before.next is not None:
            await self._change_with_rematches(before.next, step)
        after = (await self._change(id, lambda table: [step(table)])).table
        # A rematch that began meanwhile was made from the table as it was before.
        if before.next is None and after.next is not None:
            await self._change_with_rematches(after.next, step)
        return after
