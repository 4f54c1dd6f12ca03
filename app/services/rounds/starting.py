"""Beginning a player's one ranked attempt at a deal."""

import datetime as dt
import json

import sqlalchemy as sa

from app.config import FairPlay
from app.ids import hashed
from app.services.core import Core
from app.services.games import queries as games
from app.services.games import starting, terms
from app.services.games.game import GameRow, Standing
from app.services.players import Player, accounts, credentials
from app.services.players.credentials import StoredIdentity
from app.services.rounds import attempts, closing, queries, screening
from app.services.rounds.closing import close_within
from app.services.rounds.dealing import DealStatus, status_of
from app.services.rounds.naming import refusal
from app.services.rounds.round import DAYS, Deal, DealKey, Round, contest_of, kind_of

_SWEPT_BY_AN_ATTEMPT = 50
"""How many old rows each new attempt deletes. It adds far fewer, so they cannot pile up."""


def new_row(player: Player, deal: Deal, standing: Standing, now: dt.datetime) -> GameRow:
    setup = terms.Setup(deal.played_by, deal.level, deal.target, deal.seed, deal.computer)
    # An older node would take a round's game for a casual one, and give out its seed and hints.
    row = starting.new_row(player, setup, now, fenced=isinstance(deal, Round))
    return row._replace(contest=contest_of(deal), standing=standing)


def find(backend: Core, player: Player, key: DealKey) -> GameRow | None:
    with backend.database.read() as connection:
        return attempts.find(connection, player.id, key)


def start(backend: Core, player: Player, deal: Deal, address: str) -> tuple[GameRow, bool]:
    """The player's attempt, and whether this call began it."""
    key = deal.key
    if attempt := find(backend, player, key):
        return attempt, False
    now = backend.now()
    if status_of(deal, now) != DealStatus.OPEN:
        raise refusal(key, "closed")
    row = new_row(player, deal, Standing.PLAYING, now)
    with backend.database.write() as connection:
        accounts.hold_player(connection, player.id)
        if are_required(backend, deal):
            require_unspent(connection, player.id, key)
        games.add(connection, row)
        attempt = attempts.find(connection, player.id, key) or row
        if attempt.id == row.id:
            closing.sweep(connection, now, _SWEPT_BY_AN_ATTEMPT, kind_of(key))
            if backend.settings.fair_play != FairPlay.OFF:
                screening.note_address(connection, row.id, key, address)
            attempts.count_beginning(connection, player.id, key)
    return attempt, attempt.id == row.id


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
    if queries.any_due(connection, backend.now()):
        close_within(connection, backend.now())
    for attempt in attempts.of_player(connection, player_id):
        deal = None if attempt.deal_closed else queries.find(connection, attempt.key)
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
