"""Writing answers."""

from collections.abc import Iterable, Iterator
from itertools import chain

import orjson
from flask import Response
from werkzeug.datastructures import Headers

from app.engine import Json

_PIECE_BYTES = 32 * 1024


def to_json(data: object) -> bytes:
    # Answers are plain dicts, as marshmallow would cost more than the move; tests compare the two.
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


class JsonAnswer(Response):
    def __init__(self, body: bytes, status: int = 200) -> None:
        super().__init__(body, status, content_type="application/json")

    def get_wsgi_headers(self, environ: object) -> Headers:
        """It has a length and no `Location`, so Werkzeug's copy would have nothing to put right."""
        return self.headers


def answer(data: Json, status: int = 200) -> Response:
    return JsonAnswer(to_json(data), status)


def streamed(data: Json, name: str, items: Iterable[Json]) -> Response:
    """`data` with one more field, a list that is written as it is made and so may be long."""

    def pieces() -> Iterator[bytes]:
        piece = bytearray(to_json({**data, name: []}).removesuffix(b"]}"))
        for number, item in enumerate(items):
            piece += b"," + to_json(item) if number else to_json(item)
            if len(piece) > _PIECE_BYTES:
                yield bytes(piece)
                piece.clear()
        yield bytes(piece + b"]}")

    # Made now, while a failure can still be answered with its own status.
    first = next(rest := pieces())
    return Response(chain([first], rest), content_type="application/json")
