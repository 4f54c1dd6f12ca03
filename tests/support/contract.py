"""Holding answers to the committed `openapi.yaml` and `openapi.admin.yaml`."""

import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

SPEC_PATH = Path(__file__).parents[2] / "openapi.yaml"
ADMIN_SPEC_PATH = SPEC_PATH.with_name("openapi.admin.yaml")


@cache
def spec(admin=False):
    text = (ADMIN_SPEC_PATH if admin else SPEC_PATH).read_text()
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def validator(reference, admin=False):
    """Stricter than the reference itself: a field or an event that it does not name fails."""
    schemas = {
        name: {**schema, "additionalProperties": False} if "properties" in schema else schema
        for name, schema in spec(admin)["components"]["schemas"].items()
    }
    root = {"$ref": reference, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


@cache
def _routes(admin):
    paths = spec(admin)["paths"]
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), paths[path]) for path in paths]


def operation_for(method, path):
    path = path.partition("?")[0]
    for pattern, operations in _routes(path.startswith("/admin")):
        if pattern.fullmatch(path):
            return operations.get(method.lower())
    return None


def check_answer(method, path, status, content_type, body):
    if content_type == "application/problem+json" and body:
        assert body["message"] != "problem.invalid_request", f"Make this with `fault`: {body}"
    operation = operation_for(method, path)
    if operation is None:
        return
    assert str(status) in operation["responses"], f"{method} {path}: undocumented {status} {body}"
    if content := operation["responses"][str(status)].get("content"):
        validator(content[content_type]["schema"]["$ref"], path.startswith("/admin")).validate(body)
