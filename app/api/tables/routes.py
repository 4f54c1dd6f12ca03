"""Routes for tables, at which people play each other.

Once a table is dealt, its game is played through the routes of every game.
"""

from marshmallow import Schema

from app.api.games.events import EVENT
from app.api.games.shapes import Game, game_json
from app.api.http import fields as f
from app.api.http.limits import cost_of_replaying
from app.api.http.routing import Call, Route
from app.api.http.waiting import wait_for_change
from app.api.tables.shapes import STATUSES, CardTable, NewTable, tables_json
from app.engine import Json
from app.services.heavy import is_long, join_queue_if
from app.services.paging import read_cursor, write_cursor
from app.services.tables import joining, lobby, looking, playing, rematches
from app.services.tables.table import Table
from app.services.watching import Watched


@Route(
    "POST /tables",
    {201: CardTable},
    body=NewTable(),
    refusals=["too_many_tables"],
    limit="new_games",
    retry_key_length=1,
)
def create_table(call: Call) -> Json:
    """Make a table with secret cards, and sit down in seat 0."""
    table_id = joining.create(call.backend, call.player, **call.body, retry_key=call.retry_key)
    return _table_json(call, looking.mine(call.backend, call.player, table_id))


TableList = f.page("TableList", "tables", CardTable)


class TableListQuery(f.ListQuery):
    status = f.given_text("Only tables with this status.", validate=f.among(STATUSES))


@Route("GET /tables", {200: TableList}, query=TableListQuery(), limit="moves")
def list_tables(call: Call) -> Json:
    """List my tables, newest first."""
    given, name = call.query, f"tables of {call.player.id}"
    cursor = read_cursor(name, given.get("cursor"))
    page = looking.list_mine(call.backend, call.player, given.get("status"), given["limit"], cursor)
    tables = tables_json(call, page.items)
    return {"tables": tables, "next_cursor": write_cursor(name, page.next)}


@Route("GET /tables/{id}", {200: CardTable}, limit="moves")
def get_table(call: Call, table_id: str) -> Json:
    """Get one of my tables."""
    return _table_json(call, looking.mine(call.backend, call.player, table_id))


class TableUpdate(Schema):
    table = f.one(CardTable)
    game = f.one(Game, "Null before the deal.", null=True)
    events = f.many(EVENT)


class UpdatesQuery(Schema):
    revision = f.given_integer("The table's, as I know it. Any other is answered at once.", None, 0)
    since = f.given_integer("Only events with a version above this.", None, -1, load_default=-1)
    wait = f.given_integer(
        "How many seconds to wait for a change. Keep it below my own timeout.",
        None,
        0,
        25,
        load_default=0,
    )


@Route(
    "GET /tables/{id}/updates",
    {200: TableUpdate},
    query=UpdatesQuery(),
    refusals=["game_damaged"],
    limit="updates",
)
def get_table_updates(call: Call, table_id: str) -> Json:
    """Get the table, my game and my new events, waiting for a change if there is none yet.

    Call it in a loop, with the `revision` and the game's `version` of the last answer.
    """
    backend, player, given = call.backend, call.player, call.query
    table = looking.mine(backend, player, table_id)
    if table.revision == given.get("revision"):
        watched = Watched(backend.table_watcher, table.id, table.revision)
        wait_for_change(watched, player.id, given["wait"], _seconds_left(call, table))
    game = playing.game_at(backend, table, player.id)
    if game:
        call.charge("moves", cost_of_replaying(game.row.version - given["since"]))
        join_queue_if(is_long(game.row.version - given["since"]))
    return {
        "table": _table_json(call, table),
        "game": game_json(game, player) if game else None,
        "events": game.events(given["since"]) if game else [],
    }


class SeatChange(Schema):
    player_id = f.given_text("Who is to move.", f.AN_ID, required=True)
    seat = f.given_integer(
        "Seats 0 and 2 are one side, 1 and 3 the other.", 2, 0, required=True, strict=True
    )


@Route(
    "POST /tables/{id}/seats",
    {200: CardTable},
    body=SeatChange(),
    refusals=["not_owner", "seat_taken", "table_started"],
    limit="moves",
)
def change_seat(call: Call, table_id: str) -> Json:
    """Move to a free seat before the deal.

    The host can move anyone, who then swaps with whoever is there.
    """
    return _table_json(call, lobby.change_seat(call.backend, call.player, table_id, **call.body))


@Route("POST /tables/{id}/start", {200: CardTable}, refusals=["not_owner"], limit="moves")
def start_table(call: Call, table_id: str) -> Json:
    """Deal, as the host or from `anyone_deals_at` on. Computers take the free seats."""
    return _table_json(call, lobby.start(call.backend, call.player, table_id))


@Route("POST /tables/{id}/return", {200: CardTable}, limit="moves")
def return_to_table(call: Call, table_id: str) -> Json:
    """Say that I am back, so that the computer stops playing for me."""
    return _table_json(call, lobby.come_back(call.backend, call.player, table_id))


@Route(
    "DELETE /tables/{id}/players/{player_id}",
    {204: None},
    refusals=["not_owner", "table_started"],
    limit="moves",
)
def remove_from_table(call: Call, table_id: str, player_id: str) -> None:
    """Leave a table or, as its host before the deal, remove someone, which draws a new code."""
    lobby.remove(call.backend, call.player, table_id, player_id)


@Route(
    "POST /tables/{id}/rematch",
    {200: CardTable, 201: CardTable},
    refusals=["still_playing", "invalid_invite", "group_full", "too_many_tables"],
    limit="new_games",
)
def rematch_table(call: Call, table_id: str) -> tuple[Json, int]:
    """Make the table that follows a finished one (201), or sit down at it (200)."""
    rematch_id, is_new = rematches.ask(call.backend, call.player, table_id)
    table = looking.mine(call.backend, call.player, rematch_id)
    return _table_json(call, table), 201 if is_new else 200


def _seconds_left(call: Call, table: Table) -> float | None:
    if table.deadline is None:
        return None
    seconds = (table.deadline - call.backend.now()).total_seconds()
    # One that has passed could not be enforced just now, and trying again at once would not help.
    return seconds if seconds > -0.1 else 1


def _table_json(call: Call, table: Table) -> Json:
    return tables_json(call, [table])[0]
