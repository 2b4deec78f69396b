"""Homework and reports, through their requests."""

import json

import pytest

import dandelions
from dandelions.classes.homework import MOST_HOMEWORKS, MOST_TASKS, MOST_TRIES
from tests.classes.school import PUZZLE, STEP, answer, new_class, play_game, set_homework
from tests.server.players import ok, refused


def test_the_teacher_sees_what_was_solved_at_which_try_and_the_wrong_moves(host):
    teacher, ada, bo = new_class(host, "Ada", "Bo")
    key = set_homework(teacher, PUZZLE, STEP)
    assert set_homework(teacher, PUZZLE, STEP) == key
    assert [one["homework"] for one in ok(ada.get("/pupil/homework"))["homeworks"]] == [key]
    assert "hint" not in ok(ada.get(f"/pupil/homework/{key}/2"))["puzzle"]

    first, *repeats = (ok(answer(ada, key, 1, 0, "d1")) for _ in range(3))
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
    assert pupils[0]["work"][0]["wrong"][0]["text"] == "Ada planted d1."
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


def test_games_are_read_behind_the_report_and_the_projector_names_nobody(host):
    teacher, *pupils = new_class(host, "Zelda", "Yusuf", "Xenia", "Wilma")
    boards = teacher.start_round("meadow", {"size": 4}, pair=False)["boards"]
    assert ok(teacher.get("/report"))["unread"] == 0
    for board in boards:
        play_game(*teacher.seated(board))

    first = ok(teacher.get("/report"))
    assert (first["unread"], first["class"]["moves"]) == (2, 0)
    report = ok(teacher.get("/report"))
    assert report["unread"] == 0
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


def test_a_discussion_says_how_many_pupils_can_still_answer_its_position(host):
    teacher, ada, bo, cy = new_class(host, "Ada", "Bo", "Cy")
    key = set_homework(teacher, PUZZLE)

    def still_open():
        return [position["still_open"] for position in ok(teacher.get("/discussion"))["positions"]]

    ok(answer(ada, key, 1, 0, "d1"))
    assert still_open() == [3]
    ok(answer(ada, key, 1, 1, "b4"))
    for tries in range(MOST_TRIES):
        ok(answer(bo, key, 1, tries, "d1"))
    assert still_open() == [1]
    ok(answer(cy, key, 1, 0, "b4"))
    assert still_open() == [0]


def test_a_game_s_position_that_is_also_open_homework_is_marked_in_the_round_s_discussion(host):
    teacher, *pupils = new_class(host, "Ada", "Bo")
    teacher.start_round("meadow", {"size": 4}, pair=False)
    match = dandelions.loads(play_game(*pupils)["record"])
    ok(teacher.get("/report"))
    events = ok(teacher.get("/discussion?round=1"))["positions"][0]["frame"]["events"]
    set_homework(teacher, {"record": match.copy(events=events).record()})
    assert [one["still_open"] for one in ok(teacher.get("/discussion?round=1"))["positions"]] == [2, 0, 0]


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
def test_bad_homework_is_refused_whole(host, title, tasks, reason):
    [teacher] = new_class(host)
    assert reason in refused(teacher.post("/homework", title=title, tasks=tasks), 422)
    assert ok(teacher.get("/homework"))["homeworks"] == []


def test_a_class_keeps_only_so_many_homeworks(host):
    [teacher] = new_class(host)
    keys = [set_homework(teacher, STEP, title=f"Week {week}") for week in range(MOST_HOMEWORKS)]
    assert "50 homeworks" in refused(teacher.post("/homework", title="One more", tasks=[STEP]), 409)
    assert [one["homework"] for one in ok(teacher.get("/homework"))["homeworks"]] == keys[::-1]


def test_six_easy_puzzles_are_set_by_one_request_and_the_due_date_can_be_changed(host):
    teacher, ada = new_class(host, "Ada")
    key = ok(teacher.post("/homework/puzzles", title="Week 1", due="2030-01-31", seed=7), 201)["homework"]
    tasks = ok(teacher.get(f"/homework/{key}"))["tasks"]
    assert [task["name"] for task in tasks] == ["Meadow, Easy"] * 6
    assert len({task["exercise"] for task in tasks}) == 6
    assert [one["due"] for one in ok(ada.get("/pupil/homework"))["homeworks"]] == ["2030-01-31"]

    same = [{"exercise": task["exercise"]} for task in tasks]
    assert ok(teacher.post("/homework", title="Week 1", tasks=same, due="2030-02-07"), 201)["homework"] == key
    assert [one["due"] for one in ok(teacher.get("/homework"))["homeworks"]] == ["2030-02-07"]
    refused(teacher.post("/homework/puzzles", title="Week 2", count=MOST_TASKS + 1), 422)
    refused(ada.post("/homework/puzzles", title="Week 2"), 403)


def test_an_answer_after_the_due_day_is_late_until_the_day_is_put_off(host):
    teacher, ada, _ = new_class(host, "Ada", "Bo")
    for due, late in [("2001-01-31", 1), ("9999-12-31", 0)]:
        key = ok(teacher.post("/homework", title="Week 1", tasks=[PUZZLE, STEP], due=due), 201)["homework"]
        ok(answer(ada, key, 1, 0, "b4"))
        assert [work["is_late"] for work in ok(teacher.get(f"/homework/{key}"))["pupils"][0]["work"]] == [late, False]
        sheet = teacher.get(f"/homework/{key}/results.csv?utc_offset=-60").content.decode("utf-8-sig")
        assert [line.split(",")[-1] for line in sheet.splitlines()] == ["Late tasks", str(late), ""]


def test_the_results_go_to_a_spreadsheet(host):
    teacher, zoe, formula, _ = new_class(host, "Zoë", "=1+1", "Bo")
    key = set_homework(teacher, PUZZLE, STEP)
    for pupil, task, answers, move in [(zoe, 1, 0, "d1"), (zoe, 1, 1, "b4"), (zoe, 2, 0, "NW"), (formula, 1, 0, "d1")]:
        ok(answer(pupil, key, task, answers, move))
    assert teacher.get(f"/homework/{key}/results.csv?locale=de-DE").content.decode("utf-8-sig").splitlines() == [
        "Name;Tasks solved;Solved at the first try;Wrong moves;Task 1: solved at try;Task 2: solved at try",
        "'=1+1;0;0;1;0;",
        "Bo;;;;;",
        "Zoë;2;1;1;2;1",
    ]
    refused(zoe.get(f"/homework/{key}/results.csv"), 403)
