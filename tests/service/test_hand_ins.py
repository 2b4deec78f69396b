"""Homework as a link, and hand-ins, through their requests on a host that is the site."""

import json
import textwrap
import time
from pathlib import Path
from urllib.parse import quote

import pytest

import dandelions
from dandelions.classes.homework import MOST_TASKS
from dandelions.service.classes import links
from dandelions.study import trail
from tests.classes.by_link import SITE, AtHome, ask, class_of, handed_in_game, link_of, read
from tests.classes.school import PUZZLE, STEP, set_homework
from tests.server.players import ok, refused
from tests.service.memory import MemoryHost

RELEASED = Path(__file__).parents[1] / "data" / "released" / "class-links-1.json"


@pytest.fixture
def site():
    return MemoryHost(is_server=False)


@pytest.fixture
def teacher(site):
    return class_of(site, "Ada Lovelace", "Bo", "José Ruiz", "Sam", "Sam B")


@pytest.fixture
def key(teacher):
    return set_homework(teacher, PUZZLE, STEP)


@pytest.fixture
def link(teacher, key):
    return link_of(teacher, key)


def grid(teacher, key):
    """Each pupil who has begun: for each task, the try that solved it and the wrong moves."""
    return {
        one["name"]: [(work["solved_at"], [wrong["move"] for wrong in work["wrong"]]) for work in one["work"]]
        for one in ok(teacher.get(f"/homework/{key}"))["pupils"]
        if any(work["answers"] for work in one["work"])
    }


def outcomes(hand_ins):
    return [(one["outcome"], *one["names"]) for one in hand_ins]


def test_homework_goes_out_as_a_link_and_comes_back_into_the_results_report_and_discussion(teacher, key, link):
    bo = AtHome(link, "Bo")
    assert "hint" not in ok(bo.ask("/open", number=2))["puzzle"]
    assert bo.move(1, "d1")["work"] == {"solved_at": None, "tries_left": 9, "answers": 1}
    assert "made here first" in refused(bo.ask("/move", number=1, answers=0, move="b4"), 409)
    assert "no task 3" in refused(bo.ask("/open", number=3), 404)
    bo.move(1, "b4")
    assert [work["solved_at"] for work in ok(bo.ask(""))["work"]] == [2, None]
    assert len(bo.hand_in()) - len(SITE) < 60

    [taken] = read(teacher, bo.hand_in())
    assert (taken["outcome"], taken["text"], taken["homework"]) == ("taken", "Week 1: 1 of 2 solved.", key)
    assert grid(teacher, key) == {"Bo": [(2, ["d1"]), (None, [])]}
    assert ok(teacher.get("/report"))["class"]["mistake"]["kind"] == "meadow-sure-square"
    [position] = ok(teacher.get(f"/discussion?homework={key}"))["positions"]
    assert ([one["move"] for one in position["tried"]], position["best"]["move"]) == (["d1"], "b4")


def test_a_hand_in_that_claims_a_wrong_move_solved_the_task_is_judged_wrong(teacher, key, link):
    bo = AtHome(link, "Bo")
    bo.kept[0] = [{"move": "d1", "verdict": "solved", "played": ["d1"]}]
    read(teacher, bo.hand_in())
    assert grid(teacher, key) == {"Bo": [(None, ["d1"]), (None, [])]}


def test_a_later_hand_in_goes_on_from_an_earlier_one_and_a_repeat_is_ignored(teacher, key, link):
    bo = AtHome(link, "Bo")
    bo.move(1, "d1")
    earlier = bo.hand_in()
    bo.move(1, "d1")
    bo.move(1, "b4")
    seen = [read(teacher, text)[0]["outcome"] for text in (earlier, earlier, bo.hand_in(), earlier, bo.hand_in())]
    assert seen == ["taken", "repeat", "taken", "repeat", "repeat"]
    assert grid(teacher, key) == {"Bo": [(3, ["d1", "d1"]), (None, [])]}


@pytest.mark.parametrize("order", [1, -1])
def test_beginning_again_on_another_device_does_not_erase_first_tries(teacher, key, link, order):
    first, second = AtHome(link, "Bo", began=100), AtHome(link, "bo", began=200)
    first.move(1, "d1")
    first.move(2, "NW")
    second.move(1, "b4")
    second.move(2, "S")
    text = " ".join([first.hand_in(), second.hand_in()][::order])
    read(teacher, text)
    assert outcomes(read(teacher, text)) == [("repeat", "Bo")] * 2
    assert grid(teacher, key) == {"Bo": [(2, ["d1"]), (1, [])]}
    assert [ok(teacher.get("/report"))["class"][figure] for figure in ("best", "moves")] == [1, 2]


def test_the_teacher_is_asked_about_a_name_once_unless_it_could_be_two_pupils(teacher, key, link):
    typed = ["ruiz, jose", "Ada", "Sam", "Ada Lovlace", "Zed"]
    text = " ".join(AtHome(link, name).hand_in() for name in typed)
    taken, *unsure = read(teacher, text)
    assert outcomes([taken]) == [("taken", "José Ruiz")]
    likely = [[choice for choice in one["choices"] if choice["is_likely"]] for one in unsure]
    assert [[choice["names"][0] for choice in own] for own in likely] == [
        ["Ada Lovelace"],
        ["Sam", "Sam B"],
        ["Ada Lovelace"],
        [],
    ]
    chosen = {unsure[0]["id"]: likely[0][0]["id"], unsure[1]["id"]: likely[1][1]["id"], unsure[3]["id"]: "nobody"}
    assert outcomes(read(teacher, text, chosen)) == [("taken", "Ada Lovelace"), ("taken", "Sam B"), ("refused", "Zed")]

    next_week = link_of(teacher, set_homework(teacher, STEP, title="Week 2"))
    again = [AtHome(link, "Sam"), AtHome(next_week, "ada", began=999), AtHome(next_week, "Sam", began=999)]
    assert outcomes(read(teacher, " ".join(one.hand_in() for one in again))) == [
        ("repeat", "Sam B"),
        ("taken", "Ada Lovelace"),
        ("unsure", "Sam"),
    ]


def test_a_hand_in_that_was_given_to_the_wrong_pupil_can_be_taken_back(teacher, key, link):
    ada = AtHome(link, "Ada")
    ada.move(1, "d1")
    [unsure] = read(teacher, ada.hand_in())
    [bo] = [choice["id"] for choice in unsure["choices"] if choice["names"] == ["Bo"]]
    read(teacher, ada.hand_in(), {unsure["id"]: bo})
    assert list(grid(teacher, key)) == ["Bo"]
    ok(teacher.delete(f"/hand-ins/{key}/{bo}"))
    assert (grid(teacher, key), read(teacher, ada.hand_in())) == ({}, [unsure])


@pytest.mark.parametrize("order", [1, -1])
def test_only_what_was_first_handed_in_after_the_due_day_is_late(teacher, monkeypatch, order):
    wanted = ok(teacher.post("/homework", title="Week 1", tasks=[PUZZLE, STEP], due="2030-01-31"), 201)
    midnight, key, handed = 1_896_134_400, wanted["homework"], []
    bo = AtHome(link_of(teacher, key), "Bo", began=midnight - 86_400)
    for task, move, second in [(1, "b4", midnight - 1), (2, "NW", midnight + 60)]:
        bo.move(task, move)
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda second=second: second)
            handed.append(bo.hand_in())
    read(teacher, " ".join(handed[::order]))
    by_zone = [ok(teacher.get(f"/homework/{key}?utc_offset={minutes}"))["pupils"][1] for minutes in (-300, 0, 540)]
    assert [[work["is_late"] for work in one["work"]] for one in by_zone] == [[False] * 2, [False, True], [True] * 2]


def test_preparing_solves_the_newest_homework_a_task_at_a_time_and_stores_nothing(teacher):
    assert ok(teacher.post("/hand-ins/prepare", done=0)) == {"left": 0}
    key = set_homework(teacher, PUZZLE, STEP)
    assert [ok(teacher.post("/hand-ins/prepare", done=done))["left"] for done in range(3)] == [1, 0, 0]
    assert grid(teacher, key) == {}


def test_an_unsure_hand_in_can_be_read_again_alone_once_its_pupil_is_on_the_roster(teacher, link):
    text = " ".join(AtHome(link, name).hand_in() for name in ("Bo", "Zed"))
    _, unsure = read(teacher, text)
    ok(teacher.post("/roster", names=["Zed"]))
    assert outcomes(read(teacher, text, {unsure["id"]: None})) == [("taken", "Zed")]


def quoted_reply(link, width):
    return "\r\n".join(f"> > {line}" for line in textwrap.wrap(link, width, break_on_hyphens=False))


def redirected(link):
    return f"https://safe.example/?url={quote(link, safe='')}&data=05%7C02"


MAILED = [
    lambda link: f"Here it is: <{link}>.",
    lambda link: f"{link} <{link}>",
    lambda link: f"宿題です「{link}」。",
    redirected,
    lambda link: redirected(redirected(link)),
    lambda link: f"https://defence.example/v2/url?u={quote(link, safe='').replace('%', '-')}&d=DwMF",
    lambda link: f"https://defence.example/v3/__{link.replace('#', '*')}__;Iw!!x$",
    *(lambda link, width=width: quoted_reply(link, width) for width in range(30, 41)),
    *(lambda link, width=width: quoted_reply(redirected(link), width) for width in range(88, 100)),
]


def test_thirty_hand_ins_are_found_amid_mail_and_one_that_was_cut_is_named(site):
    names = [f"Pupil {number}" for number in range(len(MAILED))]
    teacher = class_of(site, *names)
    key = set_homework(teacher, PUZZLE)
    pupils = [AtHome(link_of(teacher, key), name) for name in names]
    for pupil in pupils:
        pupil.move(1, "b4")
    mails = [f"From: {one.name}\n\n{mailed(one.hand_in())}\nThanks" for one, mailed in zip(pupils, MAILED, strict=True)]
    cut = AtHome(pupils[0].link, "Kim").hand_in()[:-9]
    *taken, unreadable = read(teacher, "\n".join([*mails, f"From: Kim Park\n{cut}\nSent from my phone"]))
    assert outcomes(taken) == [("taken", name) for name in names]
    assert grid(teacher, key) == {name: [(1, [])] for name in names}
    assert (unreadable["outcome"], "cut short" in unreadable["text"]) == ("unreadable", True)
    assert "From: Kim Park #handin=" in unreadable["quote"]
    assert read(teacher, "no links here") == []
    assert "smaller parts" in refused(teacher.post("/hand-ins", text="#handin=" * 1001), 422)


def test_a_hand_in_says_what_it_is_where_it_cannot_be_taken(site, teacher, key, link):
    handed, other = AtHome(link, "Bo").hand_in(), class_of(site, "Bo")
    about = [ok(ask("/hand-ins/about", text=handed, classes=ids)) for ids in ([], [other.class_id, teacher.class_id])]
    assert [one["school_class"] for one in about] == [None, teacher.class_id]
    assert about[0]["text"] == "This link holds the homework that Bo has done."
    assert read(other, handed)[0]["text"] == "This is for another class."
    ok(teacher.delete(f"/homework/{key}"))
    assert "deleted" in read(teacher, handed)[0]["text"]
    assert "cut short" in refused(ask("/homework", link=link[:-3]), 422)


@pytest.mark.parametrize("game", ["meadow", "garden", "symbols", "together", "rivals"])
def test_a_game_that_is_handed_in_gives_its_board_the_result(site, game):
    teacher = class_of(site, "Ada Lovelace", "Bo Li", "Cy Young", "Di Ross")
    round = teacher.start_round(game)
    names = [pupil["name"] for pupil in round["boards"][0]["pupils"]][::-1]
    handed, winners = handed_in_game(teacher, round, [name.split()[0] for name in names])
    assert outcomes(read(teacher, handed) + read(teacher, handed)) == [("taken", *names), ("repeat", *names)]
    shares = [(seat in winners) / len(winners) if winners else 0.5 for seat in range(2)]
    assert [teacher.points[name] for name in names] == shares
    assert ok(teacher.get("/rounds/1"))["boards"][1]["state"] == "playing"


def test_a_game_reaches_the_report_and_never_replaces_a_result(site):
    teacher = class_of(site, "Ada", "Bo")
    round = teacher.start_round("meadow", {"size": 4}, pair=False)
    handed, winners = handed_in_game(teacher, round, ["Ada", "Mr X"])
    [unsure] = read(teacher, handed)
    [likely] = [choice for choice in unsure["choices"] if choice["is_likely"]]
    assert likely["names"] == ["Ada", "Bo"]

    loser = ["Ada", "Bo"][1 - winners[0]]
    points = [float(pupil["name"] == loser) for pupil in round["boards"][0]["pupils"]]
    ok(teacher.post("/rounds/1/boards/1", points=points))
    assert "which stands" in read(teacher, handed, {unsure["id"]: likely["id"]})[0]["text"]
    assert teacher.points[loser] == 1
    reports = [ok(teacher.get("/report")) for _ in range(2)]
    assert [one["unread"] for one in reports] == [1, 0]
    assert reports[1]["class"]["moves"] > 0

    replayed, _ = handed_in_game(teacher, round, ["Bo", "Ada"])
    assert "already has another game" in read(teacher, replayed)[0]["text"]
    other, _ = handed_in_game(teacher, {**round, "options": {"size": 5}}, ["Ada", "Bo"])
    assert "has no round" in read(teacher, other)[0]["text"]


def test_a_game_from_a_typed_address_finds_its_round_by_its_setup(site):
    teacher = class_of(site, "Ada", "Bo")
    rounds = [teacher.start_round("meadow", {"size": size}, pair=False) for size in (4, 5, 5)]
    handed = [handed_in_game(teacher, round, ["Ada", "Bo"], is_typed=True)[0] for round in rounds[:2]]
    taken, unsure = read(teacher, " ".join(handed))
    assert (taken["outcome"], taken["text"][:8]) == ("taken", "Round 1:")
    assert [one["round"] for one in unsure["choices"] if one["is_likely"]] == [3, 2]


def test_one_game_of_a_pair_is_not_taken(site):
    teacher = class_of(site, "Ada", "Bo")
    round = teacher.start_round("meadow", {"size": 4}, pair=True)
    handed, _ = handed_in_game(teacher, {**round, "pair": False}, ["Ada", "Bo"])
    assert "not the whole games" in read(teacher, handed)[0]["text"]
    assert ok(teacher.get("/rounds/1"))["boards"][0]["state"] == "playing"


def test_twenty_tasks_fit_a_qr_code(teacher):
    puzzles = ok(teacher.post("/homework/puzzles", title="x" * 60, count=MOST_TASKS, seed=1), 201)["homework"]
    ids = sorted((one.id for own in trail.challenges().values() for one in own), key=len)[-MOST_TASKS:]
    for key in (puzzles, set_homework(teacher, *({"challenge": id} for id in ids), title="x" * 60)):
        link = link_of(teacher, key)
        assert len(link) <= 600
        assert len(ok(ask("/homework", link=link))["work"]) == MOST_TASKS


def test_twenty_garden_puzzles_fit_a_qr_code_with_all_their_rolls(site, teacher):
    puzzles = dandelions.puzzles("garden", MOST_TASKS, seed=1, difficulty="easy", rules="homing")
    link = link_of(teacher, set_homework(teacher, *({"record": one.match.record()} for one in puzzles)))
    assert site.client.get(f"{site.url}/api/qr", params={"text": link}).status_code == 200
    bo = AtHome(link, "Bo")
    bo.move(MOST_TASKS, puzzles[-1].solutions[0])
    assert read(teacher, bo.hand_in())[0]["text"] == "Week 1: 1 of 20 solved."


def test_released_links_open(site):
    released = json.loads(RELEASED.read_text("utf-8"))
    opened = ok(ask("/homework", link=released["homework"]))
    assert (opened["title"], opened["due"]) == (released["title"], released["due"])
    assert [task.exercise for task in links.homework_in(released["homework"]).homework.tasks] == released["tasks"]

    teacher = class_of(site, *released["pupils"], id=released["class"])
    key = set_homework(teacher, *({"exercise": name} for name in released["tasks"]), title=released["title"])
    teacher.start_round(**released["round"])
    assert [one["outcome"] for one in read(teacher, " ".join(released["hand_ins"]))] == ["taken", "taken"]
    assert json.loads(json.dumps(grid(teacher, key))) == released["results"]
    assert teacher.points == released["points"]
