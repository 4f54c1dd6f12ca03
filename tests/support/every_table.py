"""A database with a row in every table, all of them made through the API."""

from contextlib import closing
from types import SimpleNamespace

from app.db.schema import metadata
from tests.support.accounts import link_code, listing, sign_in, stored
from tests.support.api import TODAY, Api, Guest
from tests.support.back_office import office
from tests.support.dailies import finish_daily
from tests.support.provider import Provider
from tests.support.strangers import seek
from tests.support.tables import RESIGN, Party
from tests.support.tournaments import Cup

KEY = {"Idempotency-Key": "a-key-that-fills-tables"}
SHORT_GAME = {"level": "easy", "target": 3000}


def accept(player, group):
    return player.post(f"/v1/invites/{group['invite_code']}/accept")


def start_attempt(player, challenge):
    return player.post(f"/v1/challenges/{challenge['id']}/games")


def fill_every_table(api, name="Ana"):
    """`ana` has all that a player can have. `bea` is in her league, challenge and table.

    Only an import gives a streak, so `cy` has that.
    """
    ana = Guest(api, api.post("/v1/players", {"name": name, "country": "ES"}, headers=KEY))
    bea = api.guest("Bea")
    api.clock.advance(days=-3)
    api.get("/v1/dailies/today")
    api.clock.advance(days=3)
    ana.patch("/v1/me", {"country": "DE"})
    cup = Cup(office(api), requires_identity=True)
    with Provider("ES256") as provider:
        settings = {**listing(provider), "CANASTA_DAILY_REQUIRES_IDENTITY": "on"}
        with closing(Api(api.database_url, api.clock, **settings)) as strict:
            sign_in(strict, provider, "ana", ana.on(strict))
            leaver = sign_in(strict, provider, "leaver")
            leaver.start_daily()
            cup.start(leaver)
            leaver.delete("/v1/me")
    cup.play(ana)
    link_code(ana)
    recovery_code = ana.post("/v1/me/recovery-code")["code"]
    ana.post(f"/v1/players/{bea.id}/reports")
    finish_daily(api, ana, TODAY)
    casual = ana.play(ana.post("/v1/games"), moves=3)
    league = ana.post("/v1/leagues", {"name": name}, headers=KEY)
    challenge = ana.post("/v1/challenges", SHORT_GAME, headers=KEY)
    for group in (league, challenge):
        accept(bea, group)
    attempt = ana.play(start_attempt(ana, challenge))

    Party([ana, bea], ruleset="two_player").move(lambda _: RESIGN)
    seek(bea)
    ana.delete(f"/v1/tables/{seek(ana)['table_id']}/players/{ana.id}")

    streak = {"current": 3, "last_played": "2026-01-01"}
    cup.office.post("/imports", {"players": [{"external_id": "cy", "streak": streak}]})
    cy = Guest(api, cup.office.post("/tokens", {"external_id": "cy"}))
    Guest(api, cup.office.post("/tokens", {"external_id": "gone"})).delete("/v1/me")
    cup.office.patch(f"/players/{ana.id}", {"name": name})
    cup.office.post("/forgiven-days", {"date": "2026-01-01", "player_id": ana.id})

    filled = {table for table, rows in stored(api).items() if rows}
    assert filled >= metadata.tables.keys() - {"sandbox"}, "Give the new table a row here."
    return SimpleNamespace(
        ana=ana,
        bea=bea,
        cy=cy,
        recovery_code=recovery_code,
        casual=casual,
        league=league,
        challenge=challenge,
        attempt=attempt,
    )
