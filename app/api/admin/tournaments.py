"""Setting up, changing and ending tournaments."""

import datetime as dt
from functools import partial

from marshmallow import ValidationError, fields, validate

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Switch, page
from app.api.games.terms import GameTerms, GivenTerms
from app.api.http import fields as f
from app.api.players.shapes import NAME_RULE
from app.api.tournaments.routes import TournamentTerms, outline_json
from app.engine import Json
from app.engine.messages import fault
from app.services.operator import tournaments
from app.services.operator.keys import Scope
from app.services.tournaments import calendar, queries

_ID_RULE = fault("tournament_id", max=40)
_YEARS = range(2000, 3000)
_TIME_RULE = fault("time", example="2026-12-25T18:00:00+01:00")


class ManagedTournament(TournamentTerms):
    opens_at = f.time("Of round 1.")
    timezone = f.text("Europe/Berlin", "The zone whose wall clock its rounds go by.")
    latest_round = f.integer(3, "The number of the latest that has opened.", null=True)
    ended = f.flag(False, "By the operator.")


def _tournament_json(call: AdminCall, tournament: queries.Tournament) -> Json:
    now = call.backend.now()
    return {
        **outline_json(tournament, now),
        "opens_at": tournament.opens_at,
        "timezone": tournament.timezone,
        "latest_round": calendar.latest_number(tournament, now) or None,
        "ended": tournament.ended_after is not None,
    }


def _is_in_our_years(time: dt.datetime) -> None:
    if time.year not in _YEARS:
        raise ValidationError(fault("years", min=_YEARS[0], max=_YEARS[-1]))


def _opens_at(*, required: bool) -> fields.AwareDateTime:
    return fields.AwareDateTime(
        required=required,
        validate=_is_in_our_years,
        error_messages={"invalid": _TIME_RULE, "invalid_awareness": _TIME_RULE},
        metadata=f.described("When round 1 opens. It may be past.", "2026-12-25T18:00:00+01:00"),
    )


_hours = partial(
    f.given_integer, "For how long a round takes new attempts.", 168, 1, 744, strict=True
)


class NewTournament(GameTerms):
    id = f.given_text(
        _ID_RULE,
        f.A_TOURNAMENT,
        required=True,
        validate=validate.Regexp(f"^{queries.ID_PATTERN}$(?!\\n)", error=_ID_RULE),
    )
    name = f.given_text(NAME_RULE, "The Weekly Hard", required=True)
    opens_at = _opens_at(required=True)
    hours = _hours(required=True)
    every_days = f.given_integer(
        "Between rounds. Without it there is only one.", 7, 1, 3660, strict=True
    )
    requires_identity = Switch(
        metadata=f.described("Only for signed-in players. By default, true if the daily is.", False)
    )


@AdminRoute(
    "POST /tournaments",
    {201: ManagedTournament},
    body=NewTournament(),
    refusals=["id_taken", "too_many_tournaments"],
    retry_key_length=1,
    scope=Scope.CONTESTS,
)
def create_tournament(call: AdminCall) -> Json:
    """Set up a tournament.

    Its times go by the wall clock of the daily's zone, as that is now.
    """
    made = tournaments.create(call.operator, tournaments.Plan(**call.body), call.retry_key)
    return _tournament_json(call, made)


ManagedTournamentList = page(
    "ManagedTournamentList", "tournaments", ManagedTournament, "The newest first."
)


@AdminRoute("GET /tournaments", {200: ManagedTournamentList}, query=f.ListQuery(), scope=Scope.READ)
def list_tournaments(call: AdminCall) -> Json:
    """List the tournaments. This deals no round."""
    read = partial(queries.list_tournaments, call.backend)
    return call.paged("tournaments", read, partial(_tournament_json, call))


class TournamentChange(f.Change, GivenTerms):
    name = f.given_text(NAME_RULE, "The Weekly Hard")
    opens_at = _opens_at(required=False)
    hours = _hours()
    every_days = f.given_integer("Between rounds, or 0 for only one.", 7, 0, 3660, strict=True)
    requires_identity = Switch(metadata=f.described("Only for signed-in players.", False))
    ended = Switch(
        metadata=f.described("No more rounds open, for good. An open one goes on.", True)
    )


@AdminRoute(
    "PATCH /tournaments/{id}",
    {200: ManagedTournament},
    body=TournamentChange(),
    scope=Scope.CONTESTS,
)
def change_tournament(call: AdminCall, tournament_id: str) -> Json:
    """Rename a tournament or end it, or until round 1 opens change its terms and times.

    What is not sent stays as it is. `rules` takes the place of all its house rules.
    """
    changed = tournaments.change(call.operator, tournament_id, **call.body)
    return _tournament_json(call, changed)
