"""Garden's engine: a search with a value network, and exact values once few moves are left.

It is given a position and never a match, so it cannot know dice that have not been thrown.
"""

from .analysis import analyse, is_out_of_reach, warm_up
from .baselines import greedy, uct
from .levels import opinion

__all__ = ["BASELINES", "analyse", "is_out_of_reach", "opinion", "warm_up"]

BASELINES = {"greedy": greedy, "uct": uct}
