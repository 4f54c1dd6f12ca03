"""A table's game, through the routes of every game and from every seat."""

import random
import re

import pytest

from app.analysis.verifying import verify
from app.engine import read_record
from app.engine.play import step
from app.services.games import replaying
from app.services.games.states import read_state, write_state
from app.services.tables import queries as tables
from tests.support.accounts import second_device
from tests.support.back_office import office
from tests.support.tables import DRAW, RESIGN, Party, at_a_question

MELD = {"type": "meld", "melds": [{"cards": ["KH", "KS", "KD"]}]}


@pytest.mark.parametrize("seats", ["AB", "ABCD", ".A.B", "A.B."])
def test_a_game_to_its_end_is_right_from_every_seat(api, seats):
    party = Party.of(api, seats, seed=f"whole-{len(seats)}")
    party.finish()
    table, people = party.table(), [seat for seat, one in enumerate(party.people) if one]
    assert (table["status"], table["turn"], table["deadline"]) == ("finished", None, None)
    for seat in people:
        player, game = party.people[seat], party.game(seat)
        record = player.get(f"{party.game_path}/record")
        assert (record["format"], record["people"], record["seed"]) == (2, people, table["seed"])
        assert verify(read_record(record)).computer_verified
        assert game["result"] == api.post("/v1/replays", record)["results"][seat % 2]
        assert player.get(f"{party.game_path}/events")["events"][-1]["result"] == game["result"]
        assert player.get(f"{party.game_path}/summary")["game"]["result"] == game["result"]
        review = player.get(f"{party.game_path}/review")
        assert {hand["par"] for hand in review["hands"]} == {None}
        assert all(record["moves"][one["version"]]["seat"] == seat for one in review["lessons"])
        won = int(game["winner"] == seat % 2)
        assert player.get("/v1/me/stats")["tables"] == {"played": 1, "won": won}
    told = {one["player_id"]: one["score"] for one in office(api).events("game_finished")}
    assert told == {party.people[seat].id: party.game(seat)["result"]["score"] for seat in people}
    assert api.get("/v1/leaderboards/all-time")["total"] == 0


def test_each_seat_sees_the_names_and_only_one_can_move(sqlite_api):
    party = Party.of(sqlite_api, "AB.D")
    game = party.game(1)
    assert (game["table"], game["seat"], game["legal_moves"]) == ({"id": party.id}, 1, [])
    assert [(one["name"], one["computer"]) for one in game["seats"]] == [
        *(("AAA", False), ("BBB", False), ("Rory", True), ("DDD", False))
    ]
    bo, path = party.people[1], party.game_path
    bo.refused(422, "not_your_turn", "POST", f"{path}/moves", {"move": DRAW, "version": 0})
    assert bo.post(f"{path}/checks", {"move": MELD})["refusal"]["code"] == "not_your_turn"
    for player in party.people[:2]:
        player.refused(403, "hints_disabled", "GET", f"{path}/hint")
        player.refused(409, "game_not_over", "GET", f"{path}/record")
    assert not game["hints_allowed"]
    assert bo.post("/v1/games")["table"] is None


def test_a_moves_answer_has_the_computers_replies_up_to_the_next_person(sqlite_api):
    party = Party.of(sqlite_api, "A..D", seed="replies")
    party.move(lambda _: DRAW)
    game = party.game(0)
    moved = party.host.move(game, game["legal_moves"][-1])
    assert [event["seat"] for event in moved["events"] if event["type"] == "discarded"] == [0, 1, 2]
    assert moved["game"]["turn"] == {"seat": 3, "phase": "draw"}
    party.move()
    again = second_device(party.host).move(game, game["legal_moves"][-1])
    assert again["events"] == moved["events"]


def test_resigning_must_wait_until_the_partner_has_left(sqlite_api):
    party, resign = Party.of(sqlite_api), {"move": RESIGN, "version": 0}
    party.host.refused(409, "partner_plays_on", "POST", f"{party.game_path}/moves", resign)
    leaver = party.people[2]
    party.leave(2)
    game = party.host.post(f"{party.game_path}/moves", resign)["game"]
    assert (game["status"], game["winner"], game["result"]) == ("resigned", 1, None)
    totals = [one.get("/v1/me/stats")["tables"] for one in (party.host, party.people[1], leaver)]
    assert [(one["played"], one["won"]) for one in totals] == [(1, 0), (1, 1), (1, 0)]


def test_one_loop_of_updates_gives_every_event_once_whenever_it_is_asked(api):
    party, chance = Party.of(api, "AB.D", seed="loop", target=1500), random.Random(1)
    bo, seen, since, revision = party.people[1], [], -1, 0
    while True:
        update = bo.get(f"{party.path}/updates?revision={revision}&since={since}&wait=25")
        seen += update["events"]
        since, revision = update["game"]["version"], update["table"]["revision"]
        if update["table"]["status"] == "finished":
            break
        party.play_until(lambda _: chance.random() < 0.15)
    assert update["game"]["hand_number"] > 1
    assert seen == bo.get(f"{party.game_path}/events")["events"]
    assert (update["game"], update["table"]) == (party.game(1), party.table(bo))


def test_before_the_deal_an_update_has_no_game(sqlite_api):
    party = Party.of(sqlite_api, "AB", deal=False)
    assert party.host.get(f"{party.path}/updates") == {
        "table": party.table(),
        "game": None,
        "events": [],
    }
    party.host.refused(422, "invalid_request", "GET", f"{party.path}/updates?wait=26")


def test_an_update_replays_no_earlier_hand(sqlite_api, monkeypatch):
    party = Party.of(sqlite_api, "AB", seed="long", target=10_000)
    hand_began = party.play_until(lambda game: game["hand_number"] == 3)["version"]
    party.play_until(lambda game: game["version"] > hand_began + 9)
    version = party.move()["game"]["version"]
    replayed = []
    monkeypatch.setattr(
        replaying, "recorded_step", lambda *given: replayed.append(0) or step(*given)
    )
    for behind, steps in ((0, 0), (1, 1), (5, version - hand_began)):
        replayed.clear()
        party.host.get(f"{party.path}/updates?since={version - behind}")
        assert len(replayed) == steps


def test_a_person_is_asked_and_the_answer_binds(sqlite_api):
    party, seat = at_a_question(sqlite_api)
    asker = (seat + 2) % 4
    assert (party.table()["turn"], party.game(asker)["legal_moves"]) == (seat, [])
    party.move(lambda _: {"type": "answer", "yes": False})
    game = party.game(asker)
    assert (game["turn"], game["partner_said"]) == ({"seat": asker, "phase": "play"}, False)


def everything_shown(api, party, seat):
    """All that this seat, and the operator, can get the service to say about the table."""
    player, path = party.people[seat], party.game_path
    move = {"move": MELD, "version": party.game(seat)["version"]}
    asked = [("GET", one) for one in (path, f"{path}/hint", f"{path}/record", f"{path}/review")]
    asked += [("GET", one) for one in ("/v1/tables", f"{party.path}/updates?since=9999")]
    asked += [("POST", f"{path}/checks", {"move": one}) for one in (MELD, {"type": "take_pile"})]
    asked += [("POST", f"{path}/moves", {**move, "move": {"type": "answer", "yes": True}})]
    return [player.request(*one).data for one in asked]


def test_no_answer_depends_on_another_seats_cards(sqlite_api):
    """At each turn and from each seat, the hidden cards are dealt afresh among their places."""
    api, chance = sqlite_api, random.Random(7)
    party = Party.of(api, seed="hidden")

    def store(text):
        with api.backend.database.write() as connection:
            connection.exec_driver_sql("UPDATE card_tables SET state = ?", (text,))

    for turn in range(10):
        if turn == 4:
            party.leave(3)
        party.move() if turn % 3 else party.run_out_the_clock(api)
        party.table()
        with api.backend.database.read() as connection:
            game = tables.find(connection, party.id).game
        state = read_state(game.state, game.terms, game.seed)
        for seat in (seat for seat, player in enumerate(party.people) if player):
            shown = everything_shown(api, party, seat)
            hidden = [*state.stock, *(c for n in range(4) if n != seat for c in state.hands[n])]
            chance.shuffle(hidden)
            hands = [
                hand if n == seat else tuple(hidden.pop() for _ in hand)
                for n, hand in enumerate(state.hands)
            ]
            store(write_state(state._replace(hands=tuple(hands), stock=tuple(hidden))))
            assert everything_shown(api, party, seat) == shown
            store(game.state)


def test_events_exports_and_the_operator_show_no_other_hand(sqlite_api):
    api, party = sqlite_api, Party.of(sqlite_api, seed="never-shown", turn_seconds=600)
    dealt, leaver = [party.game(seat)["hand"] for seat in range(4)], party.people[3]
    party.play_to_turn_of(2)
    party.run_out_the_clock(api)
    party.leave(3)
    for seat, player in enumerate(party.people[:3]):
        events = player.get(f"{party.path}/updates")["events"]
        [exported] = player.get("/v1/me/export")["games"]
        assert (exported["events"], exported["view"]) == (events, party.game(seat))
        assert exported["record"] is None
        assert [one["cards"] for one in events if one["type"] == "dealt"] == [dealt[seat]]
        draws = [one for one in events if one["type"] == "drew"]
        assert any(one.get("stand_in") for one in draws)
        assert all((one["cards"] is not None) == (one["seat"] == seat) for one in draws)
        assert not any(one.keys() & {"table", "hands"} for one in events)
    assert leaver.get("/v1/me/export")["games"] == []
    paths = ["/feed", f"/players/{party.host.id}", f"/players/{party.host.id}/export"]
    told = "".join(office(api).request("GET", path).data.decode() for path in paths)
    assert party.id in told and "never-shown" not in told
    assert not re.search('"([2-9TJQKA][CDHS]|JK)"', told)
