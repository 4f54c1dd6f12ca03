"""Where a request came from, when proxies may stand in front."""

from functools import lru_cache
from ipaddress import ip_address, ip_network

from flask import Flask, request

from app.config import Settings

_LOOPBACK = ("127.0.0.0/8", "::1/128")
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")
_LINK_LOCAL = ("169.254.0.0/16", "fe80::/10")
# Listed, since `is_private` takes in other reserved ranges and leaves out the last of these.
_NEARBY = (*_LOOPBACK, *_PRIVATE, *_LINK_LOCAL, "100.64.0.0/10")
_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def install(app: Flask, settings: Settings) -> None:
    def believe_proxies() -> None:
        """A request that came past the proxies, such as a health check, keeps its own address."""
        peer, hops = request.remote_addr, settings.trusted_proxies
        if hops is None:
            # A peer on a Unix socket has no address, and is on this machine.
            is_nearby = not peer or _is_within(peer, _NEARBY)
            hops = 1 if is_nearby and not settings.address_header else 0
        if hops and (address := _from_the_end("HTTP_X_FORWARDED_FOR", hops)):
            request.remote_addr = address
        if settings.address_header:
            named = request.headers.get(settings.address_header)
            request.remote_addr = named or request.remote_addr

    app.before_request(believe_proxies)


def public_origin() -> str:
    """Behind a proxy it has TLS, unless it says otherwise. A forger misleads only themselves."""
    is_forwarded = any(name.lower().startswith(_SIGNS_OF_A_PROXY) for name, _ in request.headers)
    told = request.headers.get("X-Forwarded-Proto", "https" if is_forwarded else request.scheme)
    return f"{'https' if 'https' in told.lower() else 'http'}://{request.host}"


def is_from_this_machine(settings: Settings) -> bool:
    """Whether the request came over loopback, and shows no sign of having been forwarded."""
    signs = (*_SIGNS_OF_A_PROXY, *filter(None, [settings.address_header.lower()]))
    return (
        _is_within(request.environ.get("REMOTE_ADDR", ""), _LOOPBACK)
        and not any(name.lower().startswith(signs) for name, _ in request.headers)
        # An nginx with nothing but `proxy_pass` adds no header, but it speaks HTTP/1.0.
        and request.environ.get("SERVER_PROTOCOL") != "HTTP/1.0"
    )


def _from_the_end(key: str, place: int) -> str:
    # Werkzeug's ProxyFix honours quotes, so a client's open quote would swallow what a proxy adds.
    values = request.environ.get(key, "").split(",")
    return values[-place].strip() if len(values) >= place else ""


@lru_cache(maxsize=1024)
def _is_within(peer: str, networks: tuple[str, ...]) -> bool:
    try:
        address = ip_address(peer)
    except ValueError:
        return False
    # A server that listens on IPv6 as well sees an IPv4 peer as ::ffff:127.0.0.1.
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in ip_network(network) for network in networks)
