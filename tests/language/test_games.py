"""All that the games say comes from the catalogue, and calls the viewer "you"."""

import ast
import pickle
import re
from html import unescape
from string import Formatter

import pytest

import dandelions
from dandelions import catalog
from dandelions.language import Viewer, render
from dandelions.language.rendering import Renderable
from dandelions.service import analysis, exercises, frames, games
from dandelions.study.hints import coach_of, hint
from dandelions.study.puzzles import paper
from dandelions.study.review import review
from tests.playing import english, finished, random_play
from tests.pseudo_language import plain_words
from tools.messages import PACKAGE

SETUPS = [
    ("meadow", {"size": 4}),
    ("meadow", {"rules": "flyover", "planting": "double"}),
    ("together", {"size": 5}),
    ("together", {"rules": "flyover", "size": 11, "players": 1}),
    ("rivals", {"size": 6}),
    ("garden", {}),
    ("garden", {"rules": "roaming", "players": 3}),
    ("symbols", {"rounds": 2}),
    ("symbols", {"rounds": 1, "players": 3}),
]
# Besides texts, these fields hold only notation and the names that identify things.
IDENTIFIERS = {
    *("game", "name", "default", "options", "players", "record", "levels", "unit", "key", "view", "marks", "alphabet"),
    *("variant_of", "next_size"),
    *("objective", "verdict", "difficulty", "difficulties", "varieties", "sides", "effect", "effects"),
}


def texts(value):
    if isinstance(value, str | Renderable):
        yield value
    elif isinstance(value, list | tuple):
        yield from (text for item in value for text in texts(item))
    elif isinstance(value, dict) or hasattr(value, "__dict__"):
        fields = value if isinstance(value, dict) else vars(value)
        yield from texts([item for key, item in fields.items() if key not in IDENTIFIERS])


def missed(value, language, seats=(None, 0, 1), allowed=()):
    read = [render(text, Viewer(language, seat)) for text in texts(value) for seat in seats]
    assert any("⟦" in text for text in read)
    return plain_words(" ".join(read), allowed)


def visible(markup):
    return unescape(" ".join([*re.findall('aria-label="(.*?)"', markup), re.sub("<.*?>", " ", markup)]))


@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
def test_a_whole_game_is_told_drawn_coached_and_reviewed(game, options, pseudo):
    viewer = Viewer(pseudo, 0)
    for match in random_play(game, 1, **options):
        match.names = ["", "Computer (casual)"]
        drawing, state = match.game.drawing, match.state
        board = ["".join(span.text for span in line) for line in drawing.text(state, match.labels, viewer)]
        drawn = [*board, visible(drawing.svg(state, match.labels, viewer))]
        assert not missed(drawn, pseudo)
        advice = None if match.over else hint(match, seconds=0.01)
        assert not missed([frames.frame(match), advice, coach_of(match.game).outlook(state, match.labels)], pseudo)
    assert not missed([frames.log(match), analysis.review(match.record(), 0.05)], pseudo)
    match = match.copy(events=5)
    assert not missed(review(match, seconds=0.05), pseudo)


@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
def test_every_refused_move_is_explained(game, options, pseudo):
    refusals = []
    for match in random_play(game, 1, **options):
        for move in {*match.game.encoding.actions(match.options), "?", "h8", "roll=1"} - {*match.legal_moves}:
            with pytest.raises(dandelions.MoveError) as refused:
                match.enter(move)
            refusals.append(refused.value.message)
    assert not missed(refusals, pseudo, [None])


@pytest.mark.parametrize(
    "record",
    [
        "",
        "Game: 7",
        "Format: 2",
        "Game: meadow\nSize: 9",
        "Game: meadow\nGame: meadow",
        "Game: meadow\nPosition: -",
        "Game: meadow\nPosition: ----/----/----/---- N",
        "Game: meadow\n1. c3 3. N",
        "Game: meadow\nc3 c3",
        "Game: garden\nroll=1",
        "Game: garden\n2.",
        "Game: symbols\nFaces: D",
    ],
)
def test_a_refused_record_is_explained_even_by_another_process(record, pseudo):
    with pytest.raises(dandelions.RecordError) as refused:
        dandelions.loads(record)
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error) == str(refused.value)
    assert str(error).startswith(str(error.message))
    typed = [*re.findall("[A-Za-z]+", record), *catalog.GAMES, "size", "faces", "single"]
    assert not missed(error.message, pseudo, allowed=typed)


@pytest.mark.parametrize(("game", "options"), SETUPS[:-1], ids=str)
def test_rules_and_sheets(game, options, pseudo):
    assert not missed([games.games(), exercises.puzzle_catalog(), games.rulebook(game, **options)], pseudo)
    for sheet in paper.sheets_of(catalog.find(game)):
        order = paper.Order(sheet, catalog.find(game), options, count=2, difficulty="easy", seed=1)
        assert not missed(visible(paper.printed(order, viewer=Viewer(pseudo)).markup), pseudo)


@pytest.mark.parametrize(
    ("game", "options"), [SETUPS[0], ("garden", {}), ("symbols", {}), ("symbols", {"players": 2})], ids=str
)
def test_a_puzzle_and_the_verdict_on_every_move(game, options, pseudo):
    posed = exercises.fresh(game, options, "easy", 1, Viewer(pseudo))
    name, moves = posed.pop("exercise"), posed["frame"]["legal_moves"]
    verdicts = [exercises.judged(name, move, viewer=Viewer(pseudo)) for move in moves]
    assert not missed([posed, verdicts], pseudo)


@pytest.mark.parametrize("game", ["garden", "symbols"])
def test_the_viewer_is_never_called_by_name(game):
    match = finished(game, 1)
    match.names = ["Ada", "Bo"]
    told = [frames.log(match), match.labels, match.status_text, review(match, seconds=0.2)]
    assert [name in str(english(told, seat)) for seat in (0, 1) for name in match.names] == [False, True, True, False]


def test_the_meadow_coach_says_you_of_the_viewers_side():
    reason = hint(dandelions.new("meadow", position="*...*/...*./.*.../*...*/-.... NE,S")).steps[2].text
    assert all(words in english(reason, 0) for words in ("the Wind can leave", "you can cover"))
    assert all(words in english(reason, 1) for words in ("you can leave", "the Dandelions can cover"))


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ada", "Computer (casual)"], ["Ada", "Computer", "Green"]),
        (["", "Orange (master)", "Cy", "Di"], ["Yellow", "Computer", "Cy"]),
        (["Yellow (casual)", "Orange (master)"], ["Yellow", "Orange", "Green"]),
        (["Computer", "Computer (casual)"], ["Computer", "Orange", "Green"]),
    ],
)
def test_labels_come_from_the_records_names_and_leave_its_english_alone(names, labels):
    match = dandelions.new("garden", seed=1, players=3)
    match.names = names
    assert english(match.labels) == labels
    assert english([match.labels[0], match.status_text], 0) == ["You", "Turn 1 of 11: your move."]
    assert match.status == f"Turn 1 of 11: {names[0] or 'Yellow'} to move."


def test_a_setup_is_named_by_its_rules_and_its_unusual_options():
    matches = dandelions.new("garden", rules="roaming", players=3), dandelions.new("symbols")
    assert [str(frames.frame(match)["setup"]) for match in matches] == ["Garden, roaming, 3 players", "Symbols"]


def test_every_placeholder_in_the_source_is_given_a_value():
    """A form for "you" has no arguments of its own, so it is checked against the call that it is passed to."""

    def needed(call):
        ids = (arg.value for arg in call.args if isinstance(arg, ast.Constant) and isinstance(arg.value, str))
        return {name for id in ids for _, name, _, _ in Formatter().parse(id) if name}

    def is_message(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "msg_in", "plural")

    checked = 0
    for path in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        named = [node for node in nodes if isinstance(node, ast.Assign) and "you" in ast.unparse(node.targets[0])]
        inline = [node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == "you"]
        for_you = [*inline, *(part for node in named for part in ast.walk(node))]
        for call in (node for node in nodes if is_message(node) and node not in for_you):
            given = {keyword.arg: keyword.value for keyword in call.keywords}
            forms = [call, *ast.walk(given["you"])] if "you" in given else [call]
            if isinstance(given.get("you"), ast.Name) and (earlier := [n for n in named if n.lineno <= call.lineno]):
                forms += ast.walk(max(earlier, key=lambda node: node.lineno))
            wanted = set().union(*(needed(form) for form in forms if is_message(form)))
            if None not in given:
                checked += 1
                assert wanted <= {*given, *["count"] * (call.func.id == "plural")}, f"{path}:{call.lineno}"
    assert checked > 500
