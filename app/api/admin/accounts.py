"""A studio's own accounts: signing them in, and moving them in from an earlier service."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, pre_load

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.exported_fields import Count, DateOrTime, Instant, TextOrNumber
from app.api.admin.shapes import Player, Switch, storable
from app.api.http import fields as f
from app.api.players import shapes
from app.api.players.shapes import SIGN_IN_KEY_LENGTH, session_json
from app.engine import Json
from app.engine.messages import fault
from app.services.operator import imports
from app.services.operator.imports import MOST_ACCOUNTS, Account
from app.services.operator.keys import Scope
from app.services.players import signing_in
from app.services.players.accounts import external_id_fault
from app.services.profile.streaks import Streak

_NAME_RULE = "It is tidied or shortened if need be. One that is left out or refused is made up."


class Session(shapes.Session):
    player = f.one(Player)


def _external_id(*checks: Callable[[str], None]) -> fields.String:
    return TextOrNumber(
        required=True,
        validate=[f.length(255, least=1), storable, *checks],
        metadata=f.described("Your own id of the account. It is compared exactly.", "account-1042"),
    )


class Vouching(Schema):
    external_id = _external_id()
    name = TextOrNumber(metadata=f.described(f"For a new player only. {_NAME_RULE}", "Ana"))
    guest_token = f.given_text(
        "A guest to attach the account to, if both are new to each other.",
        validate=f.length(255, least=1),
    )
    create = Switch(metadata=f.described("With false, an unknown account is 404. Default true."))


@AdminRoute(
    "POST /tokens",
    {201: Session},
    body=Vouching(),
    refusals=["not_found"],
    retry_key_length=SIGN_IN_KEY_LENGTH,
    scope=Scope.TOKENS,
)
def vouch(call: AdminCall) -> Json:
    """Get a player's token for one of your own accounts.

    It is a sign-in, and the account counts as an identity. Players are never merged.
    """
    given = call.body
    signed_in = signing_in.vouched_for(
        call.backend,
        given["external_id"],
        given.get("name"),
        given.get("guest_token"),
        call.retry_key,
        create=given.get("create", True),
    )
    return session_json(signed_in)


class Imported(Schema):
    created = f.integer(998)
    existing = f.integer(2)
    renamed = f.texts("account-7", about="The new accounts whose names were made up.")
    deleted = f.texts("account-9", about="Those skipped because they were deleted here.")


class _Part(Schema):
    @pre_load
    def without_blanks(self, given: object, **_: Any) -> object:
        """Null means that a field is left out, and so does the "" of a spreadsheet's empty cell."""
        if not isinstance(given, dict):
            return given
        return {
            name: value
            for name, value in given.items()
            if value is not None and (value != "" or name == "name")
        }


def _has_nothing_stray(external_id: str) -> None:
    if stray := external_id_fault(external_id):
        raise ValidationError(stray)


def _days(about: str, example: int) -> fields.Integer:
    return Count(validate=f.between(0, 100_000), metadata=f.described(about, example))


class ImportedStreak(_Part):
    current = _days("The days in a row up to `last_played`, and needed with that.", 12)
    longest = _days("Default `current`.", 120)
    last_played = DateOrTime(metadata=f.described("Needed unless `current` is 0.", f.A_DATE))

    @post_load
    def complete(self, given: Json, **_: Any) -> Streak | None:
        if not given:
            return None
        if "last_played" in given and "current" not in given:
            raise ValidationError(fault("needed_with", other="`last_played`"), "current")
        streak = Streak(**{"longest": given.get("current", 0), **given})
        if streak.longest < streak.current:
            raise ValidationError(fault("below_current"), "longest")
        if streak.current and not streak.last_played:
            raise ValidationError(fault("needed_with_streak"), "last_played")
        return streak


class ImportedAccount(_Part):
    external_id = _external_id(_has_nothing_stray)
    name = TextOrNumber(metadata=f.described(_NAME_RULE, "Ana"))
    created_at = Instant(metadata=f.described("Default now.", "2024-05-01T18:00:00Z"))
    streak = fields.Nested(ImportedStreak)
    country = shapes.Country("")

    @post_load
    def complete(self, given: Json, **_: Any) -> Account:
        return Account(**given)


class Import(Schema):
    players = f.many(ImportedAccount, f"Up to {MOST_ACCOUNTS}.")

    @pre_load
    def not_too_many(self, given: Json, **_: Any) -> Json:
        """Checked first, so that a list which is far too long is not read."""
        if isinstance(rows := given.get("players"), list) and len(rows) > MOST_ACCOUNTS:
            raise ValidationError(fault("too_many_accounts", max=MOST_ACCOUNTS), "players")
        return given


@AdminRoute("POST /imports", {200: Imported}, body=Import(), scope=Scope.TOKENS)
def import_accounts(call: AdminCall) -> Json:
    """Move accounts in from an earlier service, all or none.

    A known one gains only a first streak, and a deleted one is skipped, so it is safe to repeat.
    They do not count as `new_players`.
    """
    return imports.move_in(call.backend, call.body["players"])._asdict()
