"""The web client's second copy of its token, for when a browser clears the page's storage.

It is a cookie that no other route reads, so it never authorises a request.
"""

import re

from flask import Response, request

from app.api.http.answers import answer
from app.services.errors import Problem

# With this prefix a browser takes it only over TLS, and from no other host of the same domain.
_COOKIE = "__Host-canasta-spare"
_LONGEST_LIFE = 400 * 86_400


def serve() -> Response:
    """POST keeps the request's token, or without one hands the copy back. DELETE ends the copy."""
    # Another site could send our header only after a preflight, which this path never passes.
    is_foreign = request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"
    if is_foreign or "X-Canasta-Page" not in request.headers:
        raise Problem("not_found", what="route")
    sent = re.fullmatch("Bearer ([A-Za-z0-9_-]{1,99})", request.headers.get("Authorization", ""))
    if request.method == "POST" and not sent:
        return answer({"token": request.cookies.get(_COOKIE)})
    token = sent[1] if sent and request.method == "POST" else ""
    response, life = Response(status=204), _LONGEST_LIFE if token else 0
    response.set_cookie(_COOKIE, token, life, secure=True, httponly=True, samesite="Strict")
    return response
