"""The service worker, which keeps the web client on a device, with the list of what to keep."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, request

_KEPT = (".html", ".css", ".js", ".mjs", ".svg")


def install(app: Flask) -> None:
    # It can serve only the folder that it comes from, so it is not under /static.
    @app.get("/service-worker.js")
    def service_worker() -> Response:
        response = Response(_script(Path(app.static_folder or "")), mimetype="text/javascript")
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response


@cache
def _script(client: Path) -> str:
    """A change to any file changes the script, which is how a browser learns of a deploy."""
    files = {
        f"/static/{name.as_posix()}": _digest(path.read_bytes())
        for path in sorted(client.rglob("*"))
        if path.suffix in _KEPT and (name := path.relative_to(client)).parts[0] != "admin"
    }
    release = {"name": _digest(json.dumps(files).encode()), "files": files}
    worker = (client / "service-worker.js").read_text("utf-8")
    return f"self.release = {json.dumps(release)};\n{worker}"


def _digest(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
