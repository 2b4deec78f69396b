"""A server whose catalog lists the fourth game."""

import sys
from pathlib import Path

from tests.servers import running_server

_SCRIPT = """
from dandelions import catalog, cli
from tests.fourth_game import GAME
catalog.GAMES[GAME.name] = GAME
cli.main()
"""


def server_with_clock(data_dir):
    root = str(Path(__file__).parents[1])
    return running_server(data_dir, command=(sys.executable, "-c", _SCRIPT), env={"PYTHONPATH": root})
