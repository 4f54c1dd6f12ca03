"""Reading `CANASTA_CORS_ORIGINS` into the one spelling that browsers send."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from unicodedata import normalize

_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://(\[[0-9a-f:]+\]|[^/:]+)(?::([0-9]{0,5}))?/*")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def read(text: str) -> tuple[str, ...]:
    listed = text.replace(",", " ").split()
    if not listed:
        raise ValueError("must list origins, such as https://play.example.com, or be *.")
    return tuple(origin if origin == "*" else _as_sent(origin) for origin in listed)


def _as_sent(origin: str) -> str:
    with suppress(ValueError):
        if parts := _ORIGIN.fullmatch(normalize("NFC", origin.lower())):
            scheme, host, port = parts[1], _host(parts[2]), int(parts[3]) if parts[3] else None
            if port is None or port == _DEFAULT_PORTS.get(scheme):
                return f"{scheme}://{host}"
            if port <= 65535:
                return f"{scheme}://{host}:{port}"
    raise ValueError(f"{origin!r} is no origin as browsers send it, such as https://play.example.")


def _host(text: str) -> str:
    if text.startswith("["):
        return f"[{IPv6Address(text[1:-1])}]"
    if text.rpartition(".")[2].isdecimal():
        return str(IPv4Address(text))
    encoded = text.encode("idna")
    # Python's codec rewrites a few letters that browsers keep, such as ß. Their xn-- form serves.
    is_faithful = text.isascii() or encoded.decode("idna") == text
    if not is_faithful or not re.fullmatch(rb"[\w.-]+", encoded):
        raise ValueError
    return encoded.decode()
