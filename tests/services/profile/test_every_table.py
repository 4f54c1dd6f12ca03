"""What spans the features knows every table. `db copy` and the backups use the same filling.

A new table fails here until `TABLES` says what each of them does about it.
"""

import datetime as dt
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from app.cli import main
from app.db.schema import metadata
from app.services.operator.pruning import prune
from tests.support.accounts import (
    is_signed_in,
    link_code,
    listing,
    sign_in,
    stored,
    tables_about,
)
from tests.support.api import TODAY, Guest
from tests.support.back_office import office
from tests.support.dailies import finish_daily
from tests.support.every_table import KEY, accept, fill_every_table
from tests.support.provider import Provider
from tests.support.strangers import seek
from tests.support.tables import Party
from tests.support.tour import deal_days


class Known(NamedTuple):
    personal: bool
    """Its rows name a player, so deletion and pruning must deal with them."""
    export: str | None
    """The field of the export that shows it."""
    stats: str | None = None
    """The field of the stats that counts it."""
    spares: bool = False
    """A row in it keeps a guest from being pruned."""
    derived: str | None = None
    """If it follows from the games: a damage that `boards check` must find."""


TABLES = {
    "players": Known(True, "player"),
    "tokens": Known(True, "devices"),
    "identities": Known(True, "identities", spares=True),
    # These two hold only hashes, for five minutes.
    "link_codes": Known(True, None),
    "sign_ins": Known(True, None),
    "recovery_codes": Known(True, "recovery_code_created_at", spares=True),
    "reports": Known(True, "reports_made"),
    "games": Known(True, "games", "dailies", spares=True),
    "spent_attempts": Known(False, None),
    "boards": Known(False, None, derived="total = total + 1"),
    "entries": Known(True, "entries", spares=True, derived="wins = wins + 1"),
    "score_counts": Known(False, None, derived="players = players + 1"),
    "leagues": Known(False, "leagues"),
    "league_members": Known(True, "leagues", "leagues", spares=True),
    "challenges": Known(False, "challenges"),
    "challenge_members": Known(
        True, "challenges", "challenges", spares=True, derived="hands = '[[1, 1]]'"
    ),
    "card_tables": Known(False, "games"),
    "table_seats": Known(True, "tables", spares=True),
    "table_totals": Known(True, "table_totals", "tables", spares=True),
    # Only the operator sees flags. A screening goes with its game, and a line lets go of it.
    "screenings": Known(False, None),
    "lines_of_play": Known(False, None),
    "address_counts": Known(False, None),
    # An attempt at a round is a row of `games`.
    "tournaments": Known(False, None, "tournaments"),
    "rounds": Known(False, None),
    "day_counts": Known(False, None),
    "operator_keys": Known(False, None),
    # It tells of a player by id alone, their deletion included, for 90 days.
    "feed": Known(False, None),
    "action_notes": Known(True, "moderation"),
    "imported_streaks": Known(True, "imported_streak", spares=True),
    "former_countries": Known(True, "former_countries"),
    "forgiven_days": Known(True, "forgiven_days"),
    "seeks": Known(True, "seeks"),
    "ratings": Known(True, "ratings", "ratings", spares=True),
    "forfeits": Known(True, "forfeits", spares=True),
    "deleted_accounts": Known(False, None),
    "deletion_key": Known(False, None),
    "sandbox": Known(False, None),
}
PERSONAL = {table for table, known in TABLES.items() if known.personal}


@pytest.fixture
def made(api):
    return fill_every_table(api)


def prune_later(api):
    api.clock.advance(days=31)
    return prune(api.backend, dt.timedelta(days=30))["guest"]


def test_every_table_is_accounted_for():
    assert TABLES.keys() == metadata.tables.keys()
    for name, table in metadata.tables.items():
        refers = any(key.column.table.name == "players" for key in table.foreign_keys)
        assert (name in PERSONAL) == (refers or name == "players"), name


def test_the_export_and_the_stats_show_each(api, made):
    newcomer = api.guest()
    export, stats = made.ana.get("/v1/me/export"), made.ana.get("/v1/me/stats")
    bare_export, bare_stats = newcomer.get("/v1/me/export"), newcomer.get("/v1/me/stats")
    export["imported_streak"] = made.cy.get("/v1/me/export")["imported_streak"]
    for table, known in TABLES.items():
        if known.export:
            assert export[known.export], table
        if known.stats:
            assert stats[known.stats] != bare_stats[known.stats], table

    assert [(one["id"], one["name"]) for one in export["leagues"]] == [(made.league["id"], "Ana")]
    [challenge] = export["challenges"]
    assert (challenge["id"], challenge["game_id"]) == (made.challenge["id"], made.attempt["id"])
    assert (bare_export["leagues"], bare_export["challenges"]) == ([], [])
    assert bare_export["recovery_code_created_at"] is None
    ours, theirs = (side["total"] for side in made.attempt["scoresheet"][-1]["sides"])
    won = int(ours > theirs)
    assert (stats["leagues"], stats["challenges"]) == (1, {"joined": 1, "played": 1, "won": won})
    assert made.bea.get("/v1/me/stats")["challenges"] == {"joined": 1, "played": 0, "won": 0}
    assert sum(totals["played"] for totals in stats["games"]) == 0, "No casual game has ended."


def test_deletion_clears_each(api, made):
    assert tables_about(api, made.ana.id, made.cy.id) == PERSONAL
    made.ana.delete("/v1/me")
    made.cy.delete("/v1/me")
    assert tables_about(api, made.ana.id, made.cy.id, made.attempt["id"]) == set()
    left = {(row.hands, row.retry_key) for row in stored(api)["challenge_members"]}
    assert left == {(None, None)}
    recover = {"recovery_code": made.recovery_code}
    api.refused(422, "invalid_recovery_code", "POST", "/v1/tokens", recover)
    assert made.bea.get(f"/v1/leagues/{made.league['id']}")["owner"]["id"] == made.bea.id

    made.bea.delete("/v1/me")
    assert stored(api)["leagues"] == []
    prune_later(api)
    kept = {table for table in TABLES if stored(api)[table]}
    deals = {"tournaments", "rounds"}
    others = {"day_counts", "operator_keys", "feed", "deleted_accounts", "deletion_key"}
    assert kept <= {*deals, "boards", "score_counts", *others}


def test_pruning_spares_whoever_has_something_to_lose(make_api):
    with Provider("ES256") as provider:
        api = make_api(**listing(provider))
        host, studio = api.guest(), office(api)
        deal_days(api, 4)
        league, challenge = host.post("/v1/leagues", {"name": "Club"}), host.post("/v1/challenges")

        def forfeit(guest):
            seek(host)
            guest.delete(f"/v1/tables/{seek(guest)['table_id']}/players/{guest.id}")

        ways_in = {
            "players": lambda guest: guest.delete("/v1/tokens"),
            "tokens": lambda guest: None,
            "sign_ins": lambda guest: None,
            "identities": lambda guest: sign_in(api, provider, "ana", guest),
            "link_codes": link_code,
            "recovery_codes": lambda guest: guest.post("/v1/me/recovery-code"),
            "reports": lambda guest: guest.post(f"/v1/players/{host.id}/reports"),
            "games": lambda guest: guest.play(guest.post("/v1/games"), moves=1),
            "entries": lambda guest: finish_daily(api, guest, TODAY),
            "league_members": lambda guest: accept(guest, league),
            "challenge_members": lambda guest: accept(guest, challenge),
            "table_seats": lambda guest: guest.post("/v1/tables"),
            "table_totals": lambda guest: Party([guest, None], ruleset="two_player").leave(0),
            "action_notes": lambda guest: studio.patch(f"/players/{guest.id}", {"name": "New"}),
            "ratings": forfeit,
            "forfeits": forfeit,
            "seeks": seek,
            "former_countries": lambda guest: guest.patch("/v1/me", {"country": "DE"}),
            "forgiven_days": lambda guest: studio.post(
                "/forgiven-days", {"date": TODAY, "player_id": guest.id}
            ),
        }
        studio.post("/imports", {"players": [{"external_id": "cy", "streak": {"current": 0}}]})
        guests = {"imported_streaks": Guest(api, studio.post("/tokens", {"external_id": "cy"}))}
        assert ways_in.keys() | guests.keys() == PERSONAL
        for table, way_in in ways_in.items():
            guests[table] = Guest(api, api.post("/v1/players", {"name": table}, headers=KEY))
            way_in(guests[table])
            assert table in tables_about(api, guests[table].id)

    spared = {table for table, known in TABLES.items() if known.spares}
    assert prune_later(api) == len(PERSONAL - spared)
    assert {table for table, guest in guests.items() if tables_about(api, guest.id)} == spared
    assert all(is_signed_in(guests[table]) for table in spared)
    assert host.get(f"/v1/leagues/{league['id']}")["players"] == 2
    assert host.get(f"/v1/challenges/{challenge['id']}")["players"] == 2


def test_boards_check_finds_and_rebuild_mends_each_that_is_derived(api, made):
    def boards(command):
        runner = CliRunner(env={"DATABASE_URL": api.database_url}, catch_exceptions=False)
        return runner.invoke(main, ["boards", command]).exit_code

    paths = [f"/v1/challenges/{made.challenge['id']}", "/v1/leaderboards/all-time"]
    paths += [f"/v1/leaderboards/tournaments/cup/{which}" for which in ("1", "all-time")]
    paths.append(f"/v1/leaderboards/all-time?league={made.league['id']}")
    sound = [made.ana.get(path) for path in paths]
    assert boards("check") == 0
    for table, known in TABLES.items():
        if known.derived:
            with api.backend.database.write() as connection:
                connection.exec_driver_sql(f"UPDATE {table} SET {known.derived}")
            assert [boards(one) for one in ("check", "rebuild", "check")] == [1, 0, 0], table
    assert [made.ana.get(path) for path in paths] == sound
