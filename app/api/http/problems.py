"""Every error as `application/problem+json` (RFC 9457), with its status."""

import logging
from http import HTTPStatus

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import parse_date

from app.api.http.answers import to_json
from app.db.connections import DatabaseUnavailable
from app.services.errors import BrokenRule, Problem

MOST_LINE_BYTES = 8190
MOST_HEADERS = 100
OVERSIZED = "canasta.oversized"
"""Where our server notes, as 414 or 431, that a request is past those limits, or as 503 that
the worker has no room for it."""

_CODES_BY_STATUS = {
    400: "bad_request invalid_json",
    401: "unauthorized",
    403: "banned forbidden hints_disabled identity_required not_owner record_sealed",
    404: "invalid_invite not_found",
    405: "method_not_allowed",
    409: "attempt_spent daily_closed daily_not_closed game_damaged game_not_over game_over"
    " log_diverges not_casual not_ranked stale_version too_many_games client_too_old"
    " challenge_closed group_full still_playing too_many_challenges too_many_leagues"
    " partner_plays_on seat_taken table_started too_many_tables"
    " already_matched cooling_off day_begun id_taken round_closed too_many_tournaments",
    413: "too_large",
    415: "unsupported_media_type",
    422: "invalid_id_token invalid_link_code invalid_request name_rejected score_mismatch"
    " invalid_recovery_code",
    429: "rate_limited",
    500: "internal_error",
    503: "unavailable",
}
STATUSES = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes.split()}
# Python 3.13 renamed these.
_TITLES = {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    416: "Requested Range Not Satisfiable",
    422: "Unprocessable Entity",
}
_DATE_HEADERS = frozenset({"HTTP_IF_MODIFIED_SINCE", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_RANGE"})

logger = logging.getLogger(__name__)


def install(app: Flask) -> None:
    app.before_request(_refuse_oversized)
    app.before_request(_ignore_overflowing_dates)
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _from_http)
    app.register_error_handler(DatabaseUnavailable, _from_database)
    app.register_error_handler(Exception, _from_fault)


def problem_json(problem: Problem, status: int) -> dict[str, object]:
    return {
        "status": status,
        "title": _TITLES.get(status) or HTTPStatus(status).phrase,
        "detail": str(problem),
        "code": problem.code,
        "message": problem.message,
        "params": problem.params,
        **problem.members,
    }


def problem_response(problem: Problem, status: int | None = None) -> Response:
    """`status` is for where a code does not have its usual one."""
    status = status or (422 if isinstance(problem, BrokenRule) else STATUSES[problem.code])
    request.environ["canasta.code"] = problem.code
    body = to_json(problem_json(problem, status))
    response = Response(body, status, content_type="application/problem+json")
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["Retry-After"] = str(problem.params.get("seconds", 1))
    return response


def _refuse_oversized() -> Response | None:
    status = request.environ.get(OVERSIZED)
    if status == 414:
        return problem_response(Problem("bad_request.line", limit=MOST_LINE_BYTES), status)
    if status == 431:
        problem = Problem("bad_request.headers", limit=MOST_LINE_BYTES, headers=MOST_HEADERS)
        return problem_response(problem, status)
    if status == 503:
        return problem_response(Problem("unavailable", what="Room for so large a request"))
    return None


def _ignore_overflowing_dates() -> None:
    """Werkzeug ignores a header with an impossible date, unless a number in it is huge."""
    environ = request.environ
    for name in environ.keys() & _DATE_HEADERS:
        try:
            parse_date(environ[name])
        except OverflowError:
            del environ[name]


def _from_http(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return problem_response(Problem("not_found", what="route"))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_response(Problem("method_not_allowed", allowed=allowed))
        response.headers["Allow"] = allowed
        return response
    return problem_response(Problem("bad_request"), error.code)


def _from_database(error: DatabaseUnavailable) -> Response:
    logger.warning("The database is unavailable: %s", error)
    return problem_response(Problem("unavailable", what="The database"))


def _from_fault(error: Exception) -> Response:
    logger.error("A request failed.", exc_info=error)
    return problem_response(Problem("internal_error"))
