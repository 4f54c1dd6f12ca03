"""Putting the Flask application together."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from flask import Flask

from app.api import admin, pages, service_worker
from app.api.http import cors, monitoring, problems, proxies
from app.api.http.limits import Limits
from app.api.resources import RESOURCES
from app.config import load_settings
from app.config.disks import require_lasting_disk
from app.services.backend import Backend


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine, and Flask would check each view and hook on every request."""
        return func


def create_app(backend: Backend | None = None) -> Flask:
    """The WSGI application, set up from the environment unless a backend is given."""
    backend = backend or Backend(load_settings())
    settings = backend.settings
    require_lasting_disk(settings)
    app = _App("app", static_folder="web", static_url_path="/static")
    # Otherwise a doubled slash gets a redirect in HTML, where clients expect a problem.
    app.url_map.merge_slashes = False
    app.extensions["backend"] = backend
    app.extensions["limits"] = Limits(settings)

    monitoring.install(app, backend)
    proxies.install(app, settings)
    problems.install(app)
    cors.install(app, settings.cors_origins)
    pages.install(app)
    service_worker.install(app)
    for route in chain(*RESOURCES.values(), *admin.RESOURCES.values()):
        if settings.sandbox or route not in admin.RESOURCES["Sandbox"]:
            route.install(app)
    return app
