"""A batch is followed, row by row, by matches that know only the plain rules and the dice that it shows."""

import copy
import pickle
import subprocess
import sys
from typing import NamedTuple

import numpy as np
import pytest

import dandelions
from dandelions import catalog
from dandelions.adapters import tensors
from dandelions.adapters._setup import Setup
from dandelions.adapters.batch import Batch
from dandelions.core import dice
from dandelions.core.match import Match
from dandelions.core.rules import Throw
from tests import fourth_game, team_game
from tests.playing import setups

LATE_MEADOW = "*.*./.**./*..-/-*.- N,E,SW"


class Rolled(NamedTuple):
    row: int
    throw: Throw
    dice: list[str]


def at_random(step, chance):
    return (chance.random(step.action_mask.shape) + step.action_mask).argmax(axis=1)


def rolls_to_try(match, observation, observer):
    """Garden has too many rolls to try them all, so its hands are read from the observation."""
    throw = match.pending
    if match.game.name != "garden":
        return dice.chances_of(throw)
    seats = len(match.roles)
    counts = observation[seats:].reshape(seats, -1)[(throw.seat - observer) % seats, :6]
    return ["".join(face * round(11 * count) for face, count in zip(throw.faces, counts, strict=True))]


def outcomes(match, observation, observer):
    """Each match that the throws now due could lead to, with those throws."""
    if not isinstance(throw := match.pending, Throw):
        yield match, []
        return
    for roll in rolls_to_try(match, observation, observer):
        rolled = match.copy()
        rolled.roll(roll)
        for outcome, later in outcomes(rolled, observation, observer):
            yield outcome, [(throw, dice.split(roll, throw.faces)), *later]


def follow(game, count, steps, reward="win", **options):
    """Play a batch at random and check every array. Returns the throws that it showed, and how many games ended."""
    batch, setup = Batch(game, count, seed=1, reward=reward, **options), Setup(catalog.find(game), options, reward)
    matches, throws, ended = [Match(setup.game, options) for _ in range(count)], [], 0
    step, chance = batch.reset(), np.random.default_rng(1)
    for _ in range(steps + 1):
        actions = at_random(step, chance)
        for row, match in enumerate(matches):
            shown = step.observation[row], step.to_move[row]
            if step.over[row]:
                # A game of rivals ends with a throw that no observation shows, so either outcome is accepted.
                paid = [setup.rewards(end.state, end.pending) for end, _ in outcomes(match, *shown) if end.over]
                assert any(np.allclose(step.rewards[row], rewards, rtol=1e-6, atol=1e-9) for rewards in paid)
                match, ended = Match(setup.game, options), ended + 1
            else:
                assert not step.rewards[row].any()
            fitting = (
                (outcome, rolls)
                for outcome, rolls in outcomes(match, *shown)
                if outcome.to_move == step.to_move[row]
                and np.array_equal(setup.observation(outcome.state, outcome.to_move), step.observation[row])
            )
            matches[row], rolls = next(fitting, (None, []))
            assert matches[row], f"no dice lead to the observation in row {row}:\n{match.record()}"
            assert step.action_mask[row].tolist() == [move in matches[row].legal_moves for move in batch.moves]
            throws += [Rolled(row, *roll) for roll in rolls]
            matches[row].play(batch.moves[actions[row]], roll=False)
        step = batch.step(actions)
    return throws, ended


@pytest.mark.parametrize(("game", "options"), list(setups()), ids=str)
def test_every_setup_follows_the_plain_rules_into_its_next_game(game, options):
    match = dandelions.new(game, **options)
    longest, count = match.game.encoding.most_moves(match.options), 6 if match.game.batching else 1
    _, ended = follow(game, count, min(longest, 40) + 3, "margin", **options)
    assert ended >= count or longest > 40


@pytest.mark.parametrize("reward", ["win", "margin"])
@pytest.mark.parametrize(
    ("game", "count", "steps", "options"),
    [
        ("meadow", 30, 28, {"size": 4, "rules": "flyover"}),
        ("meadow", 4, 16, {"size": 6}),
        ("meadow", 4, 16, {"size": 7, "planting": "double"}),
        ("meadow", 20, 9, {"position": LATE_MEADOW}),
        ("garden", 60, 22, {}),
        ("garden", 40, 33, {"players": 3}),
        ("garden", 40, 33, {"players": 3, "rules": "roaming"}),
        ("symbols", 8, 9, {"players": 1, "rounds": 1}),
        ("symbols", 8, 18, {"players": 3, "rounds": 1}),
        ("together", 8, 28, {"size": 5}),
        ("rivals", 4, 28, {}),
    ],
    ids=str,
)
def test_wins_ties_and_margins_are_paid_as_in_the_other_adapters(game, count, steps, options, reward):
    assert follow(game, count, steps, reward, **options)[1] >= count


@pytest.mark.parametrize("game", [fourth_game.GAME, team_game.GAME], ids=str)
def test_a_new_game_needs_no_code_for_batches(game, monkeypatch):
    monkeypatch.setitem(catalog.GAMES, game.name, game)
    batch = Batch(game.name, 4, seed=1)
    steps = played(batch, batch.reset(), game.encoding.most_moves(game.begin({})[0]))
    assert np.any([step.over for step in steps], axis=0).all()
    assert np.any([step.rewards for step in steps])


def unfairness(throws):
    """How many standard errors some throws are from fair and independent dice, by each of four measures."""
    excess, variance, sums = {}, {}, []
    for _, throw, fallen in throws:
        for face in set(throw.faces):
            chance = throw.faces.count(face) / len(throw.faces)
            excess[face] = excess.get(face, 0) + fallen.count(face) - throw.count * chance
            variance[face] = variance.get(face, 0) + throw.count * chance * (1 - chance)
        pips = np.array([throw.faces.index(face) for face in throw.faces])
        total = sum(throw.faces.index(die) for die in fallen)
        sums.append((total - throw.count * pips.mean()) / (pips.std() * throw.count**0.5))
    # With fair dice, each throw's sum now has mean 0 and variance 1, and is unrelated to any other throw's.
    sums, rows = np.array(sums), np.array([rolled.row for rolled in throws])
    by_row = [sums[rows == row] for row in range(rows.max() + 1)]
    grid = np.array([row[: min(map(len, by_row))] for row in by_row])

    def errors(samples):
        return abs(samples.mean()) / samples.std() * samples.size**0.5

    return {
        "faces": max(abs(excess[face]) / variance[face] ** 0.5 for face in excess),
        "within a throw": errors(sums**2 - 1),
        "between throws": max(errors(grid[:, :-lag] * grid[:, lag:]) for lag in (1, 2)),
        "between rows": errors(grid[:-1] * grid[1:]),
    }


@pytest.mark.parametrize(
    ("game", "count", "steps", "options"),
    [
        ("garden", 100, 45, {}),
        ("garden", 100, 34, {"rules": "roaming", "players": 3}),
        ("garden", 1000, 0, {"players": 3}),
        ("symbols", 30, 30, {"rounds": 1}),
        ("rivals", 80, 16, {"size": 6}),
    ],
    ids=str,
)
def test_the_dice_are_fair_and_independent(game, count, steps, options):
    measures = unfairness(follow(game, count, steps, **options)[0])
    assert max(measures.values()) < 4, measures


@pytest.mark.parametrize(
    ("measure", "spoil"),
    [
        ("faces", lambda fair: np.where((fair == 6) & (np.arange(11) == 0), 1, fair)),
        ("within a throw", lambda fair: fair[:, :, np.arange(11) // 2]),
        ("between throws", lambda fair: fair[:, np.arange(40) // 2]),
        ("between rows", lambda fair: fair[np.arange(50) // 2]),
    ],
)
def test_each_measure_of_unfairness_finds_its_kind_of_bad_dice(measure, spoil):
    def measured(faces):
        throws = [Rolled(row, Throw(0, 11, "123456"), list(map(str, one))) for row in range(50) for one in faces[row]]
        return unfairness(throws)[measure]

    fair = np.random.default_rng(1).integers(1, 7, (50, 40, 11))
    assert measured(fair) < 4 < measured(spoil(fair))


def played(batch, step, steps=25):
    chance, seen = np.random.default_rng(1), [step]
    for _ in range(steps):
        seen.append(batch.step(at_random(seen[-1], chance)))
    return seen


def are_equal(steps, others):
    return all(all(map(np.array_equal, step, other)) for step, other in zip(steps, others, strict=True))


def games_of(game, seed):
    batch = Batch(game, 3, seed=seed)
    return played(batch, batch.reset())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_arrays_have_the_adapters_shapes_and_types(game):
    batch, match = Batch(game, np.int64(3)), dandelions.new(game)
    step = batch.reset()
    assert (batch.count, list(batch.moves)) == (3, tensors.actions(match))
    assert {name: (step[name].shape, step[name].dtype) for name in step._fields} == {
        "observation": ((3, *tensors.observation(match).shape), np.float32),
        "action_mask": ((3, len(batch.moves)), np.int8),
        "to_move": ((3,), np.int64),
        "rewards": ((3, len(match.roles)), np.float32),
        "over": ((3,), np.bool_),
    }
    assert step[0] is step["observation"] is step.observation


@pytest.mark.parametrize("game", ["garden", "symbols", "rivals"])
def test_a_seed_settles_the_games(game):
    assert are_equal(games_of(game, 7), games_of(game, np.int64(7)))
    for other in (8, -7, 7 + 2**64, None):
        assert not are_equal(games_of(game, 7), games_of(game, other))
    assert not are_equal(games_of(game, None), games_of(game, None))


@pytest.mark.parametrize("game", ["garden", "symbols"])
def test_a_second_reset_starts_other_games_and_pays_nothing(game):
    batch = Batch(game, 8, seed=1)
    first, *_ = played(batch, batch.reset(), 5)
    second = batch.reset()
    assert not np.array_equal(first.observation, second.observation)
    assert np.allclose(first.observation.sum(axis=1), second.observation.sum(axis=1))
    assert not second.over.any()
    assert not second.rewards.any()


@pytest.mark.parametrize("game", ["meadow", "garden", "symbols"])
def test_the_arrays_belong_to_the_caller(game):
    batch, chance, kept = Batch(game, 3, seed=1), np.random.default_rng(1), []
    step = batch.reset()
    for _ in range(26):
        kept.append(copy.deepcopy(step))
        actions = at_random(step, chance)
        for array in step:
            array.fill(0)
        step = batch.step(actions)
    assert are_equal(kept, games_of(game, 1))


@pytest.mark.parametrize("game", ["meadow", "garden", "symbols"])
def test_a_copy_or_a_pickle_carries_on_alone(game):
    batch = Batch(game, 3, seed=1)
    step = played(batch, batch.reset(), 3)[-1]
    twins = copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))
    expected = played(batch, step)
    assert all(are_equal(played(twin, step), expected) for twin in twins)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_bad_actions_are_refused_and_change_nothing(game):
    batch = Batch(game, 3, seed=1)
    with pytest.raises(dandelions.MoveError, match=r"call reset\(\)"):
        batch.step([0, 0, 0])
    step = played(batch, batch.reset(), 1)[-1]
    good, illegal = step.action_mask.argmax(axis=1), int(step.action_mask[2].argmin())
    step.action_mask.fill(1)
    refusals = [
        ([*good[:2], illegal], rf"row 2: action {illegal} \({batch.moves[illegal]}\) is not legal"),
        *(
            ([good[0], action, good[2]], f'row 1: an action is a whole number from 0 to .*, not "{action}"')
            for action in (-1, len(batch.moves), 2**63, 2**70, 1.5, float("nan"), None, "c3")
        ),
        ([good[0], [1, 2], good[2]], "row 1: an action is a whole number"),
        (np.array([0, 2**64 - 1, 0], np.uint64), "row 1: an action is a whole number"),
        (good.astype(float), "row 0: an action is a whole number"),
        (good > 0, "row 0: an action is a whole number"),
        *((actions, r"must have the shape \(3,\)") for actions in (good[:2], good[:, None], 0, [], None, "abc")),
    ]
    for actions, message in refusals:
        with pytest.raises(dandelions.MoveError, match=message):
            batch.step(actions)
    untouched = Batch(game, 3, seed=1)
    step = played(untouched, untouched.reset(), 1)[-1]
    assert are_equal(played(batch, step), played(untouched, step))


@pytest.mark.parametrize(
    "form", [list, tuple, lambda a: a.astype(np.uint8), lambda a: a.astype(">i4"), lambda a: a.repeat(2)[::2]]
)
def test_actions_may_be_any_sequence_of_integers(form):
    one, other = Batch("meadow", 3), Batch("meadow", 3)
    one.reset(), other.reset()
    actions = np.array([3, 12, 24])
    assert are_equal([one.step(form(actions))], [other.step(actions)])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        *(({"count": count}, "count must be a whole number from 1 to") for count in (0, -1, 2.0, None, True, 10**9)),
        ({"game": "chess"}, "the game must be meadow"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"reward": "score"}, "reward must be win or margin"),
        ({"size": 9}, "size must be a whole number from 4 to 8"),
        ({"players": 2}, 'meadow has no option "players"'),
        ({"position": "****/***./..../.... N"}, "already over"),
    ],
    ids=str,
)
def test_bad_settings_are_refused(given, message):
    with pytest.raises(dandelions.OptionError, match=message):
        Batch(**{"game": "meadow", "count": 2, **given})


def test_a_batch_needs_neither_extra():
    script = """
import sys
sys.modules.update(pyspiel=None, pettingzoo=None, gymnasium=None)
from dandelions.adapters.batch import Batch
print(Batch("symbols", 2).reset().to_move)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[0 0]\n"
