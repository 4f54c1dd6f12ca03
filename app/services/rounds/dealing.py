"""Storing a new deal with its boards, and how a deal stands with the clock."""

import datetime as dt
from collections.abc import Mapping
from enum import StrEnum

import sqlalchemy as sa

from app.services.boards import entries
from app.services.boards import queries as boards
from app.services.clock import system_clock
from app.services.core import Core
from app.services.rounds import queries
from app.services.rounds.round import Deal

CLOCK_SLACK = dt.timedelta(minutes=15)
"""How far nodes' clocks may differ and still agree that a deal has opened."""


class DealStatus(StrEnum):
    OPEN = "open"
    CLOSING = "closing"
    CLOSED = "closed"


def status_of(deal: Deal, now: dt.datetime) -> DealStatus:
    # Only the stored flag closes a deal, so that every node agrees whatever its clock says.
    if deal.closed:
        return DealStatus.CLOSED
    return DealStatus.OPEN if now < deal.ends_at else DealStatus.CLOSING


def has_opened(deal: Deal, now: dt.datetime) -> bool:
    """A node whose clock is far ahead may have dealt what is still in the future."""
    return deal.closed or deal.opens_at <= now + CLOCK_SLACK


def add_deals(
    backend: Core, connection: sa.Connection, new: Mapping[Deal, Mapping[str, dt.datetime | None]]
) -> None:
    """Each deal comes with the time at which each of its boards closes. Needs the boards' lock."""
    names = [name for boards in new.values() for name in boards]
    # A clock that ran ahead may have ended a week or a month before its time.
    entries.reopen_early(connection, names, backend.database.server_time() or system_clock())
    # A clock that was set back must not add a deal to a board that is really final.
    final = boards.final_among(connection, names)
    taken = [deal for deal, boards in new.items() if final.isdisjoint(boards)]
    entries.open_boards(connection, {name: at for one in taken for name, at in new[one].items()})
    queries.add(connection, taken)
