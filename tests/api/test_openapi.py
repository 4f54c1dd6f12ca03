"""The reference: current, complete, and open to growth."""

import re
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from marshmallow import Schema

from app.api.http import fields as f
from app.api.http.problems import STATUSES
from app.api.reference.components import Components
from app.api.reference.sdk import for_generators
from app.engine.messages import codes
from tests.support.contract import SPEC_PATH, spec, validator

OPERATIONS = {
    (method.upper(), path): operation
    for path, operations in spec()["paths"].items()
    for method, operation in operations.items()
}


def test_the_committed_file_is_what_the_code_generates_and_serves(sqlite_api):
    served = sqlite_api.request("GET", "/openapi.yaml").data.decode()
    assert served == SPEC_PATH.read_text(), "Run `make spec`."


def test_every_route_is_in_it(sqlite_api):
    routes = {
        (method, rule.rule.replace("<", "{").replace(">", "}"))
        for rule in sqlite_api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/v1")
    }
    assert routes == set(OPERATIONS)
    assert len({operation["operationId"] for operation in OPERATIONS.values()}) == len(routes)


def test_every_body_has_an_example_that_fits():
    for operation in OPERATIONS.values():
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            if media := part.get("content", {}).get("application/json"):
                validator(media["schema"]["$ref"]).validate(media["example"])


@pytest.mark.parametrize(
    "path",
    ["/v1/players", "/v1/games", "/v1/replays", "/v1/games/{id}/moves", "/v1/games/{id}/checks"],
)
def test_an_example_request_works_as_it_stands(sqlite_api, path):
    ana = sqlite_api.guest()
    example = OPERATIONS["POST", path]["requestBody"]["content"]["application/json"]["example"]
    path = path.format(id=ana.post("/v1/games")["id"])
    assert ana.request("POST", path, example).status in (200, 201)


def test_new_fields_and_event_types_fit_but_a_broken_event_does_not():
    root = {"$ref": "#/components/schemas/Event", "components": spec()["components"]}
    event = jsonschema_rs.Draft202012Validator(root)
    assert event.is_valid({"type": "passed", "version": 1, "seat": 0, "added_later": 1})
    assert event.is_valid({"type": "added_later", "version": 1})
    assert not event.is_valid({"type": "passed", "version": 1})


def test_the_reference_begins_with_how_to_get_and_use_a_token():
    about = spec()["info"]["description"]
    assert "`POST /v1/players`" in about
    assert "`Authorization: Bearer TOKEN`" in about


def test_statuses_list_their_known_values():
    schemas = spec()["components"]["schemas"]
    for name, schema in schemas.items():
        status = schema.get("properties", {}).get("status", {})
        if status.get("type") == "string":
            assert all(f"`{one}`" in status["description"] for one in status["x-extensible-enum"])
            assert len(status["x-extensible-enum"]) > 1, name
    assert "active" in schemas["Game"]["properties"]["status"]["x-extensible-enum"]


def test_other_origins_get_a_document_for_generators_with_the_same_names(sqlite_api):
    answer = sqlite_api.request("GET", "/openapi.sdk.yaml", headers={"Origin": "https://a.example"})
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    sdk = yaml.safe_load(answer.data)
    assert sdk == for_generators(spec())
    assert sdk["components"]["schemas"].keys() < spec()["components"]["schemas"].keys()
    for (method, path), operation in OPERATIONS.items():
        derived = sdk["paths"][path][method.lower()]
        assert derived["operationId"] == operation["operationId"]
        assert derived["security"] == operation["security"]


def test_generators_meet_no_union_no_enum_and_one_move():
    sdk = for_generators(spec())
    assert re.findall(r"\b(?:oneOf|discriminator|\w+Input)\b| enum:", yaml.dump(sdk)) == []
    schemas = sdk["components"]["schemas"]
    sent = schemas["MoveRequest"]["properties"]["move"]
    assert sent == schemas["Game"]["properties"]["legal_moves"]["items"]
    assert schemas["Move"]["required"] == schemas["Event"]["required"] == ["type"]
    assert "null" in schemas["Event"]["properties"]["cards"]["type"]


def test_types_of_a_union_cannot_disagree_on_a_field():
    choices = {
        kind: Schema.from_dict({"type": f.constant(kind), "size": size}, name=kind.title())
        for kind, size in (("counted", f.integer(1)), ("named", f.text("big")))
    }
    components = Components(info={"description": ""})
    components.reference(Schema.from_dict({"all": f.many(f.OneOf("Thing", choices))}, name="Box"))
    with pytest.raises(TypeError, match=r"Thing\.size differs"):
        for_generators(components.spec.to_dict())


def test_the_manual_names_every_route_and_code():
    docs = Path(__file__).parents[2] / "docs/frontend"
    manual, rules = (docs / "api.md").read_text(), (docs / "rules.md").read_text()
    routes = set(re.findall(r"`(GET|POST|PATCH|DELETE) (/v1[^`? ]*)", manual))
    assert routes == set(OPERATIONS)
    assert {*STATUSES, "http_error"} == set(codes("problem"))  # That one is the npm client's.
    assert [code for code in STATUSES if f"`{code}`" not in manual] == []
    assert [code for code in codes("rule") if f"`{code}`" not in manual + rules] == []
