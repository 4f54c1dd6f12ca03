"""Requests and answers of the routes for tables."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from app import bots
from app.api.schemas import shorthand as f
from app.api.schemas.events import EVENT
from app.api.schemas.friends import AN_INVITE, Rematch, TableSeat
from app.api.schemas.games import Game
from app.api.schemas.players import Player
from app.api.schemas.rules import GameTerms, all_rules, completed
from app.api.schemas.shorthand import AN_ID, ListQuery, described
from app.engine import RULESETS, Json
from app.services.tables import TableStatus

_STATUSES = [status.value for status in TableStatus]


class NewTable(GameTerms):
    turn_seconds = fields.Integer(
        strict=True,
        validate=validate.Range(10, 604_800),
        metadata=described("The time for a turn; default 259200, which is three days.", 60),
    )

    @post_load
    def complete(self, given: Json, **_: Any) -> Json:
        return completed({"turn_seconds": 259_200, **given})


class CardTable(Schema):
    """A table at which people play each other."""

    id = f.text(AN_ID)
    status = f.word(_STATUSES)
    revision = f.integer(57, "Rises with every change that anyone at the table can see.")
    ruleset = f.word(RULESETS)
    rules = all_rules()
    level = f.word(bots.LEVELS, "Of the computers and stand-ins.")
    target = f.integer(5000)
    turn_seconds = f.integer(60)
    seat = f.integer(2, "Mine.")
    host = f.one(Player, "Whoever has sat longest.")
    invite_code = f.text(AN_INVITE)
    game_id = f.text(AN_ID, "Null before the deal.", null=True)
    turn = f.integer(2, "The seat to play, while the game lasts.", null=True)
    deadline = f.time("When that turn is missed. Null while nobody is present.", null=True)
    anyone_deals_at = f.time("Until then only the host can. Null once dealt.", null=True)
    now = f.time("The server's time, from which to count down.")
    created_at = f.time()
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null until the game is over.", null=True)
    rematch = f.one(Rematch, null=True)
    seats = f.many(TableSeat)


class TableListQuery(ListQuery):
    status = f.given_text("Only tables with this status.", validate=validate.OneOf(_STATUSES))


class TableList(Schema):
    tables = f.many(CardTable)
    next_cursor = f.text("AAAAAAAABlxd", null=True)


class SeatChange(Schema):
    player_id = f.given_text("Who is to move.", AN_ID, required=True)
    seat = f.given_integer(
        "Seats 0 and 2 are one side, 1 and 3 the other.", 2, 0, required=True, strict=True
    )


class UpdatesQuery(Schema):
    revision = f.given_integer("The table's, as I know it. Any other is answered at once.", None, 0)
    since = f.given_integer("Only events with a version above this.", None, -1, load_default=-1)
    wait = fields.Integer(
        load_default=0,
        validate=validate.Range(0, 25),
        metadata=described("How many seconds to wait for a change. Keep it below my own timeout."),
    )


class TableUpdate(Schema):
    table = f.one(CardTable)
    game = f.one(Game, "Null before the deal.", null=True)
    events = f.many(EVENT)
