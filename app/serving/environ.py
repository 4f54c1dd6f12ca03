"""A request's head, turned from the event loop's form (ASGI) into Flask's (WSGI)."""

import sys
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from app.api.http.problems import MOST_HEADERS, MOST_LINE_BYTES, OVERSIZED

_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


def environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    path, query, headers = scope["raw_path"], scope["query_string"], scope["headers"]
    if not path.startswith(b"/"):
        # A proxy may send the whole URL.
        path = b"/" + b"".join(path.split(b"/", 3)[3:])
    # A Unix socket has no address of this kind.
    host, port = scope["server"] or ("", "")
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
        "QUERY_STRING": query.decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in headers:
        key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        key, text = _UNPREFIXED.get(key, key), value.decode("latin-1")
        environ[key] = f"{environ[key]},{text}" if key in environ else text
        if len(name) + len(value) > MOST_LINE_BYTES or len(headers) > MOST_HEADERS:
            environ[OVERSIZED] = 431
    if len(path) + len(query) > MOST_LINE_BYTES:
        environ[OVERSIZED] = 414
    return environ
