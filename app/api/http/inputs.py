"""Reading a request's body and query, within their limits."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from flask import request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA
from werkzeug.exceptions import ClientDisconnected

from app.engine import Json
from app.engine.messages import fault
from app.ids import hashed
from app.services.errors import Problem, invalid

MOST_BYTES = 1024 * 1024
_MOST_FIELDS = 20
_SHORT_QUERY = 40
_NO_FIELDS = Schema()
# marshmallow gives these as bare English, so they are known by their text.
_ITS_CAUSES = (
    "required null unknown wrong_type huge_number"
    " invalid_string invalid_integer invalid_boolean invalid_list invalid_date"
)
_FROM_MARSHMALLOW = {str(one): one for one in map(fault, _ITS_CAUSES.split())}


def read_query(schema: Schema | None) -> Mapping[str, Any]:
    text = request.query_string
    read = _read_short_query if len(text) <= _SHORT_QUERY else _read_query
    return read(schema or _NO_FIELDS, text)


def _read_query(schema: Schema, text: bytes) -> Mapping[str, Any]:
    try:
        pairs = parse_qsl(text.decode(), keep_blank_values=True, errors="strict")
    except UnicodeDecodeError:
        raise invalid({"query": [fault("encoding")]}) from None
    given: Json = {}
    for name, value in pairs:
        if name in given:
            raise invalid({_shown(name): [fault("repeated")]})
        given[name] = value
    return MappingProxyType(_load(schema, given))


# Most requests carry one of a few queries, and loading one costs a tenth of a board's answer.
_read_short_query = lru_cache(maxsize=256)(_read_query)


def read_body(data: bytes, schema: Schema | None) -> tuple[object, Any]:
    """The JSON value that was sent, and what the schema makes of it."""
    if not data.strip():
        return {}, _load(schema or _NO_FIELDS, {})
    if not request.is_json:
        raise Problem("unsupported_media_type")
    value = _parse(data)
    if not isinstance(value, dict):
        raise invalid({"body": [fault("json_object")]})
    schema = schema or _NO_FIELDS
    # Typed clients send null for what they leave out.
    given = {
        name: one for name, one in value.items() if one is not None or name not in schema.fields
    }
    return given, _load(schema, given)


def read_bytes() -> bytes:
    promised = request.content_length or 0
    if promised > MOST_BYTES:
        raise Problem("too_large", limit=MOST_BYTES)
    # Werkzeug cuts a chunked body off at its limit in silence; one more byte shows the excess.
    request.max_content_length = MOST_BYTES + 1
    try:
        data = request.get_data(cache=False)
    except (ClientDisconnected, ParseException):
        raise Problem("invalid_json", reason="it was cut off or badly chunked") from None
    if len(data) < promised:
        # A body that never came must not pass for one that was left out.
        raise Problem("invalid_json", reason="it was cut off")
    if len(data) > MOST_BYTES:
        raise Problem("too_large", limit=MOST_BYTES)
    return data


def _parse(data: bytes) -> object:
    # Unlike orjson, this parser takes a byte-order mark, and lets a lone surrogate through to
    # the field that can explain it.
    try:
        return json.loads(data, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        reason = f"{error.msg} (line {error.lineno}, column {error.colno})"
    except UnicodeDecodeError:
        reason = "it is not UTF-8"
    except RecursionError:
        reason = "it is nested too deeply"
    except ValueError:
        reason = "a number is too long"
    raise Problem("invalid_json", reason=reason)


def _refuse_constant(name: str) -> NoReturn:
    raise Problem("invalid_json", reason=f"JSON has no {name}")


def _load(schema: Schema, fields: Json) -> Any:
    if len(fields) > _MOST_FIELDS:
        # No schema has this many, so the first few already have unknown fields to report.
        fields = dict(islice(fields.items(), _MOST_FIELDS))
    try:
        return schema.load(fields)
    except ValidationError as error:
        raise invalid(dict(islice(_by_path(error.messages, ""), _MOST_FIELDS))) from None


def _by_path(errors: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    """A fault inside a list or an object is named as in `players[3].name`."""
    if not isinstance(errors, dict):
        yield _shown(path), [_FROM_MARSHMALLOW.get(text, text) for text in errors]
        return
    for key, inner in errors.items():
        if isinstance(key, int):
            yield from _by_path(inner, f"{path}[{key}]")
        elif path:
            yield from _by_path(inner, path if key == SCHEMA else f"{path}.{key}")
        else:
            yield from _by_path(inner, key)


def _shown(text: str) -> str:
    """A client's own text for an error: short, and with nothing that JSON cannot carry."""
    return text[:200].encode(errors="backslashreplace").decode()


def bearer_hash() -> str:
    """The hash of the token that came with the request, or nothing."""
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return ""
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthorized")
    return hashed(token.strip())
