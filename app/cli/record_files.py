"""Reading records from files, as editors, shells and `curl` leave them."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from app.engine import Malformed, Record, read_record

MOST_BYTES = 64 * 1024 * 1024
# Files joined with `cat` have a byte-order mark before each record, and DOS ends one with Ctrl-Z.
# A record copied from a bug report comes in a Markdown fence.
_GAP = re.compile(r"(?:[\s\ufeff\x1a]|```(?:json)?)*+")


class Unreadable(Exception):
    """Why a file, or a value in it, is no record."""


def values_in(path: str) -> list[object]:
    """The JSON values in a file, or with `-` on standard input: one, several or a list."""
    values = list(_parse(_decode(_read(path))))
    if len(values) == 1 and isinstance(values[0], list):
        values = values[0]
    if not values:
        raise Unreadable("It is empty.")
    return values


def record_from(value: object) -> Record:
    if isinstance(value, dict) and "moves" not in value:
        if isinstance(value.get("detail"), str):
            raise Unreadable(f"It is an error from the service: {value['detail'][:200]}")
        if "legal_moves" in value:
            raise Unreadable("It is a game, not its record. Get /v1/games/ID/record.")
    try:
        return read_record(value)
    except Malformed as error:
        raise Unreadable(f"It is not a record. {error}") from None


def _read(path: str) -> bytes:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Unreadable(f"It is larger than {MOST_BYTES >> 20} MiB.")
    return data


def _decode(data: bytes) -> str:
    # Windows PowerShell's `>` writes UTF-16.
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Unreadable("It is not text in UTF-8, UTF-16 or UTF-32.") from None


def _parse(text: str) -> Iterator[object]:
    decoder, at = json.JSONDecoder(), 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise Unreadable(f"It is not JSON: {error.msg} ({where}).") from None
        except RecursionError:
            raise Unreadable("It is nested too deeply.") from None
        except ValueError:
            raise Unreadable("A number in it is too long.") from None
        yield value
