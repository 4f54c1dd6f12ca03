"""Settings, read from the environment once. A bad one stops the start and is named."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.bots import COMPUTERS
from app.config import origins, providers, word_lists

DEFAULT_DATABASE_URL = "sqlite:///canasta.db"

_T = TypeVar("_T")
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


@dataclass(frozen=True)
class Settings:
    database_url: URL
    port: int
    workers: int
    timezone: ZoneInfo
    grace: timedelta
    deals: str
    requires_identity: bool
    identity_providers: Mapping[str, tuple[str, ...]]
    """Audiences by issuer."""
    blocked_words: tuple[str, ...] = field(repr=False)
    cors_origins: tuple[str, ...]
    rate_limits: bool
    redis_url: str | None = field(repr=False)
    trusted_proxies: int | None
    """`None` leaves it to the peer's address."""
    allowed_words: tuple[str, ...] = field(default=(), repr=False)
    database_connections: int = 8
    metrics_token: str = field(default="", repr=False)
    daily_computer: str | None = None
    fair_play: FairPlay = FairPlay.HOLD_SCRIPTS
    address_header: str = ""
    sandbox: bool = False


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    def read(name: str, default: str, parse: Callable[[str], _T]) -> _T:
        try:
            return parse(_given(name, environ) or default)
        except ValueError as error:
            raise BadSetting(f"{name}: {error}") from None

    sandbox = read("CANASTA_SANDBOX", "off", _switch)
    return Settings(
        database_url=read("DATABASE_URL", DEFAULT_DATABASE_URL, database_url),
        database_connections=read("CANASTA_DATABASE_CONNECTIONS", "8", _number(2, 100)),
        port=read("PORT", "8000", _number(0, 65535)),
        workers=read("WEB_CONCURRENCY", "2", _number(1, 1024)),
        timezone=read("CANASTA_DAILY_TIMEZONE", "UTC", _timezone),
        grace=timedelta(minutes=read("CANASTA_DAILY_GRACE_MINUTES", "120", _number(0, 10_080))),
        deals=read("CANASTA_DAILY_DEALS", "hidden", _deals),
        daily_computer=read("CANASTA_DAILY_COMPUTER", "", _computer),
        requires_identity=read("CANASTA_DAILY_REQUIRES_IDENTITY", "off", _switch),
        identity_providers=read("CANASTA_IDENTITY_PROVIDERS", "[]", providers.read),
        blocked_words=read("CANASTA_NAME_BLOCKLIST", "", _block_list),
        allowed_words=read("CANASTA_NAME_ALLOWLIST", "", word_lists.read),
        cors_origins=read("CANASTA_CORS_ORIGINS", "*", origins.read),
        # A sandbox is there to be played by scripts.
        fair_play=read("CANASTA_FAIR_PLAY", "flag" if sandbox else "hold_scripts", _fair_play),
        rate_limits=read("CANASTA_RATE_LIMITS", "on", _switch),
        redis_url=read("REDIS_URL", "", _redis_url),
        trusted_proxies=read("CANASTA_TRUSTED_PROXIES", "", _proxies),
        address_header=read("CANASTA_ADDRESS_HEADER", "", _address_header),
        metrics_token=read("CANASTA_METRICS_TOKEN", "", _token),
        sandbox=sandbox,
    )


def setting_names() -> list[str]:
    """Found by watching `load_settings`, so that there is no second list to keep up."""
    names = []

    class Unset(dict[str, str]):
        def get(self, name: str, default: Any = None) -> Any:
            names.append(name)
            return default

    load_settings(Unset())
    return names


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


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError(f"must be on or off, not {text!r}.")
    return _SWITCH[text.lower()]


def _deals(text: str) -> str:
    if text.lower() not in ("hidden", "public"):
        raise ValueError(f"must be hidden or public, not {text!r}.")
    return text.lower()


def _computer(text: str) -> str | None:
    if text and text.lower() not in COMPUTERS:
        raise ValueError(f"must be one of {', '.join(COMPUTERS)}, not {text!r}.")
    return text.lower() or None


def _fair_play(text: str) -> FairPlay:
    if text.lower() not in list(FairPlay):
        raise ValueError(f"must be hold_scripts, hold, flag or off, not {text!r}.")
    return FairPlay(text.lower())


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
