"""Train a small meadow player by self-play, in NumPy alone, and grade it against perfect play.

One network plays both sides. It learns by policy gradient, from nothing but the squares that each game leaves empty.
"""

import os
from collections.abc import Callable

# The matrices are too small to gain from threads, and on a busy machine threads make training many times slower.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy import ndarray

import dandelions
from dandelions.adapters import tensors
from dandelions.adapters.batch import Batch

UPDATES, GAMES_PER_UPDATE, HIDDEN_UNITS = 2500, 128, 128
LEARNING_RATE = 0.003
ENTROPY_BONUS = 0.3  # With much less, self-play settles into a few games, and the player is lost outside them.

chance = np.random.default_rng(1)
batch = Batch("meadow", GAMES_PER_UPDATE, seed=1, reward="margin")

# One hidden layer gives a logit for each action, and one more output: the reward that the mover can expect.
shapes = [(batch.reset().observation[0].size, HIDDEN_UNITS), (HIDDEN_UNITS, len(batch.moves) + 1)]
weights = [chance.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]


def forward(inputs: ndarray, mask: ndarray) -> tuple[ndarray, ndarray, ndarray]:
    """The hidden layer, the logarithm of each action's probability, and the expected reward."""
    hidden = np.maximum(inputs @ weights[0], 0)
    outputs = hidden @ weights[1]
    logits = np.where(mask, outputs[:, :-1], -1e9)
    logits -= logits.max(axis=1, keepdims=True)
    return hidden, logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)), outputs[:, -1]


def self_play() -> list[ndarray]:
    """Play one game in every row. Returns the arguments of `gradients`, with a row for each move that was made."""
    step, moves, movers = batch.reset(), [], []
    while not step.over.all():  # Every game of meadow has 14 moves, so all rows end in the same step.
        inputs = step.observation.reshape(batch.count, -1)
        hidden, log_policy, expected = forward(inputs, step.action_mask)
        actions = (log_policy + chance.gumbel(size=log_policy.shape)).argmax(axis=1)  # A sample from the policy.
        moves.append((inputs, hidden, log_policy, expected, actions))
        movers.append(step.to_move)
        step = batch.step(actions)
    rewards = [step.rewards[np.arange(batch.count), seats] for seats in movers]
    return [np.concatenate(column) for column in (*zip(*moves, strict=True), rewards)]


def gradients(
    inputs: ndarray, hidden: ndarray, log_policy: ndarray, expected: ndarray, actions: ndarray, rewards: ndarray
) -> tuple[ndarray, ndarray]:
    """For each layer, the direction that favours the moves which did better than expected.

    It also keeps the policy varied, and brings the expected rewards closer to the real ones.
    """
    policy, advantage = np.exp(log_policy), (rewards - expected)[:, None]
    entropy = -(policy * log_policy).sum(axis=1, keepdims=True)
    taken = np.eye(len(batch.moves), dtype=np.float32)[actions]
    at_logits = advantage * (taken - policy) - ENTROPY_BONUS * policy * (log_policy + entropy)
    at_outputs = np.hstack([at_logits, advantage])
    return inputs.T @ (at_outputs @ weights[1].T * (hidden > 0)), hidden.T @ at_outputs


def train(updates: int) -> None:
    """Follow the gradients as Adam does, with a learning rate that falls to zero."""
    means, squares = [np.zeros_like(layer) for layer in weights], [np.zeros_like(layer) for layer in weights]
    for update in range(updates):
        for layer, gradient, mean, square in zip(weights, gradients(*self_play()), means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer += LEARNING_RATE * (1 - update / updates) * mean / (np.sqrt(square) + 1e-6)


def network(match: dandelions.Match) -> str:
    """The network as a bot for the arena. It plays its likeliest move."""
    mask = np.isin([batch.moves], match.legal_moves)
    _, log_policy, _ = forward(tensors.observation(match).reshape(1, -1), mask)
    return batch.moves[log_policy.argmax()]


def grade(label: str, bot: str | Callable[[dandelions.Match], str], games: int = 100) -> None:
    """Let a bot play both sides against perfect play, and compare each of its moves with the best one."""
    found = dandelions.arena("meadow", [bot, "master"], games=games, seed=1, grade=True).standings[0].grade
    print(f"{label}: {found.perfect / found.graded:.0%} of moves perfect, {found.loss.mean:.2f} squares lost a move")


if __name__ == "__main__":
    grade("greedy", "greedy")
    grade("untrained", network)
    train(UPDATES)
    grade("trained", network)
