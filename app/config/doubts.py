"""Settings that are allowed, but are probably not what the operator wants."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from app.config import Settings, providers, setting_names


def doubts(settings: Settings, environ: Mapping[str, str]) -> Iterator[str]:
    yield from _misspellings(environ)
    if settings.requires_identity and not settings.identity_providers:
        yield (
            "CANASTA_DAILY_REQUIRES_IDENTITY: CANASTA_IDENTITY_PROVIDERS lists no provider, so only"
            " players whom you vouch for through /admin/v1/tokens can play the daily."
        )
    yield from providers.doubts(settings.identity_providers)


def _misspellings(environ: Mapping[str, str]) -> Iterator[str]:
    """Other programs have variables too, so one without our prefix must be very like a setting."""
    known = setting_names()
    for name in sorted(environ.keys() - known):
        is_ours = name.upper().startswith("CANASTA_")
        like = get_close_matches(name.upper(), known, n=1, cutoff=0.8 if is_ours else 0.9)
        if like or is_ours:
            advice = f" Did you mean {like[0]}?" if like else ""
            yield f"{name} is not a setting, so it is ignored.{advice}"
