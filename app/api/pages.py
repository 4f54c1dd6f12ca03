"""What a browser opens: the web client, the back office and the APIs' references."""

import mimetypes
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote, unquote

from flask import Flask, Response, request, send_file
from flask_swagger_ui import get_swaggerui_blueprint
from markupsafe import escape
from werkzeug.routing import PathConverter

from app.api import admin, spare_token
from app.api.http.proxies import public_origin
from app.api.reference.document import openapi_yaml

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".ts": "text/plain"}
_ESCAPED_HASH = "(?:#|%(?:25)*23)"


class _EscapedAddress(PathConverter):
    """A link's `#/…`, after a mail or chat app has escaped it once or more."""

    regex = _ESCAPED_HASH + "(?s:.*)"
    part_isolating = False


def install(app: Flask) -> None:
    # Python takes these from the machine, and browsers and proxies act on them.
    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)

    front_page = Path(app.static_folder or "", "index.html").read_text("utf-8")

    def client(**_: str) -> Response:
        if redirect := _unescaped("/"):
            return redirect
        # A link's preview takes only whole addresses.
        whole = f'content="{escape(public_origin())}/'
        response = Response(front_page.replace('content="/', whole), mimetype="text/html")
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response

    def back_office(**_: str) -> Response:
        return _unescaped("/admin") or app.send_static_file("admin/index.html")

    app.url_map.converters["escaped"] = _EscapedAddress
    for path in ("/", "/<escaped:address>"):
        app.add_url_rule(path, "client", client)
    for path in ("/admin", "/admin/", "/admin<escaped:address>", "/admin/<escaped:address>"):
        app.add_url_rule(path, "admin", back_office)
    app.add_url_rule("/spare-token", "spare_token", spare_token.serve, methods=["POST", "DELETE"])
    app.add_url_rule(
        "/static/<any(api, admin):which>-types.d.ts",
        "types",
        lambda which: send_file(f"generated/{which}-types.d.ts"),
    )
    for path, write in (
        ("/openapi.yaml", openapi_yaml),
        ("/openapi.sdk.yaml", partial(openapi_yaml, sdk=True)),
        ("/admin/openapi.yaml", admin.openapi_yaml),
    ):
        # Kept as bytes, so that slow readers share one copy.
        encoded = cache(lambda write=write: write().encode())
        app.add_url_rule(path, path, partial(_yaml, encoded))
    # Without `validatorUrl`, the page would send the reference's address to an outside host.
    settings = {"app_name": "Canasta Daily API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.yaml", settings))
    app.add_url_rule("/docs", "docs", app.view_functions["swagger_ui.show"])
    app.after_request(_with_policy)


def _unescaped(page: str) -> Response | None:
    """Back behind a `#`, a code in the link is in no later request, and in no Referer."""
    escaped = re.search(f"(?s){_ESCAPED_HASH}(.*)", request.full_path.removesuffix("?"))
    if not escaped:
        return None
    return Response(
        status=302, headers={"Location": f"{page}#{quote(unquote(escaped[1]), '/?=&')}"}
    )


def _yaml(write: Callable[[], bytes]) -> Response:
    return Response(write(), content_type="application/yaml")


def _with_policy(response: Response) -> Response:
    if request.endpoint in ("client", "admin", "static", "types"):
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response
