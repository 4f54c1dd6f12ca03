"""Checks ID tokens from the operator's OpenID Connect providers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import jwt

from app.config.providers import covers, is_issuer, spellings
from app.ids import hashed
from app.services.errors import Problem
from app.services.players.provider_keys import ALGORITHMS, Key, KeyCache

GOOGLE = "https://accounts.google.com"
CLOCK_SKEW_SECONDS = 60
MAX_TOKEN_LENGTH = 16 * 1024


class Identity(NamedTuple):
    issuer: str
    subject: str
    anonymous: bool = False


class InvalidIdToken(Problem):
    """The token proves nothing. The text names the cause and quotes no part of the token."""

    def __init__(self, cause: str, **values: int | str) -> None:
        super().__init__(f"invalid_id_token.{cause}", **values)
        # The first sentence is the same for every cause.
        self.params["reason"] = str(self).partition(". ")[2]


class Providers:
    """The providers that players may sign in with. One instance serves every thread."""

    def __init__(self, audiences_by_issuer: Mapping[str, Sequence[str]]) -> None:
        self._audiences = audiences_by_issuer
        self._keys = {issuer: KeyCache(issuer) for issuer in audiences_by_issuer}

    def verify(self, id_token: str, now: datetime, *, nonce: str | None = None) -> Identity:
        """Who the token names. Raises `InvalidIdToken` or `ProviderUnavailable`."""
        header, claims = _parse(id_token)
        # Google writes its issuer with or without the scheme; a player must be one identity.
        if claims.get("iss") == GOOGLE.partition("://")[2]:
            claims["iss"] = GOOGLE
        # The claims come first, so that a token which would fail anyway costs no fetch.
        entries = self._entries_for(claims)
        _check_times(claims, now.timestamp())
        if nonce is not None:
            _check_nonce(claims, nonce)
        subject = claims.get("sub")
        if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
            raise InvalidIdToken("subject")
        for listed in entries:
            for keys in self._keys[listed].cached_then_fresh(now.timestamp()):
                if _is_signed(id_token, header.get("kid"), _keys_for(claims, listed, keys)):
                    return Identity(spellings(claims["iss"])[0], subject, _is_anonymous(claims))
        raise InvalidIdToken("key")

    def _entries_for(self, claims: dict[str, Any]) -> list[str]:
        """The listed issuers that take the token's issuer and audience, an exact match first."""
        refusal = InvalidIdToken("issuer")
        entries = []
        for listed, audiences in self._audiences.items():
            if covers(listed, claims):
                try:
                    _check_audience(claims, audiences, listed)
                    entries.append(listed)
                except InvalidIdToken as error:
                    refusal = error
        if not entries:
            raise refusal
        return sorted(entries, key=lambda listed: listed != claims["iss"])


def _parse(id_token: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The header and the claims, neither of them proven yet."""
    if len(id_token) > MAX_TOKEN_LENGTH:
        raise InvalidIdToken("too_long", limit=MAX_TOKEN_LENGTH)
    try:
        parts = jwt.decode_complete(id_token, options={"verify_signature": False})
    except (jwt.PyJWTError, ValueError, TypeError, RecursionError):
        # PyJWT's own message may quote the token.
        raise InvalidIdToken("malformed") from None
    if parts["header"].get("alg") not in ALGORITHMS:
        raise InvalidIdToken("algorithm")
    return parts["header"], parts["payload"]


def _check_audience(claims: dict[str, Any], listed: Sequence[str], issuer: str) -> None:
    audience = claims.get("aud")
    audiences = audience if isinstance(audience, list) else [audience]
    if not audiences or any(each not in listed for each in audiences):
        raise InvalidIdToken("audience")
    # On Android, Google puts the server's client ID in `aud` and the app's own in `azp`.
    if issuer != GOOGLE and "azp" in claims and claims["azp"] not in listed:
        raise InvalidIdToken("client")


def _check_times(claims: dict[str, Any], now: float) -> None:
    """Done here because PyJWT reads only the system's clock."""
    times = {"nbf": 0} | claims
    for name in ("exp", "iat", "nbf"):
        # The range also shuts out NaN and Infinity, which Python's JSON reader lets in.
        if type(times.get(name)) not in (int, float) or not 0 <= times[name] < 2**63:
            raise InvalidIdToken("time", claim=name)
    if times["exp"] <= now - CLOCK_SKEW_SECONDS:
        raise InvalidIdToken("expired")
    if max(times["iat"], times["nbf"]) > now + CLOCK_SKEW_SECONDS:
        raise InvalidIdToken("early")


def _check_nonce(claims: dict[str, Any], nonce: str) -> None:
    # Apple leaves the claim out on platforms that cannot carry it, and says so.
    if "nonce" not in claims and claims.get("nonce_supported") is False:
        return
    # Providers repeat what they were given, and many native libraries give them the hash.
    if claims.get("nonce") not in (nonce, hashed(nonce)):
        raise InvalidIdToken("nonce")


def _is_anonymous(claims: dict[str, Any]) -> bool:
    """Firebase and Supabase give such an account to anyone, as often as they ask."""
    match claims:
        case {"is_anonymous": True}:
            return True
        case {"firebase": {"sign_in_provider": "anonymous", **rest}}:
            # That is how the session began, and the account may have been linked since.
            # An email address alone does not show it, since nobody need have checked it.
            linked = rest.get("identities")
            return not (isinstance(linked, dict) and linked.keys() - {"email"})
    return False


def _keys_for(claims: dict[str, Any], listed: str, keys: Sequence[Key]) -> list[jwt.PyJWK]:
    """Where one address serves many tenants, one tenant's key must not sign for another."""
    return [
        key.jwk
        for key in keys
        if claims["iss"] == listed or key.issuer is None or is_issuer(key.issuer, claims)
    ]


def _is_signed(id_token: str, key_id: str | None, keys: Sequence[jwt.PyJWK]) -> bool:
    """`False` if no known key fits, so that newer ones might. Raises if the named key does not."""
    candidates = [key for key in keys if key_id in (None, key.key_id)]
    for key in candidates:
        with suppress(jwt.PyJWTError):
            jwt.PyJWS().decode(id_token, key, algorithms=[key.algorithm_name])
            return True
    if candidates and key_id is not None:
        raise InvalidIdToken("signature")
    return False
