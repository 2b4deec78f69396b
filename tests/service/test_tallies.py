"""A report reads only what has changed, and is the same as one that reads everything."""

import pytest

from dandelions.language import msg
from dandelions.service import context
from dandelions.service.classes import discussion, entries, reviews, tallies
from dandelions.service.classes.entries import TALLY
from dandelions.service.context import Context
from dandelions.tables.refusals import Unavailable
from tests.classes.school import PUZZLE, STEP, answer, new_class, play_game, set_homework
from tests.server.players import ok, refused
from tests.service.memory import InstantServer


@pytest.fixture
def busy_class(host):
    """A teacher, two pupils who have a reviewed game and have begun their homework, and that homework's id."""
    teacher, ada, bo = new_class(host, "Ada", "Bo")
    teacher.start_round("meadow", {"size": 4}, pair=False)
    play_game(ada, bo)
    ok(teacher.get("/report"))
    key = set_homework(teacher, PUZZLE, STEP)
    ok(answer(ada, key, 1, 0, "d1"))
    ok(answer(bo, key, 1, 0, "b4"))
    return teacher, ada, bo, key


def calls(monkeypatch, module, name):
    """A list that gets the first argument of each call to a function."""
    made, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda first, *rest: made.append(first) or function(first, *rest))
    return made


def change_tallies(host, how):
    for name, entry in host.classes.stored.items():
        if entry.kind == TALLY:
            host.classes.stored[name] = entry._replace(data=how(entry.data))


def test_a_report_reads_no_answer_and_no_review(busy_class, monkeypatch):
    teacher, ada, _, key = busy_class
    answers, read = calls(monkeypatch, entries, "works_in"), calls(monkeypatch, entries, "review_in")
    ok(answer(ada, key, 2, 0, "N"))
    assert ({entry.pupil for entry in answers}, read) == ({ada.id}, [])
    answers.clear()
    assert ok(teacher.get("/report"))["class"]["moves"] > ok(ada.get("/pupil/report"))["moves"] > 0
    assert answers == read == []


@pytest.mark.parametrize("how", [lambda data: "", lambda data: data[:-5], lambda data: data.replace(",[1,", ",[7,")])
def test_a_tally_that_is_missing_or_damaged_is_made_again(host, busy_class, how):
    teacher, ada, *_ = busy_class
    whole = ok(teacher.get("/report")), ok(ada.get("/pupil/report"))
    stored = dict(host.classes.stored)
    change_tallies(host, how)
    assert host.classes.stored != stored
    assert (ok(teacher.get("/report")), ok(ada.get("/pupil/report"))) == whole


def test_a_tally_whose_column_holds_bytes_counts_as_missing():
    assert tallies.tally_in(tallies.tally_entry("Ada", {}, 1)._replace(data=b"\xff")) == {}


def test_a_report_is_right_although_the_server_died_before_it_updated_a_tally(busy_class, monkeypatch):
    async def never(*_):
        pass

    teacher, ada, _, key = busy_class
    before = ok(teacher.get("/report"))["class"]["moves"]
    monkeypatch.setattr(InstantServer, "in_background", never)
    ok(answer(ada, key, 2, 0, "N"))
    assert ok(teacher.get("/report"))["class"]["moves"] == before + 1


def test_a_report_stops_when_its_reader_leaves(host, busy_class, monkeypatch):
    async def gone(_):
        raise Unavailable(msg("Nobody is waiting for this answer any more."))

    change_tallies(host, lambda data: "")
    monkeypatch.setattr(Context, "give_way", gone)
    read = calls(monkeypatch, entries, "review_in")
    refused(busy_class[0].get("/report"), 503)
    assert read == []


def test_a_discussion_is_searched_once(busy_class, monkeypatch):
    teacher = busy_class[0]
    context._answer.cache_clear()
    searches = calls(monkeypatch, discussion, "searched")
    first = ok(teacher.get("/discussion"))
    assert len(searches) >= len(first["positions"]) == 3
    searches.clear()
    assert (ok(teacher.get("/discussion")), searches) == (first, [])


def test_a_long_backlog_is_counted_without_loading_it_and_is_then_read(host, monkeypatch):
    monkeypatch.setattr(reviews, "_GAMES_AT_ONCE", 2)
    teacher, ada, _ = new_class(host, "Ada", "Bo")
    for _ in range(5):
        teacher.start_round("meadow", {"size": 4}, pair=False)
        ada.resign()
    teacher.start_round()
    assert [ok(teacher.get("/report"))["unread"] for _ in range(2)] == [5, 0]


def test_a_host_without_a_background_reads_one_game_for_each_request(host, monkeypatch):
    monkeypatch.setattr(InstantServer, "in_background", Context.in_background)
    teacher, ada, _ = new_class(host, "Ada", "Bo")
    for _ in range(3):
        teacher.start_round("meadow", {"size": 4}, pair=False)
        ada.resign()
    assert [ok(teacher.get("/report"))["unread"] for _ in range(4)] == [3, 2, 1, 0]


def test_a_homework_that_is_deleted_while_a_tally_is_made_leaves_no_trace(host, busy_class, monkeypatch):
    _, ada, _, key = busy_class
    put = host.classes.put

    async def put_after_the_deletion(id, entry):
        if entry.kind == TALLY:
            for kind in (entries.ANSWERS, entries.HOMEWORK):
                await host.classes.drop(id, kind, key)
        return await put(id, entry)

    monkeypatch.setattr(host.classes, "put", put_after_the_deletion)
    ok(answer(ada, key, 2, 0, "N"))
    [tally] = [entry for entry in host.classes.stored.values() if (entry.kind, entry.pupil) == (TALLY, ada.id)]
    assert key not in tally.data
