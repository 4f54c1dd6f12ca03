"""Giving a player years of history, by copying the rows of one game and one table."""

import datetime as dt
import json

import sqlalchemy as sa

from app.db import schema
from app.ids import new_id
from app.services.boards import entries
from app.services.games.terms import as_row
from app.services.rounds.ranking import recount_player
from app.services.rounds.round import boards_of
from tests.support.api import TODAY
from tests.support.dailies import day_of

FLAGS = json.dumps([{"code": "too_fast", "detail": "Quick.", "params": {}}])


def copy_table(api, table_id, times):
    with api.backend.database.write() as connection:
        table = connection.execute(sa.select(schema.card_tables).filter_by(id=table_id)).one()
        seats = connection.execute(sa.select(schema.table_seats).filter_by(table_id=table_id)).all()
        ids = [new_id() for _ in range(times)]
        copies = [
            table._asdict() | dict.fromkeys(("id", "game_id", "invite_code"), one) for one in ids
        ]
        connection.execute(sa.insert(schema.card_tables), copies)
        copies = [seat._asdict() | {"table_id": one} for one in ids for seat in seats]
        connection.execute(sa.insert(schema.table_seats), copies)


def rank_past_days(api, player_ids, days, since=1):
    """For each player a flagged result of 5 points on so many days, `since` days ago and before."""
    today, now = day_of(api, TODAY), api.clock()
    past = [str(today.date - dt.timedelta(days=ago)) for ago in range(since, since + days)]
    game = {
        **today.terms.columns(),
        **dict.fromkeys(("version", "hand_number", "our_total", "their_total"), 0),
        **dict.fromkeys(("created_at", "finished_at"), now),
        "seed": "past",
        "log": "",
        "status": "finished",
        "standing": "ranked",
        "score": 5,
    }
    games = [
        {**game, "id": new_id(), "round_id": day, "player_id": player_id}
        for day in past
        for player_id in player_ids
    ]
    flags = [
        {"game_id": one["id"], "round_id": one["round_id"], "flags": FLAGS, "score": 5}
        for one in games
    ]
    with entries.write_boards(api.backend.database) as connection:
        closed = {**as_row(today), "closed": True, "swept": True}
        connection.execute(sa.insert(schema.rounds), [{**closed, "id": day} for day in past])
        entries.open_boards(connection, {name: None for day in past for name in boards_of(day)})
        connection.execute(sa.insert(schema.games), games)
        connection.execute(sa.insert(schema.screenings), flags)
        for player_id in player_ids:
            recount_player(connection, player_id)
