import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

import dandelions
from dandelions import BotError, OptionError, arena, catalog
from dandelions.games.symbols import engine
from dandelions.study.arena.intervals import mean_of, share_of
from tests import fourth_game


def first(match):
    return match.legal_moves[0]


def last(match):
    return match.legal_moves[-1]


def test_every_bot_has_every_seat_equally_often():
    results = arena("symbols", [first, last, "random"], games=7, players=3, rounds=1)
    assert results.games == 9
    assert [standing.name for standing in results.standings] == ["first", "last", "random"]
    assert {tally.games for standing in results.standings for tally in standing.roles.values()} == {3}
    assert sum(standing.wins.mean for standing in results.standings) == pytest.approx(1)


def test_the_last_bot_fills_spare_seats_and_spare_bots_play_in_turn():
    results = arena("symbols", ["master", "random"], games=3, players=3, rounds=1)
    assert [standing.games for standing in results.standings] == [3, 6]
    results = arena("symbols", ["random"] * 3, games=4, rounds=1)
    against = {name: tally.games for name, tally in results.standings[0].against.items()}
    assert (results.games, against) == (12, {"random (2)": 4, "random (3)": 4})


def test_a_seed_repeats_the_results_on_any_number_of_threads():
    def dreamer(match):
        match.play(match.legal_moves[-1])
        return random.Random(match.history[-1]).choice(["score=D", "score=H"])

    results = arena("symbols", ["casual", dreamer], games=8)
    assert arena("symbols", ["casual", dreamer], games=8, seed=results.seed, threads=3) == results
    one, other = (arena("symbols", ["casual", dreamer], games=8, seed=seed).standings for seed in (1, 2))
    assert one != other


def test_equal_players_of_our_own_get_the_same_dice_so_luck_cancels():
    one, other = arena("symbols", ["greedy", "greedy"], games=20, seed=1, faces="SSSMMM", rounds=1).standings
    assert one.wins.mean == 0.5
    assert one.score == other.score


def test_a_bot_learns_the_dice_neither_from_its_copy_nor_from_another_game():
    foreseen, openings = {}, Counter()

    def spy(match):
        if len(match.history) == match.to_move + 2 == 2:
            openings[tuple(match.history)] += 1
        if len(match.history) <= 4:
            assert tuple(match.history) not in foreseen
        move = first(match)
        match.play(move)
        foreseen[tuple(match.history)] = True
        return move

    arena("garden", [spy, spy], games=6, seed=1)
    assert list(openings.values()) == [1] * 6


def test_a_paired_game_reports_pairs_and_roles():
    scores = {}
    for dandelion, wind in ((first, last), (last, first)):
        match = dandelions.new("meadow")
        while not match.over:
            match.play((dandelion, wind)[match.to_move](match))
        scores[wind] = match.scores[1]
    one, other = arena("meadow", [first, last], games=4).standings
    assert scores[first] != scores[last]
    assert (one.roles["Wind"].score.mean, other.roles["Wind"].score.mean) == (scores[first], scores[last])
    assert (one.pairs.won, one.pairs.drawn, one.pairs.lost) == (
        (2, 0, 0) if scores[first] > scores[last] else (0, 0, 2)
    )
    among_three = arena("meadow", [first, last, first], games=4).standings[0]
    assert among_three.against["last"].pairs == one.pairs
    assert among_three.against["first (2)"].pairs.drawn == among_three.pairs.drawn == 2
    assert arena("meadow", [first, first], games=2).standings[0].pairs.drawn == 1
    assert arena("symbols", [first, last], games=2).standings[0].pairs is None


def test_a_grade_is_the_mean_of_the_exact_losses():
    losses = []

    def careless(match):
        losses.append(dandelions.analyse(match).losses[first(match)])
        return first(match)

    graded, perfect = (
        standing.grade for standing in arena("symbols", [careless, "master"], games=4, seed=1, grade=True).standings
    )
    assert graded.loss.mean == pytest.approx(sum(losses) / len(losses))
    assert (graded.objective, graded.graded, graded.ungraded, graded.perfect) == ("win", 20, 0, losses.count(0))
    assert (perfect.loss.mean, perfect.estimated_loss) == (0, None)


def test_among_three_a_gamble_for_the_win_is_no_loss():
    in_points = []

    def master(match):
        move = dandelions.choose(match, "master", seed=1)
        in_points.append(dandelions.analyse(match).losses[move])
        return move

    grade = arena("symbols", [master], games=6, seed=1, players=3, rounds=1, grade=True, seconds=60).standings[0].grade
    assert any(in_points)
    assert (grade.objective, grade.perfect, grade.ungraded) == ("win", len(in_points), 0)


@pytest.mark.parametrize("solved", [(), (1, 4, 5)])
def test_estimates_are_graded_apart_from_exact_values(solved, monkeypatch):
    exactly = engine.analyse

    def losing_its_round(game, limits):
        found = exactly(game, limits)
        return replace(found, losses=dict.fromkeys(found.losses, game.round), exact=game.round in solved)

    monkeypatch.setattr(engine, "analyse", losing_its_round)
    grade = arena("symbols", [first], games=1, players=1, grade=True).standings[0].grade
    assert (grade.graded, grade.ungraded) == (len(solved), 5 - len(solved))
    means = [loss and loss.mean for loss in (grade.loss, grade.estimated_loss)]
    assert means == ([pytest.approx(10 / 3), 2.5] if solved else [None, 3])


def test_estimates_tell_a_good_garden_opening_from_a_random_one():
    results = arena("garden", ["strong", "random"], games=4, seed=1, grade=True, seconds=0.02)
    good, careless = (standing.grade for standing in results.standings)
    assert good.graded + good.ungraded == 4 * 11
    assert 0 < good.graded < good.ungraded
    assert 2 * good.estimated_loss.mean < careless.estimated_loss.mean


@pytest.mark.parametrize("answer", ["N", "z9", None, 3, "resign=1", "resign=0", "roll=1"])
def test_an_illegal_move_is_reported_with_its_record(answer):
    def cheat(match):
        return answer if len(match.history) == 2 else first(match)

    with pytest.raises(BotError, match="cheat made an illegal move") as caught:
        arena("meadow", [cheat, first])
    assert str(answer) in str(caught.value.headline)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert dandelions.loads(caught.value.record).history == ["a1", "N"]


@pytest.mark.parametrize("error", [KeyError("c3"), SystemExit(0)])
@pytest.mark.parametrize("threads", [1, 2])
def test_an_exception_is_reported_with_the_real_record(error, threads):
    def broken(match):
        match.play("N")
        raise error

    with pytest.raises(BotError, match=f"broken raised {type(error).__name__}") as caught:
        arena("meadow", [first, broken], threads=threads)
    assert caught.value.__cause__ is error
    assert dandelions.loads(caught.value.record).history == ["a1"]


@pytest.mark.parametrize(
    ("bots", "settings", "cause"),
    [
        (["expert"], {}, "greedy, tree or your own module:function"),
        (["no_such_module:play"], {}, "No module named"),
        (["math:pi"], {}, "not a function"),
        (["math:"], {}, "module:function"),
        ([], {}, "at least one"),
        ("master", {}, "a list"),
        (["random"], {"games": 0}, "games must be"),
        (["random"], {"threads": 0}, "threads must be"),
        (["random"], {"size": 5}, "no option"),
    ],
)
def test_bad_input_is_refused_with_its_cause(bots, settings, cause, monkeypatch):
    monkeypatch.syspath_prepend(".")
    with pytest.raises(OptionError, match=cause):
        arena("symbols", bots, **settings)


def test_a_fourth_game_needs_no_change(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "clock", fourth_game.GAME)
    told = []
    results = arena("clock", ["master", "random"], seed=1, grade=True, progress=lambda *parts: told.append(parts))
    assert results.standings[0].wins.low > 0.5
    assert told == [(done, 100) for done in range(1, 101)]


def test_intervals_match_the_textbook():
    mean = mean_of([[number] for number in range(1, 11)])
    assert (mean.low, mean.high) == pytest.approx((3.334, 7.666), abs=0.005)
    sweep = share_of([[1]] * 20)
    assert (sweep.low, sweep.high) == pytest.approx((0.8389, 1), abs=1e-4)
    assert mean_of([[1, 2]]).low is None


@pytest.mark.parametrize("truth", [0.5, 0.9])
def test_intervals_cover_the_truth_even_when_the_games_of_a_set_go_alike(truth):
    chance = random.Random(1)
    found = [share_of([[float(chance.random() < truth)] * 2 for _ in range(50)]) for _ in range(600)]
    assert 0.93 < sum(share.low <= truth <= share.high for share in found) / len(found) < 0.99


def test_a_bot_in_two_seats_has_a_different_name_in_each(tmp_path):
    dandelions.arena("symbols", ["1"], games=1, rounds=1, save=tmp_path)
    saved = [dandelions.loads(path.read_bytes()).names for path in tmp_path.iterdir()]
    assert {tuple(names) for names in saved} == {("Level 1 (Player 1)", "Level 1 (Player 2)")}
