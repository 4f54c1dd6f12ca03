"""Routes for the daily game."""

from marshmallow import Schema

from app.api.games.moves import sent_moves
from app.api.games.shapes import Game, game_json
from app.api.games.sides import Result
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.rounds.shapes import DayStats, Outline, ShownRound, brief_json, round_json, spread_json
from app.engine import Json
from app.engine.messages import fault
from app.services.daily import attempts, dealing
from app.services.daily.timetable import date_named, range_named
from app.services.errors import invalid
from app.services.games.seating import Seated
from app.services.rounds.reports import spread_of

_NO_ATTEMPT = ["identity_required", "attempt_spent", "daily_closed"]


class _OfADay(Schema):
    date = f.date()


class CalendarDay(Outline, _OfADay):
    pass


class Calendar(Schema):
    dailies = f.many(CalendarDay)
    earlier = f.date("The last day that was dealt before this range, if any.", null=True)
    later = f.date("The first day that was dealt after this range, if any.", null=True)


class CalendarQuery(Schema):
    from_ = f.given_text("The first date; default 30 days before `to`.", data_key="from")
    to = f.given_text("The last date; default `today`. A range covers 366 days at most.")


@Route("GET /dailies", {200: Calendar}, public=True, query=CalendarQuery())
def list_dailies(call: Call) -> Json:
    """Get a calendar of the days that were dealt, oldest first."""
    backend, given = call.backend, call.query
    first, last = range_named(backend, given.get("from_"), given.get("to"))
    reports = dealing.calendar(backend, call.viewer, first, last)
    dailies = [{"date": one.round.id, **brief_json(one, backend.now())} for one in reports]
    earlier, later = dealing.neighbours(backend, first, last)
    return {"dailies": dailies, "earlier": earlier, "later": later}


class Daily(ShownRound, _OfADay):
    requires_identity = f.flag(False, "Only signed-in players can begin an attempt, or seek.")


@Route("GET /dailies/{date}", {200: Daily}, public=True)
def get_daily(call: Call, date: str) -> Json:
    """Get a day: its times, its seed's hash and how I stand.

    There is none for the future, or for a past day that nobody asked for.
    """
    backend = call.backend
    report = dealing.report(backend, call.viewer, date_named(backend, date))
    own = {"date": report.round.id, "requires_identity": backend.settings.requires_identity}
    return {**own, **round_json(report, backend.now())}


@Route("POST /dailies/{date}/games", {200: Game, 201: Game}, refusals=_NO_ATTEMPT, limit="moves")
def start_daily(call: Call, date: str) -> tuple[Json, int]:
    """Start my one ranked attempt (201), or get the one I have (200)."""
    day = date_named(call.backend, date)
    row, is_new = attempts.start(call.backend, call.player, day, call.address)
    return game_json(Seated(row), call.player), 201 if is_new else 200


class Confirmation(Schema):
    game_id = f.text(f.AN_ID)
    result = f.one(Result)
    rank = f.integer(17)
    percentile = f.number(98.87)
    players = f.integer(1412)


class Submission(Schema):
    moves = sent_moves("They need a real date.", allow_none=True)
    score = f.given_integer(
        "A claim to check.", 5450, -f.MOST_INTEGER, strict=True, allow_none=True
    )


@Route(
    "POST /dailies/{date}/submissions",
    {200: Confirmation},
    body=Submission(),
    refusals=[
        *_NO_ATTEMPT,
        *("game_not_over", "log_diverges", "not_ranked", "score_mismatch"),
        (422, "the rule's own code"),
    ],
    limit="replays",
)
def submit_daily(call: Call, date: str) -> Json:
    """Confirm my finished attempt, or play it from a list of my moves.

    Every legal move sent counts as played, even when the call is then refused. The replayed
    score is the one that ranks, whatever is claimed. Repeating a submission repeats its result.
    With public deals, it begins an attempt until the day has closed.
    """
    moves, claimed = call.body.get("moves"), call.body.get("score")
    if moves is not None and date == "today":
        why = fault("real_date")
        raise invalid({"date": [why]})
    day = date_named(call.backend, date)
    game_id, result, rank = attempts.submit(
        call.backend, call.player, day, call.address, moves, claimed
    )
    on_board = {**rank._asdict(), "percentile": rank.percentile}
    return {"game_id": game_id, "result": result.to_json(), **on_board}


@Route("GET /dailies/{date}/stats", {200: DayStats}, public=True)
def get_daily_stats(call: Call, date: str) -> Json:
    """Get the spread of a day's ranked scores."""
    day = date_named(call.backend, date)
    dealing.require_day(call.backend, day)
    return spread_json(spread_of(call.backend, day.isoformat()))
