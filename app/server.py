"""Gunicorn's settings, for `canasta serve` and for `gunicorn -c python:app.server`."""

import os
import shutil
import sys
import tempfile

from app.config import BadSetting, load_settings

try:
    _settings = load_settings()
except BadSetting as error:
    sys.exit(f"Error: {error}")

wsgi_app = "app.api:create_app()"
bind = f"0.0.0.0:{_settings.port}"
workers = _settings.workers
# A browser's idle connection would block a sync worker. More threads only queue for the GIL.
worker_class = "app.worker.Worker"
threads = 4
# With the database's, these fit in the 1,024 open files that a process is often allowed.
worker_connections = 900
# Longer than the usual minute of a load balancer, which must be the one to hang up.
keepalive = 75
graceful_timeout = 25
limit_request_line = 8190
# Otherwise a SCRIPT_NAME header that a local proxy passes on would move every route.
forwarder_headers = ""
control_socket_disable = True

logger_class = "app.worker.Logger"
logconfig_dict = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"class": "app.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"level": "INFO", "handlers": ["stderr"]},
    "loggers": {"gunicorn.error": {"level": "INFO", "handlers": [], "propagate": True}},
}

_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def on_starting(_: object) -> None:
    """Workers add up their metrics through files, in a folder named before they import anything."""
    os.environ[_METRICS_FOLDER] = tempfile.mkdtemp(prefix="canasta-metrics-")


def on_exit(_: object) -> None:
    shutil.rmtree(os.environ[_METRICS_FOLDER], ignore_errors=True)
