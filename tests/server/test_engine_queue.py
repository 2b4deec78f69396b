"""The order of engine work, and which questions share a search. Jobs run in the test's own loop, when it lets them."""

import asyncio
from types import SimpleNamespace

import pytest

from dandelions.games import meadow
from dandelions.server.settings import Limits
from dandelions.server.workers import compiling, engine_queue
from dandelions.server.workers.engine_queue import EngineQueue, Search
from dandelions.server.workers.pool import Worker
from dandelions.service.requests import REQUESTS
from dandelions.tables.refusals import TooMany, Unavailable


def hint(record, effort):
    if record == "bad":
        raise ValueError(record)
    return {"hint": record, "effort": effort}


def review(record, effort):
    return {"review": record, "effort": effort}


# So long that the time which a test takes has no bearing on the effort.
HINT, REVIEW = Search(hint, 1e12, "urgent"), Search(review, 1e12)


class Room:
    """A class behind one address. `begun` lists the records that reached a worker."""

    def __init__(self, monkeypatch, **limits):
        self.queue, self.begun, self.held = EngineQueue(Limits(study_workers=1, **limits)), [], set()

        async def run(worker, function, *args):
            self.begun.append(record := next(arg for arg in args if isinstance(arg, str)))
            await asyncio.sleep(0)
            while record in self.held:
                await asyncio.sleep(0)
            return function(*args)

        monkeypatch.setattr(Worker, "run", run)
        monkeypatch.setattr(engine_queue, "address_of", lambda request: "classroom")
        monkeypatch.setattr(engine_queue, "_REFUSAL_SECONDS", 0)

    def ask(self, search, record, *, leaves=False):
        request = SimpleNamespace(is_disconnected=lambda: asyncio.sleep(0, leaves))
        return asyncio.create_task(self.queue.search(request, search, record))


@pytest.fixture
def anyio_backend():
    return "asyncio"


pytestmark = pytest.mark.anyio


async def test_a_class_gets_its_hints_while_reviews_run_and_fill_their_queue(monkeypatch):
    room = Room(monkeypatch, studies_per_address=30)
    room.held = {"game 0", "lesson"}
    background = asyncio.create_task(room.queue.in_background(review, "lesson", 1))
    reviews = [room.ask(REVIEW, f"game {pupil}") for pupil in range(30)]
    with pytest.raises(TooMany):
        await room.ask(REVIEW, "one more")
    hints = await asyncio.gather(*(room.ask(HINT, str(pupil)) for pupil in range(30)))
    assert [found["hint"] for found in hints] == [str(pupil) for pupil in range(30)]
    assert not any(task.done() for task in reviews)
    room.held = {"lesson"}
    await asyncio.gather(*reviews)
    assert not background.done()
    room.held = set()
    assert await background == {"review": "lesson", "effort": 1}


async def test_homework_waits_for_no_review_and_holds_up_no_hint(monkeypatch):
    room = Room(monkeypatch)
    room.held = {"game", "hard task"}
    [queue] = {row.queue for row in REQUESTS if "/pupil/homework/" in row.path}
    waiting = [room.ask(REVIEW, "game")]
    assert (await room.ask(Search(review, 1e12, queue), "task"))["review"] == "task"
    waiting += [room.ask(Search(review, seconds, queue), "hard task") for seconds in (1e12, 2e12)]
    assert (await room.ask(HINT, "now"))["hint"] == "now"
    assert not any(task.done() for task in waiting)
    room.held = set()
    await asyncio.gather(*waiting)


async def test_idle_reviews_hold_up_no_other_search_and_have_their_own_limit(monkeypatch):
    room = Room(monkeypatch, studies_per_address=2)
    room.held = {"old game"}
    request = SimpleNamespace(is_disconnected=lambda: asyncio.sleep(0, False))
    idle = [asyncio.create_task(room.queue.lanes["idle"].run(request, review, "old game", 1)) for _ in range(3)]
    with pytest.raises(TooMany):
        await idle.pop()
    assert await room.ask(HINT, "now") == {"hint": "now", "effort": 1}
    assert await room.ask(REVIEW, "now") == {"review": "now", "effort": 1}
    assert not any(task.done() for task in idle)
    room.held = set()
    await asyncio.gather(*idle)


async def test_equal_questions_are_answered_once_at_full_effort_and_remembered(monkeypatch):
    room = Room(monkeypatch)
    answers = [*await asyncio.gather(*(room.ask(HINT, "same") for _ in range(30))), await room.ask(HINT, "same")]
    assert answers == [{"hint": "same", "effort": 1}] * 31
    assert room.begun == ["same"]
    assert await room.ask(REVIEW, "same") == {"review": "same", "effort": 1}


async def test_a_search_is_dropped_only_when_all_its_askers_have_left(monkeypatch):
    room = Room(monkeypatch)
    room.held = {"shared"}
    cancelled, _, staying = [room.ask(REVIEW, "shared", leaves=leaves) for leaves in (True, True, False)]
    unwanted = room.ask(REVIEW, "unwanted", leaves=True)
    await room.ask(HINT, "meanwhile")
    cancelled.cancel()
    room.held = set()
    assert (await staying)["review"] == "shared"
    with pytest.raises(Unavailable, match="Nobody is waiting"):
        await unwanted
    assert "unwanted" not in room.begun


async def test_a_failure_reaches_every_asker_and_is_not_remembered(monkeypatch):
    room = Room(monkeypatch)
    for _ in range(2):
        failures = await asyncio.gather(room.ask(HINT, "bad"), room.ask(HINT, "bad"), return_exceptions=True)
        assert [type(failure) for failure in failures] == [ValueError] * 2
    assert room.begun == ["bad"] * 2


async def test_a_hurried_answer_is_improved_when_the_crowd_has_gone(monkeypatch):
    room = Room(monkeypatch)
    hurried, *_ = await asyncio.gather(*(room.ask(HINT, str(pupil)) for pupil in range(20)))
    assert hurried["effort"] == pytest.approx(0.2)
    assert (await room.ask(HINT, "0"))["effort"] == 1


async def test_the_answers_used_least_lately_are_forgotten(monkeypatch):
    monkeypatch.setattr(engine_queue, "_CACHE_BYTES", 2500)
    room = Room(monkeypatch)
    for letter in "abacab":
        await room.ask(HINT, letter * 1000)
    assert [record[0] for record in room.begun] == list("abcb")


@pytest.mark.parametrize(
    ("jobs", "waited", "effort"), [(1, 0, 1), (2, 0, 1), (4, 0, 0.5), (4, 1, 0.25), (30, 0, 0.1), (1, 5, 0.1)]
)
def test_searches_are_hurried_only_when_many_wait_or_have_waited_long(jobs, waited, effort):
    assert EngineQueue(Limits(study_workers=1)).lanes["ordinary"].effort(jobs, waited) == effort


async def test_every_worker_for_hints_is_prepared_once_for_each_game(monkeypatch):
    prepared = []

    async def run(worker, function, game, effort):
        prepared.append((worker, game))

    monkeypatch.setattr(Worker, "run", run)
    queue = EngineQueue(Limits(study_workers=1))
    for game in ("meadow", "garden", "meadow"):
        await queue.prepare_hints(game)
    pool = queue.lanes["urgent"].pool
    async with pool.worker() as first, pool.worker() as second:
        assert prepared == [(first, "meadow"), (second, "meadow"), (first, "garden"), (second, "garden")]


def test_preparing_hints_loads_the_engine_though_the_opening_is_in_the_book(monkeypatch):
    loaded = []
    monkeypatch.setattr(meadow.GAME.engine, "warm_up", lambda: loaded.append("meadow"))
    compiling.warm_up_hints("meadow", 0.1)
    assert loaded == ["meadow"]
