"""A sign-in provider's public keys: finding, fetching and keeping them."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

import jwt
import urllib3

from app.config.providers import published_names, secure_scheme, spellings
from app.db.turnstile import Turnstile
from app.threads import in_background

TIMEOUT_SECONDS = 5.0
KEY_LIFE_SECONDS = 3600
FETCHES_A_MINUTE = 5
RETRY_SECONDS = 60  # by then, a fetch is allowed again however many have failed
MAX_ANSWER_BYTES = 256 * 1024
_HEADERS = {"Accept": "application/json"}

_ALGORITHMS_BY_KEY_TYPE = {
    ("RSA", None): ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512"),
    ("EC", "P-256"): ("ES256",),
    ("EC", "P-384"): ("ES384",),
    ("EC", "P-521"): ("ES512",),
    ("OKP", "Ed25519"): ("EdDSA",),
}
ALGORITHMS = [name for names in _ALGORITHMS_BY_KEY_TYPE.values() for name in names]


class ProviderUnavailable(Exception):
    """The provider's keys cannot be had, so the token could not be judged."""


class Key(NamedTuple):
    jwk: jwt.PyJWK
    issuer: str | None  # Microsoft says whose tokens each key may sign


class _Fetched(NamedTuple):
    keys: Sequence[Key] = ()
    at: float = -inf
    failure: str | None = None  # of the latest try; `keys` are then those of an earlier one


class KeyCache:
    """One provider's keys. `_fetched` is replaced whole, so reading it needs no lock."""

    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._fetched = _Fetched()
        self._tries: deque[float] = deque(maxlen=FETCHES_A_MINUTE)
        self._turnstile = Turnstile(1)

    def cached_then_fresh(self, now: float) -> Iterator[Sequence[Key]]:
        """Nothing is fetched for a caller who is content with the cached keys."""
        seen = self._fetched
        # Ages are taken without their sign, so that a clock set back cannot keep old keys for ever.
        if abs(now - seen.at) < KEY_LIFE_SECONDS:
            yield seen.keys
        yield self._refresh(seen, now)

    def _refresh(self, seen: _Fetched, now: float) -> Sequence[Key]:
        if not self._turnstile.enter(inf):
            raise ProviderUnavailable(f"{self._issuer} is unavailable: too many wait for it.")
        try:
            spent = sum(abs(now - at) < 60 for at in self._tries) == FETCHES_A_MINUTE
            # Threads that queued behind a fetch share its outcome.
            if self._fetched is seen and not spent:
                self._tries.append(now)
                try:
                    self._fetched = _Fetched(_fetch_in_time(self._issuer), now)
                except ProviderUnavailable as error:
                    self._fetched = seen._replace(failure=str(error))
            fetched = self._fetched
        finally:
            self._turnstile.leave(failed=False)
        if fetched.failure:
            raise ProviderUnavailable(f"{self._issuer} is unavailable: {fetched.failure}.")
        return fetched.keys


def _fetch_in_time(issuer: str) -> list[Key]:
    """A socket's timeout restarts with each byte and skips DNS, so a thread does the waiting."""
    refusal = ProviderUnavailable("no thread could be started to ask it")
    keys = in_background(lambda: _fetch_keys(issuer), refusal)
    try:
        return keys.result(TIMEOUT_SECONDS)
    except TimeoutError:
        raise ProviderUnavailable(f"it took more than {TIMEOUT_SECONDS:g} seconds") from None


def _fetch_keys(issuer: str) -> list[Key]:
    # One of Apple's hosts may redirect to the other, and redirects are not followed.
    *earlier, last = spellings(issuer)
    for address in earlier:
        with suppress(ProviderUnavailable):
            return _keys_at(address)
    return _keys_at(last)


def _keys_at(issuer: str) -> list[Key]:
    discovery = _get_json(issuer.rstrip("/") + "/.well-known/openid-configuration")
    if discovery.get("issuer") not in published_names(issuer):
        raise ProviderUnavailable("its discovery document does not give exactly this issuer")
    url = discovery.get("jwks_uri")
    if not isinstance(url, str) or secure_scheme(url) not in ("https", secure_scheme(issuer)):
        raise ProviderUnavailable("its discovery document gives no https jwks_uri")
    entries = _get_json(url).get("keys")
    keys = [key for e in entries for key in _signing_keys(e)] if isinstance(entries, list) else []
    if not keys:
        raise ProviderUnavailable("it publishes no usable signing key")
    return keys


def _signing_keys(entry: Any) -> list[Key]:
    """A published key, once for each algorithm it may serve. An unusable one spoils no other."""
    # A key published with its private part (`d`) is anybody's key.
    if not isinstance(entry, dict) or entry.get("use", "sig") != "sig" or "d" in entry:
        return []
    try:
        names = _ALGORITHMS_BY_KEY_TYPE[entry["kty"], entry.get("crv")]
        keys = [jwt.PyJWK(entry, name) for name in names if entry.get("alg", name) == name]
    except (jwt.PyJWTError, KeyError, TypeError, ValueError):
        return []
    issuer = entry["issuer"] if isinstance(entry.get("issuer"), str) else None
    return [Key(key, issuer) for key in keys if key.key_type != "RSA" or key.key.key_size >= 2048]


def _get_json(url: str) -> dict[str, Any]:
    """One GET, with no redirect and no retry."""
    try:
        with (
            urllib3.PoolManager(headers=_HEADERS, retries=False, timeout=TIMEOUT_SECONDS) as pool,
            pool.request("GET", url, preload_content=False) as response,
        ):
            if response.status != 200:
                raise ProviderUnavailable(f"it answered with status {response.status}")
            body = response.read(MAX_ANSWER_BYTES + 1)
        if len(body) > MAX_ANSWER_BYTES:
            raise ProviderUnavailable(f"its answer is longer than {MAX_ANSWER_BYTES} bytes")
        document = json.loads(body)
    except urllib3.exceptions.HTTPError as error:
        # Its text may quote the provider, so only its kind is told.
        cause = type(error.__context__ or error).__name__
        raise ProviderUnavailable(f"the connection failed ({cause})") from error
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise ProviderUnavailable("its answer is not a JSON object")
    return document
