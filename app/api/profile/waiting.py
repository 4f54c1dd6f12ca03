"""The route for what waits for a player."""

from marshmallow import Schema, fields

from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import Player, player_json
from app.engine import Json
from app.services.profile import waiting


class WaitingItem(Schema):
    kind = f.word(kind.value for kind in waiting.Kind)
    id = f.text(f.AN_ID, "Of the table or the challenge. For a rematch, of the old one.")
    at = f.time("Of the table's last change or its end, my joining, or the rematch's making.")
    with_ = fields.List(fields.Nested(Player), required=True, data_key="with")
    deadline = f.time("When my turn is missed, or the challenge closes.", null=True)


class Waiting(Schema):
    items = f.many(WaitingItem, f"The nearest deadline first, and {waiting.MOST_ITEMS} at most.")


@Route("GET /me/waiting", {200: Waiting}, limit="moves")
def get_waiting(call: Call) -> Json:
    """List my turns, my challenges to play, rematches to join and the week's ended tables."""
    items = waiting.for_player(call.backend, call.player)
    return {"items": [{**one._asdict(), "with": [*map(player_json, its)]} for one, its in items]}
