"""Only in a sandbox: moving time, choosing the cards and filling the boards.

Elsewhere these routes are not installed, so they are 404 whatever the key.
"""

from functools import partial

from marshmallow import Schema, validate

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player
from app.api.http import fields as f
from app.api.players.shapes import player_json
from app.engine import Json
from app.engine.reading import SEED_PATTERN, SEED_RULE
from app.ids import hashed
from app.services.operator.keys import Scope
from app.services.sandbox import controls, crowd

_route = partial(AdminRoute, scope=Scope.SANDBOX, refusals=["not_found"])


class ClockMove(Schema):
    seconds = f.given_integer("How far forward.", 86_400, 0, required=True, strict=True)


class SandboxTime(Schema):
    now = f.time()


@_route("POST /sandbox/clock", {200: SandboxTime}, body=ClockMove(), retry_key_length=1)
def move_clock(call: AdminCall) -> Json:
    """Move the service's time forward, on every node.

    Rate limits and providers' ID tokens keep to the real time.
    """
    return {"now": controls.move_clock(call.backend, call.body["seconds"], call.retry_key)}


class ChosenDeal(Schema):
    seed = f.given_text(
        SEED_RULE,
        "my-test",
        required=True,
        validate=validate.Regexp(f"^(?:{SEED_PATTERN})$(?!\\n)", error=SEED_RULE),
    )


class DealtDay(Schema):
    date = f.date()
    seed_sha256 = f.text("9f" * 32)


@_route(
    "POST /sandbox/deal", {200: DealtDay}, body=ChosenDeal(), refusals=["not_found", "day_begun"]
)
def deal_today(call: AdminCall) -> Json:
    """Deal today from a seed of your own, unless someone has begun it."""
    seed = call.body["seed"]
    return {"date": controls.deal_today(call.backend, seed), "seed_sha256": hashed(seed)}


class NewCrowd(Schema):
    players = f.given_integer("How many.", 20, 1, crowd.MOST_PLAYERS, required=True, strict=True)


class Crowd(Schema):
    players = f.many(Player)


@_route("POST /sandbox/crowd", {200: Crowd}, body=NewCrowd(), retry_key_length=1)
def add_crowd(call: AdminCall) -> Json:
    """Have new, made-up players play today's daily, in real games that are not flagged."""
    players = crowd.play_today(call.backend, call.body["players"], call.retry_key)
    return {"players": [player_json(one) for one in players]}
