import pytest

import dandelions
from dandelions import catalog
from dandelions.games.meadow import rules
from dandelions.service import exercises
from tests.fourth_game import GAME
from tests.playing import english, finished, random_play
from tests.puzzles.witness import has_value, puzzles, reaching

KINDS = [(rule_set, side) for rule_set in ("blocking", "flyover") for side in ("dandelions", "wind")]


@pytest.fixture(autouse=True)
def _however_slow_the_machine(monkeypatch):
    for limit in ("OPENING_SECONDS", "MOVE_SECONDS"):
        monkeypatch.setattr(exercises, limit, 3600)


def opened(record):
    return exercises.opened(f"puzzle:{record}")


def verdict_on(record, move, played=()):
    return exercises.judged(f"puzzle:{record}", move, played)


def diagram(rows, winds, rule_set="flyover"):
    return f"Game: meadow\nRules: {rule_set}\nPosition: {rows} {winds}"


def solve_every_way(record, goal, played=()):
    """Try every legal move at every step, and count the ways that end in success."""
    match, ways = dandelions.loads(" ".join([record, *played])), 0
    right = reaching(match.state, goal)
    for move in match.legal_moves:
        judged = verdict_on(record, move, played)
        assert judged["line"][0]["last"]["event"] == move
        assert (judged["verdict"] != "wrong") == (move in right)
        empty = judged["line"][-1]["scores"][rules.WIND]
        if judged["verdict"] == "right":
            assert dandelions.loads(judged["next"]["record"]).to_move == match.to_move
            ways += solve_every_way(record, goal, [*played, *(after["last"]["event"] for after in judged["line"])])
        elif judged["verdict"] == "solved":
            assert empty == goal
            ways += 1
        else:
            assert empty < goal if match.to_move == rules.WIND else empty > goal
            assert judged["line"][-1]["over"] or judged["line"][-1]["settled"]
    return ways


@pytest.mark.parametrize("planting", ["single", "double"])
@pytest.mark.parametrize(("rule_set", "side"), KINDS)
def test_every_move_that_keeps_the_goal_is_accepted_and_every_other_is_refuted(rule_set, side, planting):
    [puzzle] = puzzles(difficulty="medium", side=side, rules=rule_set, planting=planting)
    assert solve_every_way(puzzle.match.record(), puzzle.goal) >= len(puzzle.solutions)


@pytest.mark.parametrize(("rule_set", "side"), KINDS)
def test_the_defence_gives_nothing_away_and_leaves_the_fewest_right_replies(rule_set, side):
    for puzzle in puzzles(count=4, difficulty="medium", side=side, rules=rule_set):
        judged = verdict_on(puzzle.match.record(), puzzle.solutions[0])
        before = rules.after_move(puzzle.match.state, puzzle.solutions[0])
        defences = {move: rules.after_move(before, move) for move in rules.pending(before).moves}
        replies = {
            move: len(reaching(after, puzzle.goal)) for move, after in defences.items() if has_value(after, puzzle.goal)
        }
        assert replies[judged["line"][1]["last"]["event"]] == min(replies.values())


@pytest.mark.parametrize(
    ("record", "goal", "situation"),
    [
        (diagram("***./***./..../...-", "N,S"), "Cover the meadow.", "the Dandelions, with 1 flower to plant"),
        (diagram("***./***./..../-..-", "N,E"), "Hold the Wind to 1 empty square.", "the Dandelions"),
        (diagram("****/***./..../-..-", "N,S"), "Keep 2 squares empty.", "the Wind, with 1 gust to blow"),
    ],
)
def test_the_goal_is_the_best_value_in_plain_words(record, goal, situation):
    posed = opened(record)
    assert english(posed["goal"]) == goal
    assert situation in english(posed["situation"])


def test_an_opening_is_a_puzzle_too_though_every_first_move_keeps_its_goal():
    posed = opened("Game: meadow")
    assert (english(posed["goal"]), posed["difficulty"]) == ("Hold the Wind to 2 empty squares.", None)
    assert english(verdict_on("Game: meadow", "a1")["next"])["goal"] == english(posed["goal"])


def test_a_generated_puzzle_keeps_its_difficulty_when_shared():
    for puzzle in puzzles(count=6):
        assert opened(puzzle.match.record())["difficulty"] == puzzle.difficulty


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (finished("meadow", 1).record(), "this game is over"),
        ("Game: meadow\nc3 resign=1", "this game is over"),
        ("Game: symbols", "still to be rolled"),
        (diagram("***./***./..../....", "N,S"), "no move that is left can change"),
        (diagram("****/***./.-../....", "S,SW"), "the Wind has no goal"),
        ("Game: symbols\nRounds: 1\nroll=MMMMM score=M roll=DDDDD keep=D roll=DDDD keep=D roll=DDDD", "as good as any"),
        ("Game: meadow\nSize: 8\nPlanting: double\nb1 g2", "needs an exact answer"),
        (dandelions.new("garden", seed=1).record(), "needs an exact answer"),
    ],
)
def test_a_position_that_cannot_be_a_puzzle_says_why(record, cause, monkeypatch):
    if "exact" in cause:
        monkeypatch.setattr(exercises, "OPENING_SECONDS", 0.001)
    with pytest.raises(dandelions.DandelionsError, match=cause):
        opened(record)


@pytest.mark.parametrize(("move", "cause"), [("resign=0", "cannot be resigned"), ("N", "turn"), ("?", "cannot read")])
def test_what_is_no_legal_move_gets_no_verdict(move, cause):
    with pytest.raises(dandelions.DandelionsError, match=cause):
        verdict_on(diagram("***./***./..../...-", "N,S"), move)


def test_a_garden_ending_becomes_a_question_of_one_move():
    endings = (
        match.copy()
        for seed in range(100)
        for match in random_play("garden", seed, rules="roaming")
        if match.state.moves_made == 19
    )
    match = next(match for match in endings if any(dandelions.analyse(match, exact=True).losses.values()))
    losses = dandelions.analyse(match, exact=True).losses
    assert english(opened(match.record())["goal"]) == "Play for the best chance to win."
    for move, loss in losses.items():
        judged = verdict_on(match.record(), move)
        assert (judged["verdict"], losses[judged["best"]]) == ("wrong" if loss else "solved", 0)


def test_a_game_with_no_puzzles_of_its_own_can_still_be_asked_about(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, GAME.name, GAME)
    assert english(opened("Game: clock")["goal"]) == "Find the best move."
    assert [verdict_on("Game: clock", move)["verdict"] for move in ("blow", "stop")] == ["solved", "wrong"]
