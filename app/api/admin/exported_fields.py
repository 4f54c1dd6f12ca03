"""Fields that also take the forms in which other services export the same value."""

import datetime as dt
import re
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from marshmallow import ValidationError, fields

from app.engine.messages import fault


class TextOrNumber(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        # Not a float, which may have lost an id's last digits on its way.
        if type(value) not in (str, int):
            raise ValidationError(fault("text_or_number"))
        return str(value)


class Count(fields.Integer):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        # Not "1.000", which is a thousand in much of the world.
        if not (whole := re.fullmatch(r"(-?\d{1,9})(\.00?)?", str(value).strip())):
            raise ValidationError(fault("whole_number"))
        return int(whole[1])


class Instant(fields.AwareDateTime):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dt.datetime:
        time = _read_time(value)
        if time is None or time.tzinfo is None:
            raise ValidationError(fault("time", example="2024-05-01T18:00:00Z"))
        return time


class DateOrTime(fields.Date):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dt.datetime:
        if (time := _read_time(value)) is None:
            raise ValidationError(fault("year_first"))
        return time


def _read_time(value: object) -> dt.datetime | None:
    """From ISO 8601, an HTTP date, or Unix time in seconds or milliseconds."""
    text = str(value).strip()
    # Both have had this many digits since 2001. With others, 202405011800 would pass for 1976.
    if unix := re.fullmatch(r"(\d{10})(\d{3})?(?:\.(\d+))?", text):
        return dt.datetime.fromtimestamp(float(f"{unix[1]}.{unix[2] or unix[3] or 0}"), dt.UTC)
    with suppress(ValueError):
        return dt.datetime.fromisoformat(text.replace(" UTC", "Z"))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(text)
    return None
