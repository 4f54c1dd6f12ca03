"""A studio's own accounts."""

from functools import partial

from app.config.doubts import doubts
from tests.support.api import Guest
from tests.support.back_office import office
from tests.support.overlaps import at_once


def vouch(studio, external_id, headers=None, **more):
    body = {"external_id": external_id, **more}
    return Guest(studio.client, studio.post("/tokens", body, headers=headers))


def test_an_account_is_one_player_to_every_key(api):
    ana = vouch(office(api, "tokens"), "account 1", name="Ana")
    again = vouch(office(api), "account 1", name="Other")
    assert (ana.session["outcome"], again.session["outcome"]) == ("created", "existing")
    assert ana.get("/v1/me")["id"] == again.get("/v1/me")["id"]
    assert (ana.get("/v1/me")["name"], ana.get("/v1/me")["linked"]) == ("Ana", True)
    moderator = office(api)
    assert vouch(moderator, "Account 1").id != ana.id
    assert [one["id"] for one in moderator.get("/players?q=account%201")["players"]] == [ana.id]
    assert moderator.get(f"/players/{ana.id}")["external_id"] == "account 1"


def test_an_account_that_reads_like_a_name_is_found_ahead_of_those_names(api):
    moderator = office(api)
    for name in ("Sammy", "Sam"):
        api.guest(name)
    vouch(moderator, "sam", name="Samson")
    for limit in (1, 2, 9):
        found = moderator.every("players", "/players?q=sam", limit)
        assert [one["name"] for one in found] == ["Samson", "Sam", "Sammy"]


def test_a_guest_is_attached_but_never_merged(api):
    studio, ana, bea = office(api), api.guest("Ana"), api.guest("Bea")
    key = {"Idempotency-Key": "a-key-that-is-long-enough"}
    for _ in range(2):
        attached = vouch(studio, "1", key, guest_token=ana.token, name="Other")
        assert (attached.session["player"], attached.session["outcome"]) == (
            {**ana.session["player"], "external_id": "1"},
            "attached",
        )
    assert vouch(studio, "1", guest_token=bea.token).id == ana.id
    assert vouch(studio, "2", guest_token=ana.token).session["outcome"] == "created"


def test_bad_input_is_named_and_creates_nobody(api):
    studio = office(api)
    for field, value in (
        *(("external_id", bad) for bad in ("", "x" * 256, "a\0", "\ud800", 7.5, None)),
        *(("external_id", bad) for bad in ("a-1\r", "a-3 ", "\ufeffa-1")),
        *(("guest_token", bad) for bad in ("unknown", "", "\ud800")),
        ("name", ["Ana"]),
    ):
        refusal = studio.refused(
            422, "invalid_request", "POST", "/tokens", {"external_id": "1", field: value}
        )
        assert list(refusal["errors"]) == [field]
    assert studio.get("/players")["players"] == []


def test_a_name_that_cannot_be_used_is_made_up(make_api, tmp_path):
    (tmp_path / "blocked").write_text("rude")
    studio = office(make_api(CANASTA_NAME_BLOCKLIST=str(tmp_path / "blocked")))
    for number, name in enumerate(["Rude", "\u202aRude\u202c", " ", "", "e" + "\u0301" * 99]):
        adjective, animal = vouch(studio, number, name=name).get("/v1/me")["name"].split()
        assert adjective.istitle() and animal.istitle()


def test_an_account_that_was_stored_with_a_padded_id_still_signs_in(api):
    studio = office(api)
    ana = vouch(studio, "a-3")
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE identities SET subject = 'a-3 '")
    assert vouch(studio, "a-3 ").id == ana.id


def test_first_sign_ins_at_once_make_one_player(api):
    studio = office(api)
    assert len({guest.id for guest in at_once(*[partial(vouch, studio, "1")] * 4)}) == 1


def test_it_counts_as_an_identity_and_needs_no_provider(make_api):
    api = make_api(CANASTA_DAILY_REQUIRES_IDENTITY="on")
    [doubt] = doubts(api.backend.settings, {})
    assert "lists no provider" in doubt
    studio, path = office(api), "/v1/dailies/today/games"
    api.guest().refused(403, "identity_required", "POST", path)
    ana = vouch(studio, "1")
    ana.post(path)
    studio.delete(f"/players/{ana.id}")
    vouch(studio, "1").refused(409, "attempt_spent", "POST", path)


def test_an_account_is_found_exactly_and_a_deleted_one_stays_deleted(api):
    studio, stranger = office(api), api.guest("acct-Zed99")
    zed = vouch(studio, "acct-Zed", name="Zed")
    assert vouch(studio, "acct-Zed", create=False).id == zed.id
    [found] = studio.get("/players?external_id=acct-Zed")["players"]
    assert (found["id"], found["external_id"]) == (zed.id, "acct-Zed")
    studio.delete(f"/players/{zed.id}")
    again = {"external_id": "acct-Zed", "create": False, "guest_token": stranger.token}
    studio.refused(404, "not_found", "POST", "/tokens", again)
    for sought in ("acct-Zed", "", stranger.id):
        assert studio.get(f"/players?external_id={sought}")["players"] == []
    studio.refused(422, "invalid_request", "GET", "/players?external_id=a&q=a")
