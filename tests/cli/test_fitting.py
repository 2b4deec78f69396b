"""Text and boards in a narrow window."""

import pytest
from rich.cells import cell_len

from dandelions.cli.columns import columns
from dandelions.cli.fitting import wrapped
from tests.terminal import run


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("one two three", 7, ["one two", "three"]),
        ("  one\n\ntwo", 7, ["  one", "", "two"]),
        ("a abcdefgh b", 5, ["a", "abcde", "fgh b"]),
        ("de 28,7 % a", 8, ["de", "28,7 % a"]),
        ("うえます。つぎ", 8, ["うえま", "す。つぎ"]),
        ("あなたはc3に", 9, ["あなたは", "c3に"]),
        ("もう「ヒント」", 6, ["もう", "「ヒン", "ト」"]),
    ],
)
def test_lines_break_only_where_a_reader_expects(text, width, lines):
    assert wrapped(text, width) == lines


@pytest.mark.parametrize("language", ["en", "es", "ja"])
@pytest.mark.parametrize("game", ["meadow", "together", "rivals"])
def test_a_meadow_fits_40_columns_and_loses_nothing(game, language):
    def screen(width):
        terminal = {"TTY_COMPATIBLE": "1", "TERM": "dumb", "COLUMNS": width, "LINES": "24"}
        done = run("replay", "-", typed=f"Game: {game}\nc3", language=language, **terminal)
        assert (done.status, done.err) == (0, "")
        return done.out

    narrow = screen("40")
    assert max(map(cell_len, narrow.splitlines())) <= 40
    assert sorted("".join(narrow.split())) == sorted("".join(screen("80").split()))


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_a_garden_is_never_parted_from_its_labels(language):
    def board(width):
        terminal = {"TTY_COMPATIBLE": "1", "TERM": "dumb", "COLUMNS": width, "LINES": "24"}
        record = "Game: garden\nroll=11223344556 roll=11223344556 4"
        return run("replay", "-", typed=record, language=language, **terminal).out.splitlines()[:8]

    assert board("70") == board("40") == board("80")


@pytest.mark.parametrize(
    ("width", "words"),
    [
        ("40", [["Player", "Start", "Luck"], ["Ada", "48.9%", "-44.4%"]]),
        ("20", [["Ada"], ["Start", "48.9%"], ["Luck", "-44.4%"]]),
    ],
)
def test_a_table_becomes_a_list_before_it_splits_a_number(width, words, monkeypatch, capsys):
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "dumb", "COLUMNS": width, "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    columns(["Player", "Start", "Luck"], [["Ada", "48.9%", "-44.4%"]])
    assert [line.split() for line in capsys.readouterr().out.splitlines()] == words
