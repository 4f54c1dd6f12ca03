"""Finding players, and what a moderator needs to know about one."""

import datetime as dt
import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from app.db.schema import EPOCH
from app.ids import is_id
from app.services.core import Core
from app.services.daily.timetable import today
from app.services.errors import Problem
from app.services.leagues import queries as leagues
from app.services.leagues.queries import League
from app.services.operator import search
from app.services.operator.results import Listed, listed
from app.services.paging import Cursor, Page, page_of
from app.services.players import Player, accounts, credentials
from app.services.players.accounts import STUDIO, Reported
from app.services.profile import streaks
from app.services.profile.streaks import Streak
from app.services.rounds import attempts, results
from app.services.rounds.closing import close_if_due
from app.services.rounds.results import Which
from app.services.rounds.round import DAYS, OF_TOURNAMENTS

LATEST = 20
_NAME_AND_TAG = re.compile(r"(.*)#\s*([0-9A-Za-z]{4})", re.DOTALL)


class Dossier(NamedTuple):
    player: Player
    streak: Streak
    reports: list[Reported]
    leagues: list[League]
    results: list[Listed]
    flagged: list[results.Result]
    round_results: list[Listed]


def find_players(backend: Core, typed: str, limit: int, after: Cursor | None) -> Page[Player]:
    """The one with that id or external id, and then those whose name begins so."""
    text = typed.strip()
    with backend.database.read() as connection:
        owners = [credentials.identity_owner(connection, STUDIO, one) for one in (typed, text)]
        ids = [one for one in (text, *owners) if one and is_id(one)]
        exact = next(filter(None, (accounts.find(connection, one) for one in ids)), None)
        point = search.Point(after.text, after.id) if after else search.Point("", "")
        named = _named(connection, unicodedata.normalize("NFC", text), point, limit + 2)

    def point_of(player: Player) -> Cursor:
        # The exact match is listed first, so its cursor has the empty name, which sorts first.
        name = "" if player is exact else search.point_of(player).folded_name
        return Cursor(EPOCH, player.id, text=name)

    first = [exact] if exact and not after else []
    return page_of([*first, *(one for one in named if one != exact)], limit, point_of)


def find_account(backend: Core, external_id: str) -> tuple[Player, Streak] | None:
    """Exactly that one of the studio's accounts."""
    close_if_due(backend)
    date = today(backend)
    with backend.database.snapshot() as connection:
        owner = credentials.identity_owner(connection, STUDIO, external_id)
        return (_player(connection, owner), _streak(connection, owner, date)) if owner else None


def external_ids(backend: Core, player_ids: Collection[str]) -> dict[str, str]:
    """By the player's id, for those who have one."""
    with backend.database.read() as connection:
        return credentials.subjects_of(connection, STUDIO, player_ids)


def get_player(backend: Core, player_id: str) -> Player:
    with backend.database.read() as connection:
        return _player(connection, player_id)


def dossier(backend: Core, player_id: str) -> Dossier:
    close_if_due(backend)
    date = today(backend)
    with backend.database.snapshot() as connection:
        player = _player(connection, player_id)
        latest = results.latest_of(connection, DAYS, player_id, Which.ALL, LATEST)
        in_rounds = results.latest_of(connection, OF_TOURNAMENTS, player_id, Which.ALL, LATEST)
        return Dossier(
            player,
            _streak(connection, player_id, date),
            accounts.reported(connection, player_id),
            leagues.of_member(connection, player_id),
            listed(connection, latest),
            results.latest_of(connection, DAYS, player_id, Which.FLAGGED, LATEST),
            listed(connection, in_rounds),
        )


def reported_names(backend: Core, limit: int, after: Cursor | None) -> Page[Reported]:
    """The most reported first."""
    point = (after.number, after.time, after.id, after.text) if after else None
    with backend.database.read() as connection:
        read = accounts.reported(connection, limit=limit + 1, after=point)
    return page_of(
        read, limit, lambda one: Cursor(one.latest, one.player_id, one.reports, text=one.name)
    )


def banned_players(backend: Core) -> list[Player]:
    with backend.database.read() as connection:
        return accounts.banned(connection)


def _named(connection: sa.Connection, text: str, after: search.Point, limit: int) -> list[Player]:
    """`Ben #SYB3` may be a name with its tag, or the start of a name that reads so."""
    found = set(search.by_name(connection, text, after, limit))
    if tagged := _NAME_AND_TAG.fullmatch(text):
        found.update(search.by_name(connection, tagged[1].strip(), after, limit, tagged[2].upper()))
    return sorted(found, key=search.point_of)[:limit]


def _streak(connection: sa.Connection, player_id: str, date: dt.date) -> Streak:
    played = attempts.of_player(connection, player_id, DAYS)
    return streaks.of_player(connection, player_id, played, date)


def _player(connection: sa.Connection, player_id: str) -> Player:
    player = accounts.find(connection, player_id) if is_id(player_id) else None
    if player is None:
        raise Problem("not_found", what="player")
    return player
