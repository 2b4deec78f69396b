import operator
import random
import zipfile
from collections import Counter
from itertools import repeat

import numpy as np
import pytest

import dandelions
from dandelions import OptionError, catalog
from dandelions.adapters import tensors
from dandelions.adapters.batch import Batch
from dandelions.core.match import Match
from dandelions.study.dataset import archive, checked_order, write_dataset
from dandelions.study.dataset.workers import Workers
from tests import fourth_game

SETUPS = [
    ("meadow", {}),
    ("meadow", {"size": 4, "rules": "flyover", "planting": "double"}),
    ("garden", {"players": 3}),
    ("symbols", {}),
    ("symbols", {"players": 3, "rounds": 2}),
    ("together", {"size": 5, "players": 1}),
    ("rivals", {"size": 6}),
]
ONE_TURN = {"players": 1, "rounds": 1}


@pytest.fixture
def made(tmp_path):
    def make(game, count, seed=1, cores=1, seconds=None, **options):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.npz"
        write_dataset(checked_order(Match(catalog.find(game), options), path, count, seed, seconds, cores))
        with np.load(path) as arrays:
            return dict(arrays)

    return make


def images(observation, winds_at):
    """An observation's eight images, worked out with NumPy alone. The planes from `winds_at` are N to NW."""
    winds = slice(winds_at, winds_at + 8)
    mirrored = observation[:, :, ::-1].copy()
    mirrored[winds] = np.roll(mirrored[winds][::-1], 1, axis=0)
    for image in (observation, mirrored):
        for quarters in range(4):
            turned = np.rot90(image, quarters, axes=(1, 2)).copy()  # Rows run upwards, so this turn is clockwise.
            turned[winds] = np.roll(turned[winds], 2 * quarters, axis=0)
            yield turned.tobytes()


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_rows_agree_with_the_record_the_adapters_and_analyse(game, options, made):
    arrays = made(game, 40, seconds=0.002 if game in ("garden", "rivals") else None, **options)
    assert set(arrays) == {"record", "observation", "action_mask", "to_move", "value", "loss", "exact"}
    assert {len(array) for array in arrays.values()} == {40}
    step = Batch(game, 1, **options).reset()
    for name in ("observation", "action_mask", "to_move"):
        assert (arrays[name].dtype, arrays[name].shape[1:]) == (step[name].dtype, step[name].shape[1:])
    assert arrays["exact"].any()
    assert arrays["exact"].all() == (game not in ("garden", "rivals"))
    for row, record in enumerate(arrays["record"]):
        match = dandelions.loads(record)
        moves = tensors.actions(match)
        assert options.items() <= match.options.items()
        assert arrays["to_move"][row] == match.to_move
        assert np.array_equal(arrays["observation"][row], tensors.observation(match))
        assert list(arrays["action_mask"][row]) == [move in match.legal_moves for move in moves]
        for name in ("value", "loss"):
            assert list(np.isnan(arrays[name][row])) == [move not in match.legal_moves for move in moves]
        assert np.nanmin(arrays["loss"][row]) == 0
        if arrays["exact"][row]:
            analysis = dandelions.analyse(match, exact=True, threads=1, lines=0)
            for name, wanted in (("value", analysis.values), ("loss", analysis.losses)):
                assert arrays[name][row] == pytest.approx([wanted.get(move, np.nan) for move in moves], nan_ok=True)


@pytest.mark.parametrize(("game", "count", "winds_at"), [("meadow", 1500, 3), ("together", 150, 3), ("rivals", 200, 4)])
def test_no_row_is_a_mirror_image_of_another(game, count, winds_at, made):
    observations = made(game, count, seconds=0.001, size=6 if game == "rivals" else 5)["observation"]
    assert len({min(images(observation, winds_at)) for observation in observations}) == count


@pytest.mark.parametrize(("game", "winds_at"), [("meadow", 3), ("together", 3), ("rivals", 4)])
def test_positions_are_alike_exactly_when_their_observations_are_mirror_images(game, winds_at):
    chance, pairs, positions = random.Random(1), set(), set()
    for seed in range(150):
        match = dandelions.new(game, seed=seed, size=6)
        for _ in range(4):
            # A few squares make many positions that differ only in their winds or their colours.
            match.play(
                chance.choice([move for move in match.legal_moves if move[0] in "afNESW" and move[-1] not in "2345"])
            )
            pairs.add((match.game.canonical(match.state), min(images(tensors.observation(match), winds_at))))
            positions.add(match.state)
    assert len(pairs) == len({key for key, _ in pairs}) == len({image for _, image in pairs}) < len(positions)


def test_meadow_positions_come_from_the_whole_game_and_either_side_can_be_winning(made):
    arrays = made("meadow", 1500)
    by_moves = Counter(len(dandelions.loads(record).history) for record in arrays["record"])
    assert set(by_moves) == set(range(14))
    assert max(by_moves.values()) < 0.2 * 1500
    best = np.take_along_axis(arrays["value"], np.nanargmin(arrays["loss"], axis=1)[:, None], axis=1)
    assert 0.1 < np.mean(best == 0) < 0.5


def test_a_seed_gives_the_same_arrays_on_any_number_of_cores(made):
    one, two, other = (made("garden", 70, seed, cores, seconds=0.002) for seed, cores in ((1, 1), (1, 2), (2, 1)))
    for name, array in one.items():
        np.testing.assert_array_equal(array, two[name])
    assert list(one["record"]) != list(other["record"])


def test_a_small_game_gives_every_position_and_refuses_one_more(made, tmp_path):
    hands_of_five, rolls = 56, 3
    with pytest.raises(OptionError, match="only 168 distinct positions, and you asked for 169"):
        made("symbols", hands_of_five * rolls + 1, **ONE_TURN)
    assert list(tmp_path.iterdir()) == []
    observations = made("symbols", hands_of_five * rolls, **ONE_TURN)["observation"]
    assert len(np.unique(observations, axis=0)) == hands_of_five * rolls


def test_a_full_meadow_is_never_played_but_its_positions_are_still_found(made):
    match = dandelions.loads("Game: meadow\nSize: 4\nRules: flyover\na1 N b1 S c1 E d1 W a2 NE")
    diagram = match.game.diagrams.write(match.state._replace(squares=match.state.squares.replace("-", ".")))
    assert not made("meadow", 5, position=diagram, rules="flyover")["observation"][:, 2].any()


def test_a_fourth_game_needs_no_change(made, monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "clock", fourth_game.GAME)
    assert len(np.unique(made("clock", 5, seconds=0.001)["observation"], axis=0)) == 5


def test_records_survive_being_copied_in_chunks(made, monkeypatch, tmp_path):
    whole = made("symbols", 50)["record"]
    monkeypatch.setattr(archive, "_CHUNK_BYTES", 37)
    assert list(made("symbols", 50)["record"]) == list(whole)
    with zipfile.ZipFile(tmp_path / "1.npz") as written:
        assert written.testzip() is None


def test_progress_counts_up_to_the_whole(tmp_path):
    told = []
    order = checked_order(dandelions.new("meadow"), tmp_path / "set.npz", 60, seed=1, cores=1)
    assert write_dataset(order, lambda *parts: told.append(parts)) == 60
    assert told == sorted(told)
    assert told[0] < told[-1] == (60, 60)


@pytest.mark.slow
@pytest.mark.timeout(120)
def test_workers_that_are_sending_results_when_the_set_is_full_do_not_hang_it():
    """The jobs take no time and their results are large, so each worker is nearly always part way through sending."""
    for _ in range(3):
        with Workers(2, b"x") as workers:
            assert len(next(workers.map(operator.mul, repeat((5_000_000,))))) == 5_000_000
