"""Every error as `application/problem+json` (RFC 9457)."""

import logging
from http import HTTPStatus

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.http import parse_date

from app.api.routing import to_json
from app.services.errors import Problem
from app.store.database import DatabaseUnavailable

_DATE_HEADERS = frozenset({"HTTP_IF_MODIFIED_SINCE", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_RANGE"})

logger = logging.getLogger(__name__)


def install(app: Flask) -> None:
    app.before_request(_ignore_overflowing_dates)
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _from_http)
    app.register_error_handler(DatabaseUnavailable, _from_database)
    app.register_error_handler(Exception, _from_fault)


def problem_json(problem: Problem) -> dict[str, object]:
    return {
        "status": problem.status,
        "title": HTTPStatus(problem.status).phrase,
        "detail": problem.detail,
        "code": problem.code,
        "params": problem.params,
        **problem.members,
    }


def problem_response(problem: Problem) -> Response:
    body = to_json(problem_json(problem))
    response = Response(body, problem.status, content_type="application/problem+json")
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif problem.status in (429, 503):
        response.headers["Retry-After"] = str(problem.params.get("seconds", 1))
    return response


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
    return problem_response(Problem("bad_request").with_status(error.code or 400))


def _from_database(error: DatabaseUnavailable) -> Response:
    logger.warning("The database is unavailable: %s", error)
    return problem_response(Problem("unavailable", what="The database"))


def _from_fault(error: Exception) -> Response:
    logger.error("A request failed.", exc_info=error)
    return problem_response(Problem("internal_error"))
