"""Routes for leagues. Their standings are the boards, with `?league=`."""

from functools import partial

from marshmallow import Schema

from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import NAME_RULE, Player, named_json
from app.engine import Json
from app.ids import grouped
from app.services.leagues import managing, queries


class League(Schema):
    id = f.text(f.AN_ID)
    name = f.text("The Tuesday Club", NAME_RULE)
    owner = f.one(Player, "The longest-standing member, unless it was handed on.")
    players = f.integer(4)
    invite_code = f.text(f.AN_INVITE)
    created_at = f.time()


def summary_json(league: queries.League) -> Json:
    """Without the invite code, which only members see."""
    shown = {name: getattr(league, name) for name in ("id", "name", "players", "created_at")}
    return {**shown, "owner": named_json(league.owner_id, league.owner_name, league.country)}


def _league_json(league: queries.League) -> Json:
    return {**summary_json(league), "invite_code": grouped(league.invite_code)}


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
def create_league(call: Call) -> Json:
    """Make a league, with me as its owner."""
    league = managing.create(call.backend, call.player, call.body["name"], call.retry_key)
    return _league_json(league)


LeagueList = f.page("LeagueList", "leagues", League)


@Route("GET /leagues", {200: LeagueList}, query=f.ListQuery(), limit="moves")
def list_leagues(call: Call) -> Json:
    """List my leagues, newest first."""
    read = partial(managing.list_mine, call.backend, call.player)
    return call.paged("leagues", read, _league_json, of=f" of {call.player.id}")


@Route("GET /leagues/{id}", {200: League})
def get_league(call: Call, league_id: str) -> Json:
    """Get one of my leagues."""
    return _league_json(managing.get(call.backend, call.player, league_id))


@Route(
    "PATCH /leagues/{id}",
    {200: League},
    body=LeagueName(),
    refusals=["not_owner", "name_rejected"],
    limit="moves",
)
def rename_league(call: Call, league_id: str) -> Json:
    """Rename a league that I own."""
    league = managing.rename(call.backend, call.player, league_id, call.body["name"])
    return _league_json(league)


@Route("DELETE /leagues/{id}", {204: None}, refusals=["not_owner"], limit="moves")
def delete_league(call: Call, league_id: str) -> None:
    """End a league that I own. Its members keep their results."""
    managing.delete(call.backend, call.player, league_id)


@Route("POST /leagues/{id}/invite-code", {200: League}, refusals=["not_owner"], limit="moves")
def replace_invite_code(call: Call, league_id: str) -> Json:
    """Draw a new invite code for a league that I own, which ends the old one."""
    return _league_json(managing.replace_invite(call.backend, call.player, league_id))


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


def member_json(member: queries.Member) -> Json:
    player = named_json(member.player_id, member.name, member.country)
    return {"player": player, "joined_at": member.joined_at}


LeagueMemberList = f.page("LeagueMemberList", "members", LeagueMember)


@Route("GET /leagues/{id}/members", {200: LeagueMemberList}, query=f.ListQuery(), limit="moves")
def list_league_members(call: Call, league_id: str) -> Json:
    """List a league's members, the longest-standing first."""
    read = partial(managing.list_members, call.backend, call.player, league_id)
    return call.paged("members", read, member_json, of=f" of {league_id}")


@Route(
    "DELETE /leagues/{id}/members/{player_id}", {204: None}, refusals=["not_owner"], limit="moves"
)
def remove_league_member(call: Call, league_id: str, player_id: str) -> None:
    """Leave a league, or as its owner remove someone.

    A removal draws a new invite code. If the owner leaves, the longest-standing member takes over.
    """
    managing.remove(call.backend, call.player, league_id, player_id)
