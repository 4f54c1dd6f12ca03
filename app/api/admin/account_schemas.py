"""Requests and answers of the routes for a studio's own accounts."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validate

from app.api.admin.exported_fields import Count, DateOrTime, Instant, TextOrNumber
from app.api.admin.schemas import Player, Switch, storable
from app.api.schemas import players
from app.api.schemas import shorthand as f
from app.api.schemas.shorthand import A_DATE, described
from app.engine import Json
from app.services.operator.imports import MOST_ACCOUNTS, Account, Streak
from app.services.players.accounts import external_id_fault

_NAME_RULE = "It is tidied or shortened if need be. One that is left out or refused is made up."


def _external_id(*checks: Callable[[str], None]) -> fields.String:
    return TextOrNumber(
        required=True,
        validate=[validate.Length(1, 255), storable, *checks],
        metadata=described("Your own id of the account. It is compared exactly.", "account-1042"),
    )


def _has_nothing_stray(external_id: str) -> None:
    if fault := external_id_fault(external_id):
        raise ValidationError(fault)


def _days(about: str, example: int) -> fields.Integer:
    return Count(validate=validate.Range(0, 100_000), metadata=described(about, example))


class Vouching(Schema):
    external_id = _external_id()
    name = TextOrNumber(metadata=described(f"For a new player only. {_NAME_RULE}", "Ana"))
    guest_token = f.given_text(
        "A guest to attach the account to, if both are new to each other.",
        validate=validate.Length(1, 255),
    )
    create = Switch(metadata=described("With false, an unknown account is 404. Default true."))


class Session(players.Session):
    player = f.one(Player)


class _Part(Schema):
    @pre_load
    def without_blanks(self, given: object, **_: Any) -> object:
        """Null means that a field is left out, and so does the "" of a table's empty cell."""
        if not isinstance(given, dict):
            return given
        return {
            name: value
            for name, value in given.items()
            if value is not None and (value != "" or name == "name")
        }


class ImportedStreak(_Part):
    current = _days("The days in a row up to `last_played`, and needed with that.", 12)
    longest = _days("Default `current`.", 120)
    last_played = DateOrTime(metadata=described("Needed unless `current` is 0.", A_DATE))

    @post_load
    def complete(self, given: Json, **_: Any) -> Streak | None:
        if not given:
            return None
        if "last_played" in given and "current" not in given:
            raise ValidationError("Must be given with `last_played`.", "current")
        streak = Streak(**{"longest": given.get("current", 0), **given})
        if streak.longest < streak.current:
            raise ValidationError("Must be at least `current`.", "longest")
        if streak.current and not streak.last_played:
            raise ValidationError("Must be given with a current streak.", "last_played")
        return streak


class ImportedAccount(_Part):
    external_id = _external_id(_has_nothing_stray)
    name = TextOrNumber(metadata=described(_NAME_RULE, "Ana"))
    created_at = Instant(metadata=described("Default now.", "2024-05-01T18:00:00Z"))
    streak = fields.Nested(ImportedStreak)

    @post_load
    def complete(self, given: Json, **_: Any) -> Account:
        return Account(**given)


class Import(Schema):
    players = f.many(ImportedAccount, f"Up to {MOST_ACCOUNTS}.")

    @pre_load
    def not_too_many(self, given: Json, **_: Any) -> Json:
        """Checked first, so that a list which is far too long is not read."""
        if isinstance(rows := given.get("players"), list) and len(rows) > MOST_ACCOUNTS:
            raise ValidationError(f"Send at most {MOST_ACCOUNTS} at a time.", "players")
        return given


class Imported(Schema):
    created = f.integer(998)
    existing = f.integer(2)
    renamed = fields.List(
        fields.String(),
        required=True,
        metadata=described("The new accounts whose names were made up.", ["account-7"]),
    )
    deleted = fields.List(
        fields.String(),
        required=True,
        metadata=described("Those skipped because they were deleted here.", ["account-9"]),
    )
