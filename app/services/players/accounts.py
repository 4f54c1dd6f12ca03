"""A player's account: holding it for a write, its name, and reports about that name."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Protocol

import regex
import sqlalchemy as sa

from app.ids import is_id
from app.services.core import Core
from app.services.errors import InvalidText, Problem
from app.services.players.blocklist import Blocklist
from app.services.players.id_tokens import Providers
from app.services.players.names import BadName, clean_name, tidied_name
from app.store import feed
from app.store.players import accounts, credentials, deleted
from app.store.players.accounts import Player

STUDIO = "operator"
"""The issuer of the identities that a studio vouches for. No provider's can be spelled so."""
# The two joiners are a part of the spelling of some languages.
_STRAY = regex.compile(r"\A[\s\p{Cf}]|[\s\p{Cf}]\Z|(?![\u200c\u200d])[\p{Cc}\p{Cf}]")


class WithAccounts(Core, Protocol):
    blocklist: Blocklist
    providers: Providers
    real_now: Callable[[], datetime]
    """The time that providers go by, which no sandbox can move."""


def hold_player(connection: sa.Connection, player_id: str) -> Player:
    """Lock the player's row for this write. If they were deleted meanwhile, refuse their token."""
    player = accounts.hold(connection, player_id)
    if player is None:
        raise Problem("unauthorized")
    return player


def delete_accounts(connection: sa.Connection, player_ids: Sequence[str], now: datetime) -> None:
    deleted.remember(connection, credentials.subjects_of(connection, STUDIO, player_ids).values())
    accounts.delete(connection, player_ids)
    events = ({"player_id": one} for one in player_ids)
    feed.add_each(connection, feed.EventType.PLAYER_DELETED, now, events)


def readable_name(text: str) -> str:
    try:
        return clean_name(text)
    except BadName as error:
        raise InvalidText("name", str(error), **error.params) from None


def allowed_name(backend: WithAccounts, text: str) -> str:
    name = readable_name(text)
    if backend.blocklist.rejects(name):
        raise Problem("name_rejected")
    return name


def usable_name(backend: WithAccounts, text: str | None) -> str | None:
    """A name from a studio's own records, tidied, or `None` if one must be made up."""
    try:
        name = tidied_name(text or "")
    except BadName:
        return None
    return None if backend.blocklist.rejects(name) else name


def external_id_fault(external_id: str) -> str | None:
    """Ids are compared exactly, so nobody could sign in to one with a file's leftovers in it."""
    if stray := _STRAY.search(external_id):
        return (
            "Must not begin or end with a space, or hold an invisible character."
            f" Remove U+{ord(stray[0]):04X}."
        )
    return None


def is_linked(backend: Core, player: Player) -> bool:
    with backend.database.read() as connection:
        return bool(credentials.identities_of(connection, player.id))


def report(backend: Core, reporter: Player, player_id: str) -> None:
    with backend.database.write() as connection:
        # In order of id, so that two players who report each other cannot deadlock.
        ids = sorted({reporter.id, player_id} if is_id(player_id) else {reporter.id})
        held = {one: accounts.hold(connection, one) for one in ids}
        reported = held.get(player_id)
        if held[reporter.id] is None:
            raise Problem("unauthorized")
        if reported is None:
            raise Problem("not_found", what="player")
        accounts.report(connection, reported, reporter.id, backend.now())
