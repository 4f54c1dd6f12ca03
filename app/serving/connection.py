"""One client's connection, with the limits that gunicorn does not set on it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from gunicorn.asgi.protocol import ASGIProtocol
from gunicorn.workers.gasgi import ASGIWorker

HEAD_SECONDS = 10
"""How long a new client may take over its first request's headers."""
READING_SECONDS = 20
"""How long a client may take to read one piece of an answer."""
REQUESTS_A_CONNECTION = 100
_REFUSAL = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Connection(asyncio.Protocol):
    """One client. It passes each of the loop's calls on to gunicorn's protocol.

    A subclass would not do, since gunicorn finds its parser in C only for its own class.
    """

    def __init__(self, worker: ASGIWorker, idle: dict["Connection", None]) -> None:
        self.worker, self._idle, self._http = worker, idle, ASGIProtocol(worker)
        self._http.app = self._answer
        self._requests_left = REQUESTS_A_CONNECTION
        self._drop_timer: asyncio.TimerHandle | None = None
        self._listening: asyncio.Timeout | None = None
        self._expects_answer = self.has_hung_up = False

    @property
    def is_last_request(self) -> bool:
        """One worker can accept all of a proxy's connections. Renewing them spreads the load."""
        return self.has_hung_up or not self._requests_left

    def end_after_this_request(self) -> None:
        self._requests_left = 0

    @asynccontextmanager
    async def at_most(self, seconds: float) -> AsyncIterator[None]:
        """Leave the block when the time is up, or as soon as the client hangs up."""
        with suppress(TimeoutError):
            try:
                async with asyncio.timeout(0 if self.has_hung_up else seconds) as self._listening:
                    yield
            finally:
                self._listening = None

    def drop_after(self, seconds: float | None) -> None:
        if self._drop_timer:
            self._drop_timer.cancel()
        if seconds:
            self._drop_timer = self.worker.loop.call_later(seconds, self.transport.abort)

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        self._http.connection_made(transport)
        # Any byte that the client has yet to take then calls `pause_writing`.
        transport.set_write_buffer_limits(0)
        self.drop_after(HEAD_SECONDS)
        self._idle[self] = None
        if self.worker.nr_conns > self.worker.worker_connections:
            longest_idle = next(iter(self._idle))
            del self._idle[longest_idle]
            longest_idle.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._expects_answer = True
        try:
            self._http.data_received(data)
        except ValueError:
            # Gunicorn's parser in Python lets this out for a length of thousands of digits.
            self.transport.write(_REFUSAL)
            self.transport.close()

    def pause_writing(self) -> None:
        self._http.pause_writing()
        self.drop_after(READING_SECONDS)

    def resume_writing(self) -> None:
        self._http.resume_writing()
        self.drop_after(None)

    def eof_received(self) -> bool:
        """A client that has stopped sending may still be reading, so it gets its answer."""
        self.has_hung_up = True
        if self._listening and not self._listening.expired():
            self._listening.reschedule(0)
        return self._expects_answer

    def connection_lost(self, error: Exception | None) -> None:
        self._http.connection_lost(error)
        # Whatever waits for this client, to read from it or to write to it, must go on.
        self.eof_received()
        self.resume_writing()
        self._idle.pop(self, None)

    async def _answer(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._idle.pop(self, None)
        if not self.transport.get_write_buffer_size():
            self.drop_after(None)
        self._requests_left -= 1
        await self.worker.asgi.answer(self, scope, receive, send)
        self._expects_answer = False
        if self.is_last_request:
            self.transport.close()
        else:
            self._idle[self] = None
