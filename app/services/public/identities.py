"""One attempt at a deal for each identity, even if its player is deleted and made anew."""

import json

import sqlalchemy as sa

from app.ids import hashed
from app.services.core import Core
from app.services.public.closing import close_within
from app.services.public.naming import refusal
from app.store.players import credentials
from app.store.players.credentials import StoredIdentity
from app.store.public import attempts, deals
from app.store.public.kinds import DAYS, Deal, DealKey, Round, kind_of


def are_required(backend: Core, deal: Deal) -> bool:
    return deal.requires_identity if isinstance(deal, Round) else backend.settings.requires_identity


def require_unspent(connection: sa.Connection, player_id: str, key: DealKey) -> None:
    mine = credentials.identities_of(connection, player_id)
    if not any(_counts(one, key) for one in mine):
        raise refusal(key, "identity_required")
    if any(attempts.is_spent(connection, key, one) for one in _hashes(mine, key)):
        raise refusal(key, "attempt_spent")


def remember_spent(backend: Core, connection: sa.Connection, player_id: str) -> None:
    """So that signing in after a deletion gives no second attempt. Needs the boards' lock."""
    if deals.any_due(connection, backend.now()):
        close_within(connection, backend.now())
    for attempt in attempts.of_player(connection, player_id):
        deal = None if attempt.deal_closed else deals.find(connection, attempt.key)
        if deal and are_required(backend, deal):
            mine = credentials.identities_of(connection, player_id)
            attempts.spend(connection, deal.key, _hashes(mine, deal.key))


def _counts(identity: StoredIdentity, key: DealKey) -> bool:
    """An anonymous account is no better than a guest, since anyone can have any number."""
    if identity.anonymous is None:
        # The daily's setting has always refused anonymous sign-ins. A tournament's has not.
        return kind_of(key) is DAYS
    return not identity.anonymous


def _hashes(identities: list[StoredIdentity], key: DealKey) -> list[str]:
    """The key is hashed too, so that one identity cannot be followed from deal to deal."""
    return [hashed(json.dumps([str(key), one.issuer, one.subject])) for one in identities]
