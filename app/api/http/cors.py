"""Letting pages on other origins call the API. It reads no cookie, so it needs no credentials.

flask-cors works its headers out afresh for each answer, which took a tenth of a board request.
"""

import re
from collections.abc import Sequence

from flask import Flask, Response, request

_HEADER_NAME = re.compile(r"[A-Za-z0-9_.-]+")
_SHARED = ("/v1/", "/openapi.yaml", "/openapi.sdk.yaml", "/static/messages/")
_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "DELETE, GET, HEAD, PATCH, POST"),
    ("Access-Control-Max-Age", "86400"),
)


def install(app: Flask, origins: Sequence[str]) -> None:
    allowed = set(origins)

    def add_headers(response: Response) -> Response:
        environ, headers, origin = request.environ, response.headers, "*"
        if not environ["PATH_INFO"].startswith(_SHARED):
            return response
        if origin not in allowed:
            response.vary.add("Origin")
            origin = environ.get("HTTP_ORIGIN", "")
        if origin.lower() in allowed:
            headers.add("Access-Control-Allow-Origin", origin)
            headers.add("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-ID")
            if environ["REQUEST_METHOD"] == "OPTIONS":
                asked = _HEADER_NAME.findall(environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS", ""))
                headers.extend([*_PREFLIGHT, ("Access-Control-Allow-Headers", ", ".join(asked))])
        return response

    app.after_request(add_headers)
