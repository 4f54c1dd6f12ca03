"""Which board a path means, and its entries as JSON, for players and for the operator."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, post_load, validate

from app.api.http import fields as f
from app.api.http.fields import A_DATE, AN_ID, ListQuery
from app.api.players.shapes import Player, player_json
from app.engine import Json
from app.ids import is_id
from app.services.backend import Backend
from app.services.boards import periods
from app.services.boards import queries as boards
from app.services.boards.periods import Period
from app.services.daily import dealing
from app.services.daily.boards import is_final_while_empty
from app.services.daily.timetable import date_named, today
from app.services.errors import invalid
from app.services.tournaments import boards as tournaments

MOST_FRIENDS = 100


class Entry(Schema):
    rank = f.integer(1, "Equal scores share a rank: 1, 2, 2, 4.")
    player = f.one(Player)
    score = f.integer(5450)
    games = f.integer(1)
    wins = f.integer(1)
    game_id = f.text(AN_ID, "Only on the board of a day or a round.", null=True)
    achieved_at = f.time("Of the latest result.")


def entry_json(entry: boards.Entry) -> Json:
    return {
        "rank": entry.rank,
        "player": player_json(entry.player_id, entry.name),
        "score": -entry.minus_score,
        "games": entry.games,
        "wins": entry.wins,
        "game_id": entry.game_id,
        "achieved_at": entry.achieved_at,
    }


class MyEntry(Entry):
    percentile = f.number(98.87, "The share of the board, 0 to 100, whose score is not above mine.")


class Board(Schema):
    board = f.word(["daily", "weekly", "monthly", "all-time", "tournament"])
    period = f.text(A_DATE, "For a tournament, the round's number or `all-time`.")
    final = f.flag(False, "No new result can arrive. Entries can still leave.")
    total = f.integer(1412, "Entries on the whole board, or in the league.")
    entries = f.many(Entry)
    me = f.one(MyEntry, "Null without a token or an entry.", null=True)
    next_cursor = f.text("AP__6rYABlxd", null=True)
    previous_cursor = f.text("Af__6rYABlxd", null=True)


class BoardQuery(ListQuery):
    around = f.given_text(
        "Put my entry in the middle. A `cursor` pages on from there.",
        validate=validate.OneOf(["me"]),
    )
    players = f.given_text(
        f"Only these players, at their real ranks: up to {MOST_FRIENDS} ids, `A,B`."
    )
    league = f.given_text("A league of mine: its members alone, ranked among themselves.")

    @post_load
    def split_players(self, given: Json, **_: Any) -> Json:
        if "players" not in given:
            return given
        for other in sorted(given.keys() & {"around", "league"}):
            raise ValidationError(f"Cannot be combined with `{other}`.", "players")
        ids = given["players"].replace(",", " ").split()
        if len(ids) > MOST_FRIENDS or not all(map(is_id, ids)):
            raise ValidationError(f"Must be at most {MOST_FRIENDS} ids, with commas.", "players")
        return {**given, "players": ids}


class Named(NamedTuple):
    stored_as: str
    title: Json
    if_none: Callable[[], bool]
    """As `read_board` takes it."""

    def list_name(self, league_id: str | None) -> str:
        """What its cursors are tied to."""
        return self.stored_as if league_id is None else f"{self.stored_as} of {league_id}"


def daily(backend: Backend, date: str) -> Named:
    day = date_named(backend, date)
    if date != "today" and day > today(backend):
        dealing.require_day(backend, day)
    return _of_period(backend, periods.day_of(day))


def weekly(backend: Backend, week: str) -> Named:
    if week == "current":
        return _of_period(backend, periods.week_of(today(backend)))
    return _of_period(backend, _read(periods.read_week, week, "week", "2026-W52"))


def monthly(backend: Backend, month: str) -> Named:
    if month == "current":
        return _of_period(backend, periods.month_of(today(backend)))
    return _of_period(backend, _read(periods.read_month, month, "month", "2026-12"))


def all_time(backend: Backend) -> Named:
    return _of_period(backend, periods.ALL_TIME)


def of_tournament(backend: Backend, tournament_id: str, which: str) -> Named:
    name, period = tournaments.board_named(backend, tournament_id, which)
    if_none = partial(tournaments.is_final_while_empty, backend, tournament_id, period)
    return Named(name, {"board": "tournament", "period": period}, if_none)


def _read(read: Callable[[str], Period], text: str, field: str, example: str) -> Period:
    try:
        return read(text)
    except ValueError:
        raise invalid({field: [f"Not a {field}. Write it as {example}, or current."]}) from None


def _of_period(backend: Backend, period: Period) -> Named:
    if_none = partial(is_final_while_empty, backend, period)
    return Named(period.name, {"board": period.kind, "period": period.name}, if_none)
