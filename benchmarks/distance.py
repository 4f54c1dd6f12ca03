"""A PostgreSQL on loopback, made to seem some milliseconds away."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa


@contextmanager
def far_away(url: str, seconds: float) -> Iterator[str]:
    """The URL of a proxy that adds so much to each round trip."""
    near, loop = sa.make_url(url), asyncio.new_event_loop()

    async def relay(source: asyncio.StreamReader, to: asyncio.StreamWriter, delay: float) -> None:
        # Each piece has its own timer, so the pieces of a long message are delayed side by side.
        with suppress(ConnectionError):
            while piece := await source.read(65_536):
                loop.call_later(delay, to.write, piece) if delay else to.write(piece)
        await asyncio.sleep(delay)
        to.close()

    async def connect(from_node: asyncio.StreamReader, to_node: asyncio.StreamWriter) -> None:
        from_database, to_database = await asyncio.open_connection("127.0.0.1", near.port)
        await asyncio.gather(
            relay(from_node, to_database, seconds), relay(from_database, to_node, 0)
        )

    server = loop.run_until_complete(asyncio.start_server(connect, "127.0.0.1", 0))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield str(near.set(port=server.sockets[0].getsockname()[1]))
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()
        # Those who were connected have hung up by now, and are only still being seen off.
        if leaving := asyncio.all_tasks(loop):
            loop.run_until_complete(asyncio.wait(leaving, timeout=5))
        loop.close()
