"""Getting and losing a token: as a new guest, by a code, or through a provider or a studio."""

import datetime as dt
import logging
from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import take_lock
from app.engine.messages import fault
from app.ids import bare_code, hashed, new_code, new_id, new_secret
from app.services import day_counts
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.errors import Problem, invalid
from app.services.players import Player, accounts, credentials
from app.services.players.accounts import (
    STUDIO,
    WithAccounts,
    allowed_name,
    external_id_fault,
    lock_player,
    usable_name,
)
from app.services.players.id_tokens import Identity, InvalidIdToken
from app.services.players.names import made_up_name
from app.services.players.provider_keys import RETRY_SECONDS, ProviderUnavailable

LINK_CODE_LIFE = dt.timedelta(minutes=5)
REPEAT_WINDOW = dt.timedelta(minutes=5)
IMPORT_LOCK = "imports"
"""An import holds it alone, in place of a lock on each of its accounts."""

logger = logging.getLogger(__name__)


class SignedIn(NamedTuple):
    player: Player
    outcome: str
    token: str

    def __repr__(self) -> str:
        # The token must not reach a log line.
        return f"<SignedIn {self.player.id}>"


def authenticate(backend: Core, token_hash: str) -> Player:
    with backend.database.read() as connection:
        token = credentials.find_token(connection, token_hash)
    return owner_of(backend, token_hash, token)


def owner_of(backend: Core, token_hash: str, token: credentials.Token | None) -> Player:
    """For a token that has been looked up."""
    if token is None:
        raise Problem("unauthorized")
    if not token.used:
        with (
            if_possible("Noting a token's first use"),
            backend.database.write_once(CHORE_PATIENCE_SECONDS) as connection,
        ):
            credentials.mark_used(connection, token_hash)
    return token.owner


def as_guest(
    backend: WithAccounts, retry_key: str | None, name: str | None = None, country: str = ""
) -> SignedIn:
    chosen = None if name is None else allowed_name(backend, name)
    return _sign_in(
        backend,
        retry_key,
        lambda connection: (_add_player(backend, connection, chosen, country), "created"),
    )


def with_link_code(backend: Core, code: str, retry_key: str | None) -> SignedIn:
    code_hash = hashed(bare_code(code))

    def spend(connection: sa.Connection) -> tuple[Player, str]:
        # Lock the player before the code, as a deletion does, or the two could deadlock.
        owner = credentials.link_code_owner(connection, code_hash, backend.now())
        player = accounts.lock(connection, owner) if owner else None
        if player is None or not credentials.spend_link_code(connection, code_hash):
            raise Problem("invalid_link_code")
        return player, "existing"

    return _sign_in(backend, retry_key, spend)


def with_recovery_code(backend: Core, code: str) -> SignedIn:
    """It needs no retry key, since the code works any number of times."""
    code_hash = hashed(bare_code(code))

    def find(connection: sa.Connection) -> tuple[Player, str]:
        owner = credentials.recovery_code_owner(connection, code_hash)
        player = accounts.lock(connection, owner) if owner else None
        # Read again: the code may have been ended before its player was held.
        if player is None or credentials.recovery_code_owner(connection, code_hash) is None:
            raise Problem("invalid_recovery_code")
        return player, "existing"

    return _sign_in(backend, None, find)


def owner_of_code(backend: Core, code: str) -> Player:
    bare = bare_code(code)
    with backend.database.read() as connection:
        owner = credentials.link_code_owner(connection, hashed(bare), backend.now())
        owner = owner or credentials.recovery_code_owner(connection, hashed(bare))
        if owner and (player := accounts.find(connection, owner)):
            return player
    # A link code has three groups of five, and a recovery code five.
    raise Problem("invalid_recovery_code" if len(bare) > 20 else "invalid_link_code")


def with_id_token(
    backend: WithAccounts, id_token: str, nonce: str | None, token_hash: str, retry_key: str | None
) -> SignedIn:
    """`token_hash` is that of the token which came along, or empty."""
    # A repeat must work even if the ID token has expired since, or its provider is down.
    if retry_key and (repeated := _repeat(backend, retry_key)):
        return repeated
    identity = _verified(backend, id_token, nonce)

    def admit(connection: sa.Connection) -> tuple[Player, str]:
        player, outcome = _find_or_add(backend, identity, token_hash, None, connection)
        # At every sign-in, since an account keeps its subject when it stops being anonymous.
        credentials.set_anonymous(connection, player.id, identity.subject, identity.anonymous)
        return player, outcome

    return _sign_in(backend, retry_key, admit)


def vouched_for(
    backend: WithAccounts,
    external_id: str,
    name: str | None,
    guest_token: str | None,
    retry_key: str | None,
    *,
    create: bool = True,
) -> SignedIn:
    """For a studio's own account. `name` is used only if that makes a new player."""
    identity, token_hash = Identity(STUDIO, external_id), hashed(guest_token) if guest_token else ""

    def admit(connection: sa.Connection) -> tuple[Player, str]:
        take_lock(connection, IMPORT_LOCK, shared=True)
        # Only a new id is held to this, so that an account which has such an id can sign in.
        stray = external_id_fault(external_id)
        if (stray or not create) and not _lock_owner(connection, identity):
            raise (
                invalid({"external_id": [stray]}) if stray else Problem("not_found", what="account")
            )
        return _find_or_add(backend, identity, token_hash, name, connection)

    try:
        return _sign_in(backend, retry_key, admit)
    except Problem as problem:
        if problem.code != "unauthorized":
            raise
        # A 401 would say that the studio's key is bad.
        raise invalid({"guest_token": [fault("guest_token")]}) from None


def issue_link_code(backend: Core, token_hash: str) -> tuple[str, dt.datetime]:
    code, expires_at = new_code(), backend.now() + LINK_CODE_LIFE
    with backend.database.write() as connection:
        player = _lock_signed_in(connection, token_hash)
        credentials.add_link_code(connection, hashed(bare_code(code)), player.id, expires_at)
        credentials.delete_expired(connection, backend.now())
    return code, expires_at


def issue_recovery_code(backend: Core, token_hash: str) -> str:
    code = new_code(groups=5)
    with backend.database.write() as connection:
        player = _lock_signed_in(connection, token_hash)
        credentials.set_recovery_code(connection, hashed(bare_code(code)), player.id, backend.now())
    return code


def has_recovery_code(backend: Core, player: Player) -> bool:
    with backend.database.read() as connection:
        return credentials.recovery_code_time(connection, player.id) is not None


def count_devices(backend: Core, player: Player, token_hash: str) -> int:
    """A token that was never used is left out: the answer that held it may have been lost."""
    with backend.database.read() as connection:
        return credentials.count_used_tokens(connection, player.id, token_hash)


def sign_out(backend: Core, token_hash: str) -> None:
    with backend.database.write() as connection:
        credentials.delete_token(connection, token_hash)


def sign_out_everywhere(backend: Core, player: Player) -> None:
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        credentials.delete_all(connection, player.id)


def _sign_in(
    backend: Core, retry_key: str | None, admit: Callable[[sa.Connection], tuple[Player, str]]
) -> SignedIn:
    """Give a token to the player that `admit` finds, or that it found for this key before."""
    now = backend.now()
    with backend.database.write() as connection:
        admitted = _admitted_before(connection, retry_key, now) if retry_key else None
        player, outcome = admitted or admit(connection)
        if retry_key and not admitted:
            credentials.add_sign_in(connection, retry_key, player.id, outcome, now + REPEAT_WINDOW)
            credentials.delete_expired(connection, now)
        return _with_token(connection, player, outcome, now)


def _find_or_add(
    backend: WithAccounts,
    identity: Identity,
    token_hash: str,
    name: str | None,
    connection: sa.Connection,
) -> tuple[Player, str]:
    if known := _lock_owner(connection, identity):
        return known, "existing"
    guest = _lock_signed_in(connection, token_hash) if token_hash else None
    if guest and credentials.identities_of(connection, guest.id):
        guest = None
    player = guest or _add_player(backend, connection, usable_name(backend, name))
    credentials.add_identities(
        connection, identity.issuer, {identity.subject: player.id}, backend.now()
    )
    return player, "attached" if guest else "created"


def _lock_owner(connection: sa.Connection, identity: Identity) -> Player | None:
    """If there is none, no other write can add one until this one ends."""
    take_lock(connection, f"identity:{identity.issuer}:{identity.subject}")
    owner = credentials.identity_owner(connection, identity.issuer, identity.subject)
    return accounts.lock(connection, owner) if owner else None


def _repeat(backend: Core, retry_key: str) -> SignedIn | None:
    now = backend.now()
    with backend.database.write() as connection:
        admitted = _admitted_before(connection, retry_key, now)
        return _with_token(connection, *admitted, now) if admitted else None


def _with_token(
    connection: sa.Connection, player: Player, outcome: str, now: dt.datetime
) -> SignedIn:
    token = new_secret()
    credentials.add_token(connection, hashed(token), player.id, now)
    return SignedIn(player, outcome, token)


def _admitted_before(
    connection: sa.Connection, retry_key: str, now: dt.datetime
) -> tuple[Player, str] | None:
    take_lock(connection, f"sign-in:{retry_key}")
    earlier = credentials.earlier_sign_in(connection, retry_key, now)
    player = accounts.lock(connection, earlier[0]) if earlier else None
    # Read again: the player may have signed out everywhere before they were held.
    if player and (earlier := credentials.earlier_sign_in(connection, retry_key, now)):
        return player, earlier[1]
    return None


def _lock_signed_in(connection: sa.Connection, token_hash: str) -> Player:
    """Lock the token's player and check the token again: once signed out, it may add no way in."""
    token = credentials.find_token(connection, token_hash)
    player = accounts.lock(connection, token.owner.id) if token else None
    if player is None or credentials.find_token(connection, token_hash) is None:
        raise Problem("unauthorized")
    return player


def _add_player(
    backend: Core, connection: sa.Connection, name: str | None, country: str = ""
) -> Player:
    player = Player(new_id(), name or made_up_name(), False, backend.now(), country or None)
    accounts.add(connection, player)
    date = player.created_at.astimezone(backend.settings.timezone).date()
    day_counts.add(connection, date, day_counts.Counted.NEW_PLAYERS)
    return player


def _verified(backend: WithAccounts, id_token: str, nonce: str | None) -> Identity:
    try:
        identity = backend.providers.verify(id_token, backend.real_now(), nonce=nonce)
        if identity.anonymous and backend.settings.requires_identity:
            raise InvalidIdToken("anonymous")
        return identity
    except ProviderUnavailable as error:
        logger.warning("A sign-in provider is unavailable: %s", error)
        what = "The sign-in provider"
        raise Problem("unavailable.provider", what=what, seconds=RETRY_SECONDS) from None
