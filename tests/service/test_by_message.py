"""Games by message, between devices that share nothing but links."""

import json
import random
from pathlib import Path

import pytest

from dandelions import catalog
from dandelions.links.messages import message_in
from tests.service.memory import MemoryHost

RELEASED = Path(__file__).parents[1] / "data" / "released" / "game-links-1.json"


class Device:
    """Keeps its tables' tokens as a page does. `id` is the table that it has open."""

    def __init__(self, name="", host=None):
        self.host, self.name, self.held, self.id = host or MemoryHost(), name, {}, None

    def ask(self, path, body=None, status=200):
        url = f"{self.host.url}{path if path.startswith('/') else f'/api/tables/{self.id}/{path}'}"
        headers = {"Authorization": f"Bearer {self.held.get(self.id)}"}
        reply = self.host.client.request("GET" if body is None else "POST", url, json=body, headers=headers)
        assert reply.status_code == status, reply.text
        return reply.json()

    def begin(self, game="meadow", **setup):
        self.keep(self.ask("/api/messages", {"game": game, "name": self.name, **setup}, 201))
        return self

    def open(self, link):
        opened = self.ask("/api/messages/open", {"link": link, "held": self.held, "name": self.name})
        for table in filter(None, (opened["previous"], opened["table"])):
            self.keep(table)
        return opened["news"]

    def keep(self, table):
        self.id, self.held[table["id"]] = table["id"], table["token"]

    def rematch(self, query=""):
        self.keep({"id": self.ask(f"rematch{query}", {})["id"], "token": self.held[self.id]})

    def play(self, move):
        self.ask("moves", {"move": move, "version": self.view["version"]})
        return self.link

    def take_turn(self, chooser):
        while (view := self.view)["to_move"] in view["you"]["seats"]:
            self.play(chooser.choice(view["legal_moves"]))
        return self.link

    @property
    def view(self):
        return self.ask("view")

    @property
    def link(self):
        return self.ask("link")["fragment"]

    @property
    def seat(self):
        return self.view["you"]["seats"][0]

    @property
    def moves(self):
        return [told["event"] for told in self.view["log"]]


def play_out(first, second, chooser):
    """Returns the links that were sent."""
    links = []
    while not (links and first.view["over"]):
        links.append(first.take_turn(chooser))
        assert second.open(links[-1]) == "moved"
        first, second = second, first
    return links


@pytest.fixture
def ada():
    return Device("Ada").begin()


@pytest.fixture
def bo():
    return Device("Bo")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_game_and_its_rematch_are_played_by_short_links_alone(game, bo):
    ada, chooser = Device("Ada").begin(game), random.Random(1)
    links = play_out(ada, bo, chooser)
    assert ada.view["record"] == bo.view["record"]
    assert (ada.seat, bo.seat, ada.view["hints"], bo.view["hints"]) == (0, 1, False, False)
    ada.rematch(), bo.rematch()
    links += play_out(bo, ada, chooser)
    assert (ada.seat, bo.seat, len(ada.held), len(bo.held)) == (1, 0, 2, 2)
    assert [seat["name"] for seat in ada.view["seats"]] == ["Bo", "Ada"]
    assert max(map(len, links)) <= 200 - len("index.html")


class Rerolling:
    """Takes the first choice that rolls again, so that a game of symbols has as many moves as it can."""

    def choice(self, moves):
        return next((move for move in moves if move.startswith("keep=")), moves[0])


@pytest.mark.parametrize("game", catalog.GAMES)
def test_links_are_short_with_the_largest_options_even_when_they_carry_the_game_before(game):
    sizes = {one.name: one.most for one in catalog.find(game).options if one.name in ("size", "rounds")}
    ada, bo = Device("Alexandra").begin(game, options=sizes, pair=game == "meadow"), Device("さくら")
    links = play_out(ada, bo, Rerolling())
    ada.rematch(), bo.rematch()
    # The game before travels throughout a pair, and otherwise only until the friend has moved.
    links += play_out(bo, ada, Rerolling()) if game == "meadow" else [bo.take_turn(Rerolling())]
    assert message_in(links[-1]).previous.match.over
    assert max(map(len, links)) <= 200 - len("index.html")


def test_a_browser_that_stores_nothing_can_play_every_turn():
    ada, chooser = Device().begin("garden", hints=True), random.Random(2)
    while not ada.view["over"]:
        stranger = Device()
        stranger.open(ada.take_turn(chooser))
        assert (stranger.seat, stranger.view["hints"]) == (1, True)
        ada.open(stranger.take_turn(chooser))
    late = Device()
    late.open(stranger.link)
    assert (late.seat, late.moves) == (0, ada.moves)


def test_the_same_moves_bring_the_same_dice_and_another_game_has_others():
    link, one, other = Device().begin("garden").take_turn(random.Random(3)), Device(), Device()
    one.open(link), other.open(link)
    assert one.take_turn(random.Random(4)) == other.take_turn(random.Random(4))
    assert one.moves == other.moves
    assert len({str(Device().begin("garden").moves) for _ in range(4)}) > 1


def test_a_pair_arrives_whole_even_if_the_first_games_last_link_is_never_sent(bo):
    ada, chooser = Device("Ada").begin(pair=True), random.Random(5)
    while bo.open(ada.take_turn(chooser)) and bo.take_turn(chooser) and not bo.view["over"]:
        ada.open(bo.link)
    first = ada.id
    bo.rematch()
    link = bo.take_turn(chooser)
    assert (bo.open(link), ada.open(link), ada.seat) == ("own", "moved", 1)
    assert (ada.ask(f"/api/tables/{first}")["over"], ada.ask(f"/api/tables/{first}")["next"]) == (True, ada.id)
    last = play_out(ada, bo, chooser)[-1]
    late = Device()
    late.open(last)
    results = [{key: one.view["pair"][key] for key in ("game", "scores", "over")} for one in (ada, bo, late)]
    assert results == [{"game": 2, "scores": results[0]["scores"], "over": True}] * 3


def test_swapping_sides_makes_a_pair_for_both(ada, bo):
    play_out(ada, bo, random.Random(6))
    first = bo.id
    ada.rematch("?pair=true")
    assert (bo.open(ada.link), bo.seat, bo.view["pair"]["game"]) == ("moved", 0, 2)
    assert bo.ask(f"/api/tables/{first}")["pair"]["game"] == 1


def test_an_old_link_changes_nothing_and_ones_own_says_so(ada, bo):
    first = ada.play("c3")
    assert (ada.open(first), ada.seat, ada.view["by_message"]) == ("own", 0, "sent")
    bo.open(first)
    second = bo.play("N")
    assert (bo.open(first), bo.moves, bo.view["by_message"]) == ("old", ["c3", "N"], "unsent")
    assert [ada.open(link) for link in (second, second, first)] == ["moved", "moved", "old"]
    assert (ada.moves, len(ada.held), len(bo.held)) == (["c3", "N"], 1, 1)


def test_a_game_that_went_two_ways_is_kept_twice_and_each_goes_on(ada):
    first, north, south = ada.play("c3"), Device(), Device()
    north.open(first), south.open(first)
    assert [ada.open(north.play("N")), ada.open(south.play("S")), ada.open(south.link)] == ["moved", "forked", "moved"]
    assert (ada.seat, ada.moves) == (0, ["c3", "S"])
    ada.open(north.link)
    north.open(ada.play("a1"))
    assert (ada.open(north.play("E")), ada.moves, len(ada.held)) == ("moved", ["c3", "N", "a1", "E"], 2)


def test_opening_ones_own_link_in_another_browser_is_put_right_by_the_reply(ada, bo):
    first, chat_app = ada.play("c3"), Device("Ada")
    chat_app.open(first), bo.open(first)
    assert (chat_app.open(bo.play("N")), chat_app.seat) == ("moved", 0)
    assert [seat["name"] for seat in chat_app.view["seats"]] == ["Ada", "Bo"]
    assert (ada.open(chat_app.play("a1")), ada.seat, ada.moves) == ("own", 0, ["c3", "N", "a1"])


def test_a_seat_is_called_a_guess_until_the_player_has_moved_or_chosen(ada, bo):
    def is_guessed(device, link):
        device.open(link)
        return device.ask("/api/messages/open", {"link": link, "held": device.held})["is_seat_guessed"]

    first, chat_app = ada.play("c3"), Device()
    assert [is_guessed(device, first) for device in (ada, bo, chat_app)] == [False, True, True]
    bo.play("N")
    chat_app.ask("switch", {"version": chat_app.view["version"]})
    assert [is_guessed(device, first) for device in (bo, chat_app)] == [False, False]


def test_a_player_can_take_the_other_seat(ada):
    ada.ask("switch", {"version": ada.view["version"]})
    assert (ada.seat, ada.open(ada.link), ada.seat) == (1, "own", 1)


def test_a_move_can_be_taken_back_until_it_is_sent(ada):
    ada.play("c3")
    ada.ask("undo", {"version": ada.view["version"]})
    ada.play("a1")
    ada.ask("sent", {"events": 1})
    assert "has been sent" in ada.ask("undo", {"version": ada.view["version"]}, 409)["detail"]
    assert ada.moves == ["a1"]


def test_a_move_that_rolled_dice_cannot_be_taken_back():
    ada = Device().begin("garden")
    ada.take_turn(random.Random(7))
    assert "Dice have been rolled" in ada.ask("undo", {"version": ada.view["version"]}, 409)["detail"]


def test_a_resignation_travels(ada, bo):
    bo.open(ada.play("c3"))
    ada.open(bo.play("resign=1"))
    assert ada.view["winners"] == [0]


def test_the_friends_seat_cannot_be_played_or_taken(ada):
    ada.play("c3")
    ada.ask("moves", {"move": "N", "version": ada.view["version"]}, 403)
    ada.ask("seats/1", {"to": "me"}, 403)


def test_two_players_on_one_server_each_have_their_own_table(ada):
    bo, chooser = Device("Bo", ada.host), random.Random(8)
    play_out(ada, bo, chooser)
    thief = Device(host=ada.host)
    thief.held = {ada.id: "a guess"}
    thief.open(bo.link)
    assert len({ada.id, bo.id, thief.id}) == 3


@pytest.mark.parametrize(("setup", "cause"), [({"options": {"players": 3}}, "two players"), ({"pair": True}, "pairs")])
def test_a_setup_that_cannot_be_played_is_refused(bo, setup, cause):
    assert cause in bo.ask("/api/messages", {"game": "garden", **setup}, 422)["detail"]


def test_a_cut_link_is_refused_and_stores_nothing(ada, bo):
    assert "cut short" in bo.ask("/api/messages/open", {"link": ada.play("c3")[:-3]}, 422)["detail"]
    assert not bo.host.tables.rows


def test_released_links_open_as_they_did():
    for sample in json.loads(RELEASED.read_text("utf-8")):
        device = Device()
        device.open(sample["link"])
        assert (device.view["record"], device.seat) == (sample["record"], sample["seat"])
        assert message_in(sample["link"]).current.first_score == sample["first_score"]
