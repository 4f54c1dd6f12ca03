"""Moving accounts in from an earlier service."""

import datetime as dt
from contextlib import closing
from functools import partial

import pytest

from tests.support.accounts import admin, stored, tables_holding
from tests.support.api import TODAY, Api, Clock, Guest
from tests.support.back_office import office
from tests.support.overlaps import at_once, overlaps
from tests.support.results import rank_result

STRAY_IDS = ["a-1\r", "a-3 ", " a", "\ufeffa-1", "a\u00a0", "a\u200b1", "a\n1", "a\u200d"]
AMBIGUOUS_TIMES = ["01/05/2024", "01/05/2024 18:00", "2024-05-01 18:00:00", "202405011800", 45413]
STREAK = {"current": 120, "longest": 120, "last_played": "2026-03-10"}
NO_STREAK = {"current": 0, "longest": 0, "last_played": None}


def move_in(studio, *players):
    return studio.post("/imports", {"players": list(players)})


def account(studio, external_id):
    [found] = studio.get(f"/players?external_id={external_id}")["players"]
    return studio.get(f"/players/{found['id']}")


def test_a_thousand_move_in_once_and_refused_names_are_made_up(make_api, tmp_path):
    (tmp_path / "blocked").write_text("rude")
    studio = office(make_api(CANASTA_NAME_BLOCKLIST=str(tmp_path / "blocked")))
    studio.post("/tokens", {"external_id": "999", "name": "Known"})
    names = ["Ana", "Rude", "x" * 33, "", "\ud800", None, *["Bo"] * 993, "Rude"]
    rows = [{"external_id": str(number), "name": name} for number, name in enumerate(names)]
    rows[0]["created_at"] = "2020-01-01T01:00:00+01:00"
    first = {"created": 999, "existing": 1, "renamed": list("134"), "deleted": []}
    assert move_in(studio, *rows) == first
    assert move_in(studio, *rows) == {**first, "created": 0, "existing": 1000, "renamed": []}
    ana, rude, known = (account(studio, one) for one in (0, 1, 999))
    assert (ana["name"], ana["created_at"]) == ("Ana", "2020-01-01T00:00:00Z")
    assert (rude["name"] != "Rude", known["name"]) == (True, "Known")
    assert studio.get("/stats")["days"][-1]["new_players"] == 1
    studio.refused(422, "invalid_request", "POST", "/imports", {"players": [*rows, {}]})


def test_a_bad_row_is_named_and_nothing_is_stored(sqlite_api):
    studio = office(sqlite_api)
    for field, row in [
        *((".external_id", {"external_id": bad}) for bad in ("first", "", 7.5, True, None, "a\0")),
        *((".external_id", {"external_id": bad}) for bad in STRAY_IDS),
        *((".created_at", {"created_at": bad}) for bad in AMBIGUOUS_TIMES),
        *((".streak.current", {"streak": {"current": bad}}) for bad in (1.5, "1.000", "x", True)),
        *(
            (".streak.last_played", {"streak": {"current": 1, "last_played": bad}})
            for bad in ("03/02/2026", "0001-01-01T01:00:00+05:00", "9999-12-31T23:00:00-05:00")
        ),
        (".streak.current", {"streak": {"last_played": TODAY}}),
        *(
            (".created_at", {"created_at": bad})
            for bad in ("2020-01-01", "2030-01-01T00:00:00Z", "0001-01-01T00:00:00+05:00")
        ),
        (".name", {"name": ["Ana"]}),
        (".nick", {"nick": "Ana"}),
        (".streak", {"streak": 120}),
        (".streak.current", {"streak": {"current": -1}}),
        (".streak.last_played", {"streak": {"current": 1}}),
        (".streak.last_played", {"streak": {"current": 1, "last_played": "2026-03-12"}}),
        (".streak.longest", {"streak": {"current": 2, "longest": 1, "last_played": TODAY}}),
        ("", "ana"),
    ]:
        second = {"external_id": "second", **row} if field else row
        body = {"players": [{"external_id": "first"}, second]}
        refusal = studio.refused(422, "invalid_request", "POST", "/imports", body)
        assert list(refusal["errors"]) == [f"players[1]{field}"]
    assert studio.get("/players")["players"] == []


@pytest.mark.parametrize(
    ("last_played", "before", "after"),
    [("2026-03-09", 0, 1), ("2026-03-10", 120, 121), (TODAY, 120, 120)],
)
def test_a_streak_goes_on_from_the_day_after(sqlite_api, last_played, before, after):
    studio, streak = office(sqlite_api), {"current": 120, "last_played": last_played}
    move_in(studio, {"external_id": "ana", "streak": streak})
    ana = Guest(sqlite_api, studio.post("/tokens", {"external_id": "ana"}))
    assert account(studio, "ana")["streak"] == {**streak, "current": before, "longest": 120}
    rank_result(sqlite_api, ana.id, TODAY, 500)
    longest = max(120, after)
    assert account(studio, "ana")["streak"] == {
        "current": after,
        "longest": longest,
        "last_played": TODAY,
    }
    dailies = ana.get("/v1/me/stats")["dailies"]
    assert (dailies["current_streak"], dailies["longest_streak"]) == (after, longest)


def test_imports_and_sign_ins_at_once_make_each_player_once(api):
    studio, rows = office(api), [{"external_id": str(number)} for number in range(50)]
    sign_ins = [partial(studio.post, "/tokens", row) for row in rows[:3]]
    at_once(*[partial(move_in, studio, *rows)] * 2, *sign_ins)
    assert len(studio.every("players", "/players")) == 50


def test_an_ambiguous_date_is_shown_the_right_form(sqlite_api):
    body = {"players": [{"external_id": "ana", "created_at": "01/05/2024"}]}
    refusal = office(sqlite_api).refused(422, "invalid_request", "POST", "/imports", body)
    assert "2024-05-01T18:00:00Z" in refusal["errors"]["players[0].created_at"][0]


def test_times_are_read_as_other_services_export_them(sqlite_api):
    times = [
        *("1714586400000", 1714586400000, "1714586400", 1714586400.0),
        *("Wed, 01 May 2024 18:00:00 GMT", "1 May 2024 20:00:00 +0200"),
        *("2024-05-01 18:00:00+00", "2024-05-01 18:00:00 UTC", "2024-05-01 20:00:00 +0200"),
    ]
    studio = office(sqlite_api)
    move_in(studio, *({"external_id": row, "created_at": one} for row, one in enumerate(times)))
    read = [account(studio, row)["created_at"] for row in range(len(times))]
    assert read == ["2024-05-01T18:00:00Z"] * len(times)


def test_streaks_are_read_as_other_services_export_them(make_api):
    changes = [
        *({"current": days, "longest": days} for days in ("120", 120.0, "120.0")),
        {"longest": ""},
        {"last_played": "2026-03-10 23:30:00"},
        {"last_played": "2026-03-10T00:00:00.000Z"},
        {"last_played": "2026-03-10T18:00:00Z"},
        {"last_played": "2026-03-11T03:00:00Z"},
    ]
    studio = office(make_api(CANASTA_DAILY_TIMEZONE="America/Los_Angeles"))
    move_in(studio, *({"external_id": n, "streak": STREAK | one} for n, one in enumerate(changes)))
    assert [account(studio, n)["streak"] for n in range(len(changes))] == [STREAK] * len(changes)


def test_a_known_account_takes_its_first_streak_and_no_other(api):
    studio = office(api)
    studio.post("/tokens", {"external_id": "ana", "name": "Ana"})
    move_in(studio, {"external_id": "ana", "streak": dict.fromkeys(STREAK)})
    assert account(studio, "ana")["streak"] == NO_STREAK
    for streak in (STREAK, {**STREAK, "current": 5}):
        assert move_in(studio, {"external_id": "ana", "name": "Old", "streak": streak})["existing"]
        assert (account(studio, "ana")["name"], account(studio, "ana")["streak"]) == ("Ana", STREAK)


@pytest.mark.parametrize("route", ["/imports", "/tokens"])
def test_a_name_is_tidied_or_shortened(sqlite_api, route):
    studio, flag = office(sqlite_api), "\U0001f1e9\U0001f1ea"
    names = {
        "Ana\nLopez": "Ana Lopez",
        "\ufeffAna \t\r\n Lopez\r": "Ana Lopez",
        "\u200e\u202aAna\u202c\u200e": "Ana",
        "\u2068Ana\u2069": "Ana",
        "A\0na\ud800": "Ana",
        "x" * 38: "x" * 32,
        "e\u0301" * 200: "\u00e9" * 32,
        "x" * 31 + flag: "x" * 31,
        "x" * 31 + " Lopez": "x" * 31,
        1984: "1984",
    }
    for number, (sent, kept) in enumerate(names.items()):
        row = {"external_id": number, "name": sent}
        studio.post(route, row if route == "/tokens" else {"players": [row]})
        assert account(studio, number)["name"] == kept


def test_a_deleted_account_is_skipped_and_listed_however_it_went(make_api):
    api = make_api(Clock(dt.datetime(2020, 1, 1, tzinfo=dt.UTC)))
    studio, gone = office(api), ["by-herself", "by-operator", "by-pruning"]
    rows = [{"external_id": one, "name": "Real Name", "streak": {"longest": 9}} for one in gone]
    move_in(studio, *rows)
    Guest(api, studio.post("/tokens", {"external_id": "by-herself"})).delete("/v1/me")
    studio.delete(f"/players/{account(studio, 'by-operator')['id']}")
    admin(api, "prune", "--dormant-days", "365", "--include-identities")

    imported = move_in(studio, *rows, *({"external_id": number} for number in range(997)))
    assert imported == {"created": 997, "existing": 0, "renamed": [], "deleted": gone}
    assert tables_holding(api, "Real Name", *gone) == set()

    studio.post("/tokens", {"external_id": "by-herself", "name": "New"})
    imported = move_in(studio, *rows)
    assert (imported["existing"], imported["deleted"]) == (1, gone[1:])
    again = account(studio, "by-herself")
    assert (again["name"], again["streak"]) == ("New", NO_STREAK)


def test_two_databases_keep_different_hashes_of_one_account(sqlite_api, tmp_path):
    hashes = set()
    with closing(Api(f"sqlite:///{tmp_path}/other.db")) as other:
        for api in (sqlite_api, other):
            Guest(api, office(api).post("/tokens", {"external_id": "ana"})).delete("/v1/me")
            hashes |= {row.hash for row in stored(api)["deleted_accounts"]}
    assert len(hashes) == 2


@pytest.mark.parametrize("step", [1, -1])
def test_an_import_that_overlaps_the_deletion_brings_nothing_back(api, step):
    studio = office(api)
    for number, overlap in enumerate(overlaps(api)):
        ana = Guest(api, studio.post("/tokens", {"external_id": number}))
        importing = partial(move_in, studio, {"external_id": number, "streak": STREAK})
        overlap(*[importing, partial(ana.delete, "/v1/me")][::step])
        assert studio.get("/players")["players"] == []
