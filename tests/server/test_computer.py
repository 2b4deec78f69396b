"""The computer's turns, and the processes that it thinks in."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path

import pytest

from dandelions import catalog
from dandelions.server.workers.pool import Worker
from dandelions.tables.refusals import Unavailable
from tests.server.players import HTTP, create, friends, ok, refused, sit
from tests.servers import wait_for


def my_turn(table):
    return table["to_move"] == 0


def is_running(pid):
    """An orphan that has ended stays in the process table until something collects it, as in a container."""
    try:
        os.kill(pid, 0)
        return not Path("/proc").exists() or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_real_engine_answers_and_undo_goes_back_to_ones_own_move(plain_server, game):
    me = sit(plain_server, game, ["me", "beginner"])
    before = me.events
    with me.socket() as socket:
        version = me.play()["version"]
        replied = socket.until(lambda table: table["version"] > version and my_turn(table))
    assert replied["last"]["seat"] == 1
    ok(me.act("undo"))
    assert me.events == before


def test_people_and_computers_mix_at_one_table(plain_server):
    ada = sit(plain_server, "symbols", ["beginner", "me", "open"], options={"rounds": 1})
    bob = ada.invite()
    ada.wait_until(lambda table: table["to_move"] == 1)
    ada.play()
    assert bob.play()["over"]


def test_the_table_says_when_the_engine_is_getting_ready_and_other_tables_play_on(start, gates):
    gates.hold("preparing")
    server = start()
    me = sit(server, "gated", ["casual", "me"])
    with me.socket(greet=True) as socket:
        assert socket.until(lambda table: "you" in table)["computer"] == "preparing"
        sit(server).play("c3")
        gates.hold("thinking")
        gates.release("preparing")
        assert socket.next()["computer"] == "thinking"
        gates.release("thinking")
        assert socket.next()["computer"] is None


def test_people_who_play_each_other_have_the_engine_prepared_for_their_hints(start, gates):
    gates.hold("preparing")
    assert sit(start(), "gated", ["me", "me"]).play("c3")["hints"]
    assert gates.wait_for_worker("preparing")


def test_an_undo_while_the_computer_thinks_discards_its_thought(sqlite_server):
    me = sit(sqlite_server, "gated", ["me", "casual"], options={"planting": "double"})
    me.play("c3", "b2")
    me.wait_until(my_turn)
    sqlite_server.gates.hold("thinking")
    me.play("d4")
    sqlite_server.gates.wait_for_worker("thinking")
    ok(me.act("undo"))
    ok(me.act("undo"))
    version = me.play("e5")["version"]
    sqlite_server.gates.release("thinking")
    # The thought that was under way would have been NE, with N used up.
    assert me.wait_until(my_turn)["version"] == version + 1
    assert me.events == ["c3", "e5", "N"]


def test_a_new_name_while_the_computer_thinks_costs_it_nothing(sqlite_server):
    sqlite_server.gates.hold("thinking")
    me = sit(sqlite_server, "gated", ["casual", "me"])
    sqlite_server.gates.wait_for_worker("thinking")
    ok(me.post("seats/1", name="Ada"))
    sqlite_server.gates.release("thinking")
    assert me.wait_until(lambda table: table["to_move"] == 1)["players"][1] == "Ada"


def test_a_restart_while_the_computer_thinks_brings_one_move_and_leaves_no_worker(start, gates, database):
    server = start("--database", database)
    gates.hold("thinking")
    me = sit(server, "gated", ["me", "casual"])
    version = me.play("c3")["version"]
    worker = gates.wait_for_worker("thinking")
    server.restart()
    wait_for(lambda: not is_running(worker), "the killed server's worker to end")
    gates.release("thinking")
    assert me.wait_until(my_turn)["version"] == version + 1
    assert me.events == ["c3", "N"]


def test_a_turn_outlives_its_worker(start, gates):
    gates.hold("thinking")
    server = start()
    me = sit(server, "gated", ["me", "casual"])
    me.play("c3")
    os.kill(gates.wait_for_worker("thinking"), signal.SIGKILL)
    gates.release("thinking")
    me.wait_until(my_turn)
    assert me.events == ["c3", "N"]
    assert "killed by signal 9" in server.log


def test_the_log_says_how_each_worker_died_at_work_or_idle(caplog):
    async def lose_three():
        with closing(Worker(niceness=0)) as worker:
            for job in [(signal.raise_signal, signal.SIGTERM), (os._exit, 3)]:
                with pytest.raises(Unavailable):
                    await worker.run(*job)
            idle = await worker.run(os.getpid)
            os.kill(idle, signal.SIGKILL)
            os.waitid(os.P_PID, idle, os.WEXITED | os.WNOWAIT)
            assert await worker.run(os.getpid) != idle

    asyncio.run(lose_three())
    for message, cause in zip(caplog.messages, ["signal 15", "status 3", "signal 9"], strict=True):
        assert cause in message


def test_tables_with_nobody_at_them_cannot_crowd_people_out(start, gates):
    server = start("--limit", "computer_turns=2")
    gates.hold("thinking")
    sit(server, "gated", ["casual", "casual"])
    sit(server, "gated", ["casual", "casual"])
    busy = gates.wait_for_worker("thinking")
    refused(create(server, game="gated", seats=["casual", "casual"]), 503)
    sit(server, "gated", ["casual", "me"])
    assert gates.wait_for_worker("thinking", besides=busy)


def test_a_flood_of_analysis_is_refused_past_its_limit_and_holds_up_no_move(start, gates):
    server = start("--limit", "studies=4")
    gates.hold("analysing")
    with ThreadPoolExecutor(12) as crowd:
        url, asked = f"{server.url}/api/study/analysis", {"record": "Game: gated\nc3"}
        replies = as_completed([crowd.submit(HTTP.post, url, json=asked) for _ in range(12)])
        for _ in range(8):
            assert "too many" in refused(next(replies).result(), 503)
        gates.wait_for_worker("analysing")
        friends(server)[0].play("c3")
        me = sit(server, "gated", ["me", "casual"])
        me.play("c3")
        me.wait_until(my_turn)
        gates.release("analysing")
        assert ["no opinion" in refused(reply.result(), 422) for reply in replies] == [True] * 4


def test_stopping_the_server_refuses_the_questions_in_hand_in_words_and_ends_their_worker(start, gates):
    server = start("--limit", "study_workers=1", "--limit", "studies=2")
    gates.hold("analysing")
    with ThreadPoolExecutor(3) as crowd:
        url, asked = f"{server.url}/api/study/analysis", {"record": "Game: gated\nc3"}
        replies = as_completed([crowd.submit(HTTP.post, url, json=asked) for _ in range(3)])
        assert "too many" in refused(next(replies).result(), 503)  # So one is running, and one is waiting.
        worker = gates.wait_for_worker("analysing")
        server.stop()
        assert ["stopped" in refused(reply.result(), 503) for reply in replies] == [True] * 2
    assert not is_running(worker)
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("sent", "level", "name"),
    [(3, "3", "level 3"), ("10", "10", "level 10"), ("random", "random", "random"), ("casual", "casual", "casual")],
)
def test_a_seat_takes_a_level_as_a_number_or_a_string(plain_server, sent, level, name):
    me = sit(plain_server, seats=[sent, "me"])
    with me.socket() as socket:
        table = socket.until(lambda table: table["to_move"] == 1)
    assert table["seats"][0]["level"] == level
    assert catalog.loads(table["record"]).players[0] == f"Computer ({name})"
