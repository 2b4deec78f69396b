"""A damaged row costs a class that row alone, and never stops the teacher from deleting names."""

import json

import pytest

from dandelions.service.classes.entries import ANSWERS, HOMEWORK, REVIEW
from tests.classes.school import PUZZLE, STEP, Member, Teacher, answer, new_class, play_game, set_homework
from tests.server.players import ok, refused
from tests.service.memory import done

BROKEN = [lambda text: text[:-9], lambda text: "[]", lambda text: "null", lambda text: "{}"]


def swapped(old, new):
    return lambda text: text.replace(old, new)


def damage(host, kind, how):
    """Damage the oldest entry of a kind."""
    name, entry = next(found for found in host.classes.stored.items() if found[1].kind == kind)
    assert how(entry.data) != entry.data
    host.classes.stored[name] = entry._replace(data=how(entry.data))


def assert_lists_and_reports_open(teacher, pupil):
    for path in ("", "/homework", "/report", "/discussion"):
        ok(teacher.get(path))
    for path in ("/pupil", "/pupil/homework", "/pupil/report"):
        ok(pupil.get(path))


@pytest.mark.parametrize(
    "how",
    [
        *BROKEN,
        swapped("Game: meadow", "Game: chess"),
        swapped("trail:", "riddle:"),
        swapped("E,W", "E,Q"),
        swapped("meadow-blow", "nowhere"),
    ],
)
def test_a_damaged_homework_is_set_apart_and_can_be_set_again_or_deleted(host, how):
    teacher, ada = new_class(host, "Ada")
    key, other = set_homework(teacher, PUZZLE, STEP), set_homework(teacher, STEP, title="Week 2")
    ok(answer(ada, key, 1, 0, "b4"))
    damage(host, HOMEWORK, how)
    assert_lists_and_reports_open(teacher, ada)
    listed = ok(teacher.get("/homework"))
    assert ([one["homework"] for one in listed["homeworks"]], listed["damaged"]) == ([other], [key])
    assert "damaged" in refused(teacher.get(f"/homework/{key}"), 503)

    assert set_homework(teacher, PUZZLE, STEP) == key
    assert ok(teacher.get(f"/homework/{key}"))["pupils"][0]["work"][0]["solved_at"] == 1
    damage(host, HOMEWORK, how)
    ok(teacher.delete(f"/homework/{key}"))
    assert ok(teacher.get("/homework"))["damaged"] == []


@pytest.mark.parametrize(
    "how", [*BROKEN, swapped('"d1"', '"z9"'), swapped("wrong", "odd"), swapped("meadow-sure-square", "unknown")]
)
def test_damaged_answers_are_marked_and_their_pupil_starts_again(host, how):
    teacher, ada, bo = new_class(host, "Ada", "Bo")
    key = set_homework(teacher, PUZZLE)
    for pupil in (ada, bo):
        ok(answer(pupil, key, 1, 0, "d1"))
    damage(host, ANSWERS, how)
    assert_lists_and_reports_open(teacher, ada)

    def results():
        return [(one["is_damaged"], one["work"][0]["answers"]) for one in ok(teacher.get(f"/homework/{key}"))["pupils"]]

    assert results() == [(True, 0), (False, 1)]
    ok(answer(ada, key, 1, 0, "b4"))
    assert results() == [(False, 1), (False, 1)]


def reviewed_class(host):
    teacher, *pupils = new_class(host, "Ada", "Bo")
    teacher.start_round("meadow", {"size": 4}, pair=False)
    play_game(*pupils)
    ok(teacher.get("/report"))
    return teacher, pupils[0]


@pytest.mark.parametrize("how", [*BROKEN, swapped('"loss": ', '"loss": null, "was": ')])
def test_a_damaged_review_is_made_again(host, how):
    teacher, _ = reviewed_class(host)
    whole = ok(teacher.get("/report"))
    damage(host, REVIEW, how)
    assert ok(teacher.get("/report"))["unread"] == 1
    assert ok(teacher.get("/report")) == whole


@pytest.mark.parametrize(
    "how",
    [
        *BROKEN,
        swapped("meadow\\n", "chess\\n"),
        swapped('"move": "', '"move": "z'),
        swapped('"events": ', '"events": 9'),
    ],
)
def test_a_review_that_is_damaged_after_it_was_tallied_is_made_again_for_a_discussion(host, monkeypatch, how):
    teacher, pupil = reviewed_class(host)
    whole, stamps = ok(teacher.get("/discussion")), done(host.classes.stamps(teacher.class_id))
    damage(host, REVIEW, how)

    async def as_before(*_):
        """A database's stamps do not change when a row is damaged."""
        return stamps

    with monkeypatch.context() as patch:
        patch.setattr(host.classes, "stamps", as_before)
        assert ok(teacher.get("/discussion"))["unread"] == 1
    assert_lists_and_reports_open(teacher, pupil)
    assert ok(teacher.get("/discussion")) == whole


@pytest.mark.parametrize(
    ("column", "how"),
    [
        *(("details", how) for how in BROKEN),
        ("details", swapped('"meadow"', '"chess"')),
        ("details", swapped('"played": null', '"played": [1]')),
        ("pupils", BROKEN[0]),
        ("pupils", swapped('"Ada"', "5")),
    ],
)
def test_a_damaged_class_says_so_and_only_its_teacher_can_delete_it(host, column, how):
    teacher, ada, _ = new_class(host, "Ada", "Bo")
    teacher.start_round()
    ok(answer(ada, set_homework(teacher, STEP), 1, 0, "N"))
    row = host.classes.rows[teacher.class_id]
    row[column] = how(row[column])
    assert ok(teacher.get(), 503)["is_damaged"]
    for other in (ada, Member(host, teacher.class_id, "another token")):
        assert "damaged" in refused(other.delete(), 503)
    ok(teacher.delete())
    assert (host.classes.rows, host.classes.stored, host.tables.rows) == ({}, {}, {})


@pytest.mark.parametrize("column", ["details", "record"])
@pytest.mark.parametrize("which", ["game", "rematch"])
def test_a_removed_pupil_s_name_does_not_stay_in_a_damaged_table(host, which, column):
    teacher = Teacher(host, "Quintessa", "Xiomara", "Cy", "Di")
    (gone, kept), (other, _) = map(teacher.seated, teacher.start_round("symbols")["boards"])
    gone.resign()
    tables = {"game": kept.player.id, "rematch": kept.player.rematch().id, "other": other.player.id}
    for id in (tables[which], tables["other"]):
        host.tables.rows[id][column] = "{" if column == "details" else host.tables.rows[id][column] + " z9"
    ok(teacher.delete(f"/pupils/{gone.id}"))
    assert not any(json.dumps(gone.name) in row["details"] for row in host.tables.rows.values())
    assert not any(f": {gone.name}" in row["record"] for row in host.tables.rows.values())
    assert set(host.tables.rows) == set(tables.values()) - {tables[which]}
