"""Reading records from a file: one, several in a row, or a JSON list of them."""

import json
import re
from collections.abc import Iterator

import click

from app.engine import Malformed, Record, read_record

MOST_BYTES = 64 * 1024 * 1024
# Files that were joined with `cat` may have a byte-order mark before each record.
_VALUE_START = re.compile(r"[^\s\ufeff]")


def records_in(path: str) -> Iterator[Record | str]:
    """The path `-` is standard input. Whatever is no record gives the reason instead."""
    try:
        with click.open_file(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            yield f"It is larger than {MOST_BYTES >> 20} MiB."
            return
        # Windows PowerShell's `>` writes UTF-16.
        yield from map(_record_from, _values(data.decode(json.detect_encoding(data))))
    except OSError as error:
        yield f"{error.strerror}."
    except UnicodeError:
        yield "It is not text in UTF-8, UTF-16 or UTF-32."
    except json.JSONDecodeError as error:
        yield f"It is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
    except RecursionError:
        yield "It is nested too deeply."
    except ValueError:
        yield "A number in it is too long."


def _values(text: str) -> Iterator[object]:
    """Values in a row, with the items of a list in place of the list."""
    end = 0
    while start := _VALUE_START.search(text, end):
        value, end = json.JSONDecoder().raw_decode(text, start.start())
        yield from value if isinstance(value, list) else [value]


def _record_from(value: object) -> Record | str:
    if isinstance(value, dict) and "moves" not in value:
        if isinstance(value.get("detail"), str):
            return f"It is an error from the service: {value['detail'][:200]}"
        if "legal_moves" in value:
            return "It is a game, not its record. Get /v1/games/ID/record."
    try:
        return read_record(value)
    except Malformed as error:
        return f"It is not a record. {error}"
