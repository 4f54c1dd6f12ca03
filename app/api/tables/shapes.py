"""A table, as answers show it, and the terms of a new one."""

from collections.abc import Sequence

from marshmallow import Schema

from app.api.games.shapes import Rematch
from app.api.games.terms import GameTerms, ShownTerms, terms_json
from app.api.http import fields as f
from app.api.http.routing import Call
from app.api.players.shapes import Player, Rating, named_json
from app.engine import Json
from app.ids import grouped, hashed
from app.services.tables import looking, queries, rematches
from app.services.tables.table import Outcome, Person, SeatStatus, Table, TableStatus

STATUSES = [status.value for status in TableStatus]


def _person_json(person: Person | None) -> Json | None:
    return named_json(person.player_id, person.name, person.country) if person else None


class TableSeat(Schema):
    seat = f.integer(0)
    status = f.word(status.value for status in SeatStatus)
    player = f.one(Player, "Null unless `present` or `away`, or they have forfeited.", null=True)
    outcome = f.word(
        (outcome.value for outcome in Outcome),
        "Null for a computer's seat and, unless `left` or `forfeited`, until the game is over.",
        null=True,
    )
    stand_in_turns = f.integer(0, "How many of its person's turns the stand-in has finished.")
    rating = f.one(Rating, "At a matched table, as it was at the deal.", null=True)
    rating_change = f.integer(12, "There, once the game is over.", null=True)


def seats_json(table: Table) -> list[Json]:
    return [
        {
            "seat": seat,
            "status": table.seat_status(seat),
            "player": _person_json(table.person_in(seat)),
            "outcome": table.outcome(seat),
            "stand_in_turns": table.stand_in_turns(seat),
            **table.rating_of(seat),
        }
        for seat in range(table.game.terms.ruleset.seats)
    ]


class CardTable(ShownTerms):
    """A table at which people play each other."""

    id = f.text(f.AN_ID)
    status = f.word(STATUSES)
    revision = f.integer(57, "Rises with every change that anyone at the table can see.")
    turn_seconds = f.integer(60)
    pool = f.text("live", "Null unless its people are strangers who were matched.", null=True)
    seat = f.integer(2, "Mine.")
    host = f.one(Player, "Whoever has sat longest.")
    invite_code = f.text(f.AN_INVITE)
    game_id = f.text(f.AN_ID, "Null before the deal.", null=True)
    turn = f.integer(2, "The seat to play, while the game lasts.", null=True)
    deadline = f.time("When that turn is missed. Null while nobody is present.", null=True)
    anyone_deals_at = f.time("Until then only the host can. Null once dealt.", null=True)
    now = f.time("The server's time, from which to count down.")
    created_at = f.time()
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null until the game is over.", null=True)
    rematch = f.one(Rematch, null=True)
    seats = f.many(TableSeat)


def onlookers_json(call: Call, table: Table, rematch: queries.Rematch | None) -> Json:
    game, status = table.game, table.status
    return {
        "id": table.id,
        "status": status,
        "revision": table.revision,
        **terms_json(game.terms),
        "turn_seconds": table.turn_seconds,
        "pool": table.pool,
        "host": _person_json(table.persons[0]),
        "game_id": None if status == TableStatus.OPEN else game.id,
        "turn": table.turn,
        "deadline": table.deadline,
        "anyone_deals_at": table.anyone_deals_at,
        "now": call.backend.now(),
        "created_at": table.created_at,
        "seed_sha256": hashed(game.seed),
        "rematch": _rematch_json(table, rematch) if rematch else None,
        "seats": seats_json(table),
    }


def _table_json(call: Call, table: Table, rematch: queries.Rematch | None) -> Json:
    return {
        **onlookers_json(call, table, rematch),
        "seat": looking.me_at(table, call.player).seat,
        "invite_code": grouped(table.invite_code),
        "seed": table.game.seed if table.status == TableStatus.FINISHED else None,
    }


def _rematch_json(old: Table, rematch: queries.Rematch) -> Json:
    asker = old.person_in(rematch.asker_seat)
    return {"id": rematch.id, "from": _person_json(asker), "joined": rematch.joined}


def tables_json(call: Call, tables: Sequence[Table]) -> list[Json]:
    shown = rematches.shown(call.backend, call.player.id, tables)
    return [_table_json(call, table, shown.get(table.id)) for table in tables]


class NewTable(GameTerms):
    turn_seconds = f.given_integer(
        "The time for a turn; default 259200, which is three days.",
        60,
        10,
        604_800,
        strict=True,
        load_default=lambda: 259_200,
    )
