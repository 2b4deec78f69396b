"""OpenSpiel's own MCTS bot plays garden against random moves, through the adapter."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

from dandelions.adapters.openspiel import match_of  # Importing the adapter registers the games.

game = pyspiel.load_game("dandelions_garden", {"rules": "roaming"})
chance = np.random.RandomState(1)
rollouts = mcts.RandomRolloutEvaluator(random_state=chance)
bots = [
    mcts.MCTSBot(game, uct_c=2, max_simulations=100, evaluator=rollouts, random_state=chance),
    UniformRandomBot(1, chance),
]

state = game.new_initial_state()
returns = evaluate_bots.evaluate_bots(state, bots, chance)

match = match_of(state)
match.names = ["MCTS", "Random"]
print(match)
print("Returns:", returns)
