"""Moving accounts in from an earlier service."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from app.db.schema import EPOCH
from app.engine.messages import fault
from app.ids import new_id
from app.services.daily.timetable import today
from app.services.errors import Problem, invalid
from app.services.players import Player, accounts, credentials, deleted
from app.services.players.accounts import STUDIO, WithAccounts, usable_name
from app.services.players.names import made_up_name
from app.services.players.signing_in import IMPORT_LOCK
from app.services.profile import streaks
from app.services.profile.streaks import Streak

MOST_ACCOUNTS = 1000
_CLOCKS_MAY_DIFFER = dt.timedelta(minutes=15)


class Account(NamedTuple):
    external_id: str
    name: str | None = None
    created_at: dt.datetime | None = None
    streak: Streak | None = None
    country: str = ""


class Imported(NamedTuple):
    created: int
    existing: int
    renamed: list[str]
    """The external ids of the new players whose names had to be made up."""
    deleted: list[str]
    """The external ids that were skipped, because their account was deleted here."""


def move_in(backend: WithAccounts, given: Sequence[Account]) -> Imported:
    """All or none. An account that is known already gains at most its streak."""
    now = backend.now()
    given = [_dated(one, backend.settings.timezone) for one in given]
    _check(given, now, today(backend))
    # Outside the write, since the block list takes longer than the database.
    names = {one.external_id: usable_name(backend, one.name) for one in given}
    with backend.database.write(IMPORT_LOCK) as connection:
        # In this order, so that an account which is being deleted is found as one or the other.
        known = credentials.keep_owners(connection, STUDIO, list(names))
        gone = deleted.among(connection, names)
        taken = [one for one in given if one.external_id not in gone]
        new = {new_id(): one for one in taken if one.external_id not in known}
        players = [
            Player(
                its_id,
                names[one.external_id] or made_up_name(),
                False,
                one.created_at or now,
                one.country or None,
            )
            for its_id, one in new.items()
        ]
        accounts.add(connection, *players)
        owners = {one.external_id: its_id for its_id, one in new.items()}
        credentials.add_identities(connection, STUDIO, owners, now)
        owners |= known
        streaks.add(
            connection, {owners[one.external_id]: one.streak for one in taken if one.streak}
        )
    renamed = [
        one.external_id
        for one in new.values()
        if one.name is not None and names[one.external_id] is None
    ]
    return Imported(len(new), len(known), renamed, [one for one in names if one not in owners])


def _dated(account: Account, zone: dt.tzinfo) -> Account:
    """A streak goes by the daily's dates, so a time of last play counts for its date there."""
    if account.streak and isinstance(time := account.streak.last_played, dt.datetime):
        # A database exports a plain date as midnight, which another zone would move by a day.
        is_instant = (
            time.tzinfo and time.time() != dt.time() and EPOCH.year <= time.year < dt.MAXYEAR
        )
        date = (time.astimezone(zone) if is_instant else time).date()
        return account._replace(streak=account.streak._replace(last_played=date))
    return account


def _check(given: Sequence[Account], now: dt.datetime, date: dt.date) -> None:
    first_rows: dict[str, int] = {}
    for row, account in enumerate(given):
        if (first := first_rows.setdefault(account.external_id, row)) != row:
            raise _bad(row, "external_id", fault("same_account", row=first))
        if not EPOCH <= (account.created_at or now) <= now + _CLOCKS_MAY_DIFFER:
            raise _bad(row, "created_at", fault("up_to_now", min=EPOCH.year))
        last_played = account.streak.last_played if account.streak else None
        if last_played and not EPOCH.date() <= last_played <= date:
            why = fault("up_to_today", min=EPOCH.year, max=str(date))
            raise _bad(row, "streak.last_played", why)


def _bad(row: int, field: str, why: str) -> Problem:
    return invalid({f"players[{row}].{field}": [why]})
