"""Two requests about one table, overlapping at every statement of either."""

from functools import partial

import pytest

from app.db.schema import card_tables, table_seats
from tests.support.accounts import second_device, stored
from tests.support.api import Clock
from tests.support.operating import contents
from tests.support.overlaps import outcome, overlaps, posting
from tests.support.tables import DRAW, RESIGN, SUPPORTS, Party, at_a_question


def moving(party, player, move=DRAW, version=0):
    return posting(player, f"{party.game_path}/moves", {"move": move, "version": version})


def events(party, seat=1):
    return party.people[seat].get(f"{party.game_path}/events?since=0")["events"]


def accepting(party, player):
    return posting(player, f"/v1/invites/{party.made['invite_code']}/accept", SUPPORTS)


def test_a_move_against_its_own_deadline(make_api, races):
    early, late = make_api(Clock()), make_api(Clock())
    late.clock.advance(seconds=80)
    seen = set()
    for race in races(early, late):
        party = Party.of(early, "AB", seed="clock")
        look = partial(party.people[1].on(late).get, party.path)
        moved, table = race(moving(party, party.host), look)
        first = events(party)[0]
        seen.add((outcome(moved), first.get("stand_in", False)))
        assert (table["turn"], [one["type"] for one in events(party)].count("drew")) == (1, 1)
    assert seen == {(200, False), ("stale_version", True)}


def test_two_readers_enforce_one_deadline_once(api):
    for overlap in overlaps(api):
        party = Party.of(api, "AB", turn_seconds=600, seed="clock")
        before = party.table()["revision"]
        party.run_out_the_clock(api)
        tables = overlap(*(partial(party.table, player) for player in party.people))
        assert {(table["revision"], table["turn"]) for table in tables} == {(before + 1, 1)}
        told = [row.type for row in stored(api)["feed"] if party.id in row.fields]
        assert told.count("turn_began") == 2


def test_the_last_seat_goes_to_one(api):
    for overlap in overlaps(api):
        party = Party.of(api, "A.", deal=False)
        answers = overlap(*(accepting(party, api.guest()) for _ in range(2)))
        assert set(map(outcome, answers)) == {200, "group_full"}


def test_two_devices_take_one_seat_and_make_one_move(api):
    for overlap in overlaps(api):
        party, bo = Party.of(api, "A...", deal=False), api.guest()
        answers = overlap(accepting(party, bo), accepting(party, second_device(bo)))
        assert (set(map(outcome, answers)), party.statuses().count("present")) == ({200}, 2)
    for overlap in overlaps(api):
        party = Party.of(api, "AB")
        one, other = overlap(moving(party, party.host), moving(party, second_device(party.host)))
        assert (one.status, one.json, one.json["game"]["version"]) == (200, other.json, 1)


def test_a_join_against_the_deal(api, races):
    seen = set()
    for race in races(api):
        party = Party.of(api, "A.", deal=False)
        joined, _ = race(accepting(party, api.guest()), posting(party.host, f"{party.path}/start"))
        seen.add((outcome(joined), party.statuses()[1], party.table()["status"]))
    assert seen == {(200, "present", "playing"), ("table_started", "computer", "playing")}


def test_two_rematches_make_one_table(api):
    for overlap in overlaps(api):
        party = Party.of(api, "AB")
        party.move(lambda _: RESIGN)
        answers = overlap(*(posting(player, f"{party.path}/rematch") for player in party.people))
        assert sorted(map(outcome, answers)) == [200, 201]
        assert {answer.json["id"] for answer in answers} == {party.table()["rematch"]["id"]}
        assert [answer.json["seat"] for answer in answers] == [0, 1]


def test_joining_a_rematch_as_its_maker_leaves_it(api, races):
    for race in races(api):
        party = Party.of(api, "AB")
        party.move(lambda _: RESIGN)
        ana, bo = party.people
        seat = f"/v1/tables/{ana.post(f'{party.path}/rematch')['id']}/players/{ana.id}"
        joined, _ = race(posting(bo, f"{party.path}/rematch"), partial(ana.delete, seat))
        assert party.table()["rematch"]["id"] == joined.json["id"]
        assert bo.get(f"/v1/tables/{joined.json['id']}")["host"]["id"] == bo.id


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_going_against_ones_own_move(api, races, how):
    for race in races(api):
        party = Party.of(api, "AB", seed="clock")
        ana = party.host
        path = f"{party.path}/players/{ana.id}" if how == "leaves" else "/v1/me"
        moved, _ = race(moving(party, ana), partial(ana.delete, path))
        party.people[0] = None
        assert outcome(moved) in (200, "not_found", "unauthorized")
        assert events(party)[0].get("stand_in", False) == (moved.status != 200)
        assert (party.table()["turn"], party.statuses()) == (1, ["left", "present"])


def test_deletion_against_the_answer_to_a_question(api, races):
    party, seat = at_a_question(api)
    asked = contents(api.database_url)
    version, asker = party.game(seat)["version"], (seat + 2) % 4
    for race in races(api):
        # The same position each time, with a newcomer in the seat that was asked.
        player = api.guest()
        with api.backend.database.write() as connection:
            restore(connection, asked, party, seat, player)
        answer = moving(party, player, {"type": "answer", "yes": True}, version)
        answered, _ = race(answer, partial(player.delete, "/v1/me"))
        [event] = party.people[asker].get(f"{party.game_path}/events?since={version}")["events"]
        assert (event["type"], "stand_in" in event) == ("answered", answered.status != 200)
        assert party.table(party.people[asker])["turn"] == asker


def restore(connection, rows, party, seat, player):
    connection.execute(card_tables.delete())
    connection.execute(
        card_tables.insert(), [row._asdict() for row in rows["card_tables"] if row.id == party.id]
    )
    seats = [row._asdict() for row in rows["table_seats"] if row.table_id == party.id]
    for row in seats:
        row["player_id"] = player.id if row["seat"] == seat else row["player_id"]
    connection.execute(table_seats.insert(), seats)


def test_a_deletion_against_the_end_of_another_of_their_games(api, races):
    for race in races(api):
        ana, bo = api.guest(), api.guest()
        ending = Party([bo, ana], ruleset="two_player")
        api.clock.advance(seconds=1)
        Party([ana, bo], ruleset="two_player")
        resigned, deleted = race(
            moving(ending, bo, RESIGN), partial(ana.request, "DELETE", "/v1/me")
        )
        assert (resigned.status, deleted.status) == (200, 204)
