"""Seating players whom your own server has matched."""

from flask import Response
from marshmallow import Schema, fields

from app.api.admin.access import AdminCall, AdminRoute
from app.api.http import fields as f
from app.api.http.answers import answer
from app.api.tables.shapes import NewTable
from app.services.operator import matchmaking
from app.services.operator.keys import Scope


class Match(NewTable):
    players = fields.List(
        fields.String(allow_none=True),
        required=True,
        metadata=f.described("Ids by seat, or null for a computer. The first is host.", [f.AN_ID]),
    )


class DealtTable(Schema):
    id = f.text(f.AN_ID)
    game_id = f.text(f.AN_ID)


@AdminRoute(
    "POST /tables",
    {201: DealtTable},
    body=Match(),
    refusals=["too_many_tables"],
    retry_key_length=1,
    scope=Scope.CONTESTS,
)
def seat_players(call: AdminCall) -> Response:
    """Seat players at a new table, and deal at once."""
    by_seat = call.body.pop("players")
    table = matchmaking.seat_players(call.backend, by_seat, **call.body, retry_key=call.retry_key)
    return answer({"id": table.id, "game_id": table.game.id}, 201)
