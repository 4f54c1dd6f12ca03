"""Starting a thread, which a host that is short of memory or at its limit can refuse."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

_T = TypeVar("_T")

logger = logging.getLogger(__name__)


def try_to_start(thread: threading.Thread) -> bool:
    """Whether it runs. If not, the caller must leave things so that a later try can succeed."""
    thread.daemon = True
    try:
        thread.start()
    except RuntimeError as error:
        logger.warning("A thread could not be started: %s", error)
        return False
    return True


def in_background(work: Callable[[], _T], if_refused: Exception) -> Future[_T]:
    """The outcome of `work` on a thread of its own, for a caller who will not wait for ever."""
    outcome: Future[_T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    if not try_to_start(threading.Thread(target=run)):
        outcome.set_exception(if_refused)
    return outcome
