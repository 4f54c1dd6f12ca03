"""Making a table, sitting down, changing seats, dealing and leaving."""

import pytest

from app.ids import hashed
from app.services.tables import joining
from tests.support.accounts import second_device, stored
from tests.support.tables import DRAW, SUPPORTS, Party, sit_down


def names(table):
    return [seat["player"] and seat["player"]["name"] for seat in table["seats"]]


def accepting(table):
    return "POST", f"/v1/invites/{table['invite_code']}/accept"


def test_a_new_table_has_its_maker_in_seat_0_and_secret_cards(api):
    ana, key = api.guest("Ana"), {"Idempotency-Key": "k"}
    table = ana.post("/v1/tables", headers=key)
    assert (table["status"], table["seat"], table["host"]["id"]) == ("open", 0, ana.id)
    assert (table["ruleset"], table["level"], table["target"]) == ("two_player", "medium", 3000)
    assert table["turn_seconds"] == 259_200
    assert [seat["status"] for seat in table["seats"]] == ["present", "free"]
    assert {table[name] for name in ("game_id", "turn", "deadline", "seed", "rematch")} == {None}
    assert ana.post("/v1/tables", headers=key) == table
    assert ana.get("/v1/tables")["tables"] == [table]
    assert table["seed_sha256"] == hashed(stored(api)["card_tables"][0].seed)


@pytest.mark.parametrize(
    "body",
    [
        *({"turn_seconds": seconds} for seconds in (9, 604_801, "60", 60.5)),
        *({"seed": "mine"}, {"rules": {"ask_partner": True}}, {"target": 750}),
    ],
)
def test_bad_terms_name_their_field(sqlite_api, body):
    problem = sqlite_api.guest().refused(422, "invalid_request", "POST", "/v1/tables", body)
    assert problem["errors"].keys() == body.keys()


def test_an_app_that_says_what_it_can_play_is_held_to_that_until_it_is_in(sqlite_api):
    table, bo = (
        Party.of(sqlite_api, "A...", deal=False, rules={"ask_partner": True}).made,
        sqlite_api.guest(),
    )
    for body in ({"supports": []}, {"supports": ["ask_partner"]}):
        problem = bo.refused(409, "client_too_old", *accepting(table), body)
        assert problem["params"] == {"needs": "tables"}
    accepted = bo.post(accepting(table)[1], {"supports": ["tables", "teleporting"]})
    assert accepted == {"kind": "table", "id": table["id"]}
    assert bo.post(accepting(table)[1], {"supports": []}) == accepted
    assert sqlite_api.guest().post(accepting(table)[1]) == accepted


def test_one_person_gets_one_seat_from_any_device(api):
    party, bo = Party.of(api, "A...", deal=False), api.guest("Bo")
    for device in (bo, bo, second_device(bo), party.host):
        sit_down(device, party.made)
    assert names(party.table()) == ["AAA", "Bo", None, None]


def test_a_vacated_seat_is_free_again_and_the_next_becomes_host(api):
    party, eve = Party.of(api, deal=False), api.guest("Eve")
    eve.refused(409, "group_full", *accepting(party.made), SUPPORTS)
    ana = party.host
    party.leave(0)
    ana.refused(404, "not_found", "GET", party.path)
    assert (party.table()["host"]["name"], party.statuses()[0]) == ("BBB", "free")
    sit_down(eve, party.made)
    eve.refused(403, "not_owner", "POST", f"{party.path}/start")
    assert names(party.people[1].post(f"{party.path}/start")) == ["Eve", "BBB", "CCC", "DDD"]


def test_anyone_takes_a_free_seat_and_only_the_host_moves_others(sqlite_api):
    party = Party.of(sqlite_api, "AB..", deal=False)
    (ana, bo), path = party.people[:2], f"{party.path}/seats"

    def to(player, seat):
        return {"player_id": player.id, "seat": seat}

    assert names(bo.post(path, to(bo, 2))) == ["AAA", None, "BBB", None]
    bo.refused(409, "seat_taken", "POST", path, to(bo, 0))
    bo.refused(403, "not_owner", "POST", path, to(ana, 1))
    assert "seat" in bo.refused(422, "invalid_request", "POST", path, to(bo, 4))["errors"]
    ana.refused(404, "not_found", "POST", path, to(sqlite_api.guest(), 1))
    swapped = ana.post(path, to(bo, 0))
    assert (names(swapped), swapped["host"]["id"]) == (["BBB", None, "AAA", None], ana.id)
    assert ana.post(path, to(bo, 0)) == swapped
    ana.post(f"{party.path}/start")
    ana.refused(409, "table_started", "POST", path, to(ana, 1))


def test_whoever_the_host_removes_cannot_come_back_with_the_old_code(sqlite_api):
    party = Party.of(sqlite_api, "ABC.", deal=False)
    ana, bo, cy = party.people[:3]
    bo.refused(403, "not_owner", "DELETE", f"{party.path}/players/{cy.id}")
    ana.delete(f"{party.path}/players/{bo.id}")
    bo.refused(404, "invalid_invite", *accepting(party.made), SUPPORTS)
    sit_down(bo, party.table())
    ana.post(f"{party.path}/start")
    ana.refused(409, "table_started", "DELETE", f"{party.path}/players/{bo.id}")


def test_the_deal_fills_free_seats_with_computers_who_play_at_once(api):
    party = Party.of(api, "..A.")
    table = party.table()
    assert party.statuses() == ["computer", "computer", "present", "computer"]
    assert (table["status"], table["turn"], party.game(2)["version"] >= 4) == ("playing", 2, True)
    assert party.host.post(f"{party.path}/start") == table
    api.guest().refused(409, "table_started", *accepting(table), SUPPORTS)
    assert sit_down(party.host, table)["id"] == party.id


def test_to_a_stranger_there_is_no_table_and_no_game(sqlite_api):
    party, eve = Party.of(sqlite_api), sqlite_api.guest()
    party.leave(3)
    for part in ("", "/updates"):
        eve.refused(404, "not_found", "GET", party.path + part)
    for part in ("start", "return", "rematch"):
        eve.refused(404, "not_found", "POST", f"{party.path}/{part}")
    eve.refused(404, "not_found", "DELETE", f"{party.path}/players/{eve.id}")
    for part in ("", "/events", "/hint", "/record", "/review", "/summary"):
        eve.refused(404, "not_found", "GET", party.game_path + part)
    eve.refused(404, "not_found", "POST", f"{party.game_path}/moves", {"move": DRAW, "version": 0})


def test_a_table_that_everyone_has_left_is_gone(api):
    party = Party.of(api, "AB")
    party.leave(0)
    party.leave(1)
    assert (stored(api)["card_tables"], stored(api)["table_seats"]) == ([], [])
    api.refused(404, "invalid_invite", "GET", f"/v1/invites/{party.made['invite_code']}")


def test_only_unfinished_tables_count_toward_the_limit(sqlite_api, monkeypatch):
    monkeypatch.setattr(joining, "MOST_UNFINISHED", 1)
    party, other = Party.of(sqlite_api, "A."), Party.of(sqlite_api, "B.", deal=False)
    party.host.refused(409, "too_many_tables", "POST", "/v1/tables")
    party.host.refused(409, "too_many_tables", *accepting(other.made), SUPPORTS)
    party.move(lambda _: {"type": "resign"})
    assert sit_down(party.host, other.made)


def test_my_tables_are_listed_newest_first_and_by_status(api):
    ana, made = api.guest(), []
    for deal in (True, False, True):
        api.clock.advance(seconds=1)
        made.insert(0, Party([ana, None], ruleset="two_player", deal=deal).id)
    first = ana.get("/v1/tables?limit=2")
    rest = ana.get(f"/v1/tables?limit=2&cursor={first['next_cursor']}")
    assert [one["id"] for one in first["tables"] + rest["tables"]] == made
    assert [one["id"] for one in ana.get("/v1/tables?status=open")["tables"]] == made[1:2]
    assert ana.get("/v1/games")["games"] == []


def test_every_visible_change_raises_the_revision(api):
    party, bo = Party.of(api, "A...", deal=False), api.guest()
    changes = [
        lambda: sit_down(bo, party.made),
        lambda: bo.post(f"{party.path}/seats", {"player_id": bo.id, "seat": 3}),
        lambda: bo.patch("/v1/me", {"name": "Bob"}),
        lambda: party.host.post(f"{party.path}/start"),
        lambda: bo.delete("/v1/me"),
    ]
    for change in changes:
        before = party.table()["revision"]
        change()
        assert party.table()["revision"] > before
