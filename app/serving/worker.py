"""Gunicorn's event-loop worker, made to serve the Flask application."""

import asyncio
from functools import partial

from gunicorn import glogging
from gunicorn.workers import gasgi

from app.serving.connection import Clients, Connection


class Logger(glogging.Logger):  # type: ignore[misc]
    access_log_enabled = False
    """The application writes each request's line."""


class Worker(gasgi.ASGIWorker):  # type: ignore[misc]
    @classmethod
    def check_config(cls, *_: object) -> None:
        """Gunicorn would warn that `threads` is not used, but the bridge uses it."""

    def load_wsgi(self) -> None:
        # The master imports this module too, and need not carry the application.
        from app.serving.bridge import Bridge

        app = self.app.wsgi()
        at_once = app.extensions["backend"].database.threads_worth_running
        # A fifth of the connections is kept for requests that do not wait.
        self.asgi = Bridge(app, at_once, self.cfg.threads, self.worker_connections * 4 // 5)
        self._clients = Clients()
        self._stopping = self.loop.create_task(self._let_go_at_the_end())
        # Gunicorn has no setting for this.
        gasgi.ASGIProtocol = partial(Connection, clients=self._clients)
        # It also forgets to tell the loop its `backlog`, and the loop would cut that to 100.
        self.loop.create_server = partial(self.loop.create_server, backlog=self.cfg.backlog)

    async def _let_go_at_the_end(self) -> None:
        """Gunicorn waits for every connection, also for those that only wait themselves."""
        while self.alive:
            await asyncio.sleep(0.1)
        self.asgi.waiting_room.close()
        for connection in self._clients.idle:
            # A request that is already on its way still gets its answer.
            connection.head_deadline.cancel()
            connection.head_deadline.start(1)
