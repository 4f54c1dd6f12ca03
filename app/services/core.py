"""What every service works with, and chores: writes that fall to whichever request comes first."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Protocol, TypeVar

from app.config import Settings
from app.db.connections import DatabaseUnavailable
from app.db.database import Database

CHORE_PATIENCE_SECONDS = 0.5
_BUDGET_SECONDS = 0.5
_Item = TypeVar("_Item")

logger = logging.getLogger(__name__)


class Core(Protocol):
    """A feature that needs more extends this, so that it need not import the `Backend`."""

    settings: Settings
    database: Database
    now: Callable[[], datetime]


@contextmanager
def if_possible(chore: str) -> Iterator[None]:
    """A database that takes no writes must not fail the read. The next request will try again."""
    try:
        yield
    except DatabaseUnavailable as error:
        logger.warning("%s has to wait: %s", chore, error)


def for_a_while(backlog: Iterable[_Item]) -> Iterator[_Item]:
    """As much as one request has time for. That is at least one item, so a backlog drains."""
    until = time.monotonic() + _BUDGET_SECONDS
    for item in backlog:
        yield item
        if time.monotonic() >= until:
            return
