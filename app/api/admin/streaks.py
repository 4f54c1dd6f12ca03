"""Forgiving days, so that they break no streak."""

from functools import partial

from marshmallow import Schema, fields

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import page
from app.api.http import fields as f
from app.engine import Json
from app.services.operator import forgiving
from app.services.operator.keys import Scope


class ForgivenDay(Schema):
    id = f.text(f.AN_ID)
    date = f.date()
    player_id = f.text(f.AN_ID, "Null if it is everyone's.", null=True)
    external_id = f.text("account-1042", null=True)
    created_at = f.time()


class DayToForgive(Schema):
    date = fields.Date(required=True, metadata=f.described("The daily's date.", f.A_DATE))
    player_id = f.given_text("Without it, the day is forgiven for everyone.")


@AdminRoute(
    "POST /forgiven-days",
    {201: ForgivenDay},
    body=DayToForgive(),
    refusals=["not_found"],
    retry_key_length=1,
    scope=Scope.MODERATE,
)
def forgive_day(call: AdminCall) -> Json:
    """Keep a day from breaking a player's streak, or anyone's.

    It does not lengthen one. A repeat answers the same.
    """
    return forgiving.forgive(call.operator, **call.body)._asdict()


ForgivenDayList = page("ForgivenDayList", "forgiven_days", ForgivenDay, "The latest made first.")


@AdminRoute("GET /forgiven-days", {200: ForgivenDayList}, query=f.ListQuery(), scope=Scope.READ)
def list_forgiven_days(call: AdminCall) -> Json:
    """List the forgiven days."""
    read = partial(forgiving.page, call.backend)
    return call.paged("forgiven_days", read, forgiving.ForgivenDay._asdict)


@AdminRoute("DELETE /forgiven-days/{id}", {204: None}, scope=Scope.MODERATE)
def unforgive_day(call: AdminCall, day_id: str) -> None:
    """Take a forgiven day back."""
    forgiving.take_back(call.operator, day_id)
