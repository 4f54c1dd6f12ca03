import pytest
from click.testing import CliRunner

from app.cli import main
from tests.services.leagues.clubs import accept_path, new_league
from tests.support.api import TODAY, Guest
from tests.support.back_office import office
from tests.support.contests import Challenge
from tests.support.results import rank_result
from tests.support.tables import RESIGN, Party

DAY, ALL_TIME = f"/v1/leaderboards/daily/{TODAY}", "/v1/leaderboards/all-time"


def guest_of(api, country, name="Ana"):
    return Guest(api, api.post("/v1/players", {"name": name, "country": country}))


def shown(api, board, country=None):
    page = api.get(f"{board}?country={country}" if country else board)
    assert page["total"] == len(page["entries"])
    return [
        (one["rank"], one["player"]["name"], one["player"]["country"]) for one in page["entries"]
    ]


def boards(api, command):
    runner = CliRunner(env={"DATABASE_URL": api.database_url}, catch_exceptions=False)
    return runner.invoke(main, ["boards", command]).exit_code


def test_a_change_leaves_alone_what_is_not_sent(api):
    ana = guest_of(api, " de")
    assert ana.session["player"]["country"] == "DE"
    for change, name, country in [
        ({"name": "Anna"}, "Anna", "DE"),
        ({"name": "Ann", "country": None}, "Ann", "DE"),
        ({"country": "Uy"}, "Ann", "UY"),
        ({"country": ""}, "Ann", None),
    ]:
        me = ana.patch("/v1/me", change)
        assert (me["name"], me["country"], me) == (name, country, ana.get("/v1/me"))
    ana.refused(422, "invalid_request", "PATCH", "/v1/me", {})
    assert api.guest().session["player"]["country"] is None


@pytest.mark.parametrize(
    "typed", ["UK", "DEU", "Germany", "de-DE", "ß", "ıt", "🇩🇪", "\0", 49, ["DE"]]
)
def test_what_is_no_code_is_refused_and_nothing_changes(sqlite_api, typed):
    ana = guest_of(sqlite_api, "DE")
    for method, path in (("PATCH", "/v1/me"), ("POST", "/v1/players")):
        problem = ana.refused(422, "invalid_request", method, path, {"name": "B", "country": typed})
        assert "country" in problem["detail"]
    assert ana.get("/v1/me").items() >= {"name": "Ana", "country": "DE"}.items()


def test_a_board_takes_one_real_country_and_no_league_with_it(api):
    ana = api.guest()
    league = new_league(ana)["id"]
    for query in ("country=", "country=XX", "country=DE,FR", f"country=DE&league={league}"):
        ana.refused(422, "invalid_request", "GET", f"{ALL_TIME}?{query}")
    assert shown(api, DAY, "de") == []


def test_a_cursor_belongs_to_its_country(api):
    for score in (100, 200):
        rank_result(api, guest_of(api, "DE").id, TODAY, score)
    cursor = api.get(f"{DAY}?country=DE&limit=1")["next_cursor"]
    assert len(api.get(f"{DAY}?country=de&cursor={cursor}")["entries"]) == 1
    for other in ("", "&country=FR"):
        api.refused(422, "invalid_request", "GET", f"{DAY}?cursor={cursor}{other}")


def test_a_final_board_keeps_the_country_through_a_ban_and_a_rebuild(api):
    ana, bo, studio = guest_of(api, "DE"), guest_of(api, "FR", "Bo"), office(api)
    rank_result(api, ana.id, TODAY, 500)
    rank_result(api, bo.id, TODAY, 900)
    # Nobody has looked since the day was due to close.
    api.clock.advance(days=2)
    ana.patch("/v1/me", {"country": "ES"})
    studio.patch(f"/players/{ana.id}", {"country": "fr", "name": "Anna"})

    def check():
        assert shown(api, DAY) == [(1, "Bo", "FR"), (2, "Anna", "DE")]
        assert shown(api, DAY, "DE") == [(1, "Anna", "DE")]
        assert shown(api, ALL_TIME, "FR") == [(1, "Bo", "FR"), (2, "Anna", "FR")]
        assert shown(api, ALL_TIME, "DE") == shown(api, DAY, "ES") == []
        assert api.get(f"{DAY}?country=ES")["final"]
        assert boards(api, "check") == 0

    check()
    assert studio.get(f"{DAY.removeprefix('/v1')}?country=DE")["total"] == 1
    for banned in (True, False):
        studio.patch(f"/players/{ana.id}", {"banned": banned})
    check()
    for damage in (
        "DELETE FROM entries",
        "UPDATE entries SET country = 'IT'",
        "DELETE FROM entries WHERE board = 'all-time FR'",
        "DELETE FROM score_counts WHERE board = 'all-time FR'",
        "INSERT INTO score_counts VALUES ('all-time IT', 2, 0, 1)",
    ):
        with api.backend.database.write() as connection:
            connection.exec_driver_sql(damage)
        assert [boards(api, one) for one in ("check", "rebuild")] == [1, 0], damage
        check()
    ana.delete("/v1/me")
    assert (shown(api, DAY, "DE"), boards(api, "check")) == ([], 0)


def test_every_player_shows_it(api):
    ana, bo = guest_of(api, "DE"), guest_of(api, "AR", "Bo")
    league, challenge = new_league(ana), Challenge(ana, bo)
    party = Party([ana, bo], ruleset="two_player")
    party.move(lambda _: RESIGN)
    bo.post(accept_path(league))
    revision = party.table()["revision"]
    ana.patch("/v1/me", {"country": "AT"})
    assert party.table()["revision"] > revision
    members = bo.get(f"/v1/leagues/{league['id']}/members")["members"]
    for listed in (party.table()["seats"], bo.get(challenge.path)["standings"], members):
        assert [one["player"]["country"] for one in listed] == ["AT", "AR"]
    for group in (league, party.made, bo.get(challenge.path)):
        assert api.get(f"/v1/invites/{group['invite_code']}")["from"]["country"] == "AT"


def test_an_import_brings_it(api):
    studio = office(api)
    rows = [{"external_id": "a", "country": "br"}, {"external_id": "b", "country": ""}]
    bad = [*rows, {"external_id": "c", "country": "Brazil"}]
    problem = studio.refused(422, "invalid_request", "POST", "/imports", {"players": bad})
    assert "players[2].country" in problem["detail"]
    studio.post("/imports", {"players": rows})
    found = [studio.get(f"/players?external_id={one}")["players"][0] for one in "ab"]
    assert [one["country"] for one in found] == ["BR", None]
