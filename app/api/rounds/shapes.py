"""A day or a tournament's round, as answers show it."""

import datetime as dt

from marshmallow import Schema, fields

from app import bots
from app.api.games.shapes import ATTEMPT_STANDINGS
from app.api.games.terms import ShownTerms, terms_json
from app.api.http import fields as f
from app.engine import Json
from app.ids import hashed
from app.services.rounds.reports import Report, Spread
from app.services.rounds.round import RoundStatus

_AS_STORED = ("opens_at", "ends_at", "closes_at", "deals")


class MyDay(Schema):
    game_id = f.text(f.AN_ID)
    status = f.word(ATTEMPT_STANDINGS, "My attempt's standing.")
    score = f.integer(5450, "Null until the game is played to its end.", null=True)
    rank = f.integer(17, "Null unless it is ranked.", null=True)
    percentile = f.number(98.87, null=True)


class Outline(Schema):
    status = f.word(status.value for status in RoundStatus)
    players = f.integer(1412, "How many are ranked.")
    me = f.one(MyDay, "Null without a token or an attempt.", null=True)


def brief_json(report: Report, now: dt.datetime) -> Json:
    me = None
    if mine := report.me:
        me = {
            "game_id": mine.game_id,
            "status": mine.standing,
            "score": mine.score,
            "rank": mine.rank.rank if mine.rank else None,
            "percentile": mine.rank.percentile if mine.rank else None,
        }
    return {"status": report.round.status(now), "players": report.players, "me": me}


class ShownRound(Outline, ShownTerms):
    computer = f.text(bots.DAILY_COMPUTER)
    now = f.time("The service's clock, for countdowns.")
    opens_at = f.time()
    ends_at = f.time("No attempt begins from then on. After a day, the next one opens.")
    closes_at = f.time("No attempt is ranked from then on.")
    deals = f.word(["hidden", "public"], "Whether the seed is published before the close.")
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null while it is hidden.", null=True)
    par = f.integer(
        4820, "Hard's score; null until my attempt is over or it has closed.", null=True
    )


def round_json(report: Report, now: dt.datetime) -> Json:
    return {
        **brief_json(report, now),
        **{name: getattr(report.round, name) for name in _AS_STORED},
        **terms_json(report.round.terms),
        "computer": report.round.terms.computer,
        "seed_sha256": hashed(report.round.seed),
        "seed": report.seed,
        "now": now,
        "par": report.par,
    }


class Bar(Schema):
    """How many scores are at least `from` and below `to`."""

    from_ = fields.Integer(required=True, data_key="from", metadata=f.described("", 5000))
    to = f.integer(5500)
    count = f.integer(212)


class DayStats(Schema):
    players = f.integer(1412)
    win_rate = f.number(0.46, "From 0 to 1. Like the next two, null with no players.", null=True)
    median = f.number(3615, null=True)
    best = f.integer(7105, null=True)
    histogram = f.many(Bar, "From the lowest score to the best, without gaps.")


def spread_json(spread: Spread) -> Json:
    bars = [{"from": low, "to": high, "count": count} for low, high, count in spread.histogram]
    return {**spread._asdict(), "histogram": bars}
