"""Routes for playing strangers."""

from flask import request
from marshmallow import Schema

from app.api.games.terms import all_rules, ruleset_json
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.http.waiting import has_hung_up, has_waited, wait_for_change
from app.engine import RULESETS, Json
from app.services.matching import queries, seeking
from app.services.matching.pairing import WIDENS_EVERY
from app.services.matching.pools import POOLS
from app.services.matching.queries import SeekStatus
from app.services.watching import Watched


class Pool(Schema):
    id = f.word(POOLS)
    ruleset = f.word(RULESETS)
    rules = all_rules()
    target = f.integer(1500)
    turn_seconds = f.integer(60)
    waiting = f.integer(1, "How many seeks could be matched now.")


class PoolList(Schema):
    pools = f.many(Pool)


@Route("GET /pools", {200: PoolList}, public=True, limit="moves")
def list_pools(call: Call) -> Json:
    """List the kinds of game that can be sought."""
    waiting = seeking.count_waiting(call.backend)
    pools = [
        {
            "id": pool.id,
            **ruleset_json(pool.ruleset),
            "target": pool.terms.target,
            "turn_seconds": pool.turn_seconds,
            "waiting": waiting[pool.id],
        }
        for pool in POOLS.values()
    ]
    return {"pools": pools}


class Seek(Schema):
    id = f.text(f.AN_ID)
    pool = f.word(POOLS)
    status = f.word(status.value for status in SeekStatus)
    table_id = f.text(f.AN_ID, "Once it is matched. The table is dealt already.", null=True)
    created_at = f.time()
    expires_at = f.time("With a 60-second clock, each look puts this off.")
    now = f.time("The server's time.")


def _seek_json(call: Call, seek: queries.Seek) -> Json:
    shown = ("id", "pool", "status", "table_id", "created_at", "expires_at")
    return {**{name: getattr(seek, name) for name in shown}, "now": call.backend.now()}


class NewSeek(Schema):
    pool = f.given_text("", "live", required=True, validate=f.among(POOLS))


@Route(
    "POST /seeks",
    {200: Seek, 201: Seek},
    body=NewSeek(),
    refusals=["cooling_off", "too_many_tables", "banned", "identity_required"],
    limit="new_games",
    is_heavy=True,
    retry_key_length=1,
)
def create_seek(call: Call) -> tuple[Json, int]:
    """Ask for a game against strangers (201), or get my seek that waits in that pool (200)."""
    pool = POOLS[call.body["pool"]]
    seek, is_new = seeking.create(call.backend, call.player, pool, call.retry_key)
    return _seek_json(call, seek), 201 if is_new else 200


class SeekList(Schema):
    seeks = f.many(Seek)


@Route("GET /seeks", {200: SeekList}, limit="moves")
def list_seeks(call: Call) -> Json:
    """List my seeks that are waiting."""
    found = seeking.mine_waiting(call.backend, call.player)
    return {"seeks": [_seek_json(call, seek) for seek in found]}


class SeekQuery(Schema):
    wait = f.given_integer("The most seconds to wait for its end.", None, 0, 25, load_default=0)


@Route("GET /seeks/{id}", {200: Seek}, query=SeekQuery(), limit="updates")
def get_seek(call: Call, seek_id: str) -> Json:
    """Get my seek, as soon as it is no longer waiting.

    Call it in a loop. A seek with a 60-second clock expires without that.
    """
    backend, player, environ = call.backend, call.player, request.environ
    seek = seeking.look(
        backend,
        player,
        seek_id,
        is_new_look=not has_waited(environ),
        has_hung_up=has_hung_up(environ),
    )
    if seek.status == SeekStatus.WAITING:
        until_wider = WIDENS_EVERY - (backend.now() - seek.created_at) % WIDENS_EVERY
        watched = Watched(backend.seek_watcher, seek.id, 0)
        wait_for_change(watched, player.id, call.query["wait"], until_wider.total_seconds())
    return _seek_json(call, seek)


@Route("DELETE /seeks/{id}", {204: None}, refusals=["already_matched"], limit="moves")
def cancel_seek(call: Call, seek_id: str) -> None:
    """Give up waiting."""
    seeking.cancel(call.backend, call.player, seek_id)
