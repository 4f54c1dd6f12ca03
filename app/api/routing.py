"""Declaring a route once, for both the server and `openapi.yaml`."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import orjson
from flask import Blueprint, Response, current_app, request
from marshmallow import Schema

from app.api.inputs import read_body, read_query
from app.engine import Json
from app.services import sign_in
from app.services.backend import Backend
from app.services.errors import Problem, invalid
from app.services.ids import hashed
from app.store.players import Player

_View = TypeVar("_View", bound=Callable[..., Response])
MOST_KEY_LENGTH = 255
_PIECE_BYTES = 32 * 1024


@dataclass
class Route:
    method: str
    path: str
    operation_id: str
    answers: Mapping[int, type[Schema] | None]
    public: bool = False
    body: Schema | None = None
    query: Schema | None = None
    refusals: Sequence[str | tuple[int, str]] = ()
    """Codes beyond the general ones, with a status where it is not the code's usual one."""
    limit: Literal["guests", "sign_ins", "link_codes", "new_games", "replays", "moves"] | None = (
        None
    )
    retry_key_length: int = 0
    """The shortest Idempotency-Key that is taken; 0 if the route takes none."""
    description: str = field(default="", init=False)


@dataclass
class Call:
    """A request that has been authenticated, counted and read."""

    backend: Backend
    viewer: Player | None
    token_hash: str
    body: Any
    query: Mapping[str, Any]
    retry_key: str | None

    @property
    def player(self) -> Player:
        if self.viewer is None:
            raise Problem("unauthorized")
        return self.viewer

    def charge(self, limit: str, cost: int) -> None:
        """Count a request again, once it is known to be a heavy one."""
        if cost:
            _count(limit, self.viewer, self.token_hash, cost)


class Resource:
    def __init__(self, name: str) -> None:
        self.name = name
        self.blueprint = Blueprint(name.lower(), __name__, url_prefix="/v1")
        self.routes: list[Route] = []

    def route(self, route: Route) -> Callable[[_View], _View]:
        """The view gets a `Call` and the path's values. Its docstring goes into the reference."""

        def register(view: _View) -> _View:
            route.description = view.__doc__ or ""
            self.routes.append(route)
            self.blueprint.add_url_rule(
                route.path.replace("{", "<").replace("}", ">"),
                route.operation_id,
                lambda **path: view(_read_call(route), *path.values()),
                methods=[route.method],
            )
            return view

        return register


def to_json(data: object) -> bytes:
    # Answers are plain dicts, as marshmallow would cost more than the move; tests hold them to it.
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


def answer(data: Json, status: int = 200) -> Response:
    return Response(to_json(data), status, content_type="application/json")


def streamed(data: Json, name: str, items: Iterable[Json]) -> Response:
    """`data` with one more field, a list that is written as it is made and so may be long."""

    def pieces() -> Iterator[bytes]:
        piece = bytearray(to_json({**data, name: []}).removesuffix(b"]}"))
        for number, item in enumerate(items):
            piece += b"," + to_json(item) if number else to_json(item)
            if len(piece) > _PIECE_BYTES:
                yield bytes(piece)
                piece.clear()
        yield bytes(piece + b"]}")

    return Response(pieces(), content_type="application/json")


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def _read_call(route: Route) -> Call:
    backend: Backend = current_app.extensions["backend"]
    token_hash = _token_hash()
    viewer = sign_in.authenticate(backend, token_hash) if token_hash else None
    if viewer is None and not route.public:
        raise Problem("unauthorized")
    if route.limit:
        _count(route.limit, viewer, token_hash)
    query = read_query(route.query)
    raw, body = read_body(route.body) if route.method in ("POST", "PATCH") else ({}, {})
    return Call(backend, viewer, token_hash, body, query, _retry_key(route, raw))


def _count(limit: str, viewer: Player | None, token_hash: str, cost: int = 1) -> None:
    # Games are stored, so a player's further tokens must not buy more of them.
    caller = viewer.id if viewer and limit == "new_games" else token_hash
    current_app.extensions["limits"].count(limit, caller, request.remote_addr or "", cost)


def _token_hash() -> str:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return ""
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Problem("unauthorized")
    return hashed(token.strip())


def _retry_key(route: Route, body: object) -> str | None:
    """A hash of the key with its request, so that a key sent with another body is no repeat."""
    key = request.headers.get("Idempotency-Key") if route.retry_key_length else None
    if key is None:
        return None
    if not re.fullmatch(f"[ -~]{{{route.retry_key_length},{MOST_KEY_LENGTH}}}", key):
        rule = f"Must be {route.retry_key_length} to {MOST_KEY_LENGTH} random ASCII characters."
        raise invalid({"Idempotency-Key": [rule]})
    return hashed(json.dumps([key, route.operation_id, body], sort_keys=True))
