"""Checks ID tokens from the operator's OpenID Connect providers."""

import ipaddress
import json
import socket
import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import closing, suppress
from datetime import datetime
from http.client import HTTPException
from typing import Any, NamedTuple

import jwt
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError
from urllib3.util import parse_url

GOOGLE = "https://accounts.google.com"
TIMEOUT_SECONDS = 5.0
CLOCK_SKEW_SECONDS = 60
KEY_LIFE_SECONDS = 3600
FETCHES_A_MINUTE = 5
MAX_ANSWER_BYTES = 256 * 1024
MAX_TOKEN_LENGTH = 16 * 1024

_ALGORITHMS_BY_KEY_TYPE = {
    ("RSA", None): ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512"),
    ("EC", "P-256"): ("ES256",),
    ("EC", "P-384"): ("ES384",),
    ("EC", "P-521"): ("ES512",),
    ("OKP", "Ed25519"): ("EdDSA",),
}
_ALGORITHMS = [name for names in _ALGORITHMS_BY_KEY_TYPE.values() for name in names]


class Identity(NamedTuple):
    issuer: str
    subject: str


class InvalidIdToken(Exception):
    """The token proves nothing. The text names the cause and quotes no part of the token."""


class ProviderUnavailable(Exception):
    """The provider's keys cannot be had, so the token could not be judged."""


class Providers:
    """The providers that players may sign in with. One instance serves every thread."""

    def __init__(self, audiences_by_issuer: Mapping[str, Sequence[str]]) -> None:
        """Contacts nobody. Raises `ValueError` for a provider that could never work."""
        for issuer, audiences in audiences_by_issuer.items():
            if _scheme(issuer) is None or "?" in issuer or "#" in issuer:
                raise ValueError(
                    f"The issuer {issuer!r} must be an https URL with no user, query or fragment "
                    "(http is allowed on loopback only)."
                )
            if isinstance(audiences, str) or not audiences or not all(audiences):
                raise ValueError(f"The issuer {issuer!r} needs a list of one or more audiences.")
        self._audiences = {issuer: tuple(ids) for issuer, ids in audiences_by_issuer.items()}
        self._keys = {issuer: _KeyCache(issuer) for issuer in audiences_by_issuer}

    def verify(self, id_token: str, now: datetime) -> Identity:
        """Who the token names. Raises `InvalidIdToken` or `ProviderUnavailable`."""
        header, claims = _parse(id_token)
        issuer = claims.get("iss")
        # Google writes its issuer with or without the scheme; a player must be one identity.
        if issuer == GOOGLE.partition("://")[2]:
            issuer = GOOGLE
        if not isinstance(issuer, str) or issuer not in self._audiences:
            raise InvalidIdToken("The ID token's issuer (iss) is not a provider listed here.")
        # The claims come first, so that a token which would fail anyway costs no fetch.
        _check_audience(claims, self._audiences[issuer], issuer)
        _check_times(claims, now.timestamp())
        subject = claims.get("sub")
        if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
            raise InvalidIdToken("The ID token's subject (sub) is missing or malformed.")
        self._keys[issuer].check_signature(id_token, header.get("kid"), now.timestamp())
        return Identity(issuer, subject)


def _parse(id_token: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The header and the claims, neither of them proven yet."""
    if len(id_token) > MAX_TOKEN_LENGTH:
        raise InvalidIdToken(f"The ID token is longer than {MAX_TOKEN_LENGTH} characters.")
    try:
        parts = jwt.decode_complete(id_token, options={"verify_signature": False})
    except (jwt.PyJWTError, ValueError, TypeError, RecursionError):
        # PyJWT's own message may quote the token.
        raise InvalidIdToken("The ID token is not a well-formed JSON Web Token.") from None
    if parts["header"].get("alg") not in _ALGORITHMS:
        raise InvalidIdToken("The ID token is not signed with an accepted public-key algorithm.")
    return parts["header"], parts["payload"]


def _check_audience(claims: dict[str, Any], listed: tuple[str, ...], issuer: str) -> None:
    audience = claims.get("aud")
    audiences = audience if isinstance(audience, list) else [audience]
    if not audiences or any(each not in listed for each in audiences):
        raise InvalidIdToken("The ID token's audience (aud) is not a client ID listed here.")
    # On Android, Google puts the server's client ID in `aud` and the app's own in `azp`.
    if issuer != GOOGLE and "azp" in claims and claims["azp"] not in listed:
        raise InvalidIdToken("The ID token was issued to a client (azp) that is not listed here.")


def _check_times(claims: dict[str, Any], now: float) -> None:
    """Done here because PyJWT reads only the system's clock."""
    times = {"nbf": 0} | claims
    for name in ("exp", "iat", "nbf"):
        # The range also shuts out NaN and Infinity, which Python's JSON reader lets in.
        if type(times.get(name)) not in (int, float) or not 0 <= times[name] < 2**63:
            raise InvalidIdToken(f"The ID token's {name} is missing or is not a time.")
    if times["exp"] <= now - CLOCK_SKEW_SECONDS:
        raise InvalidIdToken("The ID token has expired; ask the provider for a new one.")
    if max(times["iat"], times["nbf"]) > now + CLOCK_SKEW_SECONDS:
        raise InvalidIdToken("The ID token is not valid yet (iat or nbf is in the future).")


class _Fetched(NamedTuple):
    keys: Sequence[jwt.PyJWK] = ()
    at: float = float("-inf")
    failure: str | None = None  # of the latest try; `keys` are then those of an earlier one


class _KeyCache:
    """One provider's keys. `_fetched` is replaced whole, so reading it needs no lock."""

    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._fetched = _Fetched()
        self._tries: deque[float] = deque(maxlen=FETCHES_A_MINUTE)
        self._lock = threading.Lock()

    def check_signature(self, id_token: str, key_id: str | None, now: float) -> None:
        seen = self._fetched
        # Ages are absolute here and below, so that a clock set back cannot freeze the cache.
        if abs(now - seen.at) < KEY_LIFE_SECONDS and _is_signed(id_token, key_id, seen.keys):
            return
        if not _is_signed(id_token, key_id, self._refresh(seen, now)):
            raise InvalidIdToken("The ID token is not signed with a key of its provider.")

    def _refresh(self, seen: _Fetched, now: float) -> Sequence[jwt.PyJWK]:
        with self._lock:
            spent = sum(abs(now - at) < 60 for at in self._tries) == FETCHES_A_MINUTE
            # Threads that queued behind a fetch share its outcome.
            if self._fetched is seen and not spent:
                self._tries.append(now)
                try:
                    self._fetched = _Fetched(_fetch_keys(self._issuer), now)
                except ProviderUnavailable as error:
                    self._fetched = seen._replace(failure=str(error))
            fetched = self._fetched
        if fetched.failure:
            raise ProviderUnavailable(f"{self._issuer} is unavailable: {fetched.failure}.")
        return fetched.keys


def _is_signed(id_token: str, key_id: str | None, keys: Sequence[jwt.PyJWK]) -> bool:
    """False when newer keys might help. Raises when the key that the token names disowns it."""
    candidates = [key for key in keys if key_id in (None, key.key_id)]
    for key in candidates:
        with suppress(jwt.PyJWTError):
            jwt.PyJWS().decode(id_token, key, algorithms=[key.algorithm_name])
            return True
    if candidates and key_id is not None:
        raise InvalidIdToken("The ID token's signature is wrong.")
    return False


def _fetch_keys(issuer: str) -> list[jwt.PyJWK]:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    discovery = _get_json(issuer.rstrip("/") + "/.well-known/openid-configuration", deadline)
    if discovery.get("issuer") != issuer:
        raise ProviderUnavailable("its discovery document does not give exactly this issuer")
    url = discovery.get("jwks_uri")
    if not isinstance(url, str) or _scheme(url) not in ("https", _scheme(issuer)):
        raise ProviderUnavailable("its discovery document gives no https jwks_uri")
    entries = _get_json(url, deadline).get("keys")
    keys = [key for e in entries for key in _signing_keys(e)] if isinstance(entries, list) else []
    if not keys:
        raise ProviderUnavailable("it publishes no usable signing key")
    return keys


def _signing_keys(entry: Any) -> list[jwt.PyJWK]:
    """A published key, once for each algorithm it may serve. An unusable one spoils no other."""
    # A key published with its private part (`d`) is anybody's key.
    if not isinstance(entry, dict) or entry.get("use", "sig") != "sig" or "d" in entry:
        return []
    try:
        names = _ALGORITHMS_BY_KEY_TYPE[entry["kty"], entry.get("crv")]
        keys = [jwt.PyJWK(entry, name) for name in names if entry.get("alg", name) == name]
    except (jwt.PyJWTError, KeyError, TypeError, ValueError):
        return []
    return [key for key in keys if key.key_type != "RSA" or key.key.key_size >= 2048]


def _scheme(url: str) -> str | None:
    """The scheme of a URL that may be fetched, else None."""
    with suppress(ValueError):
        parts = parse_url(url)
        if not parts.host or parts.auth or not url.isprintable() or " " in url:
            return None
        if parts.scheme == "https":
            return "https"
        if parts.scheme == "http" and (
            parts.host == "localhost" or ipaddress.ip_address(parts.host.strip("[]")).is_loopback
        ):
            return "http"
    return None


def _get_json(url: str, deadline: float) -> dict[str, Any]:
    """A socket's timeout restarts with each byte and skips DNS, so a thread does the waiting."""
    answer: Future[bytes] = Future()
    sockets: list[socket.socket] = []

    def download() -> None:
        try:
            answer.set_result(_download(url, deadline, sockets))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=download, name="oidc-fetch", daemon=True).start()
    try:
        document = json.loads(answer.result(deadline - time.monotonic()))
    except TimeoutError:
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        raise ProviderUnavailable(f"it took more than {TIMEOUT_SECONDS:g} seconds") from None
    except (OSError, HTTPError, HTTPException) as error:
        raise ProviderUnavailable(f"the connection failed ({type(error).__name__})") from error
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise ProviderUnavailable("its answer is not a JSON object")
    return document


def _download(url: str, deadline: float, sockets: list[socket.socket]) -> bytes:
    """One GET, with no redirect and no retry. Its socket goes into `sockets`, to be cut off."""
    parts = parse_url(url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    host, port = (parts.host or "").strip("[]"), parts.port or kind.default_port
    with closing(kind(host, port, timeout=TIMEOUT_SECONDS)) as connection:
        connection.connect()
        sockets.append(connection.sock)
        if time.monotonic() >= deadline:
            raise TimeoutError
        headers = {"Accept": "application/json"}
        connection.request("GET", parts.request_uri, headers=headers, preload_content=False)
        with connection.getresponse() as response:
            if response.status != 200:
                raise ProviderUnavailable(f"it answered with status {response.status}")
            body = response.read(MAX_ANSWER_BYTES + 1, decode_content=False)
    if len(body) > MAX_ANSWER_BYTES:
        raise ProviderUnavailable(f"its answer is longer than {MAX_ANSWER_BYTES} bytes")
    return body
