"""Routes for leagues. Their tables are the boards, with `?league=`."""

from flask import Response
from marshmallow import Schema

from app.api.http import fields as f
from app.api.http.answers import answer, no_content
from app.api.http.fields import A_CURSOR, AN_ID, AN_INVITE, ListQuery
from app.api.http.routing import Call, Route
from app.api.players.shapes import NAME_RULE, Player, player_json
from app.engine import Json
from app.ids import grouped
from app.services.leagues import managing
from app.services.leagues import queries as leagues
from app.services.paging import read_cursor, write_cursor


class League(Schema):
    id = f.text(AN_ID)
    name = f.text("The Tuesday Club", NAME_RULE)
    owner = f.one(Player, "The longest-standing member, unless it was handed on.")
    players = f.integer(4)
    invite_code = f.text(AN_INVITE)
    created_at = f.time()


def _league_json(league: leagues.League) -> Json:
    return {
        "id": league.id,
        "name": league.name,
        "owner": player_json(league.owner_id, league.owner_name),
        "players": league.players,
        "invite_code": grouped(league.invite_code),
        "created_at": league.created_at,
    }


class LeagueName(Schema):
    name = f.given_text(NAME_RULE, "The Tuesday Club", required=True)


@Route(
    "POST /leagues",
    {201: League},
    body=LeagueName(),
    refusals=["name_rejected", "too_many_leagues"],
    limit="new_games",
    retry_key_length=1,
)
def create_league(call: Call) -> Response:
    """Make a league, with me as its owner."""
    league = managing.create(call.backend, call.player, call.body["name"], call.retry_key)
    return answer(_league_json(league), 201)


class LeagueList(Schema):
    leagues = f.many(League)
    next_cursor = f.text(A_CURSOR, null=True)


@Route("GET /leagues", {200: LeagueList}, query=ListQuery(), limit="moves")
def list_leagues(call: Call) -> Response:
    """List my leagues, newest first."""
    name = f"leagues of {call.player.id}"
    cursor = read_cursor(name, call.query.get("cursor"))
    page = managing.list_mine(call.backend, call.player, call.query["limit"], cursor)
    leagues = [_league_json(league) for league in page.items]
    return answer({"leagues": leagues, "next_cursor": write_cursor(name, page.next)})


@Route("GET /leagues/{id}", {200: League})
def get_league(call: Call, league_id: str) -> Response:
    """Get one of my leagues."""
    return answer(_league_json(managing.get(call.backend, call.player, league_id)))


@Route(
    "PATCH /leagues/{id}",
    {200: League},
    body=LeagueName(),
    refusals=["not_owner", "name_rejected"],
    limit="moves",
)
def rename_league(call: Call, league_id: str) -> Response:
    """Rename a league that I own."""
    league = managing.rename(call.backend, call.player, league_id, call.body["name"])
    return answer(_league_json(league))


@Route("DELETE /leagues/{id}", {204: None}, refusals=["not_owner"], limit="moves")
def delete_league(call: Call, league_id: str) -> Response:
    """End a league that I own. Its members keep their results."""
    managing.delete(call.backend, call.player, league_id)
    return no_content()


@Route("POST /leagues/{id}/invite-code", {200: League}, refusals=["not_owner"], limit="moves")
def replace_invite_code(call: Call, league_id: str) -> Response:
    """Draw a new invite code for a league that I own, which ends the old one."""
    return answer(_league_json(managing.replace_invite(call.backend, call.player, league_id)))


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


class LeagueMemberList(Schema):
    members = f.many(LeagueMember)
    next_cursor = f.text(A_CURSOR, null=True)


@Route("GET /leagues/{id}/members", {200: LeagueMemberList}, query=ListQuery(), limit="moves")
def list_league_members(call: Call, league_id: str) -> Response:
    """List a league's members, the longest-standing first."""
    name = f"members of {league_id}"
    cursor = read_cursor(name, call.query.get("cursor"))
    page = managing.list_members(call.backend, call.player, league_id, call.query["limit"], cursor)
    members = [
        {"player": player_json(one.player_id, one.name), "joined_at": one.joined_at}
        for one in page.items
    ]
    return answer({"members": members, "next_cursor": write_cursor(name, page.next)})


@Route(
    "DELETE /leagues/{id}/members/{player_id}", {204: None}, refusals=["not_owner"], limit="moves"
)
def remove_league_member(call: Call, league_id: str, player_id: str) -> Response:
    """Leave a league, or as its owner remove someone.

    A removal draws a new invite code. If the owner leaves, the longest-standing member takes over.
    """
    managing.remove(call.backend, call.player, league_id, player_id)
    return no_content()
