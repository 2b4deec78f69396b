"""Beyond one game at the prompt: studying it, rematches, pairs, bots and puzzles."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import dandelions
from dandelions.cli import output
from tests.playing import finished
from tests.terminal import COMMAND, environment, play, run

SMALL = ("meadow", "--size", 4)
FRIENDS = (*SMALL, "--names", "Ada,Bo")
BOTS = """
def first(match):
    print("thinking aloud")
    return match.legal_moves[0]
def raises(match):
    return 1 / 0
def cheats(match):
    return "a1"
"""


@pytest.fixture
def _bots(tmp_path, monkeypatch):
    (tmp_path / "seated.py").write_text(BOTS)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("seated", None)


def load(file):
    return dandelions.loads(Path(file).read_bytes())


def carry_on(done):
    return done.err.splitlines()[-1].split()[2:]


def game_leaving(empty):
    return next(match.history for seed in range(999) if (match := finished("meadow", seed, size=4)).scores[1] == empty)


def test_analyse_and_review_say_what_their_commands_do():
    moves = ["a1", "N", "b2", "NE", "c3"]
    out = play(*FRIENDS, "--save=x.txt", lines=[*moves, "analyze", "review"]).out
    analysis = run("analyse", "x.txt").out
    values, heading, lines = analysis.partition("Best lines\n")
    assert values + heading + "".join(lines.splitlines(keepends=True)[:3]) + "\nExact values" in out
    assert run("review", "x.txt").out in out


def test_the_outlook_names_its_squares():
    out = play(*FRIENDS, lines=["a1", "outlook"]).out
    match = dandelions.loads("Game: meadow\nSize: 4\na1")
    doubt = match.game.coach.outlook(match.state, match.labels).marks["doubt"]
    assert f"In doubt {' '.join(doubt)}" in " ".join(out.split())
    assert "no outlook" in play("symbols", lines=["outlook"]).err


def test_a_near_miss_suggests_the_command_and_a_rematch_waits_for_the_end():
    err = play(*FRIENDS, lines=["reveiw", "rematch"]).err
    assert "Try: review" in err
    assert "not over yet" in err


def test_after_the_end_a_pipe_may_ask_for_a_review_and_spare_moves_are_left_unread():
    status, out, err = play(*FRIENDS, lines=["a1", "resign", "review", "b2", "rematch"])
    assert (status, err, list(Path().iterdir())) == (0, "", [])
    assert "When play stopped" in out


@pytest.mark.slow
def test_a_script_that_holds_its_pipe_open_is_not_kept_waiting():
    command = [*COMMAND, "play", "meadow", "--seats=me,me"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, env=environment()) as process:
        process.stdin.write(b"c3\nresign\nsave x.txt\n")
        process.stdin.flush()
        assert process.wait(100) == 0
    assert load("x.txt").over


def test_rematches_change_the_seats_and_each_game_gets_a_file():
    Path("x-2.txt").write_text("shopping")
    lines = ["resign", "rematch", "resign", "rematch", "c3"]
    play(*SMALL, "--names=Ada", "--level=random", "--save=x.txt", lines=lines)
    first, second, third = map(load, ("x.txt", "x-3.txt", "x-4.txt"))
    assert [first.names, second.names] == [["Ada", "Wind (random)"], ["Dandelions (random)", "Ada"]]
    assert (first.history, second.history[1:], third.history[0]) == (["resign=0"], ["resign=1"], "c3")
    assert Path("x-2.txt").read_text() == "shopping"


def test_a_rematch_has_other_dice_which_the_seed_repeats():
    for name in "ab":
        play("garden", "--seats=me,me", "--seed=1", f"--save={name}.txt", lines=["resign", "rematch"])
    assert load("a-2.txt").history == load("b-2.txt").history != load("a.txt").history[:-1]


@pytest.mark.parametrize(
    ("second", "verdict"),
    [(3, "Ada won the pair, by 3 empty squares to 2."), (2, "The pair was drawn"), (1, "Bo won the pair, by 2")],
)
def test_a_pair_survives_leaving_between_its_games(second, verdict):
    left = play(*FRIENDS, "--pair", lines=game_leaving(2))
    assert "Game 1 of 2: Bo set 2 empty squares to beat." in left.out
    assert sorted(len(load(file).history) for file in Path().iterdir()) == [0, len(game_leaving(2))]
    assert verdict in play(*carry_on(left), lines=game_leaving(second)).out


def test_a_pair_survives_leaving_in_its_first_game_and_resigning_ends_it():
    first, *rest = game_leaving(2)
    left = play(*FRIENDS, "--pair", lines=[first])
    assert "Game 2 of 2: 2 empty squares to beat." in play(*carry_on(left), lines=rest).out
    assert play(*carry_on(left), lines=["resign"]).out.endswith("Ada won the pair.\n")
    assert "garden is not played in pairs" in play("garden", "--pair").err


@pytest.mark.usefixtures("_bots")
def test_a_bot_plays_its_seat_and_only_the_command_line_can_seat_it():
    left = play(*SMALL, "--seats=me,seated:first", lines=["a1"])
    file, *flags = carry_on(left)
    assert (load(file).history, load(file).names) == (["a1", "N"], ["", "seated:first"])
    assert "thinking aloud" not in left.out
    assert "seated:first blew north-east" in play(file, *flags, lines=["b2"]).out
    unasked = play(file, lines=["b2"])
    assert "thinking aloud" not in unasked.err
    assert "Only --seats can seat a bot" in unasked.err


@pytest.mark.usefixtures("_bots")
@pytest.mark.parametrize(
    ("bot", "reason"),
    [("raises", "seated.py:6: in raises: return 1 / 0"), ("cheats", 'made an illegal move: "a1" is not allowed')],
)
def test_a_bot_that_fails_is_reported_and_the_game_is_saved(bot, reason):
    done = play(*SMALL, f"--seats=me,seated:{bot}", lines=["a1"])
    assert (done.status, load(carry_on(done)[0]).history) == (2, ["a1"])
    assert reason in done.err


@pytest.mark.usefixtures("_bots")
@pytest.mark.parametrize("bot", ["seated:absent", "absent:play", "seated:__name__", ":"])
def test_a_bot_that_cannot_be_loaded_is_refused_before_the_game(bot):
    status, out, err = play(*SMALL, f"--seats=me,{bot}")
    assert (status, out) == (2, "")
    assert f'"{bot}"' in err


def test_the_arena_saves_games_that_replay_to_its_results():
    args = ["arena", "garden", "random", "greedy", "--games=4", "--seed=1", "--threads=2", "--json", "--save=a/b"]
    scored = json.loads(run(*args).out)["standings"][0]["score"]["mean"]
    files = sorted(Path("a/b").iterdir())
    assert [json.loads(line)["over"] for line in run("replay", "--json", *files).out.splitlines()] == [True] * 4
    assert sum(match.scores[match.names.index("random")] for match in map(load, files)) / 4 == pytest.approx(scored)
    again = run(*args)
    assert (again.status, again.out) == (2, "")
    assert 'garden-1.txt" already exists' in again.err


def test_the_arena_names_a_numbered_level_in_words_in_its_records():
    results = dandelions.arena("meadow", [1, "random"], games=2, seed=1, save="games", size=4)
    assert [standing.name for standing in results.standings] == ["1", "random"]
    assert load(Path("games/meadow-1.txt")).names == ["Level 1", "random"]


def test_analysis_at_the_prompt_gives_only_three_lines_so_that_the_values_stay_in_view():
    out = play(*FRIENDS, lines=["analyse"]).out
    assert len(out.partition("Best lines\n")[2].partition("\n\n")[0].splitlines()) == 3


def test_wrapped_text_hangs_from_its_prefix_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "14")
    output.result("one two three four", prefix=" 1. ")
    assert capsys.readouterr().out == " 1. one two\n    three four\n"


def puzzles(*flags):
    return [json.loads(line) for line in run("puzzles", *flags, "--json").out.splitlines()]


def wrong_move(puzzle):
    return next(move for move in dandelions.loads(puzzle["record"]).legal_moves if move not in puzzle["solutions"])


def test_a_meadow_puzzle_can_be_tried_again_and_is_played_to_its_goal():
    from dandelions.study.puzzles.solver import Solver

    flags = ["--size=4", "--count=2", "--seed=1", "--difficulty=medium"]
    puzzle, skipped = puzzles(*flags)
    match = dandelions.loads(puzzle["record"])
    solver = Solver(match.game)
    own = [move for state, move in solver.line(match.state, match.to_move) if solver.mover(state) == match.to_move]
    lines = ["zz", "resign=0", wrong_move(puzzle), *own, "skip"]
    status, out, err = run("puzzles", *flags, "--play", typed="\n".join(lines))
    assert [out.count(said) for said in ("Not quite.", "Right!", "Solved!")] == [1, len(own) - 1, 1]
    assert out.split("You> skip\n")[1].startswith(skipped["solutions"][0])
    assert (status, len(err.splitlines()), out.splitlines()[-1]) == (0, 2, "You solved 1 of 2 puzzles.")
    halfway = run("puzzles", *flags, "--play", typed=f"{own[0]}\nskip").out.split("You> skip\n")[1]
    assert halfway.startswith(own[1])


def test_a_symbols_puzzle_takes_one_move():
    flags = ["--game=symbols", "--count=3", "--seed=1"]
    first, second, _ = puzzles(*flags)
    out = run("puzzles", *flags, "--play", typed=f"{wrong_move(first)}\n{second['solutions'][0]}\n").out
    assert out.index("Not quite.") < out.index("Puzzle 2") < out.index("Solved!") < out.index("Puzzle 3")
    assert out.endswith("You solved 1 of 3 puzzles.\n")
    assert run("puzzles", "--play", "--json").status == 2
