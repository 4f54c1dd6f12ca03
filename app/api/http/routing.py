"""Declaring a route once, for both the server and `openapi.yaml`."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from types import ModuleType
from typing import Any, ClassVar, Literal, Self, TypeAlias, TypeVar

from flask import Flask, Response, current_app, request
from marshmallow import Schema

from app.api.http.answers import answer
from app.api.http.inputs import bearer_hash, read_body, read_bytes, read_query
from app.api.http.limits import BYTES_A_CHARGE, network_of
from app.engine import Json
from app.engine.messages import fault
from app.ids import hashed
from app.services.backend import Backend
from app.services.errors import Problem, invalid
from app.services.heavy import join_queue_if, rerun_in_queue_if
from app.services.paging import Cursor, Page, read_cursor, write_cursor
from app.services.players import Player, signing_in

Limit: TypeAlias = Literal[
    "guests",
    "sign_ins",
    "invites",
    "bad_keys",
    "link_codes",
    "new_games",
    "replays",
    "moves",
    "updates",
]
Answer: TypeAlias = Json | tuple[Json, int] | Response | None
_Item = TypeVar("_Item")
MOST_KEY_LENGTH = 255


@dataclass
class Route:
    """Decorates a view, which gets a `Call` and the path's values.

    The view's name becomes the operation id, and its docstring the text in the reference.
    It returns its JSON, with the status if `answers` has several, or nothing for 204.
    """

    prefix: ClassVar[str] = "/v1"

    method_and_path: str
    answers: Mapping[int, type[Schema] | None]
    public: bool = False
    body: Schema | None = None
    query: Schema | None = None
    refusals: Sequence[str | tuple[int, str]] = ()
    """Codes beyond the general ones, with a status where it is not the code's usual one."""
    limit: Limit | None = None
    checks_token: bool = False
    """The view sees to the token itself, since its own query can prove it good."""
    is_heavy: bool = False
    """It joins the queue for heavy work before anything else, so that a crowd delays nobody."""
    retry_key_length: int = 0
    """The shortest Idempotency-Key that is taken; 0 if the route takes none."""

    def __call__(self, view: Callable[..., Answer]) -> Self:
        self.view = view
        self.operation_id = re.sub("_(.)", lambda match: match[1].upper(), view.__name__)
        self.method, self.path = self.method_and_path.split()
        return self

    def access(self) -> tuple[str, list[Json]]:
        """For the reference: who may call it, as a sentence and as OpenAPI's `security`."""
        if self.public:
            return "Needs no token.", [{}, {"token": []}]
        return "Needs a token.", [{"token": []}]

    def general_refusals(self) -> list[str]:
        codes = ["unauthorized", "invalid_request", "unavailable"]
        if "{" in self.path:
            codes.append("not_found")
        if self.method in ("POST", "PATCH"):
            codes += ["invalid_json", "too_large", "unsupported_media_type"]
        return [*codes, "rate_limited"] if self.limit else codes

    def install(self, app: Flask) -> None:
        app.add_url_rule(
            self.prefix + self.path.replace("{", "<").replace("}", ">"),
            f"{self.prefix} {self.operation_id}",
            self._serve,
            methods=[self.method],
        )

    def _serve(self, **path: str) -> Response:
        join_queue_if(self.is_heavy)
        data = read_bytes() if self.method in ("POST", "PATCH") else None
        call = self._admit(current_app.extensions["backend"])
        try:
            self._read_into(call, data)
            return self._response(call, self.view(call, *path.values()))
        except Problem as problem:
            # A bad token is named before any other fault.
            if self.checks_token and problem.code != "unauthorized":
                call.check_token(required=False)
            raise

    def _response(self, call: "Call", given: Answer) -> Response:
        if isinstance(given, Response):
            return given
        if given is None:
            response = Response(status=204)
            del response.headers["Content-Type"]
            return response
        data, status = given if isinstance(given, tuple) else (given, min(self.answers))
        return answer(call.completed(data), status)

    def _admit(self, backend: Backend) -> "Call":
        call = Call(backend, bearer_hash())
        if not self.checks_token:
            call.check_token(required=not self.public)
        return call

    def _read_into(self, call: "Call", data: bytes | None) -> None:
        size_cost = len(data or b"") // BYTES_A_CHARGE
        if self.limit:
            call.charge(self.limit, 1 + size_cost)
        call.query = read_query(self.query)
        if data is not None:
            with rerun_in_queue_if(size_cost):
                raw, call.body = read_body(data, self.body)
            call.retry_key = _retry_key(self, raw)


@dataclass
class Call:
    """A request that has been authenticated, counted and read."""

    backend: Backend
    token_hash: str
    viewer: Player | None = None
    body: Any = None
    query: Mapping[str, Any] = field(default_factory=dict)
    retry_key: str | None = None
    _charges: int = 0

    @property
    def player(self) -> Player:
        if self.viewer is None:
            raise Problem("unauthorized")
        return self.viewer

    @property
    def address(self) -> str:
        return network_of(request.remote_addr or "")

    def check_token(self, *, required: bool) -> None:
        if self.token_hash:
            self.viewer = signing_in.authenticate(self.backend, self.token_hash)
        elif required:
            raise Problem("unauthorized")

    def charge(self, limit: Limit, cost: int, *, refuse: bool = True) -> None:
        """Count a request as `cost` more. Without `refuse`, only later ones are turned away."""
        if not cost:
            return
        # A view that had to wait or queue is run again, and must not be paid for again.
        self._charges += 1
        if self._charges <= request.environ.get("canasta.charges", 0):
            return
        request.environ["canasta.charges"] = self._charges
        # Games are stored, so a player's further tokens must not buy more of them.
        caller = self.viewer.id if self.viewer and limit == "new_games" else self.token_hash
        limits = current_app.extensions["limits"]
        if (seconds := limits.count(limit, caller, self.address, cost)) and refuse:
            raise Problem("rate_limited", seconds=seconds)

    def paged(
        self,
        name: str,
        read: Callable[[int, Cursor | None], Page[_Item]],
        as_json: Callable[[_Item], Json],
        of: str = "",
    ) -> Json:
        """The page that was asked for, under `name`. `of` tells lists of one name apart."""
        page = read(self.query["limit"], read_cursor(name + of, self.query.get("cursor")))
        items = [as_json(item) for item in page.items]
        return {name: items, "next_cursor": write_cursor(name + of, page.next)}

    def completed(self, data: Json) -> Json:
        """An answer with whatever this kind of caller gets besides."""
        return data


def routes_in(*modules: ModuleType) -> list[Route]:
    """Those that each module declares, one by one or as a list called `ROUTES`."""
    declared = (getattr(module, "ROUTES", vars(module).values()) for module in modules)
    return [one for one in chain(*declared) if isinstance(one, Route)]


def _retry_key(route: Route, body: object) -> str | None:
    """A hash of the key with its request, so that a key sent with another body is no repeat."""
    key = request.headers.get("Idempotency-Key") if route.retry_key_length else None
    if key is None:
        return None
    if not re.fullmatch(f"[ -~]{{{route.retry_key_length},{MOST_KEY_LENGTH}}}", key):
        rule = fault("retry_key", min=route.retry_key_length, max=MOST_KEY_LENGTH)
        raise invalid({"Idempotency-Key": [rule]})
    return hashed(json.dumps([key, route.operation_id, body], sort_keys=True))
