"""`dandelions classes`, run on the database of a server that is running."""

import json

import pytest
import sqlalchemy as sql

from dandelions.server.logs import label
from dandelions.server.storage.database import opened
from dandelions.server.storage.schema import CLASSES
from tests.classes.school import PUZZLE, Member, Teacher, set_homework
from tests.server.players import HTTP, ok, refused
from tests.terminal import run


@pytest.fixture
def classes(server, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    return lambda *flags: run("classes", "--database", server.database, *flags)


def store(server, teacher, **values):
    with opened(server.database) as engine, engine.begin() as connection:
        update = sql.update(CLASSES).where(CLASSES.c.id == teacher.class_id)
        connection.execute(update.values(version=CLASSES.c.version + 1, **values))


def row_of(listed, teacher):
    return next((line.split() for line in listed.splitlines() if teacher.code in line), None)


def test_the_list_shows_each_class_and_names_cannot_steer_the_terminal(server, classes):
    plain, hostile, damaged = Teacher(server, "Ada", "Bo"), Teacher(server), Teacher(server)
    plain.start_round()
    store(server, hostile, details=json.dumps({"name": "\x1b[2J[red]\u202eA\nB", "is_open": True, "rounds": []}))
    store(server, damaged, details="{")
    status, out, _ = classes()
    assert status == 0
    first, code, _day, *rest = row_of(out, plain)
    assert (first, code, rest) == (label(plain.class_id), plain.code, ["7B", "2", "1"])
    assert row_of(out, hostile)[3:5] == ["\ufffd[2J[red]\ufffdA", "B"]
    assert row_of(out, damaged)[3:] == ["(damaged)"]


def test_a_new_link_has_the_port_that_the_server_really_has(server, classes):
    status, out, _ = classes("--new-link", Teacher(server).code, "--data-dir", server.data_dir)
    assert (status, out.partition("#")[0]) == (0, f"{server.url}/class")


def test_a_new_link_replaces_the_old_token_in_the_class_and_at_its_tables(server, classes):
    teacher, bystander = Teacher(server, "Ada", "Bo"), Teacher(server)
    teacher.start_round()
    pupil = next(iter(teacher.pupils.values()))
    table = pupil.place["table"]
    assert ok(teacher.at(table).you())["referee"]

    status, out, _ = classes("--new-link", teacher.code.lower(), "--public-url", "https://games.example.org")
    page, _, fragment = out.strip().partition("#")
    assert (status, page) == (0, "https://games.example.org/class")
    heir = Member(server, *fragment.split("."))
    assert ok(heir.get())["code"] == teacher.code
    assert ok(heir.at(table).you())["referee"]
    refused(teacher.get(), 401)
    refused(teacher.at(table).you(), 401)
    assert pupil.resign()["over"]
    ok(bystander.get())


@pytest.mark.parametrize("damage", [{}, {"details": "{", "pupils": "?"}], ids=["whole", "damaged"])
def test_deleting_needs_a_yes_and_takes_that_class_alone(server, classes, damage):
    teacher, bystander = Teacher(server, "Ada", "Bo"), Teacher(server)
    teacher.start_round()
    set_homework(teacher, PUZZLE)
    table = next(iter(teacher.pupils.values())).player.url
    store(server, teacher, **damage)

    status, out, err = classes("--delete", label(teacher.class_id))
    assert (status, teacher.code in out, "--yes" in err) == (2, True, True)
    ok(HTTP.get(table))
    assert classes("--delete", label(teacher.class_id), "--yes").status == 0
    refused(teacher.get(), 404)
    refused(HTTP.get(table), 404)
    ok(bystander.get())
    status, _, err = classes("--delete", label(teacher.class_id), "--yes")
    assert (status, "no class has" in err) == (2, True)


@pytest.mark.parametrize(
    ("flags", "cause"), [([], "there is no database"), (["--delete", "a", "--new-link", "a"], "not both")]
)
def test_bad_flags_are_named_and_make_no_database(tmp_path, flags, cause):
    status, _, err = run("classes", "--data-dir", tmp_path, *flags)
    assert (status, cause in err, list(tmp_path.iterdir())) == (2, True, [])
