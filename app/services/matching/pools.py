"""The kinds of game that can be sought."""

import datetime as dt
from typing import NamedTuple

from app.engine import PARTNERSHIP, TWO_PLAYER, Ruleset, read_rules
from app.services.games.terms import Terms

LIVE_SECONDS = 60


class Pool(NamedTuple):
    id: str
    ruleset: Ruleset
    turn_seconds: int

    @property
    def terms(self) -> Terms:
        """The level is the stand-ins'."""
        return Terms.chosen(self.ruleset, "medium", 1500)

    @property
    def is_live(self) -> bool:
        """Its players must be at their screens when they are matched."""
        return self.turn_seconds <= LIVE_SECONDS

    @property
    def seek_lasts(self) -> dt.timedelta:
        """From the last look at a live seek, and from the making of a slow one."""
        return dt.timedelta(seconds=40) if self.is_live else dt.timedelta(days=3)


POOLS = {
    pool.id: pool
    for pool in (
        Pool("live", TWO_PLAYER, 60),
        Pool("slow", TWO_PLAYER, 86_400),
        Pool("partnership", read_rules(PARTNERSHIP, {"ask_partner": True}), 60),
    )
}
LIVE = [pool.id for pool in POOLS.values() if pool.is_live]
