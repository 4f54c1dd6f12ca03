"""Reading, changing and ending any league."""

from functools import partial

from marshmallow import Schema

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player, page
from app.api.http import fields as f
from app.api.leagues.routes import member_json, summary_json
from app.api.players.shapes import NAME_RULE
from app.engine import Json
from app.services.operator import leagues
from app.services.operator.keys import Scope


class LeagueSummary(Schema):
    id = f.text(f.AN_ID)
    name = f.text("The Tuesday Club")
    owner = f.one(Player)
    players = f.integer(12)
    created_at = f.time()


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


LeagueList = page("LeagueList", "leagues", LeagueSummary, "The newest first.")


@AdminRoute("GET /leagues", {200: LeagueList}, query=f.ListQuery(), scope=Scope.READ)
def list_leagues(call: AdminCall) -> Json:
    """List all leagues."""
    return call.paged("leagues", partial(leagues.list_all, call.backend), summary_json)


@AdminRoute("GET /leagues/{id}", {200: LeagueSummary}, scope=Scope.READ)
def get_league(call: AdminCall, league_id: str) -> Json:
    """Get a league."""
    return summary_json(leagues.get(call.backend, league_id))


LeagueMemberList = page(
    "LeagueMemberList", "members", LeagueMember, "In the order in which they would take over."
)


@AdminRoute(
    "GET /leagues/{id}/members", {200: LeagueMemberList}, query=f.ListQuery(), scope=Scope.READ
)
def list_league_members(call: AdminCall, league_id: str) -> Json:
    """List a league's members."""
    read = partial(leagues.list_members, call.backend, league_id)
    return call.paged("members", read, member_json, of=league_id)


# It has more than a name, but generated clients know it by this one.
class LeagueName(f.Change):
    name = f.given_text(NAME_RULE, "The Tuesday Club")
    owner_id = f.given_text("The member to hand it to.")


@AdminRoute("PATCH /leagues/{id}", {200: LeagueSummary}, body=LeagueName(), scope=Scope.MODERATE)
def rename_league(call: AdminCall, league_id: str) -> Json:
    """Rename a league, or hand it to another member."""
    return summary_json(leagues.change(call.operator, league_id, **call.body))


@AdminRoute("DELETE /leagues/{id}", {204: None}, scope=Scope.MODERATE)
def delete_league(call: AdminCall, league_id: str) -> None:
    """End a league.

    Its members keep their results.
    """
    leagues.delete(call.operator, league_id)
