"""Requests and answers of the operator's routes for tournaments."""

import datetime as dt
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from app.api.admin.schemas import Switch
from app.api.schemas import shorthand as f
from app.api.schemas.players import NAME_RULE
from app.api.schemas.rules import GameTerms, completed
from app.api.schemas.shorthand import A_TOURNAMENT, described
from app.api.schemas.tournaments import TournamentTerms
from app.engine import Json
from app.services.tournaments.finding import ID_PATTERN

_ID_RULE = "Must be 1 to 40 of a-z, 0-9 and the hyphen."
_TIME_RULE = "Must be a time with its offset, such as 2026-12-25T18:00:00+01:00."
_YEARS = range(2000, 3000)


def _is_in_our_years(time: dt.datetime) -> None:
    if time.year not in _YEARS:
        raise ValidationError(f"Must be in the years {_YEARS[0]} to {_YEARS[-1]}.")


def _number(about: str, example: int, most: int, **options: Any) -> fields.Integer:
    metadata = described(about, example)
    return fields.Integer(
        strict=True, validate=validate.Range(1, most), metadata=metadata, **options
    )


class NewTournament(GameTerms):
    id = f.given_text(
        _ID_RULE,
        A_TOURNAMENT,
        required=True,
        validate=validate.Regexp(f"^{ID_PATTERN}$(?!\\n)", error=_ID_RULE),
    )
    name = f.given_text(NAME_RULE, "The Weekly Hard", required=True)
    opens_at = fields.AwareDateTime(
        required=True,
        validate=_is_in_our_years,
        error_messages={"invalid": _TIME_RULE, "invalid_awareness": _TIME_RULE},
        metadata=described("When round 1 opens. It may be past.", "2026-12-25T18:00:00+01:00"),
    )
    hours = _number("For how long a round takes new attempts.", 168, 744, required=True)
    every_days = _number("Between rounds. Without it there is only one.", 7, 3660)
    requires_identity = Switch(
        metadata=described("Only for signed-in players. By default, true if the daily is.", False)
    )

    @post_load
    def complete(self, given: Json, **_: Any) -> Json:
        if "every_days" in given and given["hours"] > (most := 24 * given["every_days"]):
            raise ValidationError(f"Must be at most {most}, or the rounds would overlap.", "hours")
        return completed(given)


class TournamentChange(Schema):
    name = f.given_text(NAME_RULE, "The Weekly Hard")
    ended = Switch(metadata=described("No more rounds open, for good. An open one goes on.", True))

    @validates_schema
    def some_change(self, given: Json, **_: Any) -> None:
        if not given:
            raise ValidationError("Send name, ended or both.", "name")


class ManagedTournament(TournamentTerms):
    opens_at = f.time("Of round 1.")
    timezone = f.text("Europe/Berlin", "The zone whose wall clock its rounds go by.")
    latest_round = f.integer(3, "The number of the latest that has opened.", null=True)
    ended = f.flag(False, "By the operator.")


class ManagedTournamentList(Schema):
    tournaments = f.many(ManagedTournament, "The newest first.")
    next_cursor = f.text("AAAAAAAG", "Null on the last page.", null=True)
