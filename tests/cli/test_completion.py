"""What Tab offers, in a shell and at a prompt."""

import pytest

import dandelions
from dandelions.cli.playing import prompt
from tests.terminal import run


def offered(line):
    """The offers for the last word of a line, asked for as bash asks."""
    words = ["dandelions", *line.split(" ")]
    done = run(_DANDELIONS_COMPLETE="complete_bash", COMP_WORDS="\n".join(words), COMP_CWORD=str(len(words) - 1))
    assert (done.status, done.err) == (0, "")
    return done.out.split()


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("pl", "play"),
        ("play ", "meadow garden symbols together rivals"),
        ("rules r", "rivals"),
        ("play meadow --level ma", "master"),
        ("play meadow --seats me,st", "me,strong"),
        ("play meadow --rules ", "blocking flyover"),
        ("play --level 3 Garden --rules ", "homing roaming simple"),
        ("play --rules ", "blocking flyover homing roaming simple"),
        ("puzzles --game = garden --rules = r", "roaming"),
        ("play rivals --size ", "6 7 8 9 10"),
        ("play meadow --p", "--pair --planting --position"),
        ("play garden --p", "--players"),
        ("rules rivals ", "--rules --size --language --help"),
        ("rules garden --language ", "en es ja"),
        ("puzzles --game ", "meadow garden symbols"),
        ("puzzles --side ", "dandelions wind"),
        ("puzzles --difficulty h", "hard"),
        ("print ", "puzzles board rules"),
        ("print rules --game r", "rivals"),
        ("arena meadow master b", "beginner"),
        ("serve --limit sockets_", "sockets_per_address=1000"),
        ("--version pl", "play"),
        ("play --language xx --nonsense ", "meadow garden symbols together rivals"),
    ],
)
def test_tab_offers_what_fits_the_line(line, offers):
    assert offered(line) == offers.split()


@pytest.mark.parametrize(
    "line", ["play meadow-", "play meadow --save ", "replay ", "review a.txt ", "prove a.txt p", "print rules -o "]
)
def test_a_file_is_left_to_the_shell(line):
    assert offered(line) == []


def test_fish_gets_one_offer_on_each_line_of_a_narrow_window():
    asked = {"_TYPER_COMPLETE_FISH_ACTION": "get-args", "_TYPER_COMPLETE_ARGS": "dandelions play meadow --se"}
    assert run(_DANDELIONS_COMPLETE="complete_fish", COLUMNS="30", **asked).out == "--seats\n--seed\n"


@pytest.fixture
def tab(monkeypatch):
    """Runs a command, types `lines` at its prompt, and returns what Tab offers for `typed` after them."""

    def press(command, lines, typed, language="en"):
        waiting, offers = lines.split(), []

        def read_line(label, completions):
            if waiting:
                return waiting.pop(0)
            offers.extend(completions(typed))
            raise EOFError

        monkeypatch.setattr(prompt, "read_line", read_line)
        monkeypatch.setattr("dandelions.cli.playing.turns.is_interactive", lambda: True)
        # A game that ends while its engine is loading exits the whole process, which here would be pytest's.
        monkeypatch.setattr("dandelions.cli.engine_runner.EngineRunner.warm_up", lambda self: None)
        assert run(*command.split(), language=language).status == 0
        return offers

    return press


@pytest.mark.parametrize(
    ("lines", "typed", "language", "offers"),
    [
        ("c3 N", "C", "en", "c1 c2 c4 c5"),
        ("c3 N c4", "n", "en", "NE NW"),
        ("c3", "south e", "en", "south-east"),
        ("", "re", "en", "review resign"),
        ("resign", "re", "en", "review rematch"),
        ("resign", "c", "en", ""),
        ("c3", "so", "es", "SO"),
        ("", "pi", "es", "pista"),
        ("", "hi", "es", "hint"),
        ("c3", "北", "ja", "北 北東 北西"),
        ("", "ヒ", "ja", "ヒント"),
    ],
)
def test_tab_offers_legal_moves_and_useful_commands(tab, lines, typed, language, offers):
    assert tab("play meadow --seats me,me", lines, typed, language) == offers.split()


def test_tab_completes_a_move_typed_with_spaces(tab):
    moves = dandelions.new("symbols", seed=1).legal_moves
    wanted = [move for move in moves if move.startswith("keep=H")]
    assert tab("play symbols --seats me,me --seed 1", "", "keep h") == wanted != []


def test_tab_in_a_puzzle_offers_its_own_commands(tab):
    assert {"hint", "skip", "undo", "save"} & set(tab("puzzles --play --count 1 --seed 1", "", "")) == {"hint", "skip"}


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("mm", "Try: keep=MM"), ("m", "Try: score=M or keep=M"), ("skip", "used here")],
)
def test_half_a_move_or_another_prompts_command_gets_a_pointer(typed, advice):
    assert advice in run("play", "symbols", "--seats", "me,me", "--seed", "1", typed=typed).err
