"""`canasta serve`."""

import os
from collections.abc import Callable

import click

from app.cli.backend import open_backend, upgrade_database
from app.config.disks import require_lasting_disk


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: PORT, or 8000]")
@click.option("--workers", type=click.IntRange(1, 1024), help="[default: WEB_CONCURRENCY, or 2]")
def serve(host: str, port: int | None, workers: int | None) -> None:
    """Migrate the database and start the server."""
    with open_backend(migrated=False) as backend:
        require_lasting_disk(backend.settings)
        upgrade_database(backend)
    settings = backend.settings
    address = f"[{host}]" if ":" in host and not host.startswith("[") else host
    bind = f"{address}:{settings.port if port is None else port}"
    run_gunicorn(bind, workers or settings.workers)


def run_gunicorn(bind: str, workers: int, once_listening: Callable[[], None] | None = None) -> None:
    """In this process, so that signals reach it and no other `app` package is found."""
    # Gunicorn reads this as it is imported, and fails with a traceback on a blank or bad value.
    os.environ["WEB_CONCURRENCY"] = str(workers)
    from gunicorn.app.base import Application
    from gunicorn.util import import_app

    class Server(Application):  # type: ignore[misc]
        def load_config(self) -> None:
            self.load_config_from_module_name_or_filename("python:app.server")
            self.cfg.set("bind", bind)
            if once_listening:
                self.cfg.set("when_ready", lambda _: once_listening())

        def load(self) -> object:
            return import_app(self.cfg.wsgi_app)

    Server().run()
