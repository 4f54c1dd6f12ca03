"""A route that needs an operator's key with a scope."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar

from app.api.http.inputs import bearer_hash
from app.api.http.routing import Call, Route
from app.engine import Json
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.operator import finding, keys
from app.services.operator.keys import Scope
from app.services.operator.moderation import Operator


@dataclass
class AdminCall(Call):
    key_name: str = ""
    scopes: tuple[str, ...] = ()

    @property
    def operator(self) -> Operator:
        return Operator(self.backend, self.key_name)

    def completed(self, data: Json) -> Json:
        """With an `external_id` added wherever it tells of a player."""
        mentions = list(_mentions(data))
        ids = {player_id for _, player_id in mentions if player_id}
        known = finding.external_ids(self.backend, ids) if ids else {}
        for mention, player_id in mentions:
            mention["external_id"] = known.get(player_id)
        return data


@dataclass
class AdminRoute(Route):
    prefix: ClassVar[str] = "/admin/v1"

    scope: Scope = field(kw_only=True)

    def access(self) -> tuple[str, list[Json]]:
        return f"Needs a key with the scope `{self.scope}`.", [{"key": []}]

    def general_refusals(self) -> list[str]:
        return [*super().general_refusals(), "forbidden", "rate_limited"]

    def _admit(self, backend: Backend) -> AdminCall:
        call, key = AdminCall(backend, token_hash=""), None
        with suppress(Problem):
            key = keys.find(backend, bearer_hash())
        if key is None:
            # Only failures are turned away, so that nobody can lock the moderators out.
            call.charge("bad_keys", 1)
            raise Problem("unauthorized.key")
        if self.scope not in key.scopes:
            raise Problem("forbidden", scope=self.scope.value)
        call.key_name, call.scopes = key.name, key.scopes
        return call


def _mentions(data: object) -> Iterator[tuple[Json, str]]:
    """Each Player and each board's entry or event with a `player_id`, with that player's id."""
    if isinstance(data, dict):
        if "tag" in data:
            yield data, data["id"]
        elif "player_id" in data:
            yield data, data["player_id"]
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _mentions(part)
