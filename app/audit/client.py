"""Fetching JSON from a service that is not trusted, with retries but within limits."""

import json
import time
from collections.abc import Callable
from typing import NamedTuple

import urllib3
from urllib3 import exceptions

from app.engine import Json

ATTEMPTS = 6
MOST_BYTES = 2 * 1024 * 1024
ANSWER_SECONDS = 60
MOST_WAIT_SECONDS = 900
"""The longest that one request waits in all, over its retries."""
_BUSY = (429, 500, 502, 503, 504)


class CannotCheck(Exception):
    """Why an audit cannot go on. It may quote the service, so print it with care."""


class Refused(CannotCheck):
    """The service answered with one of its own errors."""

    def __init__(self, path: str, status: int, code: str, detail: str) -> None:
        self.status = status
        self.why = f"{status} {code[:40]}: {detail[:200]}"
        super().__init__(f"GET {path} answered {self.why}")


class _Answer(NamedTuple):
    status: int
    headers: urllib3.HTTPHeaderDict
    body: bytes


def service_address(text: str) -> str:
    """The address above `/v1`, from what a person may paste. Raises `ValueError`."""
    url = urllib3.util.parse_url(text.strip())
    if url.scheme not in ("http", "https") or not url.host or url.auth or url.query:
        raise ValueError("not a service's address")
    path = (url.path or "").rstrip("/").removesuffix("/v1")
    return f"{url.scheme}://{url.netloc}{path}"


class PublicApi:
    """`on_wait` hears why, and for how many seconds, before each pause."""

    def __init__(self, address: str, on_wait: Callable[[str, float], None]) -> None:
        self._address = address
        self._on_wait = on_wait
        # urllib3's retries would not cover a streamed body. Turning them off also turns off
        # redirects, with which a service could point the auditor at any other host.
        self._pool = urllib3.PoolManager(
            retries=False,
            timeout=urllib3.Timeout(connect=10, read=ANSWER_SECONDS),
            headers={"Accept": "application/json", "User-Agent": "canasta-audit"},
        )

    def close(self) -> None:
        self._pool.clear()

    def get(self, path: str) -> Json:
        failures, waited = 0, 0.0
        while True:
            asked = None
            try:
                answer = self._fetch(path)
            except exceptions.SSLError as error:
                if "CERTIFICATE" in str(error) or "WRONG_VERSION" in str(error):
                    raise CannotCheck(f"There is no secure connection: {error}") from None
                why = _cause_of(error)
            except exceptions.HTTPError as error:
                why = _cause_of(error)
            else:
                if answer.status not in _BUSY:
                    return _value_of(path, answer)
                why, asked = f"status {answer.status}", _retry_after(answer)

            # An answer with Retry-After does not count as a failed try. Only the total wait limits
            # those.
            failures += asked is None
            seconds = 2.0 ** (failures - 2) if asked is None else max(asked, 1)
            if failures == ATTEMPTS:
                raise CannotCheck(f"GET {path} failed {ATTEMPTS} times: {why}")
            if (waited := waited + seconds) > MOST_WAIT_SECONDS:
                minutes = MOST_WAIT_SECONDS // 60
                raise CannotCheck(f"GET {path} would wait over {minutes} minutes: {why}")
            self._on_wait(why, seconds)
            time.sleep(seconds)

    def _fetch(self, path: str) -> _Answer:
        deadline, body = time.monotonic() + ANSWER_SECONDS, bytearray()
        url = self._address + path
        with self._pool.request("GET", url, preload_content=False) as response:
            while chunk := response.read1(65_536, decode_content=False):
                body += chunk
                if len(body) > MOST_BYTES:
                    raise CannotCheck(f"GET {path} answered more than {MOST_BYTES >> 20} MiB.")
                if time.monotonic() > deadline:
                    raise exceptions.TimeoutError("the answer came too slowly")
        return _Answer(response.status, response.headers, bytes(body))


def _cause_of(error: Exception) -> str:
    cause = error.__cause__ or error
    return (getattr(cause, "strerror", None) or str(cause))[:200]


def _retry_after(answer: _Answer) -> float | None:
    try:
        return urllib3.Retry().parse_retry_after(answer.headers["Retry-After"])
    except (KeyError, ValueError, OverflowError, exceptions.InvalidHeader):
        return None


def _value_of(path: str, answer: _Answer) -> Json:
    if 300 <= answer.status < 400:
        where = answer.headers.get("Location", "another address")[:200]
        raise CannotCheck(f"GET {path} redirects to {where}. Give the service's own address.")
    try:
        value = json.loads(answer.body)
    except (ValueError, RecursionError):
        value = None
    if isinstance(value, dict):
        if answer.status == 200:
            return value
        code, detail = value.get("code"), value.get("detail")
        if isinstance(code, str) and isinstance(detail, str):
            raise Refused(path, answer.status, code, detail)
    raise CannotCheck(
        f"GET {path} answered {answer.status} without the API's JSON. Is the address right?"
    )
