"""A player's own account: the name, reports about names, and deletion."""

import datetime as dt
import json

import sqlalchemy as sa

from app.services import results
from app.services.backend import Backend
from app.services.errors import Problem, invalid
from app.services.ids import hashed, is_id
from app.services.names import BadName, clean_name
from app.store import credentials, dailies, games, players, tallies
from app.store.players import Player


def hold_player(connection: sa.Connection, player_id: str) -> Player:
    """Keep the caller's player for this write. One that was deleted meanwhile is signed out."""
    player = players.hold(connection, player_id)
    if player is None:
        raise Problem("unauthorized")
    return player


def readable_name(text: str) -> str:
    try:
        return clean_name(text)
    except BadName as error:
        raise invalid({"name": [str(error)]}) from None


def allowed_name(backend: Backend, text: str) -> str:
    name = readable_name(text)
    if backend.blocklist.rejects(name):
        raise Problem("name_rejected")
    return name


def is_linked(backend: Backend, player: Player) -> bool:
    with backend.database.read() as connection:
        return bool(credentials.identities_of(connection, player.id))


def rename(backend: Backend, player: Player, text: str) -> Player:
    name = allowed_name(backend, text)
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        hold_player(connection, player.id)
        set_name(connection, player.id, name)
    return player._replace(name=name)


def set_name(connection: sa.Connection, player_id: str, name: str) -> None:
    """Needs the boards' lock."""
    players.change(connection, player_id, name=name)
    tallies.rename(connection, player_id, name)


def report(backend: Backend, reporter: Player, player_id: str) -> None:
    with backend.database.write() as connection:
        # In order of id, so that two players who report each other cannot deadlock.
        ids = sorted({reporter.id, player_id} if is_id(player_id) else {reporter.id})
        held = {one: players.hold(connection, one) for one in ids}
        reported = held.get(player_id)
        if held[reporter.id] is None:
            raise Problem("unauthorized")
        if reported is None:
            raise Problem("not_found", what="player")
        players.report(connection, reported, reporter.id, backend.now())


def delete(backend: Backend, player: Player) -> None:
    with backend.database.write() as connection:
        tallies.lock_boards(connection)
        hold_player(connection, player.id)
        if backend.settings.requires_identity:
            dailies.close_due(connection, backend.now())
            _remember_spent_attempts(connection, player)
        results.remove_player(connection, player.id)
        players.delete(connection, [player.id])


def spent_hash(date: dt.date, issuer: str, subject: str) -> str:
    """It holds the date, so that one day's hash says nothing about another's."""
    return hashed(json.dumps([date.isoformat(), issuer, subject]))


def _remember_spent_attempts(connection: sa.Connection, player: Player) -> None:
    identities = credentials.identities_of(connection, player.id)
    spent = [
        (attempt.date, spent_hash(attempt.date, issuer, subject))
        for attempt in games.attempts(connection, player.id)
        if not attempt.day_closed
        for issuer, subject, _ in identities
    ]
    dailies.spend_attempts(connection, spent)
