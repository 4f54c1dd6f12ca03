"""Looking at an invitation, and accepting it."""

import datetime as dt
from collections.abc import Container
from typing import NamedTuple

import sqlalchemy as sa

from app.ids import bare_code
from app.services.challenges import closing, joining, members
from app.services.challenges import queries as challenges
from app.services.challenges.queries import Challenge, is_open
from app.services.core import Core
from app.services.errors import Problem
from app.services.leagues import managing
from app.services.leagues import queries as leagues
from app.services.leagues.queries import League
from app.services.players import Player
from app.services.players.accounts import lock_player
from app.services.tables import queries as tables
from app.services.tables.joining import join as sit_down
from app.services.tables.saving import WithTables, wake_waiters
from app.services.tables.table import Table, TableStatus


class Invitation(NamedTuple):
    kind: str
    id: str
    name: str | None
    sender: tuple[str | None, str | None, str | None]
    """Their id, name and country, unless they have been deleted."""
    players: int
    room: int
    is_closed: bool
    has_joined: bool
    game: Challenge | Table | None = None
    """What will be played, unless it is to a league."""

    @property
    def status(self) -> str:
        if self.is_closed:
            return "closed"
        return "open" if self.players < self.room else "full"


def look_at(backend: Core, viewer: Player | None, code: str) -> Invitation:
    viewer_id = viewer.id if viewer else ""
    now = backend.now()
    with backend.database.snapshot() as connection:
        match _find(connection, code):
            case League() as league:
                return _to_league(connection, league, viewer_id)
            case Challenge() as challenge:
                return _to_challenge(connection, challenge, viewer_id, now)
            case table:
                return _to_table(table, viewer_id)


def accept(
    backend: WithTables, player: Player, code: str, supports: Container[str] | None = None
) -> tuple[str, str]:
    """The kind and the id of what the player is now in. Their app may say what it `supports`."""
    # Store the close before refusing anyone, so that a node with a slower clock refuses too.
    closing.close_if_due(backend)
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        match _find(connection, code):
            case League() as league:
                managing.join(connection, player, league, backend.now())
                return "league", league.id
            case Challenge() as challenge:
                is_in = members.find(connection, challenge.id, player_id=player.id)
                if challenge.terms.ruleset.ask_partner and not is_in:
                    _require_support(supports, "ask_partner")
                joining.join(connection, player, challenge, backend.now())
                return "challenge", challenge.id
            case table:
                if not table.person(player.id):
                    _require_support(supports, "tables")
                sit_down(connection, player, table, backend.now())
    wake_waiters(backend, table)
    return "table", table.id


def _find(connection: sa.Connection, typed: str) -> League | Challenge | Table:
    code = bare_code(typed)
    if group := leagues.with_code(connection, code) or challenges.with_code(connection, code):
        return group
    if table := tables.find(connection, code, by="invite_code"):
        return table
    raise Problem("invalid_invite")


def _require_support(supports: Container[str] | None, needed: str) -> None:
    if supports is not None and needed not in supports:
        raise Problem("client_too_old", needs=needed)


def _to_league(connection: sa.Connection, league: League, viewer_id: str) -> Invitation:
    return Invitation(
        kind="league",
        id=league.id,
        name=league.name,
        sender=(league.owner_id, league.owner_name, league.country),
        players=league.players,
        room=managing.MOST_MEMBERS,
        is_closed=False,
        has_joined=bool(leagues.of_member(connection, viewer_id, league_id=league.id)),
    )


def _to_challenge(
    connection: sa.Connection, challenge: Challenge, viewer_id: str, now: dt.datetime
) -> Invitation:
    maker = members.find(connection, challenge.id, number=0)
    return Invitation(
        kind="challenge",
        id=challenge.id,
        name=None,
        sender=(maker.player_id, maker.name, maker.country) if maker else (None, None, None),
        players=members.count(connection, challenge.id),
        room=joining.MOST_MEMBERS,
        is_closed=not is_open(challenge, now),
        has_joined=bool(members.find(connection, challenge.id, player_id=viewer_id)),
        game=challenge,
    )


def _to_table(table: Table, viewer_id: str) -> Invitation:
    host = table.persons[0]
    return Invitation(
        kind="table",
        id=table.id,
        name=None,
        sender=(host.player_id, host.name, host.country),
        players=len(table.persons),
        room=table.game.terms.ruleset.seats,
        is_closed=table.status != TableStatus.OPEN,
        has_joined=bool(table.person(viewer_id)),
        game=table,
    )
