"""Turning schemas into OpenAPI components, with unions and examples, which apispec lacks."""

import inspect
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema

from app import __version__
from app.api.http.fields import Either, OneOf
from app.engine import Json

SCHEMAS = "#/components/schemas/"


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> Json:
        converted: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        # Answers may gain fields, so no schema is closed; requests are checked by the server.
        converted.pop("additionalProperties", None)
        if about := (schema if isinstance(schema, type) else type(schema)).__doc__:
            return {"description": inspect.cleandoc(about), **converted}
        return converted


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class Components:
    def __init__(self, **top_level: Any) -> None:
        plugin = _Plugin()
        self.spec = APISpec("Canasta Daily", __version__, "3.1.0", [plugin], **top_level)
        converter: Any = plugin.converter
        converter.add_attribute_function(lambda _, field, **__: self._union_of(field))
        self._converter = converter

    def reference(self, schema: type[Schema]) -> Json:
        reference: Json = self._converter.resolve_nested_schema(schema)
        return reference

    def media(self, schema: type[Schema]) -> Json:
        reference = self.reference(schema)
        return {"schema": reference, "example": self._example(reference)}

    def query_parameters(self, schema: Schema) -> list[Json]:
        return list(self._converter.schema2parameters(schema, location="query"))

    def _union_of(self, field: object) -> Json:
        if not isinstance(field, Either):
            return {}
        if field.one_of.name not in self.spec.components.schemas:
            self._add_union(field.one_of)
        return {"$ref": SCHEMAS + field.one_of.name}

    def _add_union(self, union: OneOf) -> None:
        mapping = {kind: self.reference(one)["$ref"] for kind, one in union.choices.items()}
        choices = [{"$ref": reference} for reference in mapping.values()]
        if union.other:
            other = {
                "description": "A type that a later version adds. Ignore it.",
                "type": "object",
                "required": ["type"],
                "properties": {"type": {"type": "string", "not": {"enum": list(mapping)}}},
            }
            self.spec.components.schema(union.other, other)
            choices.append({"$ref": SCHEMAS + union.other})
        discriminator = {"propertyName": "type", "mapping": mapping}
        self.spec.components.schema(union.name, {"oneOf": choices, "discriminator": discriminator})

    def _example(self, schema: Json) -> object:
        """Built from the fields' own examples. An optional field without one is left out."""
        if known := schema.get("examples") or schema.get("enum"):
            return known[0]
        if "$ref" in schema:
            name = schema["$ref"].removeprefix(SCHEMAS)
            return self._example(self.spec.components.schemas[name])
        if choices := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
            return self._example(choices[0])
        if "items" in schema:
            return [self._example(schema["items"])]
        return {
            name: self._example(field)
            for name, field in schema["properties"].items()
            if name in schema.get("required", ()) or "examples" in field
        }
