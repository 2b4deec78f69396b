"""Several servers on one database."""

import pytest

from tests.server.players import Player, friends, ok, play_out, refused, sit
from tests.server.test_nothing_lost import all_at_once
from tests.servers import Server


@pytest.fixture
def two_servers(start, postgres):
    database = postgres.new_database()
    return all_at_once(*[lambda: start("--database", database)] * 2)


def test_two_players_on_two_servers_play_on_when_one_is_killed(two_servers):
    east, west = two_servers
    ada = sit(east, seats=["me", "open"])
    bob = ada.on(west).invite()
    with ada.socket(greet=True) as at_east, bob.socket(greet=True) as at_west:
        for socket in (at_east, at_west):
            socket.until(lambda table: all(seat["connected"] for seat in table["seats"]))
        for player, other in [(ada, at_west), (bob, at_east)] * 2:
            moved = player.play()
            assert other.until(lambda table, moved=moved: table["version"] == moved["version"])["events"]
        east.kill()
        ada = ada.on(west)
        assert ada.table["record"] == moved["record"]
        assert play_out(ada, bob)["record"] == at_west.until(lambda table: table["over"])["record"]


def test_a_server_never_trusts_what_it_remembers(two_servers):
    east, west = two_servers
    ada, bob = friends(east)
    version = ada.on(west).play("c3")["version"]
    refused(ada.post("moves", move="a1", version=version - 1), 409)
    ok(bob.on(west).post("moves", move="N", version=version))
    ok(ada.post("moves", move="b2", version=version + 1))
    claimed = ok(ada.on(west).post("claim", code=ok(bob.on(west).post("carry"))["code"]))
    refused(bob.post("seats/1", name="Still here"), 401)
    Player(east, bob.id, claimed["token"]).play("S")

    host = sit(east, seats=["me", "open"])
    replies = all_at_once(*(lambda at=at: host.on(at).post("join") for at in [east, west] * 4))
    assert sorted(reply.status_code for reply in replies) == [200, *[409] * 7]


@pytest.mark.parametrize("first_dies", [True, False])
def test_a_turn_that_two_servers_think_about_is_played_once(two_servers, gates, first_dies):
    east, west = two_servers
    gates.hold("thinking")
    me = sit(east, "gated", ["me", "casual"])
    version = me.play("c3")["version"]
    gates.wait_for_worker("thinking", of=east)
    if first_dies:
        east.kill()
    gates.wait_for_worker("thinking", of=west)
    gates.release("thinking")
    me = me.on(west)
    me.wait_until(lambda table: table["to_move"] == 0)
    me.play("b2")
    assert me.wait_until(lambda table: table["to_move"] == 0)["version"] == version + 3
    assert me.events == ["c3", "N", "b2", "NE"]


def test_servers_that_start_together_on_an_empty_database_all_work(tmp_path, database):
    servers = [Server(tmp_path, "--database", database) for _ in range(3)]
    try:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait_until_ready()
        me = sit(servers[0])
        with me.on(servers[1]).socket() as socket:
            socket.next()
            assert me.on(servers[2]).play("c3") == socket.next()
    finally:
        for server in servers:
            server.kill()
