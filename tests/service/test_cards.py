"""A card makes a pupil the same pupil on every device, and nothing else opens a name that has been used."""

import pytest

from dandelions.classes import cards
from dandelions.classes.school_class import MOST_PUPILS
from tests.classes.school import STEP, Pupil, Teacher, answer, join, new_class, play_game, set_homework, show_card
from tests.server.players import ok, refused


def full_width(text):
    return "".join(chr(ord(character) + 0xFEE0) for character in text)


def test_each_pupil_has_a_card_of_their_own_that_stays_the_same(host):
    teacher = Teacher(host, "Ada")
    ok(teacher.post("/roster", names=[f"Pupil {number}" for number in range(MOST_PUPILS - 1)]))
    listed = ok(teacher.get("/cards"))["cards"]
    assert len({one["card"] for one in listed}) == MOST_PUPILS
    for one in listed:
        assert one.keys() == {"pupil", "name", "card", "link"}
        assert cards.is_card(one["card"])
        assert one["link"].endswith(f"/join#{teacher.code}.{one['card']}")
    by_name = teacher.admit("Pupil 0")
    teacher.second_device("Pupil 1")
    assert ok(teacher.get("/cards"))["cards"] == listed
    assert ok(by_name.get("/pupil/card")) == listed[1]
    assert listed[1]["card"] not in teacher.get().text + by_name.get("/pupil").text


def test_a_card_is_read_however_a_child_types_it(host):
    teacher, ada = new_class(host, "Ada")
    card = teacher.cards["Ada"]
    joined = ok(show_card(host, teacher.code, card))
    assert joined.keys() == {"class", "pupil", "token"}
    assert (joined["class"], joined["pupil"]) == (teacher.class_id, ada.id)
    for typed in (card.lower(), f" {card[:4]}-{card[4:]}\n", f"{full_width(card[:4].lower())}ー{full_width(card[4:])}"):
        assert ok(show_card(host, teacher.code, typed)) == joined
        assert ok(join(host, teacher.code, typed)) == joined
    assert list(teacher.cards) == ["Ada"]


def test_a_name_made_of_a_cards_characters_is_still_a_name(host):
    teacher, ada = new_class(host, "Ada")
    ok(teacher.post("/roster", names=["Wynn Fych"]))
    for name in ("Wynn Fych", "Cyndy Ryd"):
        ok(join(host, teacher.code, name))
    assert "add an initial" in refused(join(host, teacher.code, "Wynn Rhyd"), 404)
    ok(join(host, teacher.code, "Wynn Rhyd M"))
    card = teacher.cards["Ada"]
    assert ok(join(host, teacher.code, f"{card[:3]} {card[3:]}"))["pupil"] == ada.id
    assert list(teacher.cards) == ["Ada", "Wynn Fych", "Cyndy Ryd", "Wynn Rhyd M"]


def test_a_wrong_card_opens_nothing_and_makes_no_pupil(host):
    teacher, other = Teacher(host, "Ada"), Teacher(host, "Ada")
    for typed in ("", "Ada", "\x00", teacher.cards["Ada"][:6], other.cards["Ada"]):
        assert "has that card" in refused(show_card(host, teacher.code, typed), 404)
    assert "8 characters" in refused(show_card(host, teacher.code, teacher.code), 404)
    assert "class code first" in refused(show_card(host, teacher.cards["Ada"], teacher.code), 404)
    refused(join(host, teacher.code, other.cards["Ada"]), 404)
    for fields in ({}, {"name": "Bo", "card": teacher.cards["Ada"]}):
        refused(host.client.post(f"{host.url}/api/classes/join", json={"code": teacher.code, **fields}), 422)
    assert list(teacher.cards) == ["Ada"]


def test_two_devices_share_a_pupil_s_seats_rematches_and_homework(host):
    teacher = Teacher(host, "Ada", "Bo")
    at_school, other = teacher.seated(teacher.start_round(options={"size": 4})["boards"][0])
    version = at_school.player.table["version"]
    at_home = teacher.second_device(at_school.name)
    assert at_home.player.table["version"] == version
    at_home.player.play()
    refused(at_home.player.act("moves", move=at_home.player.table["legal_moves"][0]), 403)
    assert ok(at_home.player.act("undo"))["takeback"]["waiting"] == [1]
    ok(other.player.act("takeback", accept=True))
    play_game(at_school, other)
    last = play_game(at_home, other)
    rematch = at_home.at(last["id"]).rematch().table["id"]
    assert [ok(device.at(rematch).you())["seats"] for device in (at_school, at_home, other)] == [[0], [0], [1]]

    key = set_homework(teacher, STEP)
    ok(answer(at_home, key, 1, 0, "NW"))
    for path in ("/pupil", "/pupil/homework"):
        assert ok(at_school.get(path)) == ok(at_home.get(path))


def test_a_card_claims_a_listed_name_even_in_a_closed_class(host):
    teacher = Teacher(host, "Bo")
    ok(teacher.post("/roster", names=["Ada"]))
    ok(teacher.post(is_open=False))
    ada = teacher.second_device("Ada")
    teacher.start_round()
    assert ok(ada.player.you())["seats"] == [ada.place["seat"]]


@pytest.mark.parametrize("first_device", ["name", "card"])
@pytest.mark.parametrize("is_replaced", [False, True])
@pytest.mark.parametrize("is_open", [False, True])
def test_the_class_code_alone_never_opens_a_name_that_has_been_used(host, first_device, is_replaced, is_open):
    teacher = Teacher(host)
    ok(teacher.post("/roster", names=["Zoë B"]))
    zoe = teacher.admit("Zoë B") if first_device == "name" else teacher.second_device("Zoë B")
    if is_replaced:
        ok(teacher.post(f"/pupils/{zoe.id}/move"))
    before = ok(teacher.post(is_open=is_open))
    for name in ("Zoë B", " ZOË  b ", "Zoe\u0308 B", "Z\u200boë\u00a0B", f"{full_width('Zo')}ë B"):
        refusal = refused(join(host, teacher.code, name), 409 if is_open else 403)
        assert "your card" in refusal
        assert "initial" not in refusal
    assert ok(host.client.post(f"{host.url}/api/classes/find", json={"code": teacher.code}))["names"] == []
    assert ok(teacher.get()) == before


def test_replacing_a_card_ends_it_and_every_device_and_keeps_the_pupil_s_seats(host):
    teacher = Teacher(host, "Ada", "Bo")
    old, other = teacher.seated(teacher.start_round(options={"size": 4})["boards"][0])
    lost, at_home = teacher.cards, teacher.second_device(old.name)
    first_game = play_game(old, other)["id"]
    place = old.place
    ok(teacher.post(is_open=False))
    link = ok(teacher.post(f"/pupils/{old.id}/move"))["link"]
    refused(show_card(host, teacher.code, lost[old.name]), 404)
    assert teacher.cards[other.name] == lost[other.name]

    new = Pupil(host, ok(show_card(host, *link.partition("#")[2].split("."))), old.name)
    assert (new.id, new.place) == (old.id, place)
    for device in (old, at_home):
        resigning = device.at(place["table"]).act("moves", move="resign=1")
        for reply in (device.get("/me"), device.get("/pupil/card"), resigning, device.at(first_game).you()):
            refused(reply, 401)
    ok(teacher.post(f"/pupils/{new.id}", name="Zoë"))
    assert new.at(first_game).table["players"] == ["Zoë", other.name]
    assert ok(new.at(first_game).you())["seats"] == [0]
    other.resign()
    assert teacher.points == {"Zoë": 1, other.name: 0}


def test_a_pupil_whose_card_was_replaced_is_not_paired_until_they_use_the_new_one(host):
    teacher, ada, *_ = new_class(host, "Ada", "Bo", "Cy")
    ok(teacher.post(f"/pupils/{ada.id}/move"))
    [board] = teacher.start_round()["boards"]
    assert ada not in teacher.seated(board)
    teacher.second_device("Ada")
    assert ok(teacher.get())["round"]["waiting"] == [ada.id]


def test_a_removed_pupil_s_card_ends_and_no_token_is_stored(host):
    teacher, ada, _ = new_class(host, "Ada", "Bo")
    teacher.start_round("symbols")
    card, seat = teacher.cards["Ada"], teacher.second_device("Ada").player
    ada.resign()
    stored = str([host.tables.rows, host.classes.rows])
    assert card in stored
    assert not any(token in stored for token in (ada.token, seat.token, teacher.token))
    ok(teacher.delete(f"/pupils/{ada.id}"))
    refused(show_card(host, teacher.code, card), 404)
    refused(seat.you(), 401)
