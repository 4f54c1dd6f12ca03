"""Finding, seeing and changing players and leagues through the operator's API."""

import json
from urllib.parse import quote

from tests.support.accounts import (
    assert_boards_add_up,
    is_signed_in,
    standings,
    tables_about,
    tables_holding,
)
from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.dailies import day_of
from tests.support.every_table import fill_every_table
from tests.support.results import rank_result

NAMES = [
    "Ana",
    "ana",
    "ANA",
    "Anabel",
    "Ana María",
    "Banana",
    "Élodie",
    "élan",
    "Иван Петров",
    "100%",
    "a_b",
    "山田",
]


def found(moderator, typed, limit=100):
    return [one["name"] for one in moderator.every("players", f"/players?q={quote(typed)}", limit)]


def test_search_finds_the_start_of_a_name_as_people_type_it(api):
    moderator, guests = office(api), [api.guest(name) for name in NAMES]
    for typed, names in {
        "ana": ["Ana", "ana", "ANA", "Ana María", "Anabel"],
        " ANA m ": ["Ana María"],
        "ana marí": ["Ana María"],
        "ana mari\u0301": ["Ana María"],
        "él": ["Élodie", "élan"],
        "иван п": ["Иван Петров"],
        "山": ["山田"],
        "100%": ["100%"],
        "a_": ["a_b"],
        "%": [],
        "' OR 1=1 --": [],
        "": NAMES,
        f" {guests[5].id}\r\n": ["Banana"],
    }.items():
        assert sorted(found(moderator, typed)) == sorted(names), typed
        assert found(moderator, typed, limit=2) == found(moderator, typed), typed
    assert found(moderator, "ana")[3:] == ["Ana María", "Anabel"]
    cursor = moderator.get("/players?q=ana&limit=1")["next_cursor"]
    for query in ("q=%00", f"q={'a' * 256}", f"q=an&cursor={cursor}", "q=%ff"):
        moderator.refused(422, "invalid_request", "GET", f"/players?{query}")


def test_a_player_is_shown_whole_but_with_nothing_secret(api):
    made, moderator = fill_every_table(api), office(api)
    ana, bea = (moderator.get(f"/players/{one.id}") for one in (made.ana, made.bea))
    assert [(one["name"], one["reports"]) for one in bea["reports"]] == [("Bea", 1)]
    assert [(one["id"], one["players"]) for one in ana["leagues"]] == [(made.league["id"], 2)]
    [result], [flag] = ana["results"], ana["flags"]
    assert (result["date"], result["rank"], ana["banned"]) == (TODAY, 1, False)
    assert (flag["code"], flag["game_id"]) == ("too_fast", result["game_id"])

    export, own = moderator.get(f"/players/{made.ana.id}/export"), made.ana.get("/v1/me/export")
    # The two games at tables are over, so they alone are open to be read.
    *sealed, forfeited, resigned = export["games"]
    assert len(sealed) == 4 and forfeited["record"] and resigned["record"]
    assert all(game["view"] and game["events"] for game in own["games"][:-2])
    bare = [{**game, "view": None, "events": None} for game in own["games"]]
    assert export == {**own, "games": bare}
    paths = ("/feed", "/flags?all=true", "/stats", "/players", "/reports")
    shown = json.dumps([ana, {**export, "games": sealed}, *map(moderator.get, paths)])
    codes = [group["invite_code"] for group in (made.league, made.challenge)]
    for secret in (day_of(api, TODAY).seed, *codes, *(code.replace("-", "") for code in codes)):
        assert secret not in shown
    assert not [word for word in ('"seed"', '"hand"', '"cards"') if word in shown]

    api.clock.advance(days=4)
    games = moderator.get(f"/players/{made.ana.id}/export")["games"]
    assert {game["id"] for game in games if not game["record"]} == {made.casual["id"]}


def test_a_player_is_renamed_banned_and_deleted(make_api, tmp_path):
    (tmp_path / "blocked").write_text("rude")
    api = make_api(CANASTA_NAME_BLOCKLIST=str(tmp_path / "blocked"))
    ana, moderator = api.guest("Ana"), office(api, name="Mo")
    path = f"/players/{ana.id}"
    rank_result(api, ana.id, TODAY, 500)
    api.guest().post(f"/v1{path}/reports")
    for body in ({}, {"banned": "no"}, {"banned": 1}, {"name": " ", "banned": True}, {"x": 1}):
        moderator.refused(422, "invalid_request", "PATCH", path, body)
    assert standings(api) == [(1, "Ana", 500)]

    changed = moderator.patch(path, {"name": " Not rude ", "banned": True})
    assert (changed["name"], changed["banned"], standings(api)) == ("Not rude", True, [])
    assert moderator.get("/reports")["reports"] == []
    for _ in range(2):
        moderator.patch(path, {"banned": False})
    assert standings(api) == [(1, "Not rude", 500)]

    moderator.delete(path)
    assert (is_signed_in(ana), standings(api), tables_about(api, ana.id)) == (False, [], set())
    assert_boards_add_up(api)
    for method, rest, body in (
        ("GET", "", None),
        ("GET", "/export", None),
        ("DELETE", "", None),
        ("PATCH", "", {"banned": True}),
    ):
        for wrong in (path, "/players/%00"):
            moderator.refused(404, "not_found", method, wrong + rest, body)
    actions = moderator.every("actions", "/actions", limit=3)
    assert [one["action"] for one in actions] == ["delete_player", "unban", "ban", "rename_player"]
    assert {(one["key"], one["target"]) for one in actions} == {("Mo", ana.id)}


def test_reports_are_paged_and_dismissed(api):
    moderator, guests = office(api), [api.guest(name) for name in "ABCD"]
    a, b, c, d = guests
    for reporter, reported in ((a, b), (c, b), (a, c), (a, d)):
        reporter.post(f"/v1/players/{reported.id}/reports")
    d.patch("/v1/me", {"name": "Dee"})
    b.post(f"/v1/players/{d.id}/reports")
    listed = moderator.every("reports", "/reports", limit=1)
    lines = [(one["name"], one["player"]["name"], one["reports"]) for one in listed]
    assert lines[0] == ("B", "B", 2)
    assert sorted(lines[1:]) == [("C", "C", 1), ("D", "Dee", 1), ("Dee", "Dee", 1)]
    moderator.delete(f"/reports/{d.id}")
    assert [one["name"] for one in moderator.get("/reports")["reports"]] == ["B", "C"]


def test_a_league_is_renamed_and_ended(api):
    ana, moderator = api.guest(), office(api)
    path = f"/leagues/{ana.post('/v1/leagues', {'name': 'Rude'})['id']}"
    moderator.refused(422, "invalid_request", "PATCH", path, {"name": "a\nb"})
    assert (
        moderator.patch(path, {"name": "Club"})["name"] == ana.get(f"/v1{path}")["name"] == "Club"
    )
    moderator.delete(path)
    assert ana.get("/v1/leagues")["leagues"] == []
    for wrong in (path, "/leagues/%00"):
        moderator.refused(404, "not_found", "DELETE", wrong)
        moderator.refused(404, "not_found", "PATCH", wrong, {"name": "Club"})
    assert [one["action"] for one in moderator.events()] == ["rename_league", "delete_league"]


def test_search_finds_a_name_with_its_tag_and_with_either_apostrophe(api):
    moderator = office(api)
    ben, *_ = map(api.guest, ("Ben", "Ben", "O'Neil", "O\u2019Neil", "Fan #2345"))
    tag = ben.session["player"]["tag"]
    for typed in (f"Ben #{tag}", f" ben#{tag.lower()} ", f"#{tag}"):
        assert [one["id"] for one in moderator.get(f"/players?q={quote(typed)}")["players"]] == [
            ben.id
        ]
    for typed in ("o'n", "O\u2019Neil"):
        assert found(moderator, typed, limit=1) == ["O'Neil", "O\u2019Neil"]
    assert (found(moderator, "Fan #2345"), found(moderator, f"Bea #{tag}")) == (["Fan #2345"], [])


def test_a_player_is_signed_out_everywhere(api):
    ana = api.guest()
    code = {"recovery_code": ana.post("/v1/me/recovery-code")["code"]}
    office(api).delete(f"/players/{ana.id}/tokens")
    assert not is_signed_in(ana)
    api.refused(422, "invalid_recovery_code", "POST", "/v1/tokens", code)


def test_the_log_says_what_changed_and_forgets_names_with_their_player(api):
    ana, moderator = api.guest("Anastasia"), office(api)
    moderator.patch(f"/players/{ana.id}", {"name": "Beatrix"})
    moderator.verdict(rank_result(api, ana.id, TODAY, 1500), "strike")
    moderator.delete(f"/leagues/{ana.post('/v1/leagues', {'name': 'Tuesdays'})['id']}")
    struck, names = (
        f"Struck a score of 1500 in the daily of {TODAY}.",
        ("Anastasia", "Beatrix", "Tuesdays"),
    )

    def log():
        return [one["about"] for one in moderator.get("/actions")["actions"]]

    assert log() == ["Ended the league “Tuesdays”.", struck, "Renamed “Anastasia” to “Beatrix”."]
    assert "feed" not in tables_holding(api, *names)
    ana.delete("/v1/me")
    assert log() == ["Ended a league.", struck, "Renamed a player."]
    assert not tables_holding(api, *names)
