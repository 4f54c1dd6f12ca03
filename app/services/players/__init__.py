"""Players: accounts, names, tokens, recovery codes and signing in."""

from datetime import datetime
from typing import NamedTuple


class Player(NamedTuple):
    id: str
    name: str
    banned: bool
    created_at: datetime
    country: str | None = None
