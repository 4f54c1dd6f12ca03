"""Taking a request from the event loop to the Flask application on a thread, and its answer back.

Only the application's own work takes a thread. Reading the body, sending the answer, queueing for
heavy work and waiting for a change all happen on the loop.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from contextvars import Context
from functools import partial
from io import BytesIO
from typing import Any, TypeAlias
from wsgiref.types import WSGIApplication, WSGIEnvironment

from app.api.http.inputs import MOST_BYTES
from app.api.http.problems import OVERSIZED
from app.api.http.waiting import WAITER, Wait, Waiter, WaitingRoom
from app.services import heavy
from app.serving.connection import Connection
from app.serving.environ import environ_of
from app.serving.lanes import Lane

BODY_SECONDS = 10
_PIECE_BYTES = 64 * 1024
_METHODS_WITH_BODY = ("POST", "PATCH")

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]


class Bridge:
    def __init__(
        self, app: WSGIApplication, at_once: Callable[[], int], threads: int, most_waiters: int
    ) -> None:
        self._app = app
        self._quick = Lane(at_once, patience=0.04, most_threads=threads)
        # One thinks while the other commits.
        self._heavy = Lane(at_once=lambda: 2, patience=0.25, most_threads=max(1, threads // 4))
        self.waiting_room = WaitingRoom(most_waiters)

    async def answer(
        self, client: Connection, scope: Message, receive: Receive, send: Send
    ) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        environ = environ_of(scope)
        body = await _read_body(client, environ, receive)
        if body is None:
            client.ignore_the_rest()
        with closing(_Exchange(self._app, environ, body or b"")) as exchange:
            lane, piece = await self._run_view(client, exchange)
            if client.is_last_request:
                exchange.headers.append((b"Connection", b"close"))
            status, headers = exchange.status, exchange.headers
            await send({"type": "http.response.start", "status": status, "headers": headers})
            while exchange.has_more and not client.transport.is_closing():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
                piece = await lane.run(exchange.next_piece)
        await send({"type": "http.response.body", "body": piece})
        if body is None:
            await _linger(client, receive)

    async def _run_view(self, client: Connection, exchange: "_Exchange") -> tuple[Lane, bytes]:
        """Run it until it answers. It may first ask to be run again later, any number of times."""
        lane, environ = self._quick, exchange.environ
        if environ["PATH_INFO"] == "/healthz" or OVERSIZED in environ:
            # These do no I/O, and must not stand in any queue.
            return lane, exchange.begin(can_queue=False)
        waiter = environ[WAITER] = Waiter(self.waiting_room)
        while True:
            try:
                return lane, await lane.run(partial(exchange.begin, lane is self._quick))
            except (heavy.JoinQueue, Wait) as asked:
                # Its traceback keeps all that the view had read, in a cycle that is freed late.
                asked.__traceback__ = None
                wish = asked.wish if isinstance(asked, Wait) else None
            if wish:
                async with client.at_most(wish.seconds):
                    await waiter.wait(wish)
                waiter.has_left = client.has_hung_up
            else:
                # When a rush begins, first let all that came with it be sorted into their lanes.
                await self._quick.run(lambda: None)
                lane = self._heavy


class _Exchange:
    """One request's dealings with the application. Its pieces may be made on different threads."""

    def __init__(self, app: WSGIApplication, environ: WSGIEnvironment, body: bytes) -> None:
        self._app, self.environ, self._body = app, environ, body
        self._context = Context()
        self._answer: Iterable[bytes] = ()
        self.status = 0
        self.headers: list[tuple[bytes, bytes]] = []
        self.has_more = True

    def begin(self, can_queue: bool) -> bytes:
        """Run the view, and give the answer's first piece."""
        self.environ["wsgi.input"] = BytesIO(self._body)
        self._context.run(heavy.can_queue.set, can_queue)
        self._answer = self._context.run(self._app, self.environ, self._start_response)
        self._context.run(heavy.can_queue.set, False)
        self._parts = iter(self._answer)
        return self.next_piece()

    def next_piece(self) -> bytes:
        return self._context.run(self._gather)

    def close(self) -> None:
        # An error's traceback can keep this object alive for long.
        self._body = b""
        self.environ.pop("wsgi.input", None)
        if close := getattr(self._answer, "close", None):
            self._context.run(close)

    def _start_response(self, status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        self.status = int(status[:3])
        self.headers = [(name.encode(), value.encode("latin-1")) for name, value in headers]

    def _gather(self) -> bytes:
        piece = b""
        for part in self._parts:
            piece += part
            if len(piece) >= _PIECE_BYTES:
                return piece
        self.has_more = False
        return piece


async def _read_body(
    client: Connection, environ: WSGIEnvironment, receive: Receive
) -> bytes | None:
    """The body, or None if it did not all come in time, within its limit and within the budget."""
    is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
    promised = int(environ.get("CONTENT_LENGTH", 0))
    if not is_chunked and not 0 < promised <= MOST_BYTES:
        return None if promised else b""
    # No other method's body is ever read, and a request that waits would keep it all that time.
    is_wanted = environ["REQUEST_METHOD"] in _METHODS_WITH_BODY
    body, size, is_whole = bytearray(), 0, False
    async with client.at_most(BODY_SECONDS):
        while not is_whole and size <= MOST_BYTES and not client.is_over_budget:
            message = await receive()
            if message["type"] != "http.request":
                break
            size += len(message["body"])
            is_whole = not message["more_body"]
            if is_wanted:
                body += message["body"]
            else:
                client.let_go(len(message["body"]))
    if is_whole:
        environ["CONTENT_LENGTH"] = str(len(body))
        return bytes(body)
    client.let_go(len(body))
    if client.is_over_budget:
        environ[OVERSIZED] = 503
    # The application refuses a body that is shorter than its length, or too long.
    environ["CONTENT_LENGTH"] = str(size + 1)
    return None


async def _linger(client: Connection, receive: Receive) -> None:
    """Let the client hang up first. Closing with bytes unread would lose it the answer."""
    if client.transport.can_write_eof() and not client.transport.is_closing():
        client.transport.write_eof()
    async with client.at_most(BODY_SECONDS):
        while (message := await receive()).get("more_body"):
            client.let_go(len(message["body"]))
