"""A class on the teacher's own device: its rounds, two tabs, and merging the copies on two devices."""

import json
import random
import secrets
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from dandelions.classes import pairing
from dandelions.service.classes.ports import Entry
from sitebuild import small_networkx
from tests.classes.by_link import AtHome, handed_in_game, link_of, read
from tests.classes.school import PUZZLE, STEP, set_homework
from tests.server.players import ok
from tests.service.memory import done
from tests.service.site_device import Device

RELEASED = Path(__file__).parents[1] / "data" / "released" / "site-class-2.json"
FOUR = ("Ada", "Ben", "Cy", "Di")
DAY_NS = 86_400 * 10**9


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A clock that moves on a second at each reading, and by `clock.shift` nanoseconds besides."""
    seconds = count(1_800_000_000)

    def now():
        return next(seconds) * 10**9 + now.shift

    now.shift = 0
    monkeypatch.setattr(time, "time_ns", now)
    return now


def two_devices(laptop):
    return laptop, Device(file=laptop.saved())


def all_of(device):
    """All that the teacher can see."""
    view = device.view
    grids = [ok(device.get(f"/homework/{one['homework']}")) for one in ok(device.get("/homework"))["homeworks"]]
    return view, [device.boards(round["number"]) for round in view["rounds"]], grids


def exchange(one, other):
    """Each restores the other's file. Both must then agree, and no file of either may change that."""
    files = one.saved(), other.saved()
    ok(one.restore(files[1]))
    ok(other.restore(files[0]))
    agreed = all_of(one)
    assert all_of(other) == agreed
    for file in (*files, other.saved()):
        ok(one.restore(file))
        assert all_of(one) == agreed
    return one


def test_listed_pupils_are_paired_with_no_tables_and_taps_make_the_standings():
    device = Device(*FOUR, "Ed")
    device.edit("Ed", is_absent=True)
    (winner, loser), drawn = device.start_round()
    assert (device.view["is_offline"], device.database.tables, device.results(1)) == (True, {}, [None, None])
    for board, points in [(1, [0, 1]), (1, None), (1, [1, 0]), (2, [0.5, 0.5])]:
        device.tap(1, board, points)
    assert device.points == {winner: 1, loser: 0, **dict.fromkeys(drawn, 0.5), "Ed": 0}
    assert not {frozenset(met) for met in device.start_round()} & {frozenset((winner, loser)), frozenset(drawn)}


def test_an_absence_keeps_a_board_whose_result_is_on_paper_until_the_teacher_pairs_again():
    device = Device(*FOUR, "Ed")
    met = (absent, partner), others, [bye] = device.start_round()
    device.edit(absent, is_absent=True)
    assert (device.meetings(1), device.view["round"]["missing"]) == (met, [device.id_of(absent)])
    assert ok(device.post("/late"))["round"]["missing"] == []
    assert {frozenset(one) for one in device.meetings(1)} == {frozenset(others), frozenset((partner, bye))}


def test_a_name_that_returns_does_not_inherit_the_points_of_a_removed_pupil():
    device = Device("Ada", "Ben")
    [(winner, _)] = device.start_round()
    device.tap(1, 1, [1, 0])
    device.remove(winner)
    device.add(winner)
    assert device.points == {"Ada": 0, "Ben": 0}


def test_a_tab_that_loses_a_race_keeps_both_changes():
    device = Device(*FOUR)
    device.start_round()
    device.database.meanwhile = lambda: device.tap(1, 2, [0, 1])
    device.tap(1, 1, [1, 0])
    device.database.meanwhile = lambda: device.add("Ed")
    set_homework(device, STEP)
    assert (device.results(1), len(device.names)) == ([[1, 0], [0, 1]], 5)
    assert len(ok(device.get("/homework"))["homeworks"]) == 1


def test_of_two_writes_to_one_entry_only_the_first_is_stored_and_it_goes_with_its_pupil():
    device = Device(*FOUR)
    store, id, entry = device.store.classes, device.class_id, Entry("review", "k", device.id_of("Ada"), "first")
    device.database.meanwhile = lambda: done(store.put(id, entry))
    assert not done(store.put(id, entry._replace(data="second")))
    assert done(store.entries(id, "review")) == [entry._replace(version=1)]
    device.remove("Ada")
    assert (done(store.entries(id, "review")), done(store.put(id, entry))) == ([], False)
    assert "first" not in str(device.saved())
    assert "Ada" not in str(device.saved())


def test_what_each_device_changed_survives():
    laptop = Device(*FOUR, "Ed", "Flo")
    laptop.start_round()
    laptop, tablet = two_devices(laptop)
    laptop.tap(1, 1, [1, 0])
    tablet.tap(1, 2, [0, 1])
    laptop.edit("Ada", name="Ada L")
    tablet.edit("Ada", is_absent=True)
    laptop.add("Gus", "Hal")
    tablet.add("Ivy", "Gus")
    ok(tablet.post(name="8B"))
    set_homework(laptop, STEP, title="One")
    set_homework(tablet, PUZZLE, title="Two")
    both = exchange(laptop, tablet)
    assert both.names == ["Ada L", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
    assert [pupil["name"] for pupil in both.view["pupils"] if pupil["is_absent"]] == ["Ada L"]
    assert (both.view["name"], both.results(1)) == ("8B", [[1, 0], [0, 1], None])
    assert {one["title"] for one in ok(both.get("/homework"))["homeworks"]} == {"One", "Two"}


def test_an_old_file_undoes_no_correction_and_no_removal_even_from_a_fast_clock(clock):
    clock.shift = 400 * DAY_NS
    device = Device(*FOUR, "Ed")
    key = set_homework(device, STEP)
    device.start_round()
    device.tap(1, 1, [1, 0])
    device.tap(1, 2, [1, 0])
    old, clock.shift = device.saved(), 0
    device.tap(1, 1, [0, 1])
    device.tap(1, 2, None)
    device.remove(device.meetings(1)[2][0])
    ok(device.delete(f"/homework/{key}"))
    before = all_of(device)
    ok(device.restore(old))
    assert all_of(device) == before


@pytest.mark.parametrize(("days_later", "rounds"), [(0, 1), (7, 2)])
def test_the_same_pairings_are_one_round_on_one_day_and_two_on_different_days(clock, days_later, rounds):
    laptop, tablet = two_devices(Device(*FOUR))
    met = laptop.start_round()
    laptop.tap(1, 1, [1, 0])
    clock.shift = days_later * DAY_NS
    assert tablet.start_round() == met
    tablet.tap(1, 2, [1, 0])
    both = exchange(laptop, tablet)
    assert (len(both.view["rounds"]), sum(both.points.values())) == (rounds, 2)


def test_different_rounds_with_one_number_are_both_kept_in_the_order_in_which_they_began():
    laptop, tablet = two_devices(Device(*FOUR))
    tablet.start_round("garden")
    laptop.start_round("symbols")
    laptop.tap(1, 1, [1, 0])
    both = exchange(laptop, tablet)
    assert [round["game"] for round in both.view["rounds"]] == ["garden", "symbols"]
    assert [both.results(1), both.results(2)] == [[None, None], [[1, 0], None]]


def test_a_result_outlasts_the_other_devices_pairing_again():
    laptop = Device(*FOUR)
    met = laptop.start_round()
    laptop, tablet = two_devices(laptop)
    laptop.tap(1, 1, [0, 1])
    tablet.edit(met[0][0], is_absent=True)
    ok(tablet.post("/late"))
    both = exchange(laptop, tablet)
    assert (both.meetings(1), both.results(1)) == (met, [[0, 1], None])


def test_two_pupils_who_were_given_one_name_can_be_told_apart():
    laptop, tablet = two_devices(Device(*FOUR))
    laptop.edit("Ada", name="Sam")
    tablet.edit("Ben", name="sam")
    assert {name.lower() for name in exchange(laptop, tablet).names} == {"cy", "di", "sam", "sam 2"}


@pytest.mark.parametrize("is_in_order", [True, False])
def test_hand_ins_read_on_different_devices_are_joined_with_their_first_tries(is_in_order):
    laptop = Device(*FOUR)
    key = set_homework(laptop, PUZZLE, STEP)
    laptop, tablet = two_devices(laptop)
    at_school, at_home = (AtHome(link_of(laptop, key), "Ada", began) for began in (100, 200))
    at_school.move(1, "d1")
    at_home.move(1, "b4")
    for device, ada in zip((laptop, tablet), (at_school, at_home)[:: 1 if is_in_order else -1], strict=True):
        read(device, ada.hand_in())
    work = ok(exchange(laptop, tablet).get(f"/homework/{key}"))["pupils"][0]["work"][0]
    assert (work["solved_at"], [wrong["move"] for wrong in work["wrong"]]) == (2, ["d1"])


def handed_in(device, moves):
    """The hand-ins of a new homework, in which each pupil has made one move."""
    link = link_of(device, set_homework(device, PUZZLE))
    pupils = [AtHome(link, name) for name in moves]
    for pupil in pupils:
        pupil.move(1, moves[pupil.name])
    return [pupil.hand_in() for pupil in pupils]


def best_moves(device):
    return {one["name"]: (one["best"], one["moves"]) for one in ok(device.get("/report"))["pupils"] if one["moves"]}


def test_many_hand_ins_take_one_write_and_so_does_their_report():
    device = Device(*FOUR)
    text = " ".join(handed_in(device, {"Ada": "b4", "Ben": "d1", "Cy": "b4"}))
    version = device.database.classes[device.class_id]["version"]
    assert [one["outcome"] for one in read(device, text)] == ["taken"] * 3
    assert best_moves(device) == best_moves(device) == {"Ada": (1, 1), "Ben": (0, 1), "Cy": (1, 1)}
    assert device.database.classes[device.class_id]["version"] == version + 2


@pytest.mark.parametrize("has_game", [False, True])
def test_hand_ins_and_a_report_that_lose_a_race_with_another_tab_lose_nothing(has_game):
    device = Device(*FOUR)
    round = ok(device.post("/rounds", game="meadow", options={"size": 4}, pair=False), 201)
    ada, ben, cy, di = handed_in(device, {"Ada": "b4", "Ben": "d1", "Cy": "b4", "Di": "b4"})
    game, _ = handed_in_game(device, round, [pupil["name"] for pupil in round["boards"][0]["pupils"]])
    pasted = [ada, game, ben] if has_game else [ada, ben]
    device.database.meanwhile = lambda: read(device, cy)
    assert [one["outcome"] for one in read(device, " ".join(pasted))] == ["taken"] * len(pasted)
    device.database.meanwhile = lambda: read(device, di)
    assert {"Ada", "Ben", "Cy"} <= best_moves(device).keys()
    assert best_moves(device).keys() == set(FOUR)


@pytest.mark.parametrize("is_read_again", [False, True])
def test_an_older_file_does_not_bring_back_cleared_answers_or_names(is_read_again):
    laptop = Device(*FOUR)
    key = set_homework(laptop, PUZZLE, STEP)
    stranger, ada = (AtHome(link_of(laptop, key), name) for name in ("Zed", "Ada"))
    stranger.move(1, "d1")
    ada.move(1, "b4")
    [unsure] = read(laptop, from_stranger := stranger.hand_in())
    read(laptop, from_stranger, {unsure["id"]: (id := unsure["choices"][0]["id"])})
    laptop, tablet = two_devices(laptop)
    ok(laptop.delete(f"/hand-ins/{key}/{id}"))
    if is_read_again:
        read(laptop, ada.hand_in())
    work = ok(exchange(laptop, tablet).get(f"/homework/{key}"))["pupils"][0]["work"][0]
    assert (work["solved_at"], work["wrong"]) == (1 if is_read_again else None, [])
    assert read(tablet, from_stranger) == [unsure]


def test_a_game_read_on_both_devices_counts_once_and_loses_the_name_of_a_removed_pupil():
    laptop = Device("Ada", "Zebedee")
    round = ok(laptop.post("/rounds", game="meadow", options={"size": 4}, pair=False), 201)
    laptop, tablet = two_devices(laptop)
    handed, _ = handed_in_game(laptop, round, ["Ada", "Zebedee"])
    for device in (laptop, tablet):
        read(device, handed)
        alone = [ok(device.get("/report")) for _ in range(2)][-1]
    both = exchange(laptop, tablet)
    assert (ok(both.get("/report")), sum(both.points.values())) == (alone, 1)
    laptop.remove("Zebedee")
    exchange(laptop, tablet)
    assert "Zebedee" not in str([laptop.saved(), tablet.saved()])


def test_a_class_from_a_saved_file_of_format_2_opens_whole():
    """Add to the samples; never change them."""
    device = Device(file=json.loads(RELEASED.read_bytes()))
    assert device.points == {"Ada": 1, "Ben": 0, "Cy": 1}
    view, _, [grid] = all_of(device)
    assert [pupil["is_absent"] for pupil in view["pupils"]] == [False, False, True]
    assert [pupil["work"][0]["solved_at"] for pupil in grid["pupils"]] == [1, None, None]


def test_a_file_brings_back_a_class_that_was_deleted_or_is_damaged():
    device = Device(*FOUR)
    set_homework(device, STEP)
    file, before = device.saved(), all_of(device)
    ok(device.delete())
    assert (device.get().status_code, device.database.entries) == (404, {})
    ok(device.restore(file))
    device.database.classes[device.class_id]["row"]["pupils"] = "[{"
    assert device.get().json()["is_damaged"]
    ok(device.restore(file))
    assert all_of(device) == before


@pytest.mark.parametrize("damage", [{"row": None}, {"rounds": ["r"]}, {"times": {"name": "now"}}, {"entries": [{}]}])
def test_a_damaged_copy_is_refused_and_harms_nothing(damage):
    device, empty = Device(*FOUR), Device()
    file, before = device.saved(), all_of(device)
    file["class"] |= damage
    assert "damaged" in ok(device.restore(file), 409)["detail"]
    assert all_of(device) == before
    empty.class_id = device.class_id
    ok(empty.restore(file), 409)
    assert device.class_id not in empty.database.classes


def meddle(device, dice, fresh_names):
    """Make one change at random, of any kind that a teacher can."""
    view = device.view
    name, number = dice.choice(view["pupils"])["name"], dice.randint(0, len(view["rounds"]))
    match dice.choice(["add", "rename", "absent", "absent", "remove", "round", "late", "tap", "tap", "tap"]):
        case "add":
            device.add(f"New {dice.randrange(4)}")
        case "rename":
            device.edit(name, name=next(fresh_names))
        case "absent":
            device.edit(name, is_absent=dice.random() < 0.7)
        case "remove" if len(view["pupils"]) > 4:
            device.remove(name)
        case "round":
            device.post("/rounds", game=dice.choice(["meadow", "garden"]))
        case "late":
            device.post("/late")
        case "tap" if number and device.boards(number):
            board = dice.choice(device.boards(number))
            points = dice.choice([[1, 0], [0, 1], None])
            device.tap(number, board["board"], points and points[: len(board["pupils"])])


@pytest.mark.parametrize("seed", [*range(10), 42, 81, 176])
def test_two_devices_agree_after_any_changes_and_nobody_waits_for_two_partners(seed, monkeypatch):
    monkeypatch.setattr(secrets, "token_bytes", random.Random(seed).randbytes)  # The class's id decides its pairings.
    dice, fresh_names = random.Random(seed), (f"Renamed {number}" for number in count())
    laptop = Device(*FOUR, "Ed", "Flo", "Gus")
    laptop.start_round()
    devices = two_devices(laptop)
    for _ in range(3):
        for _ in range(10):
            meddle(dice.choice(devices), dice, fresh_names)
        for boards in all_of(exchange(*devices))[1]:
            seated = [pupil["pupil"] for board in boards for pupil in board["pupils"]]
            unfinished = [one["pupil"] for board in boards if board["state"] != "finished" for one in board["pupils"]]
            assert all(seated.count(pupil) == 1 for pupil in unfinished)
            assert len({board["board"] for board in boards}) == len(boards)


def test_the_sites_part_of_networkx_pairs_as_the_whole_library_does(tmp_path):
    small_networkx.copy_into(tmp_path)
    pupils = [f"p{number}" for number in range(31)]
    script = f"""
import json, networkx
from dandelions.classes.pairing import pairings
print(json.dumps([hasattr(networkx, "DiGraph"), pairings({pupils}, [], "seed")]))
"""
    is_whole, met = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert (is_whole, list(map(tuple, met))) == (False, pairing.pairings(pupils, [], "seed"))
