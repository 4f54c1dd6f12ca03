"""Seating players whom your own server has matched."""

from marshmallow import Schema, fields

from app.api.admin.access import AdminCall, AdminRoute
from app.api.http import fields as f
from app.api.tables.shapes import NewTable
from app.engine import Json
from app.services.operator import matchmaking
from app.services.operator.keys import Scope


class Match(NewTable):
    players = f.list_of(
        fields.String(allow_none=True),
        [f.AN_ID],
        "Ids by seat, or null for a computer. The first is host.",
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
def seat_players(call: AdminCall) -> Json:
    """Seat players at a new table, and deal at once."""
    by_seat = call.body.pop("players")
    table = matchmaking.seat_players(call.backend, by_seat, **call.body, retry_key=call.retry_key)
    return {"id": table.id, "game_id": table.game.id}
