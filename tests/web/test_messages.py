"""Every sentence that the service says can be said again from the catalogues, by any library."""

import ast
import json
import re
from itertools import chain
from pathlib import Path

from app.api import admin
from app.api.http.inputs import _load
from app.api.resources import RESOURCES
from app.engine.messages import ENGLISH, explanation
from app.services.errors import Problem, invalid
from tests.support.back_office import office
from tests.support.sentences import check_that_javascript_says, node

HERE = Path(__file__).parent


def test_every_language_is_whole():
    node("--test", "messages.test.mjs")


def calls_that_name_a_sentence():
    """Those whose key is written out, as `(key, the names of its values)`."""
    kinds = {
        "fault": "field.", "Problem": "problem.", "IllegalMove": "rule.",
        "InvalidIdToken": "problem.invalid_id_token.", "BadName": "problem.invalid_request.name_",
    }  # fmt: skip
    for path in (HERE.parents[1] / "app").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            match call:
                case ast.Call(ast.Name(name), [ast.Constant(key), *_], given) if name in kinds:
                    yield kinds[name] + key, [value.arg for value in given]


def test_every_refusal_in_the_source_has_its_sentence_and_gives_its_values():
    samples = {"card": "KH", "rank": "K", "what": "game", "where": "a"}
    reasons = [
        explanation(key, {name: samples.get(name, count) for name in (*names, "where")})
        for key, names in calls_that_name_a_sentence()
        for count in (1, 12345)
    ]
    assert len({reason["message"] for reason in reasons}) > 150
    check_that_javascript_says(reasons)


def test_whatever_a_field_is_given_its_error_has_a_sentence():
    odd = [None, True, -1, 10**400, 1.5, float("inf"), "", "?" * 2000, [], [[]], [{}], {"a": 1}]
    routes = chain(*RESOURCES.values(), *admin.RESOURCES.values())
    schemas = [schema for route in routes for schema in (route.body, route.query) if schema]
    reasons = {}
    for schema in schemas:
        for name in (*(one.data_key or name for name, one in schema.fields.items()), "other"):
            for value in odd:
                try:
                    _load(schema, {name: value})
                except Problem as problem:
                    for field, errors in problem.members["errors"].items():
                        said = invalid({field: errors})
                        assert said.message.startswith("field."), str(said)
                        assert str(said) == f"{field}: {errors[0]}"
                        reasons[str(said)] = explanation(said.message, said.params)
    assert len({reason["message"] for reason in reasons.values()}) > 20
    check_that_javascript_says(reasons.values())


def test_a_bad_fields_params_give_its_limits(sqlite_api):
    ana = sqlite_api.guest()
    game = ana.post("/v1/games")
    large = {"type": "meld", "melds": [{"cards": ["KH"] * 109}]}
    problems = [
        ana.request("GET", "/v1/games?limit=101").json,
        ana.request("POST", "/v1/games", {"target": 1}).json,
        ana.request("POST", "/v1/tokens", {"link_code": "x" * 201}).json,
        ana.request("POST", f"/v1/games/{game['id']}/checks", {"move": large}).json,
        ana.request("PATCH", "/v1/me", {"name": "x" * 33}).json,
        office(sqlite_api).request("GET", "/feed?limit=501").json,
    ]
    limits = [
        {name: value for name, value in problem["params"].items() if isinstance(value, int)}
        for problem in problems
    ]
    assert limits == [
        {"min": 1, "max": 100},
        {"min": 500, "max": 10_000, "step": 500},
        {"max": 200},
        {"max": 108},
        {"limit": 32},
        {"min": 1, "max": 500},
    ]
    assert problems[3]["detail"] == "move: melds.0.cards: At most 108 cards are allowed."
    check_that_javascript_says(problems)


def test_only_the_operator_is_told_about_a_header(sqlite_api):
    spanish = {"Accept-Language": "es"}
    mine, operators = (
        sqlite_api.request("GET", path, headers=spanish).json
        for path in ("/v1/me", "/admin/v1/feed")
    )
    assert mine["detail"] == "You are not signed in. Sign in, or play as a new guest."
    assert "Authorization" in operators["detail"]
    check_that_javascript_says([mine, operators])


def test_the_catalogue_is_served(sqlite_api):
    assert sqlite_api.get("/static/messages/en.json") == ENGLISH


def test_nginx_says_what_the_catalogue_does():
    config = (HERE.parents[1] / "deploy/nginx.conf").read_text()
    problems = [json.loads(body) for body in re.findall(r"return \d+ '({.*})'", config)]
    assert len(problems) == 2
    check_that_javascript_says(problems)
