"""`openapi.sdk.yaml`: the reference, reshaped for the stock openapi-generator.

Its clients choke on unions, throw on a word that an enum lacks, and cannot send a value of one
class as another. Each step below removes one such obstacle, whatever the schemas are called.
"""

from collections.abc import Callable, Mapping
from typing import Any

from app.api.http.fields import known_words
from app.api.reference.components import SCHEMAS
from app.engine import Json

_SENT = "Input"
_ADVICE = """
For Java, add `-p disallowAdditionalPropertiesIfNotPresent=false`, or a new field will be an error.
For swift6, add `--model-name-mappings Result=GameResult`, since Swift has a `Result` of its own.
"""


def for_generators(reference: Json) -> Json:
    flat = _without_unions(reference["components"]["schemas"])
    schemas = _with_one_type_both_ways(flat)
    moved = {SCHEMAS + name: SCHEMAS + name.removesuffix(_SENT) for name in flat.keys() - schemas}

    def follow(part: Json) -> Json:
        return {**part, "$ref": moved[part["$ref"]]} if part.get("$ref") in moved else part

    # `additionalProperties: true` would spare Java its option, but makes Kotlin's models HashMaps.
    info = {**reference["info"], "description": reference["info"]["description"] + _ADVICE}
    components = {**reference["components"], "schemas": schemas}
    document: Json = _everywhere(
        lambda part: _with_plain_values(follow(part)),
        {**reference, "info": info, "components": components},
    )
    return document


def _without_unions(schemas: Json) -> Json:
    """Each union becomes one object with the fields of all its members, which leave."""
    flat, members = dict(schemas), set()
    for name, union in schemas.items():
        if "discriminator" not in union:
            continue
        kinds = {target: kind for kind, target in union["discriminator"]["mapping"].items()}
        targets = [choice["$ref"] for choice in union["oneOf"]]
        members |= {target.removeprefix(SCHEMAS) for target in targets}
        by_kind = {kinds.get(one): schemas[one.removeprefix(SCHEMAS)] for one in targets}
        flat[name] = _flattened(name, by_kind)
    return {name: schema for name, schema in flat.items() if name not in members}


def _flattened(name: str, by_kind: Mapping[str | None, Json]) -> Json:
    """The member under `None` stands for the types that later versions add."""
    known = {kind: member for kind, member in by_kind.items() if kind}
    properties = {"type": {"type": "string", "enum": list(known)}}
    for field in dict.fromkeys(key for one in known.values() for key in one["properties"]):
        if field != "type":
            uses = {
                kind: member["properties"][field]
                for kind, member in known.items()
                if field in member["properties"]
            }
            properties[field] = _shared(f"{name}.{field}", uses, in_all=len(uses) == len(known))
    about = "Its `type` says which other fields it has."
    return {
        "description": f"{about} Skip a type that you do not know." if None in by_kind else about,
        "type": "object",
        "properties": properties,
        "required": _required_by_all(*by_kind.values()),
    }


def _shared(where: str, uses: Mapping[str, Json], in_all: bool) -> Json:
    """One field for what several types call by the same name, with what it means in each."""
    shapes = [_shape(use) for use in uses.values()]
    if any(shape != shapes[0] for shape in shapes):
        raise TypeError(f"{where} differs between types, so no generated class could hold it.")
    kinds_by_meaning: dict[str, list[str]] = {}
    for kind, use in uses.items():
        kinds_by_meaning.setdefault(use.get("description", ""), []).append(f"`{kind}`")
    field = max(uses.values(), key=_is_nullable)
    if in_all and len(kinds_by_meaning) == 1:
        return field
    meanings = (
        f"With {', '.join(kinds)}{': ' + meaning if meaning else '.'}"
        for meaning, kinds in kinds_by_meaning.items()
    )
    return {**field, "description": " ".join(meanings)}


def _shape(field: Json) -> Json:
    """What decides a field's class in generated code."""
    if "anyOf" in field:
        return _shape(field["anyOf"][0])
    shape: Json = {key: field[key] for key in ("$ref", "type", "format") if key in field}
    if isinstance(shape.get("type"), list):
        shape["type"] = next(one for one in shape["type"] if one != "null")
    return {**shape, "items": _shape(field["items"])} if "items" in field else shape


def _is_nullable(field: Json) -> bool:
    return "null" in field.get("type", ()) or {"type": "null"} in field.get("anyOf", ())


def _with_one_type_both_ways(schemas: Json) -> Json:
    """`XInput` joins `X`, so that what was answered can be sent back as it is."""
    joined = dict(schemas)
    for name, answered in schemas.items():
        if sent := joined.pop(name + _SENT, None):
            joined[name] = {
                **answered,
                "properties": answered["properties"] | sent["properties"],
                "required": _required_by_all(answered, sent),
            }
    return joined


def _required_by_all(first: Json, *others: Json) -> list[str]:
    return [
        name
        for name in first.get("required", ())
        if all(name in other.get("required", ()) for other in others)
    ]


def _with_plain_values(schema: Json) -> Json:
    if isinstance(words := schema.get("enum"), list):
        rest = {key: value for key, value in schema.items() if key != "enum"}
        return rest | known_words(words, schema.get("description", ""))
    if schema.get("format") == "date":
        # A day's date goes back into paths. As a midnight in the phone's zone it could shift.
        rest = {key: value for key, value in schema.items() if key != "format"}
        return rest | {"description": f"{schema.get('description', '')} `YYYY-MM-DD`.".strip()}
    return schema


def _everywhere(change: Callable[[Json], Json], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _everywhere(change, inner) for key, inner in change(value).items()}
    if isinstance(value, list):
        return [_everywhere(change, item) for item in value]
    return value
