"""The list of moves names whoever made each move, even after a seat has changed hands."""

import json

from dandelions import catalog
from dandelions.service.rows import row_of, table_of
from dandelions.service.views import LiveState, View
from dandelions.tables import playing, seating
from tests.tables.people import classroom, laid, played, reseated


def movers(table, token_hash=None, previous=None):
    """The first word of each line in the list, once the table has been stored and read again."""
    view = View(table_of(row_of(table)), previous).personal(LiveState([]), token_hash, "en")
    assert view["last"]["text"] == view["log"][-1]["text"]
    return [told["text"].split()[0] for told in view["log"]]


def test_a_newcomer_is_not_credited_with_earlier_moves():
    table = played(classroom(), "c3", "N", "b2")
    table = seating.join(reseated(table, "teacher", 1, "open"), "cy", "Cy")
    assert movers(played(table, "S"), "cy") == ["Ada", "Bob", "Ada", "You"]
    assert movers(played(table, "S")) == ["Ada", "Bob", "Ada", "Cy"]


def test_a_review_names_the_role_of_a_seat_that_changed_hands():
    table = played(classroom(), "c3", "N", "b2")
    assert View(table).public(LiveState([]), "en")["handed_on"] is None
    table = seating.join(reseated(table, "teacher", 1, "open"), "cy", "Cy")
    handed_on = View(table).public(LiveState([]), "en")["handed_on"]
    match = catalog.loads(handed_on["record"])
    assert (handed_on["seats"], match.history) == ([1], table.match.history)
    assert [str(player.name) for player in match.labels] == ["Ada", "Wind"]
    assert table.match.names == ["Ada", "Cy"]


def test_every_player_of_a_seat_is_named_with_their_share_of_its_moves():
    table = played(laid("me", "me", names=["Ada", "Bob"]), "c3", "N", "b2", "S", "a1")
    table = reseated(table, "ada", 1, "3")
    table = reseated(playing.computer_move(table, table, "E"), "ada", 1, "me", "Cy")
    assert View(played(table, "e5", "W")).public(LiveState([]), "en")["handed_on"]["shares"] == [
        "Bob made 2 moves as Wind.",
        "Computer made 1 move as Wind.",
        "Cy made 1 move as Wind.",
    ]


def test_a_player_with_no_name_goes_by_their_role_and_the_computer_keeps_its_own_moves():
    table = reseated(played(laid("me", "me"), "c3", "N", "b2"), "ada", 1, "3")
    table = playing.computer_move(table, table, "S")
    assert movers(table, "ada") == ["You", "Wind", "You", "Computer"]
    assert movers(reseated(table, "ada", 1, "me", "Bo")) == ["Dandelions", "Wind", "Dandelions", "Computer"]


def test_a_view_does_not_reuse_a_log_that_called_the_former_player_you():
    table = played(seating.join(laid("me", "open"), "bob"), "c3", "N")
    before = View(table)
    before.personal(LiveState([]), "bob", "en")
    table = seating.join(reseated(table, "bob", 1, "open"), "cy")
    assert movers(table, "cy", before) == ["Dandelions", "Wind"]


def test_a_new_name_applies_to_earlier_moves_and_a_player_who_comes_back_has_theirs_again():
    table = played(classroom(), "c3", "N")
    assert movers(reseated(table, "bob", 1, None, "Robert")) == ["Ada", "Robert"]
    table = seating.join(reseated(table, "teacher", 1, "open"), "another device", "Bob")
    assert movers(table, "another device") == ["Ada", "You"]


def test_a_move_made_again_after_an_undo_belongs_to_the_new_player():
    table = played(laid("me", "me", names=["Ada", "Bob"]), "c3", "N", "b2", "S")
    table = reseated(table, "ada", 1, "3")
    table = played(playing.undo(table, "ada", table.version), "a1")
    assert movers(playing.computer_move(table, table, "E")) == ["Ada", "Bob", "Ada", "Computer"]


def test_playing_on_from_a_record_keeps_the_names_of_those_who_began_it():
    record = "Game: meadow\nNames: Ada, Computer (casual)\nc3 N"
    assert movers(laid("5", "me", record=record), "ada") == ["Ada", "Wind"]
    assert movers(laid("me", "me", record=record, names=["Ada", "Bo"])) == ["Ada", "Computer"]
    assert laid("me", "5", record=record).former_players == ()


def test_changing_hands_without_a_move_stores_nothing_more():
    table = played(laid("me", "me"), "c3", "N")
    for occupant in ["3", "me"] * 5:
        table = reseated(table, "ada", 1, occupant)
    assert len(table.former_players) == 1


def test_a_row_from_before_former_players_were_stored_opens():
    row = row_of(played(classroom(), "c3"))
    details = json.loads(row["details"])
    del details["former_players"]
    assert movers(table_of(row | {"details": json.dumps(details)})) == ["Ada"]
