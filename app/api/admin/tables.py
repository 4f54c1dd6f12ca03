"""Looking at a table, and seating players whom your own server has matched."""

from marshmallow import Schema, fields

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player
from app.api.games import shapes as games
from app.api.http import fields as f
from app.api.tables.shapes import CardTable, NewTable, TableSeat, onlookers_json
from app.engine import Json
from app.services.operator import matchmaking
from app.services.operator.keys import Scope
from app.services.tables import looking, rematches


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


class WatchedSeat(TableSeat):
    player = f.one(Player, "Null unless `present` or `away`, or they have forfeited.", null=True)


class Rematch(games.Rematch):
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")


class WatchedTable(CardTable):
    class Meta:
        exclude = ("seat", "invite_code", "seed")

    host = f.one(Player, "Whoever has sat longest.")
    rematch = f.one(Rematch, "While it is open.", null=True)
    seats = f.many(WatchedSeat)


@AdminRoute("GET /tables/{id}", {200: WatchedTable}, scope=Scope.READ)
def get_table(call: AdminCall, table_id: str) -> Json:
    """Get a table as an onlooker sees it."""
    table = looking.anyones(call.backend, table_id)
    return onlookers_json(call, table, rematches.shown(call.backend, "", [table]).get(table.id))
