"""Moving accounts in from an earlier service."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from app.ids import new_id
from app.services.daily.timetable import today
from app.services.errors import Problem, invalid
from app.services.players import Player
from app.services.players.accounts import STUDIO, WithAccounts, allowed_name
from app.services.players.names import made_up_name
from app.services.players.signing_in import IMPORT_LOCK
from app.store.players import accounts, credentials, streaks
from app.store.players.streaks import Streak as Streak
from app.store.tables import EPOCH

MOST_ACCOUNTS = 1000
_CLOCKS_MAY_DIFFER = dt.timedelta(minutes=15)


class Account(NamedTuple):
    external_id: str
    name: str | None = None
    created_at: dt.datetime | None = None
    streak: Streak | None = None


class Imported(NamedTuple):
    created: int
    existing: int
    renamed: list[str]
    """The external ids of the new players whose names were refused."""


def move_in(backend: WithAccounts, given: Sequence[Account]) -> Imported:
    """All or none. An account that is known already is left alone."""
    now = backend.now()
    _check(given, now, today(backend))
    # Outside the write, since the block list takes longer than the database.
    names = {one.external_id: _name_of(backend, one) for one in given}
    with backend.database.write(IMPORT_LOCK) as connection:
        known = credentials.known_subjects(connection, STUDIO, list(names))
        new = {new_id(): one for one in given if one.external_id not in known}
        players = [
            Player(its_id, names[one.external_id] or made_up_name(), False, one.created_at or now)
            for its_id, one in new.items()
        ]
        accounts.add(connection, *players)
        owners = {one.external_id: its_id for its_id, one in new.items()}
        credentials.add_identities(connection, STUDIO, owners, now)
        streaks.add(connection, {its_id: one.streak for its_id, one in new.items() if one.streak})
    renamed = [
        one.external_id
        for one in new.values()
        if one.name is not None and names[one.external_id] is None
    ]
    return Imported(len(new), len(known), renamed)


def _check(given: Sequence[Account], now: dt.datetime, date: dt.date) -> None:
    first_rows: dict[str, int] = {}
    for row, account in enumerate(given):
        if (first := first_rows.setdefault(account.external_id, row)) != row:
            raise _bad(row, "external_id", f"Is the same as in players[{first}].")
        if not EPOCH <= (account.created_at or now) <= now + _CLOCKS_MAY_DIFFER:
            raise _bad(row, "created_at", "Must be from 1970 up to now.")
        last_played = account.streak.last_played if account.streak else None
        if last_played and not EPOCH.date() <= last_played <= date:
            raise _bad(row, "streak.last_played", f"Must be from 1970 up to today, {date}.")


def _bad(row: int, field: str, why: str) -> Problem:
    return invalid({f"players[{row}].{field}": [why]})


def _name_of(backend: WithAccounts, account: Account) -> str | None:
    try:
        return None if account.name is None else allowed_name(backend, account.name)
    except Problem:
        return None
