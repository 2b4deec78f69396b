"""`loads_all`: records that follow one another, as `cat` and people join them."""

import json
from random import Random

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.records.lines import LONGEST_RECORD
from dandelions.core.records.several import entries_in
from tests.playing import finished
from tests.vectors import vectors

ONE, TWO = "Game: meadow\n1. c3 N\n", "Game: meadow\nSize: 4\nb2\n"
EMPTY, SIZED = "Game: meadow\n", "Game: meadow\nSize: 4\n"
NAMES_FIRST = "Names: Ada, Bo\nRules: flyover\nGame: meadow\nc3\n"
WRITTEN, WRITTEN_EMPTY = dandelions.loads(NAMES_FIRST).record(), dandelions.loads(SIZED + "Names: Cy, Di").record()


def records(matches):
    return [match.record() for match in matches]


def each(texts):
    return records(map(dandelions.loads, texts))


@pytest.mark.parametrize("joint", ["", "\n", "\r\n\r\n", "# next\n", "\n=====\n\n", "---\n", "\ufeff", "\nGame 2\n"])
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-8-sig", "utf-16"])
def test_saved_games_come_back_whatever_joins_them(joint, encoding):
    saved = [WRITTEN_EMPTY, *(finished(game, 1).record() for game in catalog.GAMES), WRITTEN_EMPTY, WRITTEN_EMPTY]
    for text in (joint.join(saved), joint.join(saved).replace("\n", "\r\n")):
        assert records(dandelions.loads_all(text.encode(encoding) if encoding else text)) == saved


@pytest.mark.parametrize(
    "files",
    [
        [ONE, TWO, ONE],
        [ONE.strip(), TWO.strip(), EMPTY.strip(), "Game: garden", "Game: symbols"],
        [
            "Game: meadow\nc3\nN",
            "game: garden\nroll=11223344556",
            "Game: symbols\nroll=DDHSM keep=D",
            "Date: 1\n" + ONE,
        ],
        [ONE.strip(), NAMES_FIRST],
        [WRITTEN.strip(), WRITTEN_EMPTY.strip(), WRITTEN],
        [ONE + "# the end", WRITTEN],
        [ONE + "# the end", WRITTEN_EMPTY.replace("Cy", "陽菜、湊")],
        [ONE + "# the end", "\ufeff" + NAMES_FIRST],
        [ONE.strip(), "\ufeffRematch\n" + TWO],
        [ONE, "Friday club\n" + TWO, "金曜クラブ\n" + ONE, "\nRematch\n" + NAMES_FIRST],
        [SIZED + "\n", NAMES_FIRST],
        [SIZED, "\ufeff" + NAMES_FIRST],
        [SIZED, "# next\n" + ONE],
        [SIZED, "Game: garden\n"],
        [SIZED, TWO],
        [dandelions.new("meadow", size=4).record(), ONE],
        ["Game: garden\n", "Size: 4\n" + EMPTY],
        [ONE, "\nTitle: Cup\n\n" + TWO],
        [ONE + "# Game: garden\n", "Title: My Game: garden\n" + TWO],
        [f"Look!\n```\n{ONE}```\n", f"And c3 again\n```text\n{NAMES_FIRST}```\nBye"],
        ["> Game: meadow\n> c3\n>\n", "> Names: Ada\n> Game: garden\n"],
    ],
)
def test_files_that_were_joined_are_told_apart(files):
    assert records(dandelions.loads_all("".join(files))) == each(files)


def test_one_code_fence_may_hold_several_games():
    assert records(dandelions.loads_all(f"Hi!\n```\n{ONE}{TWO}\n{ONE}```\nBye")) == each([ONE, TWO, ONE])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SIZED + ONE, 2, "game above or to the game below"),
        (EMPTY + NAMES_FIRST, 2, "game above or to the game below"),
        (EMPTY + "\nSize: 4\n\n" + ONE, 3, "game above or to the game below"),
        (ONE + "Rules: flyover\n\n" + ONE, 3, "game above or to the game below"),
        (ONE + "Position: ----/----/----/----\nN,NE,E,SE,S,SW,W,NW\n" + EMPTY, 3, "game above or to the game below"),
        (EMPTY + "# the end" + ONE, 2, "line break"),
        (ONE + "# the end" + NAMES_FIRST, 3, "line break"),
        (EMPTY + "Names: Ada, Bo" + ONE, 2, "line break"),
        (WRITTEN_EMPTY.strip() + ONE, 6, "line break"),
        (ONE + "b22\n" + TWO, 3, "b22"),
        (ONE + "b2\nnort\n" + TWO, 4, "nort"),
        (ONE + "\nbb2 SE\n\n" + TWO, 4, "bb2"),
        ("Game: symbols\nroll=DDHSM\nscore D\n" + TWO, 3, "score"),
        (ONE + "\n" + TWO + "S a1 S\n", 7, "S"),
        (ONE + SIZED + "Size: 5\n", 5, "on line 4"),
        (ONE + "Game: chess\n" + TWO, 3, "the game must be"),
        (ONE + "Format: 2\n" + TWO, 3, "newer"),
        ((ONE + TWO).encode() + b"# caf\xe9\n", 6, "not UTF-8"),
        (ONE + EMPTY + "#\n" * LONGEST_RECORD, 3, "larger than"),
        ("hello", 1, 'no "Game:" header'),
        (None, 1, "text or bytes"),
        ('\n{"record": "Game: meadow\\nz9"}', 2, 'line 2 of its "record"'),
        ('{"goal": 1}', 1, 'no "record"'),
        (json.dumps([{"record": ONE}]), 1, "a line of its own"),
        (json.dumps({"record": ONE}, indent=2), 1, "a line of its own"),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_what_is_unclear_or_wrong_is_refused_at_its_line_in_the_whole_text(text, line, cause):
    with pytest.raises(dandelions.RecordError) as refused:
        dandelions.loads_all(text)
    assert (refused.value.line, cause in refused.value.reason) == (line, True), refused.value


@pytest.mark.parametrize("text", ["", b"", "\ufeff\n\n# nothing yet\n"])
def test_a_text_without_games_has_none(text):
    assert dandelions.loads_all(text) == []


def test_only_each_game_has_a_size_limit():
    assert len(dandelions.loads_all((ONE + "#" * 100_000 + "\n") * 5)) == 5


def test_lines_of_json_may_come_among_records():
    line = json.dumps({"file": "x", "record": TWO}) + "\n"
    assert records(dandelions.loads_all(line + ONE + line + line)) == each([TWO, ONE, TWO, TWO])


def test_a_saved_title_may_end_like_a_header():
    match = dandelions.loads(ONE)
    match.title = "EndGame: meadow"
    assert records(dandelions.loads_all(match.record() * 2)) == [match.record()] * 2


def samples():
    cases = [*vectors("typed-records"), *vectors("pasted-records"), *vectors("replays")[::10]]
    return [case["record"] for case in cases if "line" not in case]


def test_a_single_record_reads_as_it_does_with_loads():
    for text in samples():
        assert records(dandelions.loads_all(text)) == each([text])
    for case in vectors("bad-records"):
        if case["record"].strip():
            with pytest.raises(dandelions.RecordError) as refused:
                dandelions.loads_all(case["record"])
            assert refused.value.line == case["line"]


@pytest.mark.parametrize("joint", ["", "\n", "\n\n"])
def test_any_two_files_give_their_own_games_or_an_error(joint):
    chance, texts, refusals = Random(1), [*samples(), EMPTY, SIZED, NAMES_FIRST, WRITTEN_EMPTY], 0
    for _ in range(300):
        files = chance.choices(texts, k=2)
        try:
            found = dandelions.loads_all(joint.join(files))
        except dandelions.RecordError:
            refusals += 1
        else:
            assert records(found) == each(files), files
    assert refusals <= (0 if joint == "\n\n" else 15)


def test_a_stream_gives_each_game_before_it_ends_and_however_it_is_cut():
    data = (ONE + "Game: meadow\n# caf\xe9\nz9\n" + TWO).replace("\n", "\r\n").encode("latin-1")
    unread = iter(data)
    entries = entries_in((bytes([byte]) for byte in unread), catalog.GAMES)
    assert next(entries).found.history == ["c3", "N"]
    assert unread.__length_hint__() > len(TWO)
    bad, last = entries
    assert (bad.number, bad.found.line, last.number, last.line, last.found.history) == (2, 4, 3, 6, ["b2"])


@pytest.mark.parametrize("text", [ONE + TWO, EMPTY + EMPTY, WRITTEN_EMPTY * 2, ONE.strip() + TWO])
def test_loads_points_programmers_to_loads_all(text):
    with pytest.raises(dandelions.RecordError, match=r"second game.*loads_all") as refused:
        dandelions.loads(text)
    assert "loads_all" not in str(refused.value.message), "the app shows the message to players"
