"""Making, joining and filling leagues."""

from functools import partial

import sqlalchemy as sa

from app.db.schema import league_members, players
from app.ids import new_id


def new_league(owner, *others, name="The Club"):
    """As its owner sees it once the others have joined, in the order given."""
    league = owner.post("/v1/leagues", {"name": name})
    for one in others:
        one.post(accept_path(league))
    return owner.get(path_of(league))


def path_of(league):
    return f"/v1/leagues/{league['id']}"


def member_path(league, member):
    return f"{path_of(league)}/members/{member.id}"


def accept_path(league):
    return f"/v1/invites/{league['invite_code']}/accept"


def accepting(player, league):
    return partial(player.request, "POST", accept_path(league))


def leaving(player, league):
    return partial(player.request, "DELETE", member_path(league, player))


def member_ids(player, league):
    return [one["player"]["id"] for one in player.get(f"{path_of(league)}/members")["members"]]


def outcome(answer):
    """A refusal's code, or a success's status."""
    return answer.json["code"] if answer.status >= 400 else answer.status


def add_members(api, league, count):
    """Straight into the tables, behind the owner, since a thousand requests would take seconds."""
    ids, now = [new_id() for _ in range(count)], api.clock.now
    with api.backend.database.write() as connection:
        connection.execute(
            sa.insert(players),
            [{"id": one, "name": "Member", "banned": False, "created_at": now} for one in ids],
        )
    enrol(api, league, ids)
    return ids


def enrol(api, league, ids):
    """Put players behind the owner of a league that has nobody else."""
    same = {"league_id": league["id"], "joined_at": api.clock.now}
    with api.backend.database.write() as connection:
        connection.execute(
            sa.insert(league_members),
            [{**same, "player_id": one, "number": at} for at, one in enumerate(ids, 2)],
        )
