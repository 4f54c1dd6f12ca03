"""What an operator watches: health, metrics and a log line for each request."""

import logging
import os
import random
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any

from flask import Flask, Response, request
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    Summary,
    generate_latest,
    multiprocess,
)

from app.api.http.answers import answer
from app.api.http.backlogs import Backlogs
from app.api.http.inputs import bearer_hash
from app.api.http.proxies import is_from_this_machine
from app.api.http.waiting import has_waited
from app.config import BadSetting
from app.db.connections import DatabaseUnavailable
from app.ids import hashed
from app.logs import request_id
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.sandbox.marking import require_agreement

_REQUESTS = Counter("canasta_requests", "Requests answered.", ["method", "route", "status"])
# A series with labels begins at 1, which Prometheus does not take for an increase.
_FAULTS = Counter("canasta_faults", "Requests that failed with 500.")
_SECONDS = Histogram(
    "canasta_request_seconds",
    "Time to answer a request.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.15, 0.5, 1.5, 5),
)
_CONNECTION_WAITS = Summary(
    "canasta_connection_wait_seconds", "Waits for a database connection, or for a turn to write."
)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")

logger = logging.getLogger("app.requests")


def install(app: Flask, backend: Backend) -> None:
    backend.database.report_waits(_CONNECTION_WAITS.observe)
    app.before_request(_begin)
    app.after_request(_finish)
    app.add_url_rule("/healthz", "healthz", lambda: answer({"status": "ok"}))
    app.add_url_rule("/readyz", "readyz", partial(_ready, backend))
    app.add_url_rule("/metrics", "metrics", partial(_metrics, backend, Backlogs(backend)))


def _begin() -> None:
    environ = request.environ
    given = environ.get("HTTP_X_REQUEST_ID", "")
    request_id.set(given if _USABLE_ID.fullmatch(given) else random.randbytes(8).hex())
    # A view that had to wait or queue is run again, and its time counts from the first run.
    environ.setdefault("canasta.began", time.perf_counter())


def _finish(response: Response) -> Response:
    # Only values from small sets, so that a client can neither grow the metrics nor write to logs.
    environ, matched = request.environ, request.url_rule
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "OTHER"
    rule = matched.rule if matched else "unmatched"
    record = partial(_record, method, rule, environ["canasta.began"], has_waited(environ))
    if response.is_streamed and not response.direct_passthrough and method != "HEAD":
        response.response = _recorded_at_end(response.response, record)
    else:
        record(response.status_code, environ.get("canasta.code"))

    headers = response.headers
    headers.add("X-Request-ID", request_id.get())
    headers.add("X-Content-Type-Options", "nosniff")
    if not headers.getlist("Cache-Control"):
        headers.add("Cache-Control", "no-store")
    return response


def _recorded_at_end(
    pieces: Iterable[Any], record: Callable[[int, str | None], None]
) -> Iterator[Any]:
    """An answer that breaks off was sent as 200, but counts by its cause."""
    outcome: tuple[int, str | None] = 500, "internal_error"
    try:
        yield from pieces
        outcome = 200, None
    except DatabaseUnavailable:
        outcome = 503, "unavailable"
        raise
    except GeneratorExit:
        # nginx's status for a client that left.
        outcome = 499, None
        raise
    finally:
        record(*outcome)


def _record(
    method: str, rule: str, began: float, waited: bool, status: int, code: str | None
) -> None:
    seconds = time.perf_counter() - began
    route, count, timing = _series(method, rule, status)
    count.inc()
    if status == 500:
        _FAULTS.inc()
    if not waited:
        timing.observe(seconds)
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 2)}
    logger.info("request", extra={"fields": {**fields, "code": code} if code else fields})


@cache
def _series(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    route = rule.replace("<", "{").replace(">", "}")
    return route, _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)


def _ready(backend: Backend) -> Response:
    if not backend.is_ready():
        raise Problem("unavailable", what="A migrated database")
    try:
        # Our own server has checked this at its start, but another WSGI server has not.
        require_agreement(backend.database, backend.settings.sandbox)
    except BadSetting:
        raise Problem("unavailable", what="A database that agrees with CANASTA_SANDBOX") from None
    return answer({"status": "ready"})


def _metrics(backend: Backend, backlogs: Backlogs) -> Response:
    token = backend.settings.metrics_token
    # The count of undecided results would tell a cheat when a bot has been flagged.
    if not (
        secrets.compare_digest(bearer_hash(), hashed(token))
        if token
        else is_from_this_machine(backend.settings)
    ):
        raise Problem("unauthorized.metrics")
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    text = generate_latest(registry) + generate_latest(backlogs)
    return Response(text, content_type=CONTENT_TYPE_LATEST)
