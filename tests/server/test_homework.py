"""Homework and reports over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from dandelions.classes.homework import MOST_HOMEWORKS, MOST_TASKS
from tests.classes.school import Member, Teacher, play_game
from tests.server.players import ok, refused
from tests.servers import wait_for

# The Dandelions' last flower: only b4 holds the Wind to one empty square.
PUZZLE = {"record": "Game: meadow\nPosition: .-.*/**../*.*./-*-. E,W"}
STEP = {"challenge": "meadow-blow"}


def new_class(server, *names):
    teacher = Teacher(server, *names)
    return [teacher, *teacher.pupils.values()]


def set_homework(teacher, *tasks, title="Week 1"):
    return ok(teacher.post("/homework", title=title, tasks=tasks), 201)["homework"]


def answer(pupil, key, task, answers, move):
    return pupil.post(f"/pupil/homework/{key}/{task}", move=move, answers=answers)


def test_the_teacher_sees_what_was_solved_at_which_try_and_the_wrong_moves(server):
    teacher, ada, bo = new_class(server, "Ada", "Bo")
    key = set_homework(teacher, PUZZLE, STEP)
    assert set_homework(teacher, PUZZLE, STEP) == key
    assert [one["homework"] for one in ok(ada.get("/pupil/homework"))["homeworks"]] == [key]
    assert "hint" not in ok(ada.get(f"/pupil/homework/{key}/2"))["puzzle"]

    with ThreadPoolExecutor(3) as threads:
        first, *repeats = threads.map(lambda _: ok(answer(ada, key, 1, 0, "d1")), range(3))
    assert repeats == [first, first]
    assert (first["judgement"]["verdict"], first["work"]["tries_left"]) == ("wrong", 9)
    assert "made here first" in refused(answer(ada, key, 1, 0, "b4"), 409)
    refused(answer(ada, key, 1, 1, "z9"), 422)
    assert ok(ada.get("/pupil/report"))["mistake"] is None, "the kind of mistake would be a hint"
    assert ok(answer(ada, key, 1, 1, "B4"))["work"]["solved_at"] == 2
    assert ok(answer(bo, key, 2, 0, "north-west"))["work"]["solved_at"] == 1

    pupils = ok(teacher.get(f"/homework/{key}"))["pupils"]
    seen = {one["name"]: [(w["solved_at"], [bad["move"] for bad in w["wrong"]]) for w in one["work"]] for one in pupils}
    assert seen == {"Ada": [(2, ["d1"]), (None, [])], "Bo": [(None, []), (1, [])]}
    assert pupils[0]["work"][0]["wrong"][0]["text"] == "Plant on d1."
    scopes = ["", f"homework={key}", "homework=other", "round=1"]
    assert [len(ok(teacher.get(f"/discussion?{scope}"))["positions"]) for scope in scopes] == [1, 1, 0, 0]
    report = ok(teacher.get("/report"))["pupils"]
    assert [(one["best"], one["moves"], one["is_few"]) for one in report] == [(0, 1, True), (1, 1, True)]
    assert ok(ada.get("/pupil/report"))["mistake"] == report[0]["mistake"]
    assert (report[0]["mistake"]["game"], report[0]["mistake"]["kind"]) == ("Meadow", "meadow-sure-square")

    ok(teacher.delete(f"/homework/{key}"))
    refused(ada.get(f"/pupil/homework/{key}/1"), 404)
    assert ok(teacher.get("/report"))["class"]["moves"] == 0
    assert (
        ok(ada.get(f"/pupil/homework/{set_homework(teacher, PUZZLE, STEP)}/1"))["homework"]["work"][0]["answers"] == 0
    )


def test_games_are_read_behind_the_report_and_the_projector_names_nobody(server):
    teacher, *pupils = new_class(server, "Zelda", "Yusuf", "Xenia", "Wilma")
    boards = teacher.start_round("meadow", {"size": 4}, pair=False)["boards"]
    assert ok(teacher.get("/report"))["unread"] == 0
    for board in boards:
        play_game(*teacher.seated(board))

    first = ok(teacher.get("/report"))
    assert (first["unread"], first["class"]["moves"]) == (2, 0)
    report = wait_for(lambda: not (found := ok(teacher.get("/report")))["unread"] and found)
    assert all(0 <= one["best"] < one["moves"] <= 7 and one["mistake"] for one in report["pupils"])
    own, line = ok(pupils[0].get("/pupil/report")), report["pupils"][0]
    assert {**own, "pupil": pupils[0].id, "name": "Zelda"} == {**line, "unread": 0}

    positions = ok(teacher.get("/discussion"))["positions"]
    assert len(positions) == 3
    for position in positions:
        [tried] = position["tried"]
        assert (position["mistaken"], tried["pupils"], tried["is_mistake"]) == (2, 2, True)
        assert not position["best"]["is_mistake"]
        assert position["best"]["move"] in position["frame"]["legal_moves"]
    assert not any(one["name"] in json.dumps(positions) for one in report["pupils"])
    assert [ok(teacher.get(f"/discussion?round={number}"))["positions"] for number in (1, 2)] == [positions, []]

    ok(teacher.delete(f"/pupils/{pupils[0].id}"))
    left = ok(teacher.get("/report"))
    assert (left["pupils"], left["unread"]) == (report["pupils"][1:], 0)


def test_a_pupil_can_do_nothing_that_a_teacher_can(plain_server):
    (teacher, ada), (other,) = new_class(plain_server, "Ada"), new_class(plain_server)
    key = set_homework(teacher, STEP)
    for member, status in ((ada, 403), (Member(plain_server, teacher.class_id, other.token), 401)):
        for path in ("homework", f"homework/{key}", "report", "discussion"):
            refused(member.get(f"/{path}"), status)
        refused(member.delete(f"/homework/{key}"), status)
        refused(member.post("/homework", title="Mine", tasks=[STEP]), status)
    refused(other.get(f"/homework/{key}"), 404)
    for number in (0, 2):
        refused(answer(ada, key, number, 0, "N"), 404)


@pytest.mark.parametrize(
    ("title", "tasks", "reason"),
    [
        (" ", [STEP], "needs a title"),
        ("x" * 61, [STEP], "60 characters"),
        ("Week 1", [], "from 1 to 20 tasks"),
        ("Week 1", [STEP] * (MOST_TASKS + 1), "this one has 21"),
        ("Week 1", [{}], "either a record or a challenge"),
        ("Week 1", [{"challenge": "nowhere"}], "no challenge"),
        ("Week 1", [STEP, {"record": "Game: meadow\nc3 resign=1"}], "is over"),
    ],
)
def test_bad_homework_is_refused_whole(plain_server, title, tasks, reason):
    [teacher] = new_class(plain_server)
    assert reason in refused(teacher.post("/homework", title=title, tasks=tasks), 422)
    assert ok(teacher.get("/homework"))["homeworks"] == []


def test_a_class_keeps_only_so_many_homeworks(plain_server):
    [teacher] = new_class(plain_server)
    keys = [set_homework(teacher, STEP, title=f"Week {week}") for week in range(MOST_HOMEWORKS)]
    assert "50 homeworks" in refused(teacher.post("/homework", title="One more", tasks=[STEP]), 409)
    assert [one["homework"] for one in ok(teacher.get("/homework"))["homeworks"]] == keys[::-1]
