"""Reading, changing and ending any league."""

from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, validates_schema

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player, next_cursor
from app.api.http import fields as f
from app.api.http.answers import no_content
from app.api.http.fields import AN_ID, ListQuery
from app.api.players.shapes import NAME_RULE, player_json
from app.engine import Json
from app.services.leagues import queries as leagues
from app.services.leagues.queries import League
from app.services.operator import leagues as operator_leagues
from app.services.operator.keys import Scope


class LeagueSummary(Schema):
    id = f.text(AN_ID)
    name = f.text("The Tuesday Club")
    owner = f.one(Player)
    players = f.integer(12)
    created_at = f.time()


def league_json(league: League) -> Json:
    """Without its invite code."""
    shown = {name: getattr(league, name) for name in ("id", "name", "players", "created_at")}
    return {**shown, "owner": player_json(league.owner_id, league.owner_name)}


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


def _member_json(member: leagues.Member) -> Json:
    return {"player": player_json(member.player_id, member.name), "joined_at": member.joined_at}


class LeagueList(Schema):
    leagues = f.many(LeagueSummary, "The newest first.")
    next_cursor = next_cursor()


@AdminRoute("GET /leagues", {200: LeagueList}, query=ListQuery(), scope=Scope.READ)
def list_leagues(call: AdminCall) -> Response:
    """List all leagues."""
    return call.paged("leagues", partial(operator_leagues.list_all, call.backend), league_json)


@AdminRoute("GET /leagues/{id}", {200: LeagueSummary}, scope=Scope.READ)
def get_league(call: AdminCall, league_id: str) -> Response:
    """Get a league."""
    return call.answer(league_json(operator_leagues.get(call.backend, league_id)))


class LeagueMemberList(Schema):
    members = f.many(LeagueMember, "In the order in which they would take over.")
    next_cursor = next_cursor()


@AdminRoute(
    "GET /leagues/{id}/members",
    {200: LeagueMemberList},
    query=ListQuery(),
    scope=Scope.READ,
)
def list_league_members(call: AdminCall, league_id: str) -> Response:
    """List a league's members."""
    read = partial(operator_leagues.list_members, call.backend, league_id)
    return call.paged("members", read, _member_json, of=league_id)


# It holds more than a name, but generated clients know it by this one.
class LeagueName(Schema):
    name = f.given_text(NAME_RULE, "The Tuesday Club")
    owner_id = f.given_text("The member to hand it to.")

    @validates_schema
    def some_change(self, given: Json, **_: Any) -> None:
        if not given:
            raise ValidationError("Send name, owner_id or both.", "name")


@AdminRoute(
    "PATCH /leagues/{id}",
    {200: LeagueSummary},
    body=LeagueName(),
    scope=Scope.MODERATE,
)
def rename_league(call: AdminCall, league_id: str) -> Response:
    """Rename a league, or hand it to another member."""
    return call.answer(league_json(operator_leagues.change(call.operator, league_id, **call.body)))


@AdminRoute("DELETE /leagues/{id}", {204: None}, scope=Scope.MODERATE)
def delete_league(call: AdminCall, league_id: str) -> Response:
    """End a league.

    Its members keep their results.
    """
    operator_leagues.delete(call.operator, league_id)
    return no_content()
