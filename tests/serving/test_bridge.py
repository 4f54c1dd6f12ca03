"""However an answer ends, the application must get to clean up after it."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from app.serving.bridge import Bridge

SCOPE = {
    "type": "http",
    "http_version": "1.1",
    "method": "GET",
    "scheme": "http",
    "raw_path": b"/",
    "query_string": b"",
    "headers": [],
    "server": None,
    "client": None,
}
CLIENT = SimpleNamespace(is_last_request=False, transport=SimpleNamespace(is_closing=lambda: False))


class LongAnswer:
    """A WSGI application that calls `midway` after its first piece."""

    def __init__(self, midway):
        self.midway, self.steps = midway, []

    def __call__(self, environ, start_response):
        start_response("200 OK", [])
        return self

    def __iter__(self):
        yield bytes(100_000)
        self.midway()
        self.steps.append("went on")
        yield bytes(100_000)

    def close(self):
        self.steps.append("closed")

    async def serve(self):
        await Bridge(self, lambda: 4, 4, 0).answer(CLIENT, SCOPE, None, lambda _: asyncio.sleep(0))


def test_an_answer_that_fails_midway_is_closed():
    app = LongAnswer(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        asyncio.run(app.serve())
    assert app.steps == ["closed"]


def test_a_cancelled_answer_is_closed_once_its_thread_is_done_with_it():
    midway = threading.Barrier(2, timeout=30)
    app = LongAnswer(lambda: (midway.wait(), midway.wait()))

    async def cancel_midway():
        serving = asyncio.create_task(app.serve())
        await asyncio.to_thread(midway.wait)
        serving.cancel()
        await asyncio.to_thread(midway.wait)
        await serving

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(cancel_midway())
    assert app.steps == ["went on", "closed"]
