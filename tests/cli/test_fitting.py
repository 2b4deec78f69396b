"""Text and boards in a narrow window."""

import pytest
from rich.cells import cell_len

from dandelions.cli.fitting import wrapped
from tests.terminal import run


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("one two three", 7, ["one two", "three"]),
        ("  one\n\ntwo", 7, ["  one", "", "two"]),
        ("a abcdefgh b", 5, ["a", "abcde", "fgh b"]),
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
    def screen(columns):
        terminal = {"TTY_COMPATIBLE": "1", "TERM": "dumb", "COLUMNS": columns, "LINES": "24"}
        done = run("replay", "-", typed=f"Game: {game}\nc3", language=language, **terminal)
        assert (done.status, done.err) == (0, "")
        return done.out

    narrow = screen("40")
    assert max(map(cell_len, narrow.splitlines())) <= 40
    assert sorted("".join(narrow.split())) == sorted("".join(screen("80").split()))
