"""Routes for tournaments and their rounds."""

import datetime as dt
from collections.abc import Sequence

from app import bots
from app.api.games.shapes import Game, game_json
from app.api.games.terms import ShownTerms, terms_json
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.rounds.shapes import DayStats, ShownRound, round_json, spread_json
from app.engine import Json
from app.services.games.seating import Seated
from app.services.paging import read_cursor, write_cursor
from app.services.rounds import starting
from app.services.rounds.reports import Report, in_full, spread_of
from app.services.tournaments import calendar, dealing, queries

_AS_STORED = ("id", "name", "hours", "every_days", "requires_identity")


class Round(ShownRound):
    number = f.integer(3, "From 1, by the calendar.")


def _numbered_json(report: Report, now: dt.datetime) -> Json:
    return {"number": report.round.number, **round_json(report, now)}


class TournamentTerms(ShownTerms):
    id = f.text(f.A_TOURNAMENT)
    name = f.text("The Weekly Hard", "Show it only as text.")
    computer = f.text(bots.LEVELS["hard"])
    hours = f.integer(168, "For how long a round takes new attempts.")
    every_days = f.integer(7, "Null if it has only one round.", null=True)
    requires_identity = f.flag(False, "Only signed-in players can begin an attempt.")
    next_opens_at = f.time("Null if no round is to come.", null=True)


def outline_json(tournament: queries.Tournament, now: dt.datetime) -> Json:
    return {
        **{name: getattr(tournament, name) for name in _AS_STORED},
        **terms_json(tournament.terms),
        "computer": tournament.terms.computer,
        "next_opens_at": calendar.next_opens_at(tournament, now),
    }


class Tournament(TournamentTerms):
    round = f.one(
        Round,
        "The latest that has opened. Null before the first, or if it was never dealt.",
        null=True,
    )


def _with_rounds(call: Call, tournaments: Sequence[queries.Tournament]) -> list[Json]:
    # One moment for both, so that no round falls between the latest and the next.
    now = call.backend.now()
    latest = dealing.latest_rounds(call.backend, call.viewer, tournaments, now)
    rounds = {key: _numbered_json(report, now) for key, report in latest.items()}
    return [{**outline_json(one, now), "round": rounds.get(one.id)} for one in tournaments]


TournamentList = f.page("TournamentList", "tournaments", Tournament, "The newest first.")


@Route("GET /tournaments", {200: TournamentList}, public=True, query=f.ListQuery())
def list_tournaments(call: Call) -> Json:
    """List the tournaments, each with its latest round."""
    cursor = read_cursor("tournaments", call.query.get("cursor"))
    page = queries.list_tournaments(call.backend, call.query["limit"], cursor)
    listed = _with_rounds(call, page.items)
    return {"tournaments": listed, "next_cursor": write_cursor("tournaments", page.next)}


@Route("GET /tournaments/{id}", {200: Tournament}, public=True)
def get_tournament(call: Call, tournament_id: str) -> Json:
    """Get a tournament with its latest round."""
    return _with_rounds(call, [queries.get_tournament(call.backend, tournament_id)])[0]


@Route("GET /tournaments/{id}/rounds/{n}", {200: Round}, public=True)
def get_round(call: Call, tournament_id: str, which: str) -> Json:
    """Get a round: its times, its seed's hash and how I stand.

    There is none for the future, or for a past round that nobody asked for.
    """
    found = dealing.get_round(call.backend, tournament_id, which)
    return _numbered_json(in_full(call.backend, call.viewer, [found])[0], call.backend.now())


@Route(
    "POST /tournaments/{id}/rounds/{n}/games",
    {200: Game, 201: Game},
    refusals=["identity_required", "attempt_spent", "round_closed"],
    limit="moves",
)
def start_round(call: Call, tournament_id: str, which: str) -> tuple[Json, int]:
    """Start my one ranked attempt at a round (201), or get the one I have (200)."""
    found = dealing.get_round(call.backend, tournament_id, which)
    row, is_new = starting.start(call.backend, call.player, found, call.address)
    return game_json(Seated(row), call.player), 201 if is_new else 200


@Route("GET /tournaments/{id}/rounds/{n}/stats", {200: DayStats}, public=True)
def get_round_stats(call: Call, tournament_id: str, which: str) -> Json:
    """Get the spread of a round's ranked scores."""
    found = dealing.get_round(call.backend, tournament_id, which)
    return spread_json(spread_of(call.backend, found.id))
