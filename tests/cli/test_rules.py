import pytest
from rich.cells import cell_len

from dandelions import catalog
from dandelions.language import Viewer, languages, render
from dandelions.service import games
from tests.terminal import run


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_rules_are_those_of_the_app(game, language):
    status, out, _ = run("rules", game, language=language)
    assert status == 0
    for section in games.rulebook(game):
        heading, text = (render(section[part], Viewer(language)) for part in ("heading", "text"))
        assert f"\n{heading}\n{text}\n".replace("\xa0", " ") in out.replace("\xa0", " ")


def test_the_rules_follow_the_options():
    assert "float" in run("rules", "garden").out.lower()
    assert "float" not in run("rules", "garden", "--rules", "simple").out.lower()


@pytest.mark.parametrize("language", languages())
def test_the_rules_fit_a_narrow_terminal_and_lose_nothing(language):
    narrow = run("rules", "garden", language=language, TTY_COMPATIBLE="1", TERM="dumb", COLUMNS="40", LINES="24").out
    assert max(map(cell_len, narrow.splitlines())) <= 40
    assert "".join(narrow.split()) == "".join(run("rules", "garden", language=language).out.split())
