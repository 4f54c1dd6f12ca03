"""Settings, read from the environment once. A bad one stops the start and is named."""
# ruff: noqa: RUF009 (`_setting` gives a field, not a shared default)

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.bots import COMPUTERS
from app.config import origins, providers, word_lists

DEFAULT_DATABASE_URL = "sqlite:///canasta.db"

_SWITCH = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}
# Some readers of env files take these off, and others, such as Docker's, pass them on.
_LEFTOVERS = {
    "a comment. Put that on a line of its own": r"\s#|^#\s",
    "quotes around it. Take them off": r"(?s)^\s*[\"'`“‘].*[\"'`”’]\s*$",
    "an invisible character. Type it again": r"[\ufeff\u200b-\u200f\u2060]",
}
# SQLite would take whatever else clings to a file's name as part of it, and start a new database.
_ODD_FILE_NAME = re.compile(r"[#;,$\\\"'`“”‘’]|^\s|\s\.|\.\w+\s")


class BadSetting(ValueError):
    """A setting that cannot be used. The message names it, and never repeats a password."""


class FairPlay(StrEnum):
    OFF = "off"
    FLAG = "flag"
    HOLD_SCRIPTS = "hold_scripts"
    HOLD = "hold"


def database_url(text: str) -> URL:
    """Accept a URL as hosts hand it out, and choose the driver that is installed."""
    advice = "must look like sqlite:///canasta.db or postgresql://user:password@host/name."
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(advice) from None
    kind = url.drivername.partition("+")[0]
    if kind in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":
            # The rest of the password would be taken for the host, and shown when that fails.
            raise ValueError("must have any @ in its password written as %40.")
        url = url.update_query_dict({"client_encoding": "utf8"})
        return url.set(drivername="postgresql+psycopg")
    if kind != "sqlite" or url.host or url.query:
        raise ValueError(advice)
    if not url.database or url.database == ":memory:":
        raise ValueError("must name a file, since workers cannot share a database in memory.")
    path = Path(url.database).absolute()
    if _ODD_FILE_NAME.search(path.name) and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        raise ValueError(f"{path.name!r} seems to hold more than a file's name.")
    if not path.parent.is_dir():
        raise ValueError(f"the folder {path.parent} does not exist.")
    return url.set(drivername="sqlite", database=str(path))


def _minutes(text: str) -> timedelta:
    return timedelta(minutes=_number(0, 10_080)(text))


def _proxies(text: str) -> int | None:
    return _number(0, 20)(text) if text else None


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return int(text)
        raise ValueError(f"must be a whole number from {least} to {most}, not {text!r}.")

    return parse


def _token(text: str) -> str:
    if not re.fullmatch("[!-~]*", text):
        raise ValueError("must be ASCII without spaces, to fit in a header.")
    return text


def _address_header(text: str) -> str:
    if text.lower() in ("x-forwarded-for", "forwarded"):
        raise ValueError("cannot be a list that clients add to. Use CANASTA_TRUSTED_PROXIES.")
    if not re.fullmatch("[A-Za-z0-9-]*", text):
        raise ValueError(f"must be a header's name, such as X-Real-IP, not {text!r}.")
    return text


def _one_of(values: Mapping[str, object], listed: str) -> Callable[[str], object]:
    def parse(text: str) -> object:
        if text.lower() not in values:
            raise ValueError(f"must be {listed}, not {text!r}.")
        return values[text.lower()]

    return parse


_switch = _one_of(_SWITCH, "on or off")
_deals = _one_of({"hidden": "hidden", "public": "public"}, "hidden or public")
_computer = _one_of({"": None} | {one: one for one in COMPUTERS}, f"one of {', '.join(COMPUTERS)}")
_fair_play = _one_of({"": None} | {one: one for one in FairPlay}, "hold_scripts, hold, flag or off")


def _timezone(text: str) -> ZoneInfo:
    try:
        return ZoneInfo(text)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{text!r} is no IANA time zone, such as Europe/Lisbon.") from None


def _block_list(path: str) -> tuple[str, ...]:
    entries = word_lists.read(path)
    if path and not entries:
        raise ValueError(f"{path} has no entry, so it would block nothing.")
    return entries


def _redis_url(text: str) -> str | None:
    if not text:
        return None
    # Imported here, since most installations have no Redis.
    from redis import ConnectionPool, RedisError

    try:
        url = urlsplit(text)
        # This opens nothing, but refuses an option that would otherwise fail every request.
        ConnectionPool.from_url(text).make_connection()
        if url.hostname and url.port != 0 and re.fullmatch("/?[0-9]*", url.path):
            return text
    except (ValueError, TypeError, RedisError):
        pass
    raise ValueError("must look like redis://host:6379/0.")


def _setting(name: str, default: str, parse: Callable[[str], object]) -> Any:
    # None is shown in a `repr`, since several are secrets.
    return field(repr=False, metadata={"name": name, "default": default, "parse": parse})


@dataclass(frozen=True)
class Settings:
    database_url: URL = _setting("DATABASE_URL", DEFAULT_DATABASE_URL, database_url)
    database_connections: int = _setting("CANASTA_DATABASE_CONNECTIONS", "8", _number(2, 100))
    port: int = _setting("PORT", "8000", _number(0, 65535))
    workers: int = _setting("WEB_CONCURRENCY", "2", _number(1, 1024))
    timezone: ZoneInfo = _setting("CANASTA_DAILY_TIMEZONE", "UTC", _timezone)
    grace: timedelta = _setting("CANASTA_DAILY_GRACE_MINUTES", "120", _minutes)
    deals: str = _setting("CANASTA_DAILY_DEALS", "hidden", _deals)
    daily_computer: str | None = _setting("CANASTA_DAILY_COMPUTER", "", _computer)
    requires_identity: bool = _setting("CANASTA_DAILY_REQUIRES_IDENTITY", "off", _switch)
    identity_providers: Mapping[str, tuple[str, ...]] = _setting(
        "CANASTA_IDENTITY_PROVIDERS", "[]", providers.read
    )
    """Audiences by issuer."""
    blocked_words: tuple[str, ...] = _setting("CANASTA_NAME_BLOCKLIST", "", _block_list)
    allowed_words: tuple[str, ...] = _setting("CANASTA_NAME_ALLOWLIST", "", word_lists.read)
    cors_origins: tuple[str, ...] = _setting("CANASTA_CORS_ORIGINS", "*", origins.read)
    fair_play: FairPlay = _setting("CANASTA_FAIR_PLAY", "", _fair_play)
    rate_limits: bool = _setting("CANASTA_RATE_LIMITS", "on", _switch)
    redis_url: str | None = _setting("REDIS_URL", "", _redis_url)
    trusted_proxies: int | None = _setting("CANASTA_TRUSTED_PROXIES", "", _proxies)
    """`None` leaves it to the peer's address."""
    address_header: str = _setting("CANASTA_ADDRESS_HEADER", "", _address_header)
    metrics_token: str = _setting("CANASTA_METRICS_TOKEN", "", _token)
    sandbox: bool = _setting("CANASTA_SANDBOX", "off", _switch)


def setting_names() -> list[str]:
    return [one.metadata["name"] for one in fields(Settings)]


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    def read(name: str, default: str, parse: Callable[[str], Any]) -> Any:
        try:
            return parse(_given(name, environ) or default)
        except ValueError as error:
            raise BadSetting(f"{name}: {error}") from None

    values = {one.name: read(**one.metadata) for one in fields(Settings)}
    if not values["fair_play"]:
        # A sandbox is there to be played by scripts.
        values["fair_play"] = FairPlay.FLAG if values["sandbox"] else FairPlay.HOLD_SCRIPTS
    return Settings(**values)


def _given(name: str, environ: Mapping[str, str]) -> str:
    """A setting's text. The message of a refusal leaves that out, since it may be a secret."""
    text = environ.get(name, "")
    for cause, pattern in _LEFTOVERS.items():
        if re.search(pattern, text):
            raise ValueError(f"has {cause}.")
    for key in environ:
        if not text and key != name and key.replace("\ufeff", "").split()[-1:] == [name]:
            raise ValueError(f"is written as {key!r}. Take off what stands around the name.")
    return text.strip()
