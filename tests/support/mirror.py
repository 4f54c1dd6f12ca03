"""An `Api` behind a real loopback port, where a test can meddle with each answer."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def reply(status, body=b"", **headers):
    """An answer as it goes over the wire."""
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    headers = {"Content_Length": len(body), "Connection": "close", **headers}
    lines = [f"HTTP/1.1 {status} X", *(f"{k.replace('_', '-')}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


class Mirror:
    """`meddle(path, body)` may change the true JSON in place, or give bytes to send instead."""

    def __init__(self, api):
        self.api = api
        self.requests = []
        self.meddle = lambda path, body: None
        mirror = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                mirror.requests.append((self.path, self.headers))
                answer = api.request("GET", self.path)
                body = answer.json
                instead = mirror.meddle(self.path, body)
                with contextlib.suppress(ConnectionError):
                    is_raw = isinstance(instead, bytes)
                    self.wfile.write(instead if is_raw else reply(answer.status, body))

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def on(self, part, change, times=None):
        """Call `change(body)` for the paths that hold `part`: always, or only the first times."""
        seen = []

        def meddle(path, body):
            if part not in path or len(seen) == times:
                return None
            seen.append(path)
            return change(body)

        self.meddle = meddle

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
