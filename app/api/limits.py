"""Rate limits: in each worker's memory, or shared through Redis."""

import ipaddress
import logging
import math
import time

from limits import RateLimitItem, parse, storage
from limits.errors import StorageError
from limits.strategies import FixedWindowRateLimiter

from app.config import Settings
from app.services.errors import Problem

# By token, and by address. An address may be a whole school, so it gets more. Tokens are what the
# first two hand out, so counting those by token would limit nothing.
ALLOWANCES: dict[str, tuple[RateLimitItem | None, RateLimitItem]] = {
    "guests": (None, parse("300 per 10 minutes")),
    "sign_ins": (None, parse("300 per 10 minutes")),
    "link_codes": (parse("20 per 10 minutes"), parse("20 per 10 minutes")),
    "replays": (parse("60 per minute"), parse("120 per minute")),
    "moves": (parse("1200 per minute"), parse("1200 per minute")),
}
_REDIS_REST_SECONDS = 5

logger = logging.getLogger(__name__)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._enabled = settings.rate_limits
        self._local = FixedWindowRateLimiter(storage.MemoryStorage())
        self._shared: FixedWindowRateLimiter | None = None
        self._shared_rests_until = 0.0
        if settings.redis_url and self._enabled:
            redis = storage.RedisStorage(
                settings.redis_url,
                wrap_exceptions=True,
                socket_timeout=0.5,
                socket_connect_timeout=0.5,
            )
            self._shared = FixedWindowRateLimiter(redis)

    def count(self, name: str, token_hash: str, address: str) -> None:
        """Count a request, or raise `rate_limited`."""
        if not self._enabled:
            return
        by_token, by_address = ALLOWANCES[name]
        if by_token and token_hash:
            allowance, who = by_token, token_hash
        else:
            allowance, who = by_address, _network_of(address)
        if self._shared and time.monotonic() >= self._shared_rests_until:
            try:
                _hit(self._shared, allowance, name, who)
                return
            except StorageError:
                # Play must not stop with Redis, nor wait for it on every move.
                logger.warning("Redis is unavailable; rate limits are counted per worker.")
                self._shared_rests_until = time.monotonic() + _REDIS_REST_SECONDS
        _hit(self._local, allowance, name, who)


def _hit(limiter: FixedWindowRateLimiter, allowance: RateLimitItem, name: str, who: str) -> None:
    if not limiter.hit(allowance, name, who):
        wait = limiter.get_window_stats(allowance, name, who).reset_time - time.time()
        raise Problem("rate_limited", seconds=max(1, math.ceil(wait)))


def _network_of(address: str) -> str:
    """An IPv6 customer has a whole /64 to pick addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
