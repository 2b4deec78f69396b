import json
import math
from datetime import date, timedelta
from functools import cache

import pytest

import dandelions
from dandelions import catalog
from dandelions.games.meadow import rules
from dandelions.study.puzzles import generator
from tests.puzzles.witness import has_value, puzzles, reaching
from tests.terminal import run, run_apart

RULES = ["blocking", "flyover"]


@cache
def mixed(rule_set):
    return puzzles(count=36, rules=rule_set)


def records(found):
    return [puzzle.match.record() for puzzle in found]


def images(meadow):
    rows = [meadow.squares[at : at + meadow.size] for at in range(0, len(meadow.squares), meadow.size)]
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield from ("".join(rows), "".join(reversed(rows)))


def greediest(meadow):
    """The best moves for the mover by the worst next gust, and by the average one."""
    after = {move: rules.after_move(meadow, move) for move in rules.pending(meadow).moves}
    if rules.pending(meadow).seat == rules.WIND:
        counts = [{move: -state.empty for move, state in after.items()}]
    else:
        left = {move: [rules.after_move(state, wind).empty for wind in state.winds] for move, state in after.items()}
        counts = [{move: total(empties) for move, empties in left.items()} for total in (max, sum)]
    return {move for count in counts for move in count if count[move] == min(count.values())}


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"rules": "blocking"}, {"rules": "flyover"}, {"size": 4}, {"size": 4, "planting": "double"}], ids=str
)
def test_plain_minimax_finds_the_same_goal_and_the_same_solutions(options):
    for puzzle in puzzles(count=6, seed=2, **options):
        meadow = dandelions.loads(puzzle.match.record()).state
        assert has_value(meadow, puzzle.goal)
        assert reaching(meadow, puzzle.goal) == puzzle.solutions


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULES)
def test_a_mixed_set_has_every_difficulty_for_both_sides(rule_set):
    kinds = {(puzzle.difficulty, puzzle.match.to_move) for puzzle in mixed(rule_set)[:6]}
    assert kinds == {(difficulty, seat) for difficulty in ("easy", "medium", "hard") for seat in (0, 1)}
    assert {puzzle.match.options["rules"] for puzzle in mixed(rule_set)} == {rule_set}


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", RULES)
def test_one_to_three_moves_solve_it_and_never_more_than_half(rule_set):
    for puzzle in mixed(rule_set):
        assert 1 <= len(puzzle.solutions) <= min(3, len(puzzle.match.legal_moves) / 2)
        assert "position" not in puzzle.match.options


@pytest.mark.parametrize("rule_set", RULES)
def test_a_hard_puzzle_defeats_the_greedy_move_however_ties_are_broken(rule_set):
    hard = [puzzle for puzzle in mixed(rule_set) if puzzle.difficulty == "hard"]
    assert len(hard) == 12
    for puzzle in hard:
        assert greediest(puzzle.match.state).isdisjoint(puzzle.solutions)
        assert rules.ORDERS["single"][len(puzzle.match.history) :].count(puzzle.match.to_move) >= 3


@pytest.mark.parametrize("rule_set", RULES)
def test_an_easy_puzzle_yields_to_counting(rule_set):
    for puzzle in mixed(rule_set):
        if puzzle.difficulty == "easy" and (puzzle.match.to_move == rules.WIND or len(puzzle.match.history) == 12):
            assert greediest(puzzle.match.state) & set(puzzle.solutions)


@pytest.mark.slow
def test_no_two_are_rotations_or_mirror_images():
    # So small a meadow has few endings, and this many would repeat by chance.
    found = puzzles(count=130, size=4, difficulty="easy", side="dandelions", rules="flyover")
    assert len({min(images(puzzle.match.state)) for puzzle in found}) == 130


def test_a_position_that_comes_up_again_turned_is_not_set_again(monkeypatch):
    [puzzle] = puzzles(difficulty="easy")
    swapped = str.maketrans("abcdeEW", "edcbaWE")
    games = [puzzle.match.history, [move.translate(swapped) for move in puzzle.match.history]]
    monkeypatch.setattr(catalog.find("meadow").puzzles, "lead_up", lambda *asked: asked[-1].choice(games))
    with pytest.raises(dandelions.OptionError, match="only 1 such puzzle could be found"):
        puzzles(count=2, difficulty="easy")


def test_a_longer_set_begins_with_the_shorter_and_another_seed_differs():
    assert records(puzzles(count=4)) == records(mixed("blocking")[:4])
    assert set(records(puzzles(count=4, seed=-1))).isdisjoint(records(mixed("blocking")))


def test_another_process_prints_the_same_puzzles_as_json():
    status, out, err = run_apart("puzzles", "--count", "6", "--seed", "1", "--json", PYTHONHASHSEED="5")
    assert (status, err) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == [
        {
            "number": number,
            "game": "meadow",
            "record": found.match.record(),
            "goal": found.goal,
            "solutions": found.solutions,
            "difficulty": found.difficulty,
        }
        for number, found in enumerate(mixed("blocking")[:6], 1)
    ]


def test_the_command_asks_in_plain_words_and_answers_at_the_end():
    status, out, _ = run("puzzles", "--count", 2, "--seed", 1, "--rules", "FLYOVER", "--side", "Wind")
    questions, answers = out.split("Answers")
    assert status == 0
    assert questions.count("empty.\nYou are the Wind") == questions.count("Flyover rules") == 2
    assert answers.count("Best play:") == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--count", 0], "count must be a whole number from 1 to"),
        (["--difficulty", "evil"], 'easy, medium or hard, not "evil"'),
        (["--side", "sun"], "dandelions or wind"),
        (["--rules", "homing"], "blocking or flyover"),
        (["--game", "rivals"], "there are puzzles for meadow, garden and symbols"),
        (["--position", "x"], "cannot start from a position"),
        (["--game", "symbols", "--faces", "DDDDDD"], "only 0 such puzzles"),
    ],
)
def test_bad_input_is_named(flags, cause):
    status, out, err = run("puzzles", *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_progress_counts_up_to_the_whole_set():
    heard = []
    dandelions.puzzles("meadow", 3, seed=1, progress=lambda *told: heard.append(told))
    assert heard == [(1, 3), (2, 3), (3, 3)]


def test_a_search_out_of_time_is_given_up():
    with pytest.raises(dandelions.OptionError, match="ask for fewer"):
        list(generator.generate(catalog.find("meadow"), 3, seconds=-math.inf))


def test_a_week_of_daily_puzzles_climbs_and_takes_in_the_three_games_under_their_default_rules():
    week = [generator.daily(date(2026, 6, 1) + timedelta(days)) for days in range(7)]
    assert [puzzle.difficulty for puzzle in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    setups = {(puzzle.match.game.name, puzzle.match.options.get("rules")) for puzzle in week}
    assert setups == {("meadow", "blocking"), ("garden", "homing"), ("symbols", None)}
    assert len(set(records(week))) == 7
    assert records([generator.daily(date(2026, 6, 3))]) == records(week[2:3])
