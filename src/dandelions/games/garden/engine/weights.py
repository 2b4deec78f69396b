"""The weights of `instinct.py`, as `benchmarks/garden_weights.py` fitted them by self-play."""

import numpy as np

_FIRST = [0.0] * 21 + [1, 1, 1, 0.1, 1, 0.3, 0.7]
WEIGHTS = {(rules, players): np.array(_FIRST) for rules in ("homing", "roaming") for players in (2, 3)}
