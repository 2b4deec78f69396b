"""A whole tournament, with the server killed between rounds and during them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.classes.school import Teacher, play_game
from tests.server.players import ok
from tests.server.test_homework import PUZZLE, STEP, answer, set_homework
from tests.servers import wait_for

pytestmark = pytest.mark.slow

ROUNDS = [("meadow", {"size": 4}), ("symbols", {}), ("together", {}), ("garden", {})]


def kill_during_play(server, games):
    """Kill the server while these games are being played, and check that it kept every move that it acknowledged."""
    acknowledged = {}

    def play(players):
        with suppress(httpx.TransportError):
            table = players[0].table
            while not table["over"]:
                mover = players[table["to_move"]]
                table = ok(mover.post("moves", move=table["legal_moves"][0], version=table["version"]))
                acknowledged[mover] = table

    with ThreadPoolExecutor(len(games)) as threads:
        playing = [threads.submit(play, players) for players in games]
        wait_for(lambda: len(acknowledged) >= len(games), "the first moves")
        server.kill()
    for game in playing:
        game.result()
    server.start()
    for player, table in acknowledged.items():
        assert player.table["record"].split()[: len(table["record"].split())] == table["record"].split()


def finish(game, first, second):
    """Bring a board to its end, and give each pupil's points as its tables show them."""
    if game == "meadow":
        table = play_game(first, second)
        while not table["pair"]["over"]:
            table = play_game(first, second)
        winners = [(second, first)[seat] for seat in table["pair"]["winners"]]
        return {pupil.name: (pupil in winners) / len(winners) for pupil in (first, second)}
    if game == "together":
        return dict.fromkeys((first.name, second.name), 1 if play_game(first, second)["winners"] else 0.5)
    table = second.player.table
    winners = (table if table["over"] else second.resign())["winners"]
    return {pupil.name: (seat in winners) / len(winners) for seat, pupil in enumerate((first, second))}


def do_homework(server, teacher):
    """Every other pupil errs first. The server is killed amid the answers, and all of them are then sent again."""
    key, acknowledged = set_homework(teacher, PUZZLE, STEP), {}
    tries = {pupil: ["d1", "b4"] if at % 2 else ["b4"] for at, pupil in enumerate(teacher.pupils.values())}

    def work(pupil):
        for number, move in enumerate(tries[pupil]):
            acknowledged[pupil.id] = ok(answer(pupil, key, 1, number, move))["work"]["answers"]
        ok(answer(pupil, key, 2, 0, "NW"))

    with ThreadPoolExecutor(4) as threads:
        working = [threads.submit(work, pupil) for pupil in tries]
        wait_for(lambda: len(acknowledged) >= 8, "the first answers")
        server.kill()
    assert all(isinstance(one.exception(), httpx.TransportError | None) for one in working)
    server.start()
    for row in ok(teacher.get(f"/homework/{key}"))["pupils"]:
        assert row["work"][0]["answers"] >= acknowledged.get(row["pupil"], 0)
    for pupil in tries:
        work(pupil)
    for row in ok(teacher.get(f"/homework/{key}"))["pupils"]:
        *wrong, _ = tries[teacher.pupils[row["pupil"]]]
        assert [task["solved_at"] for task in row["work"]] == [len(wrong) + 1, 1]
        assert [one["move"] for one in row["work"][0]["wrong"]] == wrong


def test_31_pupils_play_four_rounds_and_do_a_homework_and_nothing_is_lost(start, database):
    server = start("--database", database)
    teacher = Teacher(server, *(f"Pupil {number}" for number in range(31)))
    expected, met, byes = Counter(), [], []
    for number, (game, options) in enumerate(ROUNDS, 1):
        *boards, bye = teacher.start_round(game, options)["boards"]
        pairs = [teacher.seated(board) for board in boards]
        [alone] = teacher.seated(bye)
        if number % 2:
            games = [[pupil.at(board["tables"][0]) for pupil in teacher.seated(board)] for board in boards]
            kill_during_play(server, games[:5])
        assert alone.place == {"table": None, "seat": None, "round": number}
        expected[alone.name] += 1
        for pair in pairs:
            expected.update(finish(game, *pair))
        met += map(frozenset, pairs)
        byes.append(alone)
        if not number % 2:
            before = ok(teacher.get())
            server.restart()
            assert ok(teacher.get()) == before
        assert teacher.points == expected

    do_homework(server, teacher)
    assert teacher.points == expected
    assert len(set(met)) == 60
    assert len(set(byes)) == 4
    for number in range(1, 5):
        boards = ok(teacher.get(f"/rounds/{number}"))["boards"]
        tables = [teacher.at(id).table for board in boards for id in board["tables"]]
        assert [table["over"] for table in tables] == [True] * (30 if number == 1 else 15)
    report = ok(teacher.get("/report"))
    assert (report["class"]["moves"], report["class"]["best"], report["unread"]) == (62, 47, 75)
    assert "Traceback" not in server.log
