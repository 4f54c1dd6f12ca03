"""Routes for tables, at which people play each other.

Once a table is dealt, its game is played through the routes of every game.
"""

from collections.abc import Sequence

from flask import Response

from app.api.http.answers import answer, no_content
from app.api.http.limits import cost_of_replaying
from app.api.http.routing import Call, Route
from app.api.http.waiting import wait_for_change
from app.api.routes.shapes import game_json, person_json, ruleset_json, seats_json
from app.api.schemas import tables as schemas
from app.engine import Json
from app.ids import grouped, hashed
from app.services.games import starting
from app.services.paging import read_cursor, write_cursor
from app.services.tables import Table, TableStatus, joining, lobby, looking, playing, rematches
from app.services.watching import Watched


@Route(
    "POST /tables",
    {201: schemas.CardTable},
    body=schemas.NewTable(),
    refusals=["too_many_tables"],
    limit="new_games",
    retry_key_length=1,
)
def create_table(call: Call) -> Response:
    """Make a table with secret cards, and sit down in seat 0."""
    seconds = call.body.pop("turn_seconds")
    setup = starting.casual_setup(**call.body)
    table_id = joining.create(call.backend, call.player, setup, seconds, call.retry_key)
    return _answer(call, looking.mine(call.backend, call.player, table_id), 201)


@Route("GET /tables", {200: schemas.TableList}, query=schemas.TableListQuery(), limit="moves")
def list_tables(call: Call) -> Response:
    """List my tables, newest first."""
    given, name = call.query, f"tables of {call.player.id}"
    cursor = read_cursor(name, given.get("cursor"))
    page = looking.list_mine(call.backend, call.player, given.get("status"), given["limit"], cursor)
    tables = _tables_json(call, page.items)
    return answer({"tables": tables, "next_cursor": write_cursor(name, page.next)})


@Route("GET /tables/{id}", {200: schemas.CardTable}, limit="moves")
def get_table(call: Call, table_id: str) -> Response:
    """Get one of my tables."""
    return _answer(call, looking.mine(call.backend, call.player, table_id))


@Route(
    "GET /tables/{id}/updates",
    {200: schemas.TableUpdate},
    query=schemas.UpdatesQuery(),
    refusals=["game_damaged"],
    limit="updates",
)
def get_table_updates(call: Call, table_id: str) -> Response:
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
    return answer(
        {
            "table": _tables_json(call, [table])[0],
            "game": game_json(game, player) if game else None,
            "events": game.events(given["since"]) if game else [],
        }
    )


@Route(
    "POST /tables/{id}/seats",
    {200: schemas.CardTable},
    body=schemas.SeatChange(),
    refusals=["not_owner", "seat_taken", "table_started"],
    limit="moves",
)
def change_seat(call: Call, table_id: str) -> Response:
    """Move to a free seat before the deal.

    The host can move anyone, who then swaps with whoever is there.
    """
    return _answer(call, lobby.change_seat(call.backend, call.player, table_id, **call.body))


@Route("POST /tables/{id}/start", {200: schemas.CardTable}, refusals=["not_owner"], limit="moves")
def start_table(call: Call, table_id: str) -> Response:
    """Deal, as the host or from `anyone_deals_at` on. Computers take the free seats."""
    return _answer(call, lobby.start(call.backend, call.player, table_id))


@Route("POST /tables/{id}/return", {200: schemas.CardTable}, limit="moves")
def return_to_table(call: Call, table_id: str) -> Response:
    """Say that I am back, so that the computer stops playing for me."""
    return _answer(call, lobby.come_back(call.backend, call.player, table_id))


@Route(
    "DELETE /tables/{id}/players/{player_id}",
    {204: None},
    refusals=["not_owner", "table_started"],
    limit="moves",
)
def remove_from_table(call: Call, table_id: str, player_id: str) -> Response:
    """Leave a table or, as its host before the deal, remove someone, which draws a new code."""
    lobby.remove(call.backend, call.player, table_id, player_id)
    return no_content()


@Route(
    "POST /tables/{id}/rematch",
    {200: schemas.CardTable, 201: schemas.CardTable},
    refusals=["still_playing", "invalid_invite", "group_full", "too_many_tables"],
    limit="new_games",
)
def rematch_table(call: Call, table_id: str) -> Response:
    """Make the table that follows a finished one (201), or sit down at it (200)."""
    rematch_id, is_new = rematches.ask(call.backend, call.player, table_id)
    return _answer(
        call, looking.mine(call.backend, call.player, rematch_id), 201 if is_new else 200
    )


def _seconds_left(call: Call, table: Table) -> float | None:
    if table.deadline is None:
        return None
    seconds = (table.deadline - call.backend.now()).total_seconds()
    # One that has passed could not be enforced just now, and trying again at once would not help.
    return seconds if seconds > -0.1 else 1


def _answer(call: Call, table: Table, status: int = 200) -> Response:
    return answer(_tables_json(call, [table])[0], status)


def _tables_json(call: Call, tables: Sequence[Table]) -> list[Json]:
    shown = rematches.shown(call.backend, call.player, tables)
    return [_table_json(call, table, shown.get(table.id)) for table in tables]


def _rematch_json(old: Table, rematch: rematches.Rematch) -> Json:
    asker = old.person_in(rematch.asker_seat)
    return {"id": rematch.id, "from": person_json(asker), "joined": rematch.joined}


def _table_json(call: Call, table: Table, rematch: rematches.Rematch | None) -> Json:
    game, status = table.game, table.status
    return {
        "id": table.id,
        "status": status,
        "revision": table.revision,
        **ruleset_json(game.ruleset),
        "level": game.level,
        "target": game.target,
        "turn_seconds": table.turn_seconds,
        "seat": looking.me_at(table, call.player).seat,
        "host": person_json(table.persons[0]),
        "invite_code": grouped(table.invite_code),
        "game_id": None if status == TableStatus.OPEN else game.id,
        "turn": table.turn,
        "deadline": table.deadline,
        "anyone_deals_at": table.anyone_deals_at,
        "now": call.backend.now(),
        "created_at": table.created_at,
        "seed_sha256": hashed(game.seed),
        "seed": game.seed if status == TableStatus.FINISHED else None,
        "rematch": _rematch_json(table, rematch) if rematch else None,
        "seats": seats_json(table),
    }
