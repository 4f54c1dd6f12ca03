"""What holds for every route: errors, tokens, input and CORS."""

import re

import pytest

from tests.support.api import Api
from tests.support.contract import spec

OPERATIONS = [
    (method.upper(), re.sub(r"{\w+}", "x", path), {} in operation["security"])
    for path, operations in spec()["paths"].items()
    for method, operation in operations.items()
]
ORIGIN = "https://play.example.com"


def test_a_token_is_needed_where_documented_and_a_bad_one_is_refused_everywhere(sqlite_api):
    for method, path, public in OPERATIONS:
        assert (sqlite_api.request(method, path).status == 401) != public, path
        for header in ("Bearer wrong", "Bearer", "Basic YTpi"):
            answer = sqlite_api.request(method, path, headers={"Authorization": header})
            assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer"), path


def test_an_unknown_query_field_is_refused_everywhere(sqlite_api):
    ana = sqlite_api.guest()
    for method, path, _ in OPERATIONS:
        problem = ana.refused(422, "invalid_request", method, f"{path}?colour=red")
        assert problem["errors"] == {"colour": ["Unknown field."]}


def test_an_error_is_a_problem(sqlite_api):
    answer = sqlite_api.request("GET", "/v1/nothing")
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.json == {
        "status": 404,
        "title": "Not Found",
        "message": "problem.not_found",
        "detail": "There is no such route.",
        "code": "not_found",
        "params": {"what": "route"},
    }


def test_a_wrong_method_says_what_is_allowed(sqlite_api):
    answer = sqlite_api.request("PUT", "/v1/me")
    assert (answer.status, answer.json["code"]) == (405, "method_not_allowed")
    assert answer.headers["Allow"] == "DELETE, GET, HEAD, OPTIONS, PATCH"


@pytest.mark.parametrize(
    ("data", "content_type", "status", "code"),
    [
        (b'{"name": ', "application/json", 400, "invalid_json"),
        (b'{"name": NaN}', "application/json", 400, "invalid_json"),
        (b"[]", "application/json", 422, "invalid_request"),
        (b'{"name": 7}', "application/json", 422, "invalid_request"),
        (b"name=Ana", "application/x-www-form-urlencoded", 415, "unsupported_media_type"),
    ],
)
def test_a_bad_body_is_refused_by_kind(sqlite_api, data, content_type, status, code):
    headers = {"Content-Type": content_type}
    sqlite_api.refused(status, code, "POST", "/v1/players", data=data, headers=headers)


def test_a_byte_order_mark_and_a_charset_are_fine(sqlite_api):
    headers = {"Content-Type": "application/json; charset=utf-8"}
    session = sqlite_api.post("/v1/players", data='\ufeff{"name":"Zoë"}'.encode(), headers=headers)
    assert session["player"]["name"] == "Zoë"


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=101", "limit=x", "limit=1&limit=2", "cursor=A"]
)
def test_a_bad_list_query_names_its_field(sqlite_api, query):
    problem = sqlite_api.guest().refused(422, "invalid_request", "GET", f"/v1/games?{query}")
    assert list(problem["errors"]) == [query.partition("=")[0]]


def test_a_browser_on_any_origin_may_call_and_read_errors(sqlite_api):
    asked = {
        "Origin": ORIGIN,
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    preflight = sqlite_api.request("OPTIONS", "/v1/me", headers=asked)
    assert (preflight.status, preflight.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "PATCH" in preflight.headers["Access-Control-Allow-Methods"]
    allowed = preflight.headers["Access-Control-Allow-Headers"]
    assert allowed == "authorization, content-type, idempotency-key"
    refusal = sqlite_api.request("GET", "/v1/me", headers={"Origin": ORIGIN})
    assert (refusal.status, refusal.headers["Access-Control-Allow-Origin"]) == (401, "*")
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (ORIGIN, True),
        ("capacitor://localhost", True),
        (ORIGIN + ".other.example", False),
        ("https://play-example.com", False),
    ],
)
def test_only_listed_origins_are_allowed(sqlite_url, origin, allowed):
    api = Api(sqlite_url, CANASTA_CORS_ORIGINS=f"{ORIGIN}/, capacitor://localhost")
    headers = api.request("GET", "/v1/rulesets", headers={"Origin": origin}).headers
    api.close()
    assert headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
    assert headers["Vary"] == "Origin"


@pytest.mark.parametrize(
    ("listed", "sent"),
    [
        ("https://play.example:443", "https://play.example"),
        ("HTTP://Play.Example:80/", "http://play.example"),
        ("https://play.example:", "https://play.example"),
        ("https://play.example:080", "https://play.example:80"),
        ("https://BÜCHER.example", "https://xn--bcher-kva.example"),
        ("http://[0:0:0:0:0:0:0:1]:3000", "http://[::1]:3000"),
        ("capacitor://MyApp", "capacitor://MyApp"),
    ],
)
def test_an_origin_may_be_listed_in_any_spelling(sqlite_url, listed, sent):
    api = Api(sqlite_url, CANASTA_CORS_ORIGINS=listed)
    for origin, due in ((sent, sent), (f"{sent}:8443", None)):
        headers = api.request("GET", "/v1/rulesets", headers={"Origin": origin}).headers
        assert headers.get("Access-Control-Allow-Origin") == due
    api.close()


def test_null_stands_for_a_field_left_out(sqlite_api):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games", dict.fromkeys(("ruleset", "level", "target", "seed", "daily")))
    assert (game["level"], game["target"]) == ("medium", 3000)
    check = f"/v1/games/{game['id']}/checks"
    assert ana.post(check, {"move": {"type": "take_pile", "melds": None}})["points"] > 0
    code = ana.post("/v1/me/link-codes")["code"]
    assert sqlite_api.post("/v1/tokens", {"link_code": code, "id_token": None})["token"]
    ana.refused(422, "invalid_request", "PATCH", "/v1/me", {"name": None})
    ana.refused(422, "invalid_request", "POST", "/v1/games", {"colour": None})
