"""Who gets into the operator's API. The routes are found in the application itself."""

import re
from pathlib import Path

from app.services.operator import keys
from app.services.operator.keys import Scope
from tests.support.accounts import admin, stored, tables_holding
from tests.support.api import Api
from tests.support.back_office import SANDBOX, Office, office
from tests.support.contract import ADMIN_SPEC_PATH, spec, validator

MANUAL = Path(__file__).parents[3] / "docs/running/back-office.md"


def routes_of(api):
    return {
        (method, rule.rule.removeprefix("/admin/v1").replace("<", "{").replace(">", "}"))
        for rule in api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/admin/v1")
    }


def scope_due(method, path):
    if method == "GET":
        return "read"
    scopes = {"tokens": "tokens", "imports": "tokens", "sandbox": "sandbox"}
    return {**scopes, "tournaments": "contests", "tables": "contests"}.get(
        path.split("/")[1], "moderate"
    )


def filled(path, player):
    return re.sub(r"{\w+}", player.id, path)


def test_every_route_refuses_all_but_a_key_with_its_scope(make_api):
    api = make_api(**SANDBOX)
    ana, routes = api.guest(), routes_of(api)
    assert len(routes) >= 15
    for method, path in routes:
        # No key exists yet.
        for key in ("", "canasta_", ana.token):
            Office(api, key).refused(401, "unauthorized", method, filled(path, ana))

    revoked = office(api, name="gone")
    revoked.get("/stats")
    keys.revoke(api.backend, "gone")
    lacking = {scope: office(api, *set(Scope) - {scope}) for scope in Scope}
    only = {scope: office(api, scope) for scope in Scope}
    before = stored(api)
    for method, path in routes:
        scope, path = scope_due(method, path), filled(path, ana)
        api.refused(401, "unauthorized", method, f"/admin/v1{path}")
        basic = {"Authorization": f"Basic {only[scope].key}"}
        api.refused(401, "unauthorized", method, f"/admin/v1{path}", headers=basic)
        for refused in (revoked, Office(api, ana.token)):
            refused.refused(401, "unauthorized", method, path)
        assert lacking[scope].refused(403, "forbidden", method, path)["params"] == {"scope": scope}
    assert stored(api) == before
    for method, path in routes:
        status = only[scope_due(method, path)].request(method, filled(path, ana)).status
        assert status in (200, 204, 404, 422), (method, path)


def test_a_key_is_no_players_token(sqlite_api):
    bearer = {"Authorization": f"Bearer {office(sqlite_api).key}"}
    for path in ("/v1/me", "/v1/dailies/today", "/v1/leaderboards/all-time"):
        sqlite_api.refused(401, "unauthorized", "GET", path, headers=bearer)


def test_failed_keys_are_limited_by_address_and_a_good_one_still_works(make_api):
    api = make_api(CANASTA_RATE_LIMITS="on", CANASTA_TRUSTED_PROXIES="1")
    here, there = ({"X-Forwarded-For": f"203.0.113.{number}"} for number in (1, 2))
    tries = [Office(api, f"guess{n}").request("GET", "/stats", headers=here) for n in range(32)]
    assert [answer.status for answer in tries] == [401] * 30 + [429] * 2
    assert int(tries[-1].headers["Retry-After"]) > 0
    Office(api, "guess").refused(401, "unauthorized", "GET", "/stats", headers=there)
    assert office(api).get("/stats", headers=here)["days"]


def test_no_other_origin_is_let_in(sqlite_api):
    moderator, ana = office(sqlite_api), sqlite_api.guest()
    asking = {"Origin": "https://a.example", "Access-Control-Request-Headers": "authorization"}
    assert (
        "Access-Control-Allow-Origin"
        in sqlite_api.request("OPTIONS", "/v1/me", headers=asking).headers
    )
    for method, path in routes_of(sqlite_api):
        for sent in ("OPTIONS", method):
            headers = moderator.request(sent, filled(path, ana), headers=asking).headers
            assert not [name for name, _ in headers if name.startswith("Access-Control")]
    page = sqlite_api.request("GET", "/admin")
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


def test_the_commands_make_list_and_revoke_keys(api):
    assert admin(api, "keys", "list") == "There are no keys.\n"
    scopes = ("--scope", "moderate", "--scope", "read", "--scope", "read")
    printed = admin(api, "keys", "create", "Night shift ", *scopes)
    assert re.fullmatch(r"canasta_\S{43}\n", printed)
    moderator = Office(api, printed.strip())
    assert moderator.get("/reports")["reports"] == []
    assert not tables_holding(api, printed.strip().removeprefix("canasta_"))
    assert re.search("read moderate +Night shift$", admin(api, "keys", "list"))

    assert "already" in admin(api, "keys", "create", "Night shift", *scopes, status=1)
    assert "control character" in admin(api, "keys", "create", "\x1b[2J", *scopes, status=1)
    assert "--scope" in admin(api, "keys", "create", "other", status=2)
    assert "--scope" in admin(api, "keys", "create", "other", "--scope", "all", status=2)
    assert "no such key" in admin(api, "keys", "revoke", "other", status=1)
    admin(api, "keys", "revoke", "Night shift")
    moderator.refused(401, "unauthorized", "GET", "/reports")


def test_the_reference_and_the_manual_have_every_route(sqlite_url):
    sqlite_api = Api(sqlite_url, **SANDBOX)
    served = sqlite_api.request("GET", "/admin/openapi.yaml")
    assert served.data.decode() == ADMIN_SPEC_PATH.read_text(), "Run `make spec`."
    described = {
        (method.upper(), path.removeprefix("/admin/v1")): operation
        for path, operations in spec(admin=True)["paths"].items()
        for method, operation in operations.items()
    }
    in_manual = re.findall(r"`(GET|POST|PATCH|DELETE) (/(?!v1)[^`? ]*)", MANUAL.read_text())
    # The manual tells of the boards together.
    boards = {route for route in described if route[1].startswith("/leaderboards/")}
    assert (
        described.keys()
        == routes_of(sqlite_api)
        == {*in_manual, *boards} - {("GET", "/leaderboards/…")}
    )
    for route, operation in described.items():
        assert f"`{scope_due(*route)}`" in operation["description"]
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            if media := part.get("content", {}).get("application/json"):
                validator(media["schema"]["$ref"], admin=True).validate(media["example"])


def test_a_key_can_ask_for_its_own_name_and_scopes(sqlite_api):
    key = office(sqlite_api, "contests", "read", name="Events")
    assert key.get("/key") == {"name": "Events", "scopes": ["read", "contests"]}
