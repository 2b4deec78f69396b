"""Games piped into `dandelions play`. `test_play_at_a_terminal.py` has those that need a real one."""

import errno
from pathlib import Path

import pytest

import dandelions
from dandelions import catalog
from dandelions.core.events import is_roll
from tests.playing import finished
from tests.terminal import play, run

FRIENDS = ("--seats", "me,me")
FULL = "***./***./..../.... N,E"


def saved():
    (file,) = Path().iterdir()
    return dandelions.loads(file.read_bytes())


def moves_of(match):
    return [event for event in match.history if not is_roll(event)]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_friends_play_to_the_verdict_with_the_dice_of_the_seed(game):
    match = finished(game, 4)
    match.names = ["Ada", "Lovelace, B"]
    status, out, _ = play(game, "--seed", 4, "--names", 'Ada,"Lovelace, B"', "--save", "x.txt", lines=moves_of(match))
    assert status == 0
    assert match.status in out
    assert (saved().history, saved().names) == (match.history, match.names)


def test_computers_play_each_other_alike_for_the_same_seed():
    first, again = (play("symbols", "--seats", "beginner,master,casual", "--rounds", 1, "--seed", 1) for _ in range(2))
    assert first.out == again.out
    assert "Player 3 scored" in first.out
    assert " with " in first.out.splitlines()[-1]
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("flags", "players"),
    [
        ([], ["Player 1", "Player 2 (casual)"]),
        (["--level", "3"], ["Player 1", "Player 2 (level 3)"]),
        (["--seats", "me,10,random"], ["Player 1", "Player 2 (level 10)", "Player 3 (random)"]),
        (["--level", "Master", "--players", 3], ["Player 1", "Player 2 (master)", "Player 3 (master)"]),
        (["--names", "Ada"], ["Ada", "Player 2 (casual)"]),
        (["--names", "Ada,Bo,Cy"], ["Ada", "Bo", "Cy"]),
        (["--names", "Ada,Robo", "--level", "strong"], ["Ada", "Robo (strong)"]),
        (["--seats", "me"], ["Player 1"]),
        (["--seats", "me, beginner, ME", "--names", ",,Cy"], ["Player 1", "Player 2 (beginner)", "Cy"]),
    ],
)
def test_who_sits_where(flags, players):
    play("symbols", "--save", "x.txt", *flags)
    assert saved().players == players


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["orchard"], '"orchard" is neither a game (meadow, garden, symbols'),
        (["meadow", "--size", 9], "size must be a whole number from 4 to 8"),
        (["meadow", "--rounds", 2], 'meadow has no option "rounds"'),
        (["meadow", "--seats", "me"], "this game has 2 seats (Dandelions and Wind), but --seats lists 1"),
        (["meadow", "--names", "a,b,c"], "but --names lists 3"),
        (
            ["meadow", "--seats", "me,wizard"],
            "a seat must be me, a number from 1 to 10, beginner, casual, strong, master, random or your own module:",
        ),
        (["meadow", "--level", "wizard"], "the level must be"),
        (["meadow", "--level", "master", *FRIENDS], "leave out --level"),
        (["meadow", "--save", "nowhere/x.txt"], "its folder is missing"),
        (["meadow", "--save", "old.txt"], "already exists"),
        (["old.txt", "--size", 4], "a saved game keeps its options, so leave out --size"),
        (["old.txt"], "old.txt:2: "),
    ],
)
def test_a_bad_setup_is_refused_before_the_game(args, reason):
    Path("old.txt").write_text("Game: meadow\nz9")
    status, out, err = play(*args)
    assert (status, out) == (2, "")
    assert reason in err


def test_a_mistyped_move_gets_its_reason_and_another_go():
    lines = ["c33", "N", "", "c3", "resign=0", "north east", "c3", "x" * 10_000, "\x1b[2J", "B 2"]
    _, out, err = play("meadow", *FRIENDS, lines=lines)
    reasons = ['Cannot read "c33"', "the Dandelions' turn", "Type resign on its own", "c3 already holds a flower"]
    assert all(reason in err for reason in reasons)
    assert (err.count("Cannot read"), err.count("at most 4,096 characters")) == (2, 1)
    assert "\x1b" not in out + err
    assert saved().history == ["c3", "NE", "b2"]


def test_bytes_that_are_no_text_are_just_another_mistake():
    assert "Cannot read" in run("play", "meadow", *FRIENDS, typed=b"\xff\xfe\nc3\r\n").err
    assert saved().history == ["c3"]


def test_a_player_cannot_choose_the_dice():
    assert "is a roll, not a move" in play("symbols", lines=["roll MMMMM"]).err


def test_help_rules_and_moves():
    out = play("meadow", "--rules", "flyover", *FRIENDS, lines=["HELP", "rules", "c3", "moves"]).out
    assert all(text in out for text in ("take back your last move", "flying over", "N NE E SE S SW W NW"))


def test_hints_come_in_steps_and_begin_again_after_a_move():
    from dandelions.study.hints import hint

    match = dandelions.new("symbols", seed=1, players=1)
    expected = [str(step.text) for step in hint(match).steps]
    match.play("keep=none")
    expected.append(str(hint(match).steps[0].text))
    lines = play("symbols", "--seats", "me", "--seed", 1, lines=["hint"] * 3 + ["keep none", "hint"]).out.splitlines()
    answers = [lines[index + 1] for index, line in enumerate(lines) if line.endswith("> hint")]
    assert [answer.removesuffix(" (Type hint again for more.)") for answer in answers] == expected


def test_undo_goes_back_to_a_persons_move_and_the_same_move_brings_the_same_reply():
    _, out, err = play("symbols", "--seats", "casual,me", lines=["undo", "score=M", "undo", "score=M", "undo"])
    _, _, first, _, second, _ = out.split("You> ")
    assert "no move to take back" in err
    assert first == second
    assert (saved().to_move, saved().state.round) == (1, 1)


def test_resigning_gives_the_other_seat_the_win_and_no_par():
    out = play("meadow", *FRIENDS, lines=["c3", "resign"]).out
    assert out.endswith("Wind resigned. Dandelions won.\n")
    assert "two-player" in play("garden", "--seats", "me,me,me", lines=["resign"]).err


@pytest.mark.parametrize("seed", range(3))
def test_the_end_compares_the_score_with_par(seed):
    match = finished("meadow", seed)
    out = play("meadow", *FRIENDS, lines=match.history).out
    assert out.endswith(f"Par is 2 empty squares, so Wind beat it by {match.scores[1] - 2}.\n")


def test_reaching_par_is_celebrated():
    full = next(match for seed in range(99) if (match := finished("meadow", seed, size=4)).winners == [0])
    assert "That is par" in play("meadow", "--size", 4, *FRIENDS, lines=full.history).out.splitlines()[-1]


def test_only_a_settled_game_can_be_finished_at_once():
    assert "can still change the scores" in play("meadow", *FRIENDS, lines=["finish"]).err
    assert "every square is covered" in play("meadow", "--position", FULL, *FRIENDS, lines=["finish"]).out


@pytest.mark.parametrize("leaving", [[], ["quit", "N"]])
def test_leaving_saves_and_says_where_without_touching_earlier_saves(leaving):
    for move in ("a1", "b2"):
        status, _, err = play("meadow", *FRIENDS, lines=[move, *leaving])
        assert status == 0
        assert dandelions.loads(Path(err.split()[-1]).read_bytes()).history == [move]
    assert sorted(dandelions.loads(file.read_bytes()).history for file in Path().iterdir()) == [["a1"], ["b2"]]


def test_nothing_is_saved_before_a_move_or_saved_twice():
    assert "nothing to save" in play("garden").err
    play("meadow", *FRIENDS, lines=["c3", "save my game.txt"])
    assert "dandelions play 'my game.txt'" in play("my game.txt").err
    assert saved().history == ["c3"]


def test_a_resumed_game_keeps_its_seats_and_saves_in_place():
    play("symbols", "--level", "beginner", "--names", "Ada", lines=["keep=none", "save x.txt"])
    before = saved().history
    assert "Computer scored" in play("x.txt", lines=["score=D", "save"]).out
    assert saved().history[: len(before) + 1] == [*before, "score=D"]
    play("x.txt", "--level", "master", lines=["save"])
    assert saved().names == ["Ada", "Player 2 (master)"]


def test_a_record_with_a_roll_due_is_resumed_by_people():
    Path("x.txt").write_text("Game: symbols\nroll=DDDDD score=D")
    assert "Player 2> quit" in play("x.txt", lines=["quit"]).out


def test_a_file_with_notes_or_of_another_game_is_never_replaced():
    notes = "Game: meadow\nc3  # a fine start\n"
    Path("notes.txt").write_text(notes)
    Path("other.txt").write_text("shopping")
    err = play("notes.txt", lines=["N", "save notes.txt", "save other.txt", "save no/where.txt", "save"]).err
    assert err.count("already exists") == 2
    assert "Could not save: no/where.txt" in err
    assert (Path("notes.txt").read_text(), Path("other.txt").read_text()) == (notes, "shopping")
    assert dandelions.loads(Path(err.split()[-1]).read_bytes()).history == ["c3", "N"]


def test_with_a_full_disk_the_record_is_printed_and_the_old_save_survives(monkeypatch):
    def fail(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    play("meadow", *FRIENDS, lines=["c3", "save x.txt"])
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(Path.cwd()))
    monkeypatch.setattr(Path, "write_text", fail)
    _, out, err = play("x.txt", lines=["N", "save"])
    assert "No space left on device" in err
    assert dandelions.loads(out[out.index("Format: 1") :]).history == ["c3", "N"]
    assert saved().history == ["c3"]
