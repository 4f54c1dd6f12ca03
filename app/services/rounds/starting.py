"""Beginning a player's one ranked attempt at a round.

Where an identity is required, that is one attempt for each, even if its player is made anew.
"""

import datetime as dt
import json

import sqlalchemy as sa

from app.config import FairPlay
from app.db.schema import spent_attempts
from app.db.statements import Upsert
from app.ids import hashed
from app.services.core import Core
from app.services.errors import Problem
from app.services.games import queries as games
from app.services.games import starting
from app.services.games.game import GameRow, Standing
from app.services.players import Player, credentials
from app.services.players.credentials import StoredIdentity
from app.services.rounds import attempts, closing, queries, traces
from app.services.rounds.round import Round, RoundStatus, date_of, fields_of

_SPEND = Upsert(spent_attempts)


def new_row(player: Player, dealt: Round, standing: Standing, now: dt.datetime) -> GameRow:
    row = starting.new_row(player, dealt.terms, now, dealt.seed)
    row = row._replace(known_deal=dealt.deals == "public")
    return row._replace(contest=dealt.contest, standing=standing)


def find(backend: Core, player: Player, round_id: str) -> GameRow | None:
    with backend.database.read() as connection:
        return attempts.find(connection, player.id, round_id)


def start(
    backend: Core, player: Player, dealt: Round, address: str, *, in_grace: bool = False
) -> tuple[GameRow, bool]:
    """The player's attempt, and whether this call began it. `in_grace` lets one begin late."""
    with backend.database.read() as connection:
        others = attempts.near(connection, player.id, dealt.id)
    is_begun = any(one.round_id == dealt.id for one in others)
    status = dealt.status(backend.now())
    if not (is_begun or status == RoundStatus.OPEN or (in_grace and status == RoundStatus.CLOSING)):
        raise _refusal(dealt, "daily_closed" if date_of(dealt.id) else "round_closed")
    if not is_begun and (row := _begin(backend, player, dealt, address, others)):
        return row, True
    if attempt := find(backend, player, dealt.id):
        return attempt, False
    # The player has been deleted meanwhile.
    raise Problem("unauthorized")


def _begin(
    backend: Core, player: Player, dealt: Round, address: str, others: list[attempts.Attempt]
) -> GameRow | None:
    row = new_row(player, dealt, Standing.PLAYING, backend.now())
    with backend.database.write() as connection:
        if not games.add(connection, row):
            return None
        # Asked only now that the player is locked. A refusal takes the game back.
        if _requires_identity(backend, dealt):
            _require_unspent(connection, player.id, dealt)
        if backend.settings.fair_play != FairPlay.OFF:
            traces.note_address(connection, row.id, dealt, address)
        attempts.count_beginning(connection, dealt.id, others)
    return row


def remember_spent(backend: Core, connection: sa.Connection, player_id: str) -> None:
    """So that signing in after a deletion gives no second attempt. Needs the boards' lock."""
    if queries.any_due(connection, backend.now()):
        closing.close_within(connection, backend.now())
    if mine := credentials.identities_of(connection, player_id):
        played = attempts.of_player(connection, player_id)
        still_open = queries.find_each(
            connection, [one.round_id for one in played if not one.round_closed]
        )
        rows = [
            {"round_id": dealt.id, "hash": _hash(one, dealt)}
            for dealt in still_open
            if _requires_identity(backend, dealt)
            for one in mine
        ]
        _SPEND(connection, rows)


def _requires_identity(backend: Core, dealt: Round) -> bool:
    own = dealt.requires_identity
    return backend.settings.requires_identity if own is None else own


def _require_unspent(connection: sa.Connection, player_id: str, dealt: Round) -> None:
    mine = credentials.identities_of(connection, player_id)
    if not any(_counts(one, dealt) for one in mine):
        raise _refusal(dealt, "identity_required")
    is_mine = spent_attempts.c.hash.in_([_hash(one, dealt) for one in mine])
    if connection.execute(
        sa.select(spent_attempts).filter_by(round_id=dealt.id).where(is_mine)
    ).first():
        raise _refusal(dealt, "attempt_spent")


def _counts(identity: StoredIdentity, dealt: Round) -> bool:
    """An anonymous account is no better than a guest, since anyone can have any number."""
    if identity.anonymous is None:
        # The daily's setting has always refused anonymous sign-ins. A tournament's has not.
        return dealt.requires_identity is None
    return not identity.anonymous


def _hash(identity: StoredIdentity, dealt: Round) -> str:
    return hashed(json.dumps([dealt.identity_key, identity.issuer, identity.subject]))


def _refusal(dealt: Round, code: str) -> Problem:
    if not date_of(dealt.id):
        return Problem(code if code == "round_closed" else f"{code}.round", **fields_of(dealt.id))
    return Problem(code) if code == "identity_required" else Problem(code, date=dealt.id)
