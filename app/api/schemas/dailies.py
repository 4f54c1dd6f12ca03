"""Requests and answers of the daily routes."""

from typing import Any

from marshmallow import Schema, fields

from app.api.schemas.fields import (
    AN_ID,
    MOST_INTEGER,
    Either,
    date,
    described,
    given_integer,
    given_text,
    integer,
    many,
    number,
    one,
    read_by,
    text,
    time,
    word,
)
from app.api.schemas.games import STANDINGS
from app.api.schemas.moves import MOVE_INPUT
from app.api.schemas.table import Result
from app.engine import read_moves


class MyDay(Schema):
    game_id = text(AN_ID)
    status = word(STANDINGS[:-1], "My attempt's standing.")
    score = integer(5450, "Null until the game is played to its end.", null=True)
    rank = integer(17, "Null unless it is ranked.", null=True)
    percentile = number(98.87, null=True)


class CalendarDay(Schema):
    date = date()
    status = word(["open", "closing", "closed"])
    players = integer(1412, "How many are ranked.")
    me = one(MyDay, "Null without a token or an attempt.", null=True)


class Daily(CalendarDay):
    ruleset = text("two_player")
    level = text("medium")
    target = integer(3000)
    computer = text("medium-1")
    now = time("The service's clock, for countdowns.")
    opens_at = time()
    ends_at = time("No attempt begins from then on, and the next daily opens.")
    closes_at = time("No attempt is ranked from then on.")
    deals = word(["hidden", "public"], "Whether the seed is published before the close.")
    seed_sha256 = text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = text("my-first-game", "Null while it is hidden.", null=True)
    par = integer(4820, "Hard's score; null until my attempt is over or the day closed.", null=True)


class CalendarQuery(Schema):
    from_ = given_text("The first date; default 30 days before `to`.", data_key="from")
    to = given_text("The last date; default `today`. A range covers 366 days at most.")


class Calendar(Schema):
    dailies = many(CalendarDay)


class _SentMoves(fields.List[Any]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return read_by(read_moves, value)


class Submission(Schema):
    moves = _SentMoves(
        Either(MOVE_INPUT),
        allow_none=True,
        metadata=described("My own moves from the first, 10,000 at most. They need a real date."),
    )
    score = given_integer("A claim to check.", 5450, -MOST_INTEGER, strict=True, allow_none=True)


class Confirmation(Schema):
    game_id = text(AN_ID)
    result = one(Result)
    rank = integer(17)
    percentile = number(98.87)
    players = integer(1412)


class Bar(Schema):
    """How many scores are at least `from` and below `to`."""

    from_ = fields.Integer(required=True, data_key="from", metadata=described("", 5000))
    to = integer(5500)
    count = integer(212)


class DayStats(Schema):
    players = integer(1412)
    win_rate = number(0.46, "From 0 to 1. Like the next two, null with no players.", null=True)
    median = number(3615, null=True)
    best = integer(7105, null=True)
    histogram = many(Bar, "From the lowest score to the best, without gaps.")
