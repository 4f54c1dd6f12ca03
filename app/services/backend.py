"""The one place that wires the features together. A new kind of contest is listed here."""

from collections.abc import Mapping
from functools import partial

from app.config import Settings
from app.db.database import Database
from app.db.migrate import is_migrated
from app.services.boards.pages import FirstPages
from app.services.challenges.closing import ChallengeContest
from app.services.clock import CheckedClock, Clock, SandboxClock, system_clock
from app.services.games.contests import Contest
from app.services.games.game import ContestKind
from app.services.games.seating import Tables
from app.services.matching import ratings, seeking
from app.services.players.blocklist import Blocklist
from app.services.players.id_tokens import Providers
from app.services.rounds.ranking import RoundContest
from app.services.tables import looking
from app.services.tables.playing import TableGames
from app.services.tables.saving import SettleMatch
from app.services.tournaments.boards import LatestRounds
from app.services.watching import Watcher


class Backend:
    def __init__(
        self, settings: Settings, clock: Clock = system_clock, *, no_time_limit: bool = False
    ) -> None:
        self.settings = settings
        self.database = Database(
            settings.database_url,
            no_time_limit=no_time_limit,
            connections=settings.database_connections,
        )
        self.real_now: Clock = CheckedClock(clock, self.database)
        self.now: Clock = self.real_now
        self._databases = [self.database]
        if settings.sandbox:
            self._databases.append(Database(settings.database_url, connections=2))
            self.now = SandboxClock(self.real_now, self._databases[-1])
        self.blocklist = Blocklist(settings.blocked_words, settings.allowed_words)
        self.providers = Providers(settings.identity_providers)
        self.first_pages: FirstPages = {}
        self.latest_rounds: LatestRounds = {}
        rounds = RoundContest(self)
        self.contests: Mapping[ContestKind, Contest] = {
            ContestKind.DAILY: rounds,
            ContestKind.TOURNAMENT: rounds,
            ContestKind.CHALLENGE: ChallengeContest(self),
        }
        self.tables: Tables = TableGames(self)
        self.table_watcher = Watcher(partial(looking.revisions, self))
        self.settle_match: SettleMatch = ratings.settle
        self.seek_watcher = Watcher(partial(seeking.revisions, self))

    def is_ready(self) -> bool:
        return is_migrated(self.database)

    def close(self) -> None:
        for database in self._databases:
            database.close()
