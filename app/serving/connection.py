"""One client's connection, with the limits on time and memory that gunicorn does not set."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from gunicorn.asgi.protocol import ASGIProtocol
from gunicorn.workers.gasgi import ASGIWorker

HEAD_SECONDS = 10
"""How long a client may take over a request's headers."""
READING_SECONDS = 20
"""How long a client may take to read one piece of an answer."""
REQUESTS_A_CONNECTION = 100
OWN_BYTES = 8 * 1024
"""What a request may use without asking, so that large ones cannot crowd out ordinary play."""
BUDGET_BYTES = 16 * 1024 * 1024
"""What all of a worker's requests together may use beyond that."""
MOST_SLOW_READERS = 256
"""Each keeps a piece of its answer, and what is needed to make the rest."""
_BYTES_A_LINE = 100
"""However short a header is, it takes about this much more once it has been parsed."""
_UNREADABLE = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
_NO_ROOM = (
    b"HTTP/1.1 503 Service Unavailable\r\n"
    b"Retry-After: 1\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
)


@dataclass
class Clients:
    """What a worker's connections share. In each dictionary, the one longest there comes first."""

    idle: dict["Connection", None] = field(default_factory=dict)
    slow_readers: dict["Connection", None] = field(default_factory=dict)
    bytes_left: int = BUDGET_BYTES


class Connection(asyncio.Protocol):
    """One client. It passes each of the loop's calls on to gunicorn's protocol.

    A subclass would not do, since gunicorn finds its parser in C only for its own class.
    """

    def __init__(self, worker: ASGIWorker, clients: Clients) -> None:
        self._worker, self._clients, self._http = worker, clients, ASGIProtocol(worker)
        self._http.app = self._answer
        self._requests_left = REQUESTS_A_CONNECTION
        self._answered: int | None = None
        self._claimed_bytes = self._lines = 0
        self._listening: asyncio.Timeout | None = None
        self._is_answering = self._is_ignored = self._is_gone = False
        self.has_hung_up = self.is_over_budget = False

    @property
    def is_last_request(self) -> bool:
        """One worker can accept all of a proxy's connections. Renewing them spreads the load."""
        return self.has_hung_up or self._requests_left <= 0

    def ignore_the_rest(self) -> None:
        """Throw away whatever else the client sends, and end after this request."""
        self._is_ignored, self._requests_left = True, 0

    def let_go(self, size: int) -> None:
        """So many of the request's bytes are no longer in memory."""
        self._claim(self._claimed_bytes - size)

    @asynccontextmanager
    async def at_most(self, seconds: float) -> AsyncIterator[None]:
        """Leave the block when the time is up, or the client hangs up or goes over the budget."""
        with suppress(TimeoutError):
            try:
                async with asyncio.timeout(0 if self.has_hung_up else seconds) as self._listening:
                    yield
            finally:
                self._listening = None

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        self._http.connection_made(transport)
        # Any byte that the client has yet to take then calls `pause_writing`.
        transport.set_write_buffer_limits(0)
        self.head_deadline, self._reading_deadline = _Deadline(transport), _Deadline(transport)
        self.head_deadline.start(HEAD_SECONDS)
        self._clients.idle[self] = None
        if self._worker.nr_conns > self._worker.worker_connections:
            _drop_first(self._clients.idle)

    def data_received(self, data: bytes) -> None:
        if self._is_ignored:
            return
        if not self._is_answering:
            self.head_deadline.start(HEAD_SECONDS)
        before = self._claimed_bytes
        self._count(data)
        borrowed = self._claimed_bytes - OWN_BYTES
        if borrowed > 0:
            # Gunicorn would keep its headers and buffers for as long as the connection idles.
            self._requests_left = 0
        # A request must leave as much as it takes, so the largest are the first to be refused.
        if borrowed <= max(self._clients.bytes_left, 0):
            self._parse(data)
            return
        # The start usually has all the headers, which lets the application word the refusal.
        start = data[: max(OWN_BYTES - before, 0)]
        self._claim(before + len(start))
        self._parse(start)
        self._refuse()

    def pause_writing(self) -> None:
        self._http.pause_writing()
        self._reading_deadline.start(READING_SECONDS)
        self._clients.slow_readers[self] = None
        if len(self._clients.slow_readers) > MOST_SLOW_READERS:
            _drop_first(self._clients.slow_readers)

    def resume_writing(self) -> None:
        self._http.resume_writing()
        self._reading_deadline.cancel()
        self._clients.slow_readers.pop(self, None)

    def eof_received(self) -> bool:
        """A client that has stopped sending may still be reading, so it gets its answer."""
        self.has_hung_up = True
        self._stop_listening()
        return self._http._current_request is not None

    def connection_lost(self, error: Exception | None) -> None:
        self._http.connection_lost(error)
        # Whatever waits for this client, to read from it or to write to it, must go on.
        self.eof_received()
        self.resume_writing()
        self.head_deadline.cancel()
        self._clients.idle.pop(self, None)
        self._http._task.add_done_callback(self._forget)
        if not self._is_answering:
            # Gunicorn would wait some seconds more for a request that can no longer come.
            self._http._task.cancel()

    async def _answer(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self._clients.idle.pop(self, None)
        self.head_deadline.cancel()
        self._requests_left -= 1
        if scope["type"] != "http" or scope["http_version"] == "1.0":
            # HTTP/1.0 has no chunks, so only hanging up can mark the end of a long answer.
            self._requests_left = 0
        self._is_answering = True
        try:
            await self._worker.asgi.answer(self, scope, receive, send)
        finally:
            self._is_answering = False
            if self._is_gone:
                self._forget()
        if self.is_last_request:
            # Or gunicorn would begin a request that was sent behind this one.
            self._http._callback_parser = None
            self.transport.close()
            return
        self._clients.idle[self] = None
        self._answered = self._http.req_count
        self._claimed_bytes = self._lines = 0
        if next_request := self._http._callback_parser.remaining():
            self._count(next_request)
            self.head_deadline.start(HEAD_SECONDS)

    def _parse(self, data: bytes) -> None:
        if self._http.req_count == self._answered:
            # Gunicorn resets its parser at the loop's next turn. Until then the one in C keeps
            # only 64 KiB, and would hang up on a large request that followed an answer closely.
            self._worker.loop.call_soon(self._parse_now, data)
        else:
            self._parse_now(data)

    def _parse_now(self, data: bytes) -> None:
        try:
            self._http.data_received(data)
        except ValueError:
            # Gunicorn's parser in Python lets this out for a length of thousands of digits.
            self.transport.write(_UNREADABLE)
            self.transport.close()

    def _count(self, data: bytes) -> None:
        lines = min(data.count(b"\n"), self._worker.cfg.limit_request_fields - self._lines)
        self._lines += lines
        self._claim(self._claimed_bytes + len(data) + lines * _BYTES_A_LINE)

    def _claim(self, size: int) -> None:
        self._clients.bytes_left -= max(size, OWN_BYTES) - max(self._claimed_bytes, OWN_BYTES)
        self._claimed_bytes = size

    def _refuse(self) -> None:
        self.is_over_budget = True
        self.ignore_the_rest()
        self._stop_listening()
        if self._http._current_request is None and not self.transport.is_closing():
            # Its headers are unfinished, so the application will never hear of it. Closing with
            # bytes unread would lose the answer; the client or the head's deadline does that.
            self.transport.write(_NO_ROOM)
            self._http._callback_parser = None
            self._claim(0)

    def _stop_listening(self) -> None:
        if self._listening and not self._listening.expired():
            self._listening.reschedule(0)

    def _forget(self, *_: object) -> None:
        """Gunicorn's objects refer to each other, so they would stay until a full collection."""
        self._http._callback_parser = self._http._current_request = self._http._body_receiver = None
        self._is_gone = True
        # A request whose client has left may still stand in a queue, with its body.
        if not self._is_answering:
            self._claim(0)


class _Deadline:
    """Drops a connection, unless it is cancelled in time."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._timer: asyncio.TimerHandle | None = None

    def start(self, seconds: float) -> None:
        """One that already runs is not put off, or a trickle of bytes could do so for ever."""
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def _drop_first(connections: dict[Connection, None]) -> None:
    first = next(iter(connections))
    del connections[first]
    first.transport.abort()
