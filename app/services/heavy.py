"""Work that keeps a thread busy for long, such as a replay. A worker does one piece at a time."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

_Item = TypeVar("_Item")
# Threads take turns at the interpreter, so each busy one slows every other request. Together
# they would be no faster than one after another.
_ONE_AT_A_TIME = threading.Lock()

can_queue = ContextVar("can_queue", default=False)
"""Set by our server, which keeps a queue for heavy requests in which they hold no thread."""


class JoinQueue(BaseException):
    """Has the server run this request again from its beginning, when its turn has come."""


def is_long(moves: int) -> bool:
    """Whether replaying so many is heavy work."""
    return moves >= 1000


def join_queue_if(is_heavy: object) -> None:
    """The request may be run again up to here, so it must have written nothing unrepeatable."""
    if is_heavy and can_queue.get():
        raise JoinQueue


def rerun_in_queue_if(is_heavy: object) -> AbstractContextManager[object]:
    """The same, and then one at a time. It is for work that waits for no lock and no client."""
    join_queue_if(is_heavy)
    return _ONE_AT_A_TIME if is_heavy else nullcontext()


def is_busy() -> bool:
    return _ONE_AT_A_TIME.locked()


def each_in_queue(items: Iterable[_Item]) -> Iterator[_Item]:
    """The same for items that are worked out as they are asked for."""
    rest = iter(items)
    while True:
        with rerun_in_queue_if(True):
            batch = list(islice(rest, 50))
        if not batch:
            return
        yield from batch
