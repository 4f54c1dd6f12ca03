"""Deadlines and stand-ins: nobody loses on time, and nobody is kept waiting."""

import datetime as dt

import pytest

from app.analysis.verifying import verify
from app.engine import read_record
from app.services.tables import looking
from tests.support.back_office import office
from tests.support.operating import contents
from tests.support.tables import DRAW, Party, at_a_question


def stood_in(player, party, since=-1):
    events = player.get(f"{party.game_path}/events?since={since}")["events"]
    return [(event["seat"], event["type"]) for event in events if event.get("stand_in")]


def test_a_turn_has_one_deadline_and_the_first_of_a_hand_is_longer(api):
    party = Party.of(api, "AB", seed="clock")
    assert party.seconds_left() == 80
    api.clock.advance(seconds=30)
    party.move(lambda _: DRAW)
    assert party.seconds_left() == 50
    party.play_to_turn_of(1)
    assert party.seconds_left() == 80
    party.play_to_turn_of(0)
    assert party.seconds_left() == 60


def test_the_deadline_shown_is_the_one_enforced(api):
    party = Party.of(api, "AB", seed="clock")
    api.clock.advance(seconds=80, microseconds=-1)
    game = party.move(lambda _: DRAW)["game"]
    api.clock.advance(microseconds=1)
    late = {"move": game["legal_moves"][-1], "version": 1}
    party.host.refused(409, "stale_version", "POST", f"{party.game_path}/moves", late)
    assert stood_in(party.host, party)[-1] == (0, "discarded")
    assert (0, "drew") not in stood_in(party.host, party)
    assert (party.table()["turn"], party.statuses()) == (1, ["present", "present"])


def test_a_late_move_is_stale_even_if_the_stand_in_made_the_same(sqlite_api):
    party = Party.of(sqlite_api, "AB", seed="clock")
    party.run_out_the_clock(sqlite_api)
    assert stood_in(party.host, party)[0] == (0, "drew")
    late = {"move": DRAW, "version": 0}
    party.host.refused(409, "stale_version", "POST", f"{party.game_path}/moves", late)


@pytest.mark.parametrize("look", ["table", "list", "updates", "game", "feed"])
def test_whoever_looks_first_enforces_it_and_the_next_turn_begins_then(api, look):
    party = Party.of(api, seed="clock")
    api.clock.advance(days=9)
    paths = {"table": party.path, "list": "/v1/tables", "game": party.game_path}
    paths["updates"] = f"{party.path}/updates"
    office(api).get("/feed") if look == "feed" else party.people[3].get(paths[look])
    [row] = contents(api.database_url)["card_tables"]
    assert (row.turn, row.deadline) == (1, api.clock.now + dt.timedelta(seconds=80))


def test_two_misses_in_a_row_make_someone_away_until_they_return(api):
    party = Party.of(api, "AB", seed="clock", target=5000)
    for status in ("present", "away"):
        party.play_to_turn_of(1)
        party.run_out_the_clock(api)
        assert party.statuses() == ["present", status]
    party.move(lambda _: DRAW)
    moved = party.move(lambda game: game["legal_moves"][-1])
    assert moved["game"]["turn"]["seat"] == 0 and moved["events"][-1]["stand_in"]
    deadline = party.table()["deadline"]
    assert party.people[1].post(f"{party.path}/return")["deadline"] == deadline
    party.play_to_turn_of(1)
    assert party.statuses() == ["present", "present"]
    party.run_out_the_clock(api)
    assert party.statuses() == ["present", "away"]


def test_someone_who_only_draws_and_lets_the_clock_run_becomes_away(sqlite_api):
    party = Party.of(sqlite_api, "AB", seed="clock", target=5000)
    for status in ("present", "away"):
        party.play_to_turn_of(1)
        party.move(lambda _: DRAW)
        party.run_out_the_clock(sqlite_api)
        assert party.statuses() == ["present", status]


def test_a_turn_finished_in_time_forgets_a_miss(sqlite_api):
    party = Party.of(sqlite_api, "AB", seed="clock", target=5000)
    for is_missed in (True, False, True):
        party.play_to_turn_of(1)
        party.run_out_the_clock(sqlite_api) if is_missed else party.play_to_turn_of(0)
    assert party.statuses() == ["present", "present"]


@pytest.mark.parametrize("way_back", ["return", "the other returns", "a move"])
def test_with_nobody_present_play_stops_until_someone_is_back(api, way_back):
    party = Party.of(api, "AB", seed="clock", target=5000)
    while party.table()["deadline"]:
        party.run_out_the_clock(api)
    stopped = party.game(1)
    assert (party.statuses(), stopped["turn"]["seat"]) == (["away", "away"], 1)
    api.clock.advance(days=20)
    assert party.game(1) == stopped
    if way_back == "a move":
        party.move(lambda _: DRAW)
    else:
        party.people[way_back == "return"].post(f"{party.path}/return")
    back = int(way_back != "the other returns")
    assert (party.table()["turn"], party.statuses()[back]) == (back, "present")
    assert party.seconds_left() == 60


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_someone_who_goes_in_mid_turn_costs_the_others_nothing(api, how):
    party = Party.of(api, seed="going")
    party.move(lambda _: DRAW)
    ana, revision = party.host, party.table()["revision"]
    if how == "leaves":
        party.leave(0)
    else:
        ana.delete("/v1/me")
    party.people[0] = None
    table = party.table()
    left = {"status": "left", "player": None, "outcome": "left", "stand_in_turns": 1}
    assert table["seats"][0] == {"seat": 0, **left, "rating": None, "rating_change": None}
    assert (table["turn"], table["host"]["name"], table["revision"]) == (1, "BBB", revision + 1)
    assert party.game(1)["seats"][0]["computer"]
    assert ana.request("GET", party.game_path).status in (401, 404)
    party.finish()
    record = read_record(party.people[1].get(f"{party.game_path}/record"))
    assert record.stand_ins and verify(record).computer_verified


@pytest.mark.parametrize("silence", ["sleeps", "leaves", "answers"])
def test_a_question_and_its_answer_each_set_a_deadline(sqlite_api, silence):
    party, seat = at_a_question(sqlite_api)
    asker, version = (seat + 2) % 4, party.game(seat)["version"]
    assert party.seconds_left() == 60
    sqlite_api.clock.advance(seconds=60 if silence == "sleeps" else 45)
    if silence == "leaves":
        party.leave(seat)
    elif silence == "answers":
        party.move()
    assert (party.table()["turn"], party.seconds_left()) == (asker, 60)
    by_stand_in = [] if silence == "answers" else [(seat, "answered")]
    assert stood_in(party.people[asker], party, version) == by_stand_in


def test_a_slow_game_is_played_from_the_feed_alone(api):
    party, fast = Party.of(api, "A.BC", turn_seconds=86_400), Party.of(api, turn_seconds=599)
    by_id, studio = {one.id: one for one in party.people if one}, office(api)
    cursor, turns, finished = "", 0, set()
    while not finished:
        page = studio.get(f"/feed{cursor}")
        cursor = f"?cursor={page['next_cursor']}"
        assert page["events"], "The game stands still."
        for event in page["events"]:
            if event["type"] == "game_finished":
                finished.add(event["player_id"])
                continue
            if event["type"] in ("table_joined", "table_dealt"):
                continue
            assert event["table_id"] == party.id != fast.id
            if event["type"] == "table_ended":
                continue
            player, turns = by_id[event["player_id"]], turns + 1
            if turns % 7 == 0:
                api.clock.now = dt.datetime.fromisoformat(event["deadline"])
                continue
            assert party.table()["deadline"] == event["deadline"]
            game = player.get(party.game_path)
            hand = game["hand_number"]
            while game["legal_moves"] and (game := player.play(game, moves=1))["turn"]:
                if game["turn"]["phase"] == "draw" or game["hand_number"] != hand:
                    break
    assert finished == by_id.keys()


def test_a_damaged_game_hides_no_table_and_can_be_left(sqlite_api):
    party = Party.of(sqlite_api, "AB")
    with sqlite_api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE card_tables SET log = 'rubbish', state = NULL")
    sqlite_api.clock.advance(days=1)
    assert office(sqlite_api).events("turn_began", "table_ended") == []
    assert len(party.host.get("/v1/tables")["tables"]) == 1
    party.host.refused(409, "game_damaged", "GET", party.game_path)
    party.leave(0)
    assert party.statuses() == ["left", "present"]


@pytest.mark.parametrize("damage", ["log = 'rubbish', state = NULL", "rules = '{'"])
def test_unplayable_tables_are_logged_and_hold_up_no_other(api, monkeypatch, caplog, damage):
    monkeypatch.setattr(looking, "_MOST_ENFORCED_AT_ONCE", 2)
    damaged = [Party.of(api, "AB") for _ in range(2)]
    with api.backend.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE card_tables SET {damage}")
    api.clock.advance(seconds=1)
    sound, studio = Party.of(api, "AB", seed="clock"), office(api)
    api.clock.advance(minutes=5)
    for _ in range(3):
        studio.get("/feed")
    turns = {row.id: row.turn for row in contents(api.database_url)["card_tables"]}
    assert turns[sound.id] == 1
    assert [caplog.text.count(party.id) for party in damaged] == [1, 1]
