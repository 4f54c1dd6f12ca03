"""Looking at an invitation to a league, a challenge or a table, and accepting it."""

import math
from urllib.parse import quote

import pytest

from app.ids import new_code
from tests.services.leagues.clubs import accept_path, member_ids, new_league, path_of
from tests.services.players.test_devices import TYPINGS
from tests.support.tables import Party


def new_challenge(maker):
    return maker.post("/v1/challenges", {})


def invite_path(code):
    return f"/v1/invites/{quote(code, safe='')}"


def assert_invalid(player, code):
    player.client.refused(404, "invalid_invite", "GET", invite_path(code))
    player.refused(404, "invalid_invite", "POST", f"{invite_path(code)}/accept")


either_kind = pytest.mark.parametrize(
    ("kind", "make"), [("league", new_league), ("challenge", new_challenge)]
)


@either_kind
def test_anyone_may_look_and_a_player_joins_once(api, kind, make):
    ana, bea = api.guest("Ana"), api.guest()
    group = make(ana)
    look = invite_path(group["invite_code"])
    host = ana.session["player"]
    seen = {"kind": kind, "name": group.get("name"), "from": host, "players": 1}
    terms = {
        name: group.get(name) for name in ("ruleset", "rules", "level", "target", "turn_seconds")
    }
    seen |= {"status": "open", "joined": None, "seats": None}
    seen |= {"terms": None if kind == "league" else terms}
    assert api.get(look) == bea.get(look) == seen
    assert api.request("GET", look).headers["Cache-Control"] == "no-store"
    api.refused(401, "unauthorized", "POST", accept_path(group))

    for player in (bea, bea, ana):
        assert player.post(accept_path(group)) == {"kind": kind, "id": group["id"]}
    assert api.get(look) == {**seen, "players": 2}
    assert bea.get(f"/v1/{kind}s/{group['id']}")["players"] == 2


@either_kind
def test_a_code_works_however_it_is_typed(sqlite_api, kind, make):
    group = make(sqlite_api.guest())
    for typing in TYPINGS:
        path = invite_path(typing(group["invite_code"]))
        assert sqlite_api.get(path)["kind"] == kind
        assert sqlite_api.guest().post(f"{path}/accept")["id"] == group["id"]


def test_codes_have_60_bits(sqlite_api):
    ana = sqlite_api.guest()
    path = f"{path_of(new_league(ana))}/invite-code"
    codes = [ana.post(path)["invite_code"].replace("-", "") for _ in range(80)]
    assert sum(math.log2(len(set(place))) for place in zip(*codes, strict=True)) >= 60


def test_a_wrong_code_is_refused(api):
    league, bea = new_league(api.guest()), api.guest()
    code = league["invite_code"]
    for wrong in ("-", " ", code[:-1], code + "A", "\x00", "%", "Ж" * 2000, league["id"]):
        assert_invalid(bea, wrong)
    api.refused(404, "invalid_invite", "GET", "/v1/invites/%ED%A0%BD%FF")


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "{league}/invite-code"),
        ("DELETE", "{league}"),
        ("DELETE", "{league}/members/{owner}"),
        ("DELETE", "/v1/me"),
    ],
)
def test_a_code_ends_when_it_is_replaced_or_its_league_is_gone(api, method, path):
    ana = api.guest()
    league = new_league(ana)
    ana.ok(method, path.format(league=path_of(league), owner=ana.id))
    assert_invalid(api.guest(), league["invite_code"])


def test_accepting_again_keeps_my_place(sqlite_api):
    ana, bea = sqlite_api.guest(), sqlite_api.guest()
    league = new_league(ana, bea)
    ana.post(accept_path(league))
    assert member_ids(ana, league) == [ana.id, bea.id]


def test_a_closed_challenge_finds_its_members_and_takes_no_more(api):
    ana = api.guest()
    challenge = new_challenge(ana)
    api.clock.advance(hours=72)
    api.guest().refused(409, "challenge_closed", "POST", accept_path(challenge))
    assert ana.post(accept_path(challenge))["id"] == challenge["id"]


def test_the_log_leaves_the_code_out(sqlite_api, caplog):
    caplog.set_level("INFO")
    league = new_league(sqlite_api.guest(), sqlite_api.guest())
    code = league["invite_code"]
    sqlite_api.get(invite_path(code))
    sqlite_api.request("PUT", invite_path(code))
    sqlite_api.request("GET", f"{invite_path(code)}/")
    logged = str([vars(record) for record in caplog.records])
    assert "/v1/invites/" in logged
    assert code not in logged and code.replace("-", "") not in logged


def test_guessing_is_limited_by_address_over_both_routes_and_all_tokens(make_api):
    api = make_api(CANASTA_RATE_LIMITS="on")
    guests = [api.guest() for _ in range(3)]
    league = new_league(guests[0])
    for number in range(150):
        assert_invalid(guests[number % 3], new_code())
    look = invite_path(league["invite_code"])
    api.refused(429, "rate_limited", "GET", look)
    api.guest().refused(429, "rate_limited", "POST", accept_path(league))
    elsewhere = api.app.test_client().get(look, environ_base={"REMOTE_ADDR": "192.0.2.7"})
    assert elsewhere.status_code == 200


def test_a_tables_invitation_shows_its_terms_and_until_the_deal_its_seats(api):
    party = Party.of(api, "A.C.", deal=False, rules={"hand_size": 13})
    table = party.table()
    seen = api.get(invite_path(table["invite_code"]))
    assert seen["seats"] == table["seats"]
    names = ("ruleset", "rules", "level", "target", "turn_seconds")
    assert seen["terms"] == {name: table[name] for name in names}
    party.deal()
    assert api.get(invite_path(table["invite_code"]))["seats"] is None
