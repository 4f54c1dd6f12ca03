"""Writes that fall to whichever request comes first, even one that only came to read."""

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from app.store.database import DatabaseUnavailable

CHORE_PATIENCE_SECONDS = 0.5
_BUDGET_SECONDS = 1
_Item = TypeVar("_Item")

logger = logging.getLogger(__name__)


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
