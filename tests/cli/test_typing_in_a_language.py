"""Winds and commands in the player's language: how it is chosen, what is typed, and what lines up."""

import html
import json
import re
from pathlib import Path

import pytest
from polib import POEntry, POFile
from rich.cells import cell_len

import dandelions
from dandelions import catalog
from dandelions.cli import output, program
from dandelions.cli.playing.vocabulary import COMMANDS, SYNONYMS, folded
from dandelions.core import events
from dandelions.drawing.terminal import columns
from dandelions.games.field.words import DIRECTIONS, LETTERS
from dandelions.language import Viewer, languages, msg, msg_in, render
from tests.playing import finished
from tests.terminal import run

WINDS = {wind: letters.translated for wind, letters in LETTERS.items()}
FRIENDS = ("--seats", "me,me")
KANJI = ["北", "北東", "東", "南東", "南", "南西", "西", "北西"]
LONG_HELP = "ヒントです。もういちどきくと、どこにおけばよいかがわかり、さらにもういちどきくと、そのりゆうがわかります"
TINY = {
    "xs": {
        **dict(zip(WINDS.values(), ["N", "NE", "E", "SE", "S", "SO", "O", "NO"], strict=True)),
        DIRECTIONS["SW"]: "suroeste",
        COMMANDS["undo"]: "deshacer",
        COMMANDS["save"]: "guardar",
        COMMANDS["moves"]: "jugadas",
    },
    "xj": {
        **dict(zip(WINDS.values(), KANJI, strict=True)),
        COMMANDS["save"]: "保存",
        msg_in("heading of at most 10 columns", "Lands here"): "ここに着きます",
        msg("The gardens form a ring: after the 8 comes the 1."): LONG_HELP,
        msg_in("square", "flower"): "たんぽぽの花",
        msg("a nudge; ask again for the move, and again for why"): LONG_HELP,
    },
    "xx": {WINDS["S"]: "E", WINDS["W"]: "A1", WINDS["N"]: "North!", COMMANDS["undo"]: "help me"}
    | {COMMANDS["hint"]: "quit"},
}


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    for code, texts in TINY.items():
        catalogue = POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.extend(POEntry(msgctxt=text.context, msgid=text.id, msgstr=said) for text, said in texts.items())
        catalogue.save(str(tmp_path / f"{code}.po"))
    monkeypatch.setenv("DANDELIONS_CATALOGUES", str(tmp_path))
    languages.cache_clear()
    yield
    languages.cache_clear()


def play(language, *lines):
    done = run("play", "meadow", *FRIENDS, "--save=x.txt", "--language", language, typed="\n".join(lines))
    return done, dandelions.loads(Path("x.txt").read_text("utf-8")).history


def faults(language):
    """Each word of a language that could be taken for something else, or that does not fit."""
    meanings = {word: {name} for word, name in SYNONYMS.items()}
    with output.viewed_by(Viewer(language)):
        unfit = {word for word in map(output.shown, COMMANDS.values()) if not re.fullmatch(r"[^\s=]+", word)}
        unfit |= {word for word in map(output.shown, LETTERS.values()) if not 0 < cell_len(word) <= 4}
        names = [(name, [name, shown]) for name, shown in COMMANDS.items()]
        for meaning, words in names + [named for game in catalog.GAMES.values() for named in game.move_names.items()]:
            for word in map(folded, words):
                as_moves = {events.spelling(game, word) for game in catalog.GAMES.values()} - {None}
                meanings.setdefault(word, set()).update({meaning}, as_moves)
    return unfit | {word for word, meant in meanings.items() if len(meant) > 1}


def widest_board(language):
    widths = []
    for name, game in catalog.GAMES.items():
        most = {option.name: option.most for option in game.options if option.name in ("size", "players")}
        whole = finished(name, 1, **most)
        for match in (whole.copy(events=count) for count in range(0, len(whole.history) + 3, 3)):
            lines = game.drawing.text(match.state, match.labels, Viewer(language))
            widths += [cell_len("".join(span.text for span in line).rstrip()) for line in lines]
    return max(widths)


@pytest.mark.parametrize("language", languages())
def test_every_shipped_language_has_unambiguous_words_and_boards_that_fit(language):
    assert faults(language) == set()
    assert widest_board(language) <= 80


def test_boards_make_room_for_long_words(tiny):
    assert widest_board("xj") <= 78


def test_ambiguous_words_are_found(tiny):
    assert (faults("xs"), faults("xj"), faults("xx")) == (set(), set(), {"e", "a1", "North!", "help me", "quit"})


def test_the_flag_outranks_the_variable_and_an_unknown_language_is_refused(tiny):
    def west(*flags, variable):
        return run("replay", "-", *flags, typed="Game: meadow\nc3", language=variable).out.split()[-2]

    assert [west(variable=""), west(variable="XS_MX.UTF-8"), west("--language=xj", variable="zz")] == ["W", "O", "西"]
    for done in (run("replay", "-", language="zz"), run("print", "rules", "--language", "zz")):
        assert (done.status, done.out) == (2, "")
        assert 'must be en, xj, xs or xx, not "zz"' in done.err


@pytest.mark.parametrize("command", program.COMMANDS)
def test_every_command_takes_the_flag_and_keeps_its_help_in_english(command, pseudo):
    out = run(command, "--language", pseudo, "--help").out
    assert "--language CODE" in out
    assert "⟦" not in out


def test_the_flag_holds_for_a_refusal_of_an_earlier_flag_and_is_pointed_to_its_place(pseudo):
    assert "⟦" in run("play", "meadow", "--seed", "zz", "--language", pseudo).err
    assert "Try: dandelions play --language en meadow" in run("--language", "en", "play", "meadow").err


def test_winds_are_typed_in_the_language_or_in_english_and_recorded_in_english(tiny):
    lines = ["a1", "no", "a2", "sí", "O", "a3", "o", "Sur-Oeste", "deshacer", "undo", "a3", "jugadas", "sw", "a4", "s"]
    (_, out, err), history = play("xs", *lines)
    assert history == ["a1", "NW", "a2", "W", "a3", "SW", "a4", "S"]
    assert '"o" is not allowed: the Wind has already blown O; blow N, NE, E, SE, S or SO.' in err
    assert 'Cannot read "sí"' in err
    assert "N NE E SE S SO\n" in out
    assert not re.search(r"\b[NS]?W\b", out + err)
    assert err.endswith("dandelions play x.txt --language xs\n")


def test_a_japanese_keyboard_is_understood_and_leaves_file_names_alone(tiny):
    c3, ne, name = "\uff43\uff13", "\uff2e\uff25", "\uff41.txt"
    _, history = play("xj", c3, "北西", "a1", ne, f"保存\u3000{name}")
    assert history == ["c3", "NW", "a1", "NE"]
    assert Path(name).exists()


def test_a_japanese_keyboards_hyphens_and_commas_are_understood(tiny):
    _, history = play("en", "c3", "\uff4e\uff4f\uff52\uff54\uff48ー\uff45\uff41\uff53\uff54", "a1", "south\u2212west")
    assert history == ["c3", "NE", "a1", "SW"]
    run("play", "meadow", "--names", "陽菜、湊", "--save=y.txt", typed="c3")
    assert dandelions.loads(Path("y.txt").read_bytes()).names == ["陽菜", "湊"]


def test_a_line_that_is_too_long_is_refused_and_not_cut_to_a_move(tiny):
    (_, _, err), history = play("en", "c3" + " " * 5000 + "N", "a" + "\u0301\u0316" * 40_000, "b2")
    assert (err.count("at most 4,096 characters"), history) == (2, ["b2"])


def test_double_width_winds_line_up_and_long_help_wraps(tiny):
    out = play("xj", "help", "c3", "北西")[0].out
    rows = [line for line in out.splitlines() if re.match(r"  \d │", line)]

    def column(row, mark):
        return cell_len(row[: row.rindex(mark)])

    for top, upper, middle, lower, bottom in (rows[:5], rows[-5:]):
        assert column(top, " 北 ") + 1 == column(upper, "│") == column(middle, "+") == column(bottom, " 南 ") + 1
        assert column(top, "東") == column(middle, "東") == column(bottom, "東")
        assert column(upper, "✿") == column(middle, "•") == column(lower, "·")
    assert LONG_HELP in "".join(out.split())
    assert columns(LONG_HELP + "é✿") == cell_len(LONG_HELP + "é✿")


@pytest.mark.parametrize("command", ["analyse", "review", "replay"])
def test_reports_show_the_winds_of_the_language_and_json_does_not(command, tiny):
    record = "Game: meadow\nSize: 4\na1 N b2 NE c3 W d4 SW a3 S c1 NW d2"
    out = run(command, "-", typed=record, language="xj").out
    assert re.search("[北東南西]", out)
    assert not re.search(r"\b([NS]?[EW]|[NS])\b", out)
    assert json.dumps(
        json.loads(run(command, "-", "--json", typed=record, language="xj").out), ensure_ascii=False
    ).isascii()


@pytest.mark.parametrize("command", ["print puzzles", "puzzles"])
def test_puzzles_and_their_answers_show_the_winds_of_the_language(command, tiny):
    out = html.unescape(run(*command.split(), "--count=2", "--seed=1", "--size=4", "--language=xj").out)
    assert render(LETTERS["NW"], Viewer("xj")) in out
    assert not re.search(r"\b([NS]?[EW]|[NS])\b", re.sub(r"<style>.*</style>|<[^>]*>", " ", out, flags=re.DOTALL))
