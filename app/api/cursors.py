"""Opaque cursors. A checksum ties each to its list, and shows any damage."""

import base64
import struct
from hashlib import blake2b

from app.services.errors import invalid
from app.services.ids import is_id
from app.services.leaderboards import Cursor
from app.store.boards import Place
from app.store.tables import from_micros, to_micros

_NUMBERS = struct.Struct(">?iq")
_SUM_SIZE = 6


def write_cursor(list_name: str, cursor: Cursor | None) -> str | None:
    if cursor is None:
        return None
    number, time, last_id = cursor.place
    data = _NUMBERS.pack(cursor.backwards, number, to_micros(time)) + last_id.encode()
    data += blake2b(list_name.encode() + data, digest_size=_SUM_SIZE).digest()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def read_cursor(list_name: str, text: str | None) -> Cursor | None:
    if text is None:
        return None
    try:
        data = base64.urlsafe_b64decode(text + "==")
        backwards, number, microseconds = _NUMBERS.unpack_from(data)
        time = from_micros(microseconds)
        last_id = data[_NUMBERS.size : -_SUM_SIZE].decode()
        cursor = Cursor(Place(number, time, last_id), backwards)
        if is_id(last_id) and write_cursor(list_name, cursor) == text:
            return cursor
    except (ValueError, OverflowError, struct.error):
        pass
    raise invalid({"cursor": ["This cursor is damaged or belongs to another list. Start again."]})
