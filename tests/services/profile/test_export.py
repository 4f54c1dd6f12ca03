"""Downloading a player's data."""

import datetime as dt
import json
import tracemalloc
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from app.db import schema
from app.ids import hashed
from app.services.games import queries
from app.services.games.game import ContestKind
from app.services.games.seeing import find_row
from tests.support.accounts import link_code, listing, second_device, sign_in
from tests.support.api import TODAY
from tests.support.contests import Challenge, cards_in, enter, finish
from tests.support.provider import Provider
from tests.support.results import rank_result

EXPORT = "/v1/me/export"
RESIGN = {"type": "resign"}


def assert_only_what_was_seen(api, player, game_id):
    answer = player.request("GET", EXPORT)
    (exported,) = [game for game in answer.json["games"] if game["id"] == game_id]
    assert exported["record"] is None
    assert exported["view"] == player.get(f"/v1/games/{game_id}")
    assert exported["events"] == player.get(f"/v1/games/{game_id}/events")["events"]
    assert cards_in(answer.json) == cards_in([exported["view"], exported["events"]])
    assert find_row(api.backend, game_id).seed.encode() not in answer.data


def test_the_export_holds_the_account_and_no_secret_or_other_players_data(make_api):
    with Provider("ES256") as provider:
        api = make_api(**listing(provider))
        ana, bea, cy = api.guest("<b>Ana</b>"), api.guest("Bea"), api.guest("Cy")
        api.clock.advance(minutes=1)
        sign_in(api, provider, "ana-1", ana)
    second_device(ana).delete("/v1/tokens/current")
    code = link_code(ana)
    game_id = rank_result(api, ana.id, TODAY, 3200, won=True)
    rank_result(api, bea.id, TODAY, 100)
    challenge = Challenge(bea, ana)
    challenge.resign(bea)
    ana.post(f"/v1/players/{cy.id}/reports")
    bea.post(f"/v1/players/{ana.id}/reports")

    answer = ana.request("GET", EXPORT)
    export, noon, later = answer.json, "2026-03-11T12:00:00Z", "2026-03-11T12:01:00Z"
    assert [game["id"] for game in export.pop("games")] == [game_id]
    assert sorted(export.pop("entries"), key=lambda entry: entry["period"]) == [
        {
            "period": period,
            "country": None,
            "score": 3200,
            "games": 1,
            "wins": 1,
            "achieved_at": later,
        }
        for period in ("2026-03", TODAY, "2026-W11", "all-time")
    ]
    assert export == {
        "player": ana.get("/v1/me"),
        "created_at": noon,
        "banned": False,
        "identities": [
            {"issuer": provider.issuer, "subject": "ana-1", "created_at": later, "anonymous": False}
        ],
        "recovery_code_created_at": None,
        "leagues": [],
        "imported_streak": None,
        "moderation": [],
        "former_countries": [],
        "forgiven_days": [],
        "seeks": [],
        "forfeits": [],
        "ratings": {"two_player": None, "partnership": None},
        "tables": [],
        "table_totals": {"played": 0, "won": 0},
        "challenges": [{"id": challenge.id, "joined_at": later, "game_id": None}],
        "devices": [{"signed_in_at": noon, "used": True}, {"signed_in_at": later, "used": False}],
        "reports_made": [{"player_id": cy.id, "created_at": later}],
        "reports_received": [{"name": "<b>Ana</b>", "count": 1}],
    }
    for secret in (ana.token, hashed(ana.token), code, bea.id):
        assert secret.encode() not in answer.data
    assert answer.headers["Content-Disposition"].startswith("attachment")
    assert answer.headers["Cache-Control"] == "no-store"


def test_a_player_without_games_gets_valid_json(api):
    assert api.guest().get(EXPORT)["games"] == []


def test_a_casual_game_gives_its_record_only_once_it_is_over(api):
    ana = api.guest()
    game = ana.play(ana.post("/v1/games"), moves=2)
    assert_only_what_was_seen(api, ana, game["id"])
    ana.move(game, RESIGN)
    (exported,) = ana.get(EXPORT)["games"]
    assert (exported["view"], exported["events"]) == (None, None)
    assert exported["record"] == ana.get(f"/v1/games/{game['id']}/record")


@pytest.mark.parametrize("kind", ContestKind)
def test_an_attempt_stays_sealed_until_the_close_and_an_unfinished_one_beyond(api, kind):
    ranked, resigned, playing = players = [api.guest() for _ in range(3)]
    contest = enter(kind, api, *players)
    ids = [contest.begin(player)["id"] for player in players]
    result = finish(api, ranked, contest.begin(ranked))["result"]
    resigned.move(contest.begin(resigned), RESIGN)

    api.clock.now = contest.closes_at - dt.timedelta(minutes=1)
    for player, game_id in zip(players, ids, strict=True):
        assert_only_what_was_seen(api, player, game_id)

    api.clock.advance(minutes=1)
    records = [player.get(EXPORT)["games"][0]["record"] for player in (ranked, resigned)]
    assert [record["seed"] for record in records] == [contest.seed] * 2
    assert api.post("/v1/replays", records[0])["result"] == result
    assert_only_what_was_seen(api, playing, ids[2])


def test_a_damaged_game_does_not_cut_the_download_short(api):
    ana, ids = api.guest(), []
    for _ in range(3):
        api.clock.advance(minutes=1)
        ids.insert(0, ana.move(ana.post("/v1/games"), RESIGN)["game"]["id"])
    with api.backend.database.write() as connection:
        connection.execute(sa.update(schema.games).filter_by(id=ids[1]).values(log="?"))
    exported = [(game["id"], bool(game["record"])) for game in ana.get(EXPORT)["games"]]
    assert exported == list(zip(ids, (True, False, True), strict=True))


def add_copies(api, game_id, numbers):
    """They share one time of creation, which is the hardest case for reading in batches."""
    row = find_row(api.backend, game_id)
    columns = queries.columns(row)
    with api.backend.database.write() as connection:
        connection.execute(sa.insert(schema.games), [columns | {"id": f"{n}"} for n in numbers])


def open_export(api, player):
    headers = {"Authorization": f"Bearer {player.token}"}
    return api.app.test_client().get(EXPORT, headers=headers, buffered=False)


def peak_memory_of_export(api, player, path):
    tracemalloc.start()
    try:
        with path.open("wb") as file, open_export(api, player) as response:
            file.writelines(response.response)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_ten_thousand_games_take_no_more_memory_than_five_hundred(api, tmp_path):
    ana, path = api.guest(), tmp_path / "export.json"
    game_id = ana.move(ana.post("/v1/games"), RESIGN)["game"]["id"]
    add_copies(api, game_id, range(1, 500))
    few = peak_memory_of_export(api, ana, path)
    add_copies(api, game_id, range(500, 10_000))
    many = peak_memory_of_export(api, ana, path)

    ids = [game["id"] for game in json.loads(path.read_bytes())["games"]]
    assert len(ids) == len(set(ids)) == 10_000
    assert many < 2 * few
    assert many < path.stat().st_size / 3


def test_a_slow_download_holds_no_connection_and_survives_a_deletion(api, monkeypatch):
    ana, held, read = api.guest(), [], api.backend.database.read

    @contextmanager
    def watched_read(*arguments, **options):
        with read(*arguments, **options) as connection:
            held.append(connection)
            try:
                yield connection
            finally:
                held.remove(connection)

    monkeypatch.setattr(api.backend.database, "read", watched_read)
    add_copies(api, ana.move(ana.post("/v1/games"), RESIGN)["game"]["id"], range(250))
    with open_export(api, ana) as response:
        chunks = iter(response.response)
        start = next(chunks) + next(chunks)
        assert held == []
        ana.delete("/v1/me")
        assert 0 < len(json.loads(start + b"".join(chunks))["games"]) < 250


def test_it_shows_when_the_turns_of_a_daily_were_played(api):
    ana = api.guest()
    daily, expected = ana.start_daily(), []
    for minute in (1, 2):
        api.clock.advance(minutes=1)
        daily = ana.move(daily, {"type": "draw"})["game"]
        expected.append((daily["version"] + 1, f"{TODAY}T12:0{minute}:00"))
        discard = next(move for move in daily["legal_moves"] if move["type"] == "discard")
        daily = ana.move(daily, discard)["game"]
    ana.play(ana.post("/v1/games"), moves=6)
    times = {one["id"]: one["turn_times"] for one in ana.get("/v1/me/export")["games"]}
    assert [(one["version"], one["played_at"][:19]) for one in times.pop(daily["id"])] == expected
    assert list(times.values()) == [[]], "A casual game keeps none."
