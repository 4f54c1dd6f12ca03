"""Signing in through providers on loopback, and dailies that need an identity."""

from functools import partial

import jwt
import pytest

from tests.support.accounts import (
    is_signed_in,
    link_code,
    listing,
    sign_in,
    stored,
    tables_about,
    tables_holding,
)
from tests.support.api import TODAY, Guest
from tests.support.back_office import office
from tests.support.overlaps import overlaps
from tests.support.provider import DISCOVERY, KEYS, Provider
from tests.support.tournaments import Cup

KEY = {"Idempotency-Key": "k3Jx9-Qm2vLp8Zr5Tn7Wc4"}
DAILY = "/v1/dailies/today/games"


@pytest.fixture
def provider():
    with Provider("ES256") as provider:
        yield provider


@pytest.fixture
def api(make_api, provider):
    return make_api(**listing(provider))


@pytest.fixture
def strict(make_api, provider):
    return make_api(**listing(provider), CANASTA_DAILY_REQUIRES_IDENTITY="on")


def outcome(player):
    return player.session["outcome"], player.id


def offer(api, provider, subject="ana", **claims):
    """The body of a sign-in."""
    return {"id_token": provider.id_token(subject, api.clock(), **claims)}


def admitted(api, body):
    return Guest(api, api.post("/v1/tokens", body))


def refusal(api, body):
    return api.refused(422, "invalid_id_token", "POST", "/v1/tokens", body)["detail"]


def firebase(method, **identities):
    return {"firebase": {"sign_in_provider": method, "identities": identities}}


def test_a_new_identity_makes_a_player_and_finds_it_again(api, provider):
    ana = sign_in(api, provider, "ana")
    assert ana.session["outcome"] == "created"
    assert ana.get("/v1/me")["linked"]
    assert outcome(sign_in(api, provider, "ana")) == ("existing", ana.id)
    assert sign_in(api, provider, "Ana").id != ana.id


def test_a_guest_keeps_name_games_and_token(api, provider):
    guest = api.guest("Ana")
    game = guest.post("/v1/games")
    ana = sign_in(api, provider, "ana", guest)
    assert outcome(ana) == ("attached", guest.id)
    assert [one["id"] for one in ana.get("/v1/games")["games"]] == [game["id"]]
    flags = {"linked": True, "has_recovery_code": False, "devices": 2}
    assert guest.get("/v1/me") == {**guest.session["player"], **flags}


def test_players_are_never_merged(api, provider):
    ana, guest = sign_in(api, provider, "ana"), api.guest()
    guest.post("/v1/games")
    assert outcome(sign_in(api, provider, "ana", guest)) == ("existing", ana.id)
    assert not guest.get("/v1/me")["linked"]
    assert [len(one.get("/v1/games")["games"]) for one in (ana, guest)] == [0, 1]

    bea = sign_in(api, provider, "bea", ana)
    assert bea.session["outcome"] == "created"
    assert bea.id not in (ana.id, guest.id)


def test_several_providers_keep_their_subjects_keys_and_audiences_apart(make_api, provider):
    with Provider("RS256") as second, Provider("EdDSA") as third:
        second.audience = "another-app"
        every = (provider, second, third)
        api = make_api(**listing(*every))
        ids = [sign_in(api, one, "1234").id for one in every]
        assert len(set(ids)) == 3
        assert [sign_in(api, one, "1234").id for one in every] == ids
        for claims in ({"aud": second.audience}, {"iss": third.issuer}):
            body = {"id_token": provider.id_token("1234", api.clock(), **claims)}
            api.refused(422, "invalid_id_token", "POST", "/v1/tokens", body)

        second.down = True
        api.clock.advance(hours=1)
        assert sign_in(api, third, "1234").id == ids[2]


def test_a_bad_id_token_is_refused_with_its_cause(api, provider):
    guest, now = api.guest(), api.clock().timestamp()
    token = partial(provider.id_token, "ana", api.clock())
    claims = jwt.decode(token(), options={"verify_signature": False})
    with Provider("ES256") as unlisted:
        causes = {
            "": "well-formed",
            "\ud83d.\x00.": "well-formed",
            token(aud="another-app"): "audience",
            token(exp=now - 60): "expired",
            token(nbf=now + 61): "not valid yet",
            token(sub="a\x00"): "subject",
            jwt.encode(claims, None, "none"): "algorithm",
            jwt.encode(claims, "a shared secret" * 3, "HS256"): "algorithm",
            unlisted.id_token("ana", api.clock()): "issuer",
            unlisted.id_token("ana", api.clock(), iss=provider.issuer): "not signed with a key",
        }
        for id_token, cause in causes.items():
            body = {"id_token": id_token}
            problem = guest.refused(422, "invalid_id_token", "POST", "/v1/tokens", body)
            assert cause in problem["detail"]
        assert unlisted.requests == []
    assert (len(stored(api)["players"]), stored(api)["identities"]) == (1, [])


def test_without_a_list_of_providers_every_id_token_is_refused(make_api, provider):
    api = make_api()
    body = {"id_token": provider.id_token("ana", api.clock())}
    api.refused(422, "invalid_id_token", "POST", "/v1/tokens", body)


def test_a_bad_bearer_token_is_not_taken_for_none(api, provider):
    guest = api.guest()
    guest.delete("/v1/tokens/current")
    body = {"id_token": provider.id_token("ana", api.clock())}
    guest.refused(401, "unauthorized", "POST", "/v1/tokens", body)
    assert stored(api)["identities"] == []


def test_only_issuer_and_subject_are_kept(api, provider):
    id_token = provider.id_token("ana-1", api.clock(), email="ana@example.com", name="Ana Silva")
    api.post("/v1/tokens", {"id_token": id_token}, headers=KEY)
    assert tables_holding(api, "ana-1") == {"identities"}
    assert not tables_holding(api, "ana@example.com", "Ana Silva", id_token)


def test_keys_are_cached_and_follow_a_rotation(api, provider):
    ana = sign_in(api, provider, "ana")
    sign_in(api, provider, "ana")
    assert provider.requests == [DISCOVERY, KEYS]
    withdrawn = {"id_token": provider.id_token("ana", api.clock())}
    provider.rotate()
    assert sign_in(api, provider, "ana").id == ana.id
    api.refused(422, "invalid_id_token", "POST", "/v1/tokens", withdrawn)


def test_a_provider_that_is_down_gives_503_and_never_a_new_player(api, provider):
    ana, guest = sign_in(api, provider, "ana"), api.guest()
    provider.down = True
    assert sign_in(api, provider, "ana").id == ana.id, "Cached keys still serve."
    api.clock.advance(hours=1)
    assert is_signed_in(guest)
    before = stored(api)
    for client, subject in ((api, "ana"), (api, "bea"), (guest, "bea")):
        body = {"id_token": provider.id_token(subject, api.clock())}
        answer = client.request("POST", "/v1/tokens", body, headers=KEY)
        assert (answer.status, answer.json["code"]) == (503, "unavailable")
        assert "provider" in answer.json["detail"]
        assert answer.headers["Retry-After"] == "60"
    assert stored(api) == before
    assert is_signed_in(ana)

    provider.down = False
    assert guest.post("/v1/tokens", body, headers=KEY)["outcome"] == "attached"


def test_a_repeat_keeps_its_outcome_and_needs_no_provider(api, make_api, provider):
    guest = api.guest()
    body = {"id_token": provider.id_token("ana", api.clock(), exp=api.clock().timestamp() + 1)}
    guest.post("/v1/tokens", body, headers=KEY)
    provider.down = True
    node = make_api(**listing(provider))
    for minutes in (0, 4):
        node.clock.advance(minutes=minutes)
        again = Guest(node, guest.on(node).post("/v1/tokens", body, headers=KEY))
        assert outcome(again) == ("attached", guest.id)
        assert is_signed_in(again)
    node.clock.advance(minutes=1)
    node.refused(422, "invalid_id_token", "POST", "/v1/tokens", body, headers=KEY)


def test_two_first_sign_ins_of_one_identity_make_one_player(api, make_api, provider):
    node = make_api(**listing(provider))
    for number, overlap in enumerate(overlaps(api)):
        one, other = overlap(*(partial(sign_in, at, provider, str(number)) for at in (api, node)))
        assert one.id == other.id
        assert {one.session["outcome"], other.session["outcome"]} == {"created", "existing"}


def test_of_two_identities_at_once_only_one_gets_the_guest(api, make_api, provider):
    node = make_api(**listing(provider))
    for number, overlap in enumerate(overlaps(api)):
        guest = api.guest()
        both = overlap(
            partial(sign_in, api, provider, f"ana{number}", guest),
            partial(sign_in, node, provider, f"bea{number}", guest.on(node)),
        )
        got = {one.session["outcome"]: one.id == guest.id for one in both}
        assert got == {"attached": True, "created": False}


def test_where_the_daily_needs_an_identity_a_guest_plays_only_casual_games(strict, provider):
    guest = strict.guest()
    guest.refused(403, "identity_required", "POST", DAILY)
    log = {"moves": [{"type": "draw"}]}
    guest.refused(403, "identity_required", "POST", f"/v1/dailies/{TODAY}/submissions", log)
    assert stored(strict)["games"] == []
    assert guest.post("/v1/games")["status"] == "active"
    sign_in(strict, provider, "ana", guest)
    assert guest.start_daily()["daily"]["standing"] == "playing"


def test_deleting_the_player_does_not_give_an_identity_a_second_attempt(strict, provider):
    sign_in(strict, provider, "ana").start_daily()
    for guest in (None, strict.guest()):
        sign_in(strict, provider, "ana").delete("/v1/me")
        ana = sign_in(strict, provider, "ana", guest)
        ana.refused(409, "attempt_spent", "POST", DAILY)
    log = {"moves": [{"type": "draw"}]}
    ana.refused(409, "attempt_spent", "POST", f"/v1/dailies/{TODAY}/submissions", log)
    assert sign_in(strict, provider, "bea").request("POST", DAILY).status == 201
    strict.clock.advance(hours=12)
    assert ana.request("POST", DAILY).status == 201


def test_only_a_hash_outlives_the_player_and_only_until_the_close(strict, provider):
    ana = sign_in(strict, provider, "ana-subject")
    ana.start_daily()
    strict.clock.advance(hours=13)
    ana.start_daily()
    ana.delete("/v1/me")
    assert not tables_about(strict, ana.id)
    assert not tables_holding(strict, "ana-subject", provider.issuer)
    assert len({row.hash for row in stored(strict)["spent_attempts"]}) == 2

    for wait, left in (({"minutes": 59}, 2), ({"minutes": 1}, 1), ({"days": 1}, 0)):
        strict.clock.advance(**wait)
        strict.get("/v1/dailies/today")
        assert len(stored(strict)["spent_attempts"]) == left


def test_no_hash_is_kept_without_need(api, strict, provider):
    relaxed = sign_in(api, provider, "ana")
    late, idle = (sign_in(strict, provider, subject) for subject in ("bea", "cy"))
    relaxed.start_daily()
    late.start_daily()
    relaxed.delete("/v1/me")
    idle.delete("/v1/me")
    assert stored(api)["spent_attempts"] == []
    strict.clock.advance(hours=14)
    late.delete("/v1/me")
    assert stored(api)["spent_attempts"] == []


def test_an_attempt_that_overlaps_the_deletion_is_spent_if_it_showed_cards(strict, provider):
    strict.get("/v1/dailies/today")
    for number, overlap in enumerate(overlaps(strict)):
        ana = sign_in(strict, provider, str(number))
        first, _ = overlap(partial(ana.request, "POST", DAILY), partial(ana.delete, "/v1/me"))
        second = sign_in(strict, provider, str(number)).request("POST", DAILY)
        assert (first.status, second.status) in ((201, 409), (401, 201))


ANONYMOUS_THEN_UPGRADED = [
    ({"is_anonymous": True}, {"is_anonymous": False}),
    (firebase("anonymous"), firebase("password", email=["ana@example.com"])),
    (firebase("anonymous", email=["ana@example.com"]), firebase("anonymous", phone=["+15550100"])),
    ({"firebase": {"sign_in_provider": "anonymous", "identities": 1}}, firebase("custom")),
]


@pytest.mark.parametrize(("anonymous", "upgraded"), ANONYMOUS_THEN_UPGRADED)
def test_an_anonymous_account_opens_the_daily_only_once_upgraded(
    strict, provider, anonymous, upgraded
):
    guest, body = strict.guest(), offer(strict, provider, **anonymous)
    for client in (strict, guest):
        assert "anonymous" in refusal(client, body)
    guest.refused(403, "identity_required", "POST", DAILY)
    assert len(stored(strict)["players"]) == 1

    assert guest.post("/v1/tokens", offer(strict, provider, **upgraded))["outcome"] == "attached"
    assert guest.start_daily()["daily"]["standing"] == "playing"


@pytest.mark.parametrize(("anonymous", "upgraded"), ANONYMOUS_THEN_UPGRADED[:2])
def test_an_anonymous_account_signs_in_elsewhere_and_keeps_its_player_when_upgraded(
    api, strict, provider, anonymous, upgraded
):
    body = offer(api, provider, **anonymous)
    ana = admitted(api, body)
    assert outcome(admitted(api, body)) == ("existing", ana.id)
    assert "anonymous" in refusal(strict, body)
    assert outcome(admitted(strict, offer(strict, provider, **upgraded))) == ("existing", ana.id)


@pytest.mark.parametrize(("anonymous", "upgraded"), ANONYMOUS_THEN_UPGRADED[:2])
def test_a_stored_anonymous_account_is_a_guest_to_every_contest_until_upgraded(
    api, strict, provider, anonymous, upgraded
):
    cup = Cup(office(api), requires_identity=True)
    ana = admitted(api, offer(api, provider, **anonymous))
    ana.refused(403, "identity_required", "POST", f"{cup.round()}/games")
    ana.on(strict).refused(403, "identity_required", "POST", DAILY)
    admitted(api, offer(api, provider, **upgraded))
    assert cup.start(ana)["tournament"]["standing"] == "playing"
    assert ana.on(strict).start_daily()["daily"]["standing"] == "playing"


def test_an_account_that_may_be_anonymous_signs_in_again_for_a_tournament(api, strict, provider):
    cup, ana = Cup(office(api), requires_identity=True), sign_in(api, provider, "ana")
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE identities SET anonymous = NULL")
    assert ana.on(strict).start_daily()["daily"]["standing"] == "playing"
    ana.refused(403, "identity_required", "POST", f"{cup.round()}/games")
    sign_in(api, provider, "ana")
    assert cup.start(ana)["tournament"]["standing"] == "playing"


def test_a_tournament_requires_an_identity_as_the_daily_does_unless_told(api, strict):
    cup = Cup(office(strict))
    strict.guest().refused(403, "identity_required", "POST", f"{cup.round()}/games")
    assert not Cup(office(strict), "open", requires_identity=False).made["requires_identity"]
    assert not Cup(office(api), "usual").made["requires_identity"]


# The SHA-256 of "abc", from FIPS 180.
HASHED_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


@pytest.mark.parametrize(
    ("sent", "claims"),
    [
        ("abc", {"nonce": "abc"}),
        ("abc", {"nonce": HASHED_ABC}),
        (HASHED_ABC, {"nonce": HASHED_ABC}),
        ("abc", {"nonce_supported": False}),
        (None, {"nonce": "abc"}),
    ],
)
def test_a_nonce_matches_plain_or_hashed_and_is_optional(api, provider, sent, claims):
    body = offer(api, provider, **claims) | {"nonce": sent}
    assert admitted(api, body).session["outcome"] == "created"


@pytest.mark.parametrize(
    ("sent", "claims"),
    [
        ("abc", {}),
        ("abc", {"nonce_supported": True}),
        ("abc", {"nonce": "abd", "nonce_supported": False}),
        ("abc", {"nonce": "ABC"}),
        ("abc", {"nonce": ["abc"]}),
        (HASHED_ABC, {"nonce": "abc"}),
        ("\ud800\x00", {"nonce": "abc"}),
    ],
    ids=ascii,
)
def test_a_token_without_the_nonce_that_was_sent_is_refused(api, provider, sent, claims):
    detail = refusal(api, offer(api, provider, **claims) | {"nonce": sent})
    assert "nonce" in detail
    assert "abc" not in detail
    assert (stored(api)["players"], provider.requests) == ([], [])


def test_a_nonce_is_text_and_comes_with_an_id_token(api, provider):
    token = offer(api, provider, nonce="")
    for body in (
        *(token | {"nonce": nonce} for nonce in ("", 7, "n" * 1025)),
        {"link_code": link_code(api.guest()), "nonce": "abc"},
    ):
        problem = api.refused(422, "invalid_request", "POST", "/v1/tokens", body)
        assert problem["params"]["field"] == "nonce"
    api.refused(422, "invalid_request", "POST", "/v1/tokens", {"nonce": "abc"})


@pytest.fixture
def twin(provider, monkeypatch):
    """Apple's second host, where `provider` is its first."""
    with Provider("ES256") as twin:
        twin.keys = provider.keys
        monkeypatch.setattr("app.config.providers.APPLE", (provider.issuer, twin.issuer))
        yield twin


def test_apples_two_spellings_are_one_identity_whichever_is_listed(make_api, provider, twin):
    nodes = [make_api(**listing(*listed)) for listed in ([twin], [provider], [provider, twin])]
    players = {
        admitted(node, offer(node, provider, iss=host.issuer)).id
        for node in nodes
        for host in (twin, provider)
    }
    assert len(players) == 1
    assert [row.issuer for row in stored(nodes[0])["identities"]] == [provider.issuer]


def test_apples_discovery_may_give_its_other_spelling_or_move_there(api, provider, twin):
    for answer in (
        {"issuer": twin.issuer, "jwks_uri": twin.issuer + KEYS},
        lambda request: request.reply({}, 302, Location=twin.issuer + DISCOVERY),
    ):
        provider.answers[DISCOVERY] = answer
        assert is_signed_in(sign_in(api, provider, "ana"))
        api.clock.advance(hours=1)
    assert twin.requests == [KEYS, DISCOVERY, KEYS]
    twin.down = True
    api.refused(503, "unavailable", "POST", "/v1/tokens", offer(api, provider))


WORK, SCHOOL = "aaaabbbb-0000-cccc-1111-dddd2222eeee", "bbbbcccc-1111-dddd-2222-eeee3333ffff"
PERSONAL = "9188040d-6c67-4c5b-b112-36a304b66dad"


def tenant(provider, tid):
    return {"iss": f"{provider.issuer}/{tid}/v2.0", "tid": tid}


@pytest.mark.parametrize(
    ("alias", "published", "taken"),
    [
        ("common", "{tenantid}", [WORK, SCHOOL, PERSONAL]),
        ("organizations", "{tenantid}", [WORK, SCHOOL]),
        ("consumers", PERSONAL, [PERSONAL]),
    ],
)
def test_a_shared_microsoft_address_takes_its_tenants_and_keeps_them_apart(
    make_api, provider, alias, published, taken
):
    provider.keys[0]["issuer"] = f"{provider.issuer}/{published}/v2.0"
    api = make_api(**listing(provider.also_at(f"/{alias}/v2.0", f"/{published}/v2.0")))
    players = set()
    for tid in (WORK, SCHOOL, PERSONAL) * 2:
        body = offer(api, provider, **tenant(provider, tid))
        if tid in taken:
            players.add(admitted(api, body).id)
        else:
            assert "issuer" in refusal(api, body)
    assert len(players) == len(taken)
    assert provider.requests == [f"/{alias}/v2.0{DISCOVERY}", KEYS]


def test_a_microsoft_token_must_agree_with_its_tenant_and_its_key(make_api, provider):
    api = make_api(**listing(provider.also_at("/common/v2.0", "/{tenantid}/v2.0")))
    for claims in (
        *(tenant(provider, WORK) | {"tid": tid} for tid in (SCHOOL, None, [WORK])),
        *(tenant(provider, tid) for tid in ("{tenantid}", "contoso", f"{WORK}/x", r"\9")),
        {"iss": f"{provider.issuer}/{{tenantid}}/v2.0"},
        {"iss": f"{provider.issuer}/elsewhere/{WORK}/v2.0", "tid": WORK},
    ):
        assert "issuer" in refusal(api, offer(api, provider, **claims))
    assert "audience" in refusal(api, offer(api, provider, **tenant(provider, WORK), aud="other"))
    assert provider.requests == []

    provider.keys[0]["issuer"] = tenant(provider, PERSONAL)["iss"]
    assert "not signed" in refusal(api, offer(api, provider, **tenant(provider, WORK)))
    assert is_signed_in(admitted(api, offer(api, provider, **tenant(provider, PERSONAL))))


def test_a_tenants_players_stay_when_every_tenant_is_listed_too(make_api, provider):
    own = provider.also_at(f"/{WORK}/v2.0", f"/{WORK}/v2.0")
    common = provider.also_at("/common/v2.0", "/{tenantid}/v2.0")
    common.audience = "public-app"
    before, after = make_api(**listing(own)), make_api(**listing(common, own))
    ana = admitted(before, offer(before, provider, **tenant(provider, WORK)))
    for one in (own, common):
        body = offer(after, provider, **tenant(provider, WORK), aud=one.audience)
        assert outcome(admitted(after, body)) == ("existing", ana.id)
    assert "audience" in refusal(after, offer(after, provider, **tenant(provider, SCHOOL)))


@pytest.mark.parametrize(
    ("listed", "issuer"),
    [
        (f"/{WORK}/B2C_1_sign-in/v2.0", f"/{WORK}/v2.0/"),
        (f"/{WORK}/b2c_1a_custom/v2.0/", f"/{WORK}/v2.0/"),
        (f"/tfp/{WORK}/b2c_1_sign-in/v2.0/", f"/tfp/{WORK}/b2c_1_sign-in/v2.0/"),
    ],
)
def test_microsoft_b2c_is_listed_by_its_user_flow(make_api, provider, listed, issuer):
    api = make_api(**listing(provider.also_at(listed, issuer)))
    admitted(api, offer(api, provider, iss=provider.issuer + issuer))
    assert [row.issuer for row in stored(api)["identities"]] == [provider.issuer + issuer]
    other = provider.issuer + issuer.replace(WORK, SCHOOL)
    assert "issuer" in refusal(api, offer(api, provider, iss=other))


def test_a_microsoft_user_flow_of_another_tenant_gives_no_keys(make_api, provider):
    api = make_api(**listing(provider.also_at(f"/{WORK}/b2c_1_in/v2.0", f"/{SCHOOL}/v2.0/")))
    body = offer(api, provider, iss=f"{provider.issuer}/{WORK}/v2.0/")
    api.refused(503, "unavailable", "POST", "/v1/tokens", body)
    assert KEYS not in provider.requests


def test_two_microsoft_user_flows_may_share_an_issuer_and_not_their_keys(make_api, provider):
    custom = Provider("ES256")
    custom.issuer = f"{provider.issuer}/{WORK}/v2.0/"
    flows = [
        provider.also_at(f"/{WORK}/{one}/v2.0", f"/{WORK}/v2.0/")
        for one in ("b2c_1_in", "b2c_1a_in")
    ]
    provider.answers[f"/{WORK}/b2c_1a_in/v2.0{DISCOVERY}"]["jwks_uri"] = provider.issuer + "/custom"
    provider.answers["/custom"] = {"keys": custom.keys}
    api = make_api(**listing(*flows))
    ana = admitted(api, offer(api, provider, iss=custom.issuer))
    assert outcome(sign_in(api, custom, "ana")) == ("existing", ana.id)
