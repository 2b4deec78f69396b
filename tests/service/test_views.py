"""A view reuses the work of the one before it, and must say just what it would have said without."""

import random
from dataclasses import replace

import pytest

from dandelions import catalog
from dandelions.language import Viewer, rendered
from dandelions.service import frames
from dandelions.service.views import LiveState, View
from dandelions.tables import playing, seating


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_view_is_that_of_the_game_read_afresh_through_moves_takebacks_and_new_names(game):
    chance, live, view = random.Random(0), LiveState([]), None
    match = seating.fresh_match(game, {}, 2).copy(0)
    match.roll()
    table = replace(seating.new_table(match, ["me", "me"], "token"), seed=0)
    for turn in range(12):
        if turn == 4:
            table = seating.change_seat(table, "token", 1, None, "Bo", [1])
        elif turn == 7:
            table = playing.undo(table, "token", table.version)
        elif not table.match.over:
            table = playing.move(table, "token", table.version, chance.choice(table.match.legal_moves))
        view = View(table, view)
        afresh = catalog.loads(table.record)
        assert (afresh.history, afresh.names) == (table.match.history, table.match.names)
        expected = rendered(frames.frame(afresh), Viewer(seat=1))
        shown = rendered(view.public(live, "en", 1), Viewer())
        assert {name: shown[name] for name in expected} == expected
        # Some versions go unseen, so that a log has to catch up.
        if turn % 3:
            assert view.personal(live, None, "en")["log"] == rendered(frames.log(afresh), Viewer())
