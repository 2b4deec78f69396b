"""The terminal speaks through the catalogue, and calls a lone person "you"."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.engine import LEVELS
from dandelions.core.events import is_roll
from dandelions.server.settings import Settings
from dandelions.server.storage.database import opened
from tests.playing import finished
from tests.pseudo_language import plain_words
from tests.terminal import run

SHORT = {"meadow": {"size": 4}, "garden": {}, "symbols": {"rounds": 2}}
# Typed lines are echoed, and the shell's words are the same in every language.
AT_THE_PROMPT = ["hint", "moves", "undo", "board", "rules", "finish", "resign", "save", "help", "outlook", "rematch"]
TYPED = {*AT_THE_PROMPT, *LEVELS, "random", *catalog.GAMES, "dandelions", "play", "review", "txt", "Ada", "zz"}


def flags(game):
    return [f"--{name}={value}" for name, value in SHORT[game].items()]


def missed(done, *allowed):
    assert "⟦" in done.out + done.err
    return plain_words(done.out + done.err, {*TYPED, *allowed})


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_between_friends(game, pseudo):
    match = finished(game, 4, **SHORT[game])
    first, *rest = (event for event in match.history if not is_roll(event))
    lines = [
        "undo",
        "help",
        "rules",
        "moves",
        "board",
        "finish",
        "zz",
        "help zz",
        "outlook",
        "rematch",
        *["hint"] * 3,
        first,
        "undo",
        first,
    ]
    args = [game, *flags(game), "--seed=4", "--seats=me,me", "--names=Ada", "--save=x.txt"]
    done = run("play", *args, typed="\n".join([*lines, "save", *rest]), language=pseudo)
    assert dandelions.loads(Path("x.txt").read_text("utf-8")).history == match.history
    assert missed(done) == []


@pytest.mark.parametrize("seats", ["me,beginner", "beginner,me", "beginner,beginner"])
@pytest.mark.parametrize("game", SHORT)
def test_a_game_with_the_computer(game, seats, pseudo):
    done = run("play", game, *flags(game), "--seed=1", "--seats", seats, typed="resign", language=pseudo)
    assert missed(done) == []


def test_a_pair_and_a_rematch(pseudo):
    lines = [*finished("meadow", 4, size=4).history * 2, "rematch"]
    done = run("play", "meadow", "--size=4", "--seats=me,me", "--pair", typed="\n".join(lines), language=pseudo)
    assert missed(done) == []


@pytest.mark.parametrize("game", ["meadow", "symbols"])
def test_puzzles_at_the_prompt(game, pseudo):
    lines = ["help", "hint", "skip", "N", "score=D"]
    done = run("puzzles", "--play", "--count=2", "--seed=1", "--game", game, typed="\n".join(lines), language=pseudo)
    assert missed(done, "skip") == []


@pytest.mark.parametrize("command", ["replay --moves", "review --seconds 0.2", "analyse --seconds 0.1"])
@pytest.mark.parametrize("game", SHORT)
def test_commands_that_read_a_record(game, command, pseudo):
    match = finished(game, 4, **SHORT[game])
    if command.startswith("analyse"):
        match.undo()
    done = run(*command.split(), "-", typed=match.record(), language=pseudo)
    assert (done.status, missed(done)) == (0, [])


@pytest.mark.parametrize("game", ["meadow", "together"])
@pytest.mark.parametrize(("events", "spelled"), [("a1 b1", r"\bSW\b"), ("a1 W b1 W", r"\bW\b.*\bW\b"), ("zz", "NE")])
def test_an_error_in_a_record_spells_the_winds_as_a_record_must(game, events, spelled, pseudo):
    done = run("replay", "-", typed=f"Game: {game}\n{events}\n", language=pseudo)
    assert re.search(spelled, done.err, re.DOTALL)
    assert missed(done) == []


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("puzzles --count 2 --seed 1 --size 4", 0),
        ("puzzles --game symbols --count 2 --seed 1", 0),
        ("print rules -o x.html", 0),
        ("arena meadow random random beginner --size 4 --games 2 --seed 1 --grade", 0),
        ("arena symbols random --rounds 1 --games 2 --seed 1", 0),
        ("arena meadow json:loads --seed 1", 2),
        ("play zz", 2),
        ("play meadow --seats me", 2),
        ("play meadow --seats me,zz", 2),
        ("play meadow --seats me,me --level master", 2),
        ("play meadow --save zz/x.txt", 2),
        ("puzzles --players 3", 2),
        ("replay -", 2),
    ],
)
def test_other_commands_and_refusals(typed, status, pseudo):
    done = run(*typed.split(), language=pseudo)
    if "json:loads" in typed:
        # What follows the first line is Python's own report, and a record.
        done = done._replace(err=done.err.partition("TypeError")[0])
    identifiers = [*re.findall("[a-z]+", typed), *catalog.find("meadow").settings, "game"]
    assert (done.status, missed(done, *identifiers)) == (status, [])


@pytest.mark.parametrize("typed", ["meadow", "play meadow flyover", "play meadow --seed zz", "serve --port -1"])
def test_our_advice_within_a_usage_error(typed, pseudo):
    done = run(*typed.split(), language=pseudo)
    ours = done._replace(err=done.err[done.err.index("⟦") :])
    assert missed(ours, *typed.split()) == []


@pytest.mark.parametrize("typed", ["backup copy", "clear --days 1", "clear --days 1 --dry-run", "classes"])
def test_commands_that_maintain_a_database(typed, pseudo, tmp_path):
    with opened(Settings(tmp_path).database_url):
        pass
    done = run(*typed.split(), "--data-dir", tmp_path, language=pseudo)
    assert (done.status, missed(done, "copy")) == (0, [])


@pytest.mark.parametrize("shared_url", ["", "http://192.0.2.1"])
def test_a_server_announces_itself(shared_url, pseudo, tmp_path, monkeypatch):
    network = SimpleNamespace(own_url="http://127.0.0.1", shared_url=shared_url, is_private=False)
    monkeypatch.setattr("dandelions.server.serving.serve", lambda settings, listener, on_ready: on_ready(network))
    done = run("serve", "--port=0", "--no-browser", "--data-dir", tmp_path, language=pseudo)
    assert (done.out, missed(done, "http")) == (f"{network.own_url}\n", [])


def test_json_is_english_in_any_language(pseudo):
    record = finished("meadow", 4, size=4).record()
    english, other = (run("review", "--json", "-", typed=record, language=language) for language in ("en", pseudo))
    assert json.loads(other.out)["summary"] == json.loads(english.out)["summary"]


@pytest.mark.parametrize("names", [[], ["--names", "Ada"]])
def test_a_lone_person_is_you_to_the_end(names):
    out = run("play", "meadow", "--level", "beginner", *names, typed="c3\nundo\nresign").out
    said = [
        "You play Dandelions. The computer plays Wind (Beginner).",
        "your move.",
        "You> c3",
        "Taken back: You planted c3.",
        "You resigned.",
    ]
    assert [text for text in said if text not in out] == []
    assert "Ada" not in out


def test_people_who_share_the_terminal_go_by_name():
    out = run("play", "meadow", "--names", "Ada,Bo", typed="c3").out
    assert all(text in out for text in ("Ada plays Dandelions. Bo plays Wind.", "Ada planted c3.", "Bo to move."))
    assert "You" not in out


@pytest.mark.parametrize("name", ["Bo (casual)", "Wind (casual)", "Computer (casual)", "Bo (2) (casual)"])
def test_a_saved_game_resumes_with_the_computer_in_its_seat(name):
    Path("x.txt").write_text(f"Format: 1\nGame: meadow\nNames: Ada, {name}\n\n1. c3\n", "utf-8")
    run("play", "x.txt", typed="save y.txt")
    resumed = dandelions.loads(Path("y.txt").read_text("utf-8"))
    assert (resumed.names, len(resumed.history)) == (["Ada", name], 2)
