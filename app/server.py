"""Gunicorn's settings, for `canasta serve` and for `gunicorn -c python:app.server`."""

import gc
import logging
import logging.config
import os
import resource
import shutil
import signal
import socket
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from typing import Any

from app import __version__
from app.config import BadSetting, load_settings
from app.config.disks import require_lasting_disk
from app.config.doubts import doubts
from app.db import migrate
from app.db.connections import DatabaseUnavailable
from app.db.database import Database
from app.services.sandbox.marking import require_agreement
from app.threads import try_to_start

try:
    _settings = load_settings()
    require_lasting_disk(_settings)
    _database = Database(_settings.database_url)
except (BadSetting, DatabaseUnavailable) as error:
    sys.exit(f"Error: {error}")


def _every_address() -> str:
    """Some hosts' private networks are IPv6 only, and some machines have no IPv6 at all."""
    with suppress(OSError), socket.socket(socket.AF_INET6) as probe:
        probe.bind(("::", 0))
        if not probe.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY):
            return "[::]"
    return "0.0.0.0"


def _allow_open_files(wanted: int) -> int:
    """A process may raise its own limit, which is often 1,024, up to a second one."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    return wanted


wsgi_app = "app.api:create_app()"
bind = f"{_every_address()}:{_settings.port}"
workers = _settings.workers
worker_class = "app.serving.worker.Worker"
asgi_lifespan = "off"
# Few run at once. The others are started as needed, to wait on a sick database or a slow provider.
# With a quarter as many for heavy work, two workers stay under the 256 that small hosts allow.
threads = 96
# The rest of the open files are for the database, Redis and the static files.
worker_connections = max(_allow_open_files(10_100) - 100, 100)
# Longer than a router keeps an idle connection (90 s on Heroku): it must be the one to hang up.
keepalive = 100
graceful_timeout = 25
# Above the application's own limits, so that it can refuse in JSON what is not far past them.
limit_request_line = limit_request_field_size = 32_768
limit_request_fields = 250
control_socket_disable = True

logger_class = "app.serving.worker.Logger"
logconfig_dict = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"class": "app.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"level": "INFO", "handlers": ["stderr"]},
    "loggers": {"gunicorn.error": {"level": "INFO", "handlers": [], "propagate": True}},
}

# Workers add up their metrics through mapped files, and a full disk under one kills the worker, so
# they go into memory where that is possible. The folder is named now, before `--preload` imports
# the application.
_METRICS = "PROMETHEUS_MULTIPROC_DIR"
_places = (os.environ.get(_METRICS, ""), "/dev/shm")
_parent = next((place for place in _places if os.access(place, os.W_OK)), None)
os.environ[_METRICS] = _folder = tempfile.mkdtemp(prefix="canasta-", dir=_parent)
worker_tmp_dir = _parent

_migrated = threading.Event()
_logger = logging.getLogger(__name__)
# Gunicorn announces its own version before it calls any hook, and ours belongs first.
logging.config.dictConfig(logconfig_dict)
_logger.info("Starting Canasta Daily %s", __version__)


def on_starting(server: Any) -> None:
    for doubt in doubts(_settings, os.environ):
        _logger.warning(doubt)
    # Some hosts ignore the Procfile's `release` line.
    try:
        _try_migrating()
    except BadSetting as error:
        on_exit(server)
        sys.exit(f"Error: {error}")


def post_worker_init(worker: Any) -> None:
    if not _migrated.is_set():
        _start_migrating(worker)
    # What was loaded at the start lives for ever, so the collector need not keep looking at it.
    gc.freeze()
    # A thread that wants the interpreter waits this long for a busy one, several times a request.
    sys.setswitchinterval(0.001)
    # No line shows where or by which thread it was logged, so that need not be found out.
    logging._srcfile = None
    logging.logThreads = logging.logMultiprocessing = False


def child_exit(_: object, worker: Any) -> None:
    """The clients who waited at a worker have gone with it."""
    # The library looks for the metrics' folder as it is imported, so that cannot be done earlier.
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def on_exit(_: object) -> None:
    shutil.rmtree(_folder, ignore_errors=True)


def _try_migrating() -> None:
    try:
        with closing(_database):
            migrate.upgrade(_database, _logger.info)
            require_agreement(_database, _settings.sandbox)
        _migrated.set()
    except DatabaseUnavailable as error:
        _logger.warning("The database could not be checked for migrations: %s", error)


def _start_migrating(worker: Any) -> None:
    if not try_to_start(threading.Thread(target=_keep_trying_to_migrate)):
        worker.loop.call_later(2, _start_migrating, worker)


def _keep_trying_to_migrate() -> None:
    try:
        while not _migrated.is_set():
            time.sleep(2)
            _try_migrating()
    except BadSetting as error:
        # The node would not have started, had it reached its database then.
        _logger.error("%s", error)
        os.kill(os.getppid(), signal.SIGTERM)
