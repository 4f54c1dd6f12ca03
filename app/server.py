"""Gunicorn's settings, for `canasta serve` and for `gunicorn -c python:app.server`."""

import os
import shutil
import tempfile

from app.config import load_settings
from app.store.database import POOL_SIZE

_settings = load_settings()

wsgi_app = "app.api:create_app()"
bind = f"0.0.0.0:{_settings.port}"
workers = _settings.workers
# A browser's idle connection would block a sync worker. Each thread has a database connection.
worker_class = "gthread"
threads = POOL_SIZE
graceful_timeout = 25
limit_request_line = 8190
control_socket_disable = True

logconfig_dict = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"class": "app.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"level": "INFO", "handlers": ["stderr"]},
    "loggers": {
        "gunicorn.error": {"level": "INFO", "handlers": [], "propagate": True},
        # The application writes its own line for each request.
        "gunicorn.access": {"level": "ERROR", "handlers": [], "propagate": False},
    },
}

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def on_starting(_: object) -> None:
    """Workers add up their metrics through files, in a folder named before they import anything."""
    os.environ[_METRICS_FOLDER] = tempfile.mkdtemp(prefix="canasta-metrics-")


def on_exit(_: object) -> None:
    shutil.rmtree(os.environ[_METRICS_FOLDER], ignore_errors=True)
