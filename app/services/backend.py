"""What every service works with: the settings, the database and the clock."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from app.config import Settings
from app.services.blocklist import Blocklist
from app.services.oidc import Providers
from app.store.database import Database

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


class Backend:
    def __init__(
        self, settings: Settings, clock: Clock = system_clock, *, patient: bool = False
    ) -> None:
        self.settings = settings
        self.now = clock
        self.database = Database(settings.database_url, patient=patient)
        self.blocklist = Blocklist(settings.blocked_words)
        self.providers = Providers(settings.identity_providers)
        self.top_pages: dict[tuple[str, int], tuple[int, Any]] = {}
        """By board and length: a first page, and the board's revision when it was read."""
