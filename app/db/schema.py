"""The schema as it is today. The migrations build it, and a test holds the two together."""

from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


def to_micros(time: datetime) -> int:
    return (time - EPOCH) // MICROSECOND


def from_micros(micros: int) -> datetime:
    return EPOCH + MICROSECOND * micros


class Instant(sa.TypeDecorator[datetime]):
    """A time, stored as microseconds since 1970 so that both databases order it alike."""

    impl = sa.BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> int | None:
        return None if value is None else to_micros(value)

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else from_micros(value)


# Ids break ties on a board, so they must sort by their bytes whatever the database's locale.
Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

# Only an INTEGER key numbers itself on SQLite.
Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


class Folded(FunctionElement[str]):
    """Text with A to Z in lower case, sorting by its bytes, which is all that both databases do."""

    type = sa.Text()
    inherit_cache = True


@compiles(Folded)
def _write_folded(folded: Folded, compiler: SQLCompiler, **options: Any) -> str:
    collation = "" if compiler.dialect.name == "sqlite" else ' COLLATE "C"'
    return f"lower({compiler.process(folded.clauses, **options)}{collation})"


metadata = sa.MetaData()


def _index_where(condition: str, name: str, *columns: str, unique: bool = False) -> sa.Index:
    where = sa.text(condition)
    return sa.Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def _player(name: str = "player_id", *, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, Key, owner, nullable=False, primary_key=primary_key)


def _terms() -> list[sa.Column[Any]]:
    return [
        sa.Column("ruleset", sa.Text, nullable=False),
        # The house rules, as JSON. Null without any.
        sa.Column("rules", sa.Text),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("target", sa.Integer, nullable=False),
        sa.Column("computer", sa.Text, nullable=False),
    ]


def _play() -> list[sa.Column[Any]]:
    """Of a game, whether it is against the computer or at a table."""
    return [
        *_terms(),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("finished_at", Instant),
        # The rest follows from the log.
        sa.Column("state", sa.Text),
        sa.Column("hand_number", sa.Integer, nullable=False),
        sa.Column("our_total", sa.Integer, nullable=False),
        sa.Column("their_total", sa.Integer, nullable=False),
        sa.Column("winner", sa.Integer),
    ]


players = sa.Table(
    "players",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("banned", sa.Boolean, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("country", sa.Text),
    sqlite_with_rowid=False,
)
sa.Index("players_by_name", Folded(players.c.name), players.c.id)

# What a player's country was, or "" for none, on the boards that closed up to a time.
former_countries = sa.Table(
    "former_countries",
    metadata,
    _player(primary_key=True),
    sa.Column("until", Instant, primary_key=True),
    sa.Column("country", sa.Text, nullable=False),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", Key, primary_key=True),
    _player(),
    sa.Column("created_at", Instant, nullable=False),
    # False until a request has come with it, since the answer that held it may have been lost.
    sa.Column("used", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Index("tokens_by_player", "player_id"),
    sqlite_with_rowid=False,
)

identities = sa.Table(
    "identities",
    metadata,
    sa.Column("issuer", Key, primary_key=True),
    sa.Column("subject", Key, primary_key=True),
    _player(),
    sa.Column("created_at", Instant, nullable=False),
    # Null if a release before 1.3 stored it from a provider that has anonymous accounts.
    sa.Column("anonymous", sa.Boolean, server_default=sa.false()),
    sa.Index("identities_by_player", "player_id"),
)

# `players/deleted.py` explains these two. The key's one row comes with the first deletion.
deleted_accounts = sa.Table(
    "deleted_accounts", metadata, sa.Column("hash", Key, primary_key=True), sqlite_with_rowid=False
)
deletion_key = sa.Table(
    "deletion_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.Text, nullable=False),
)

# As an earlier service counted it, on the day when the player was moved in.
imported_streaks = sa.Table(
    "imported_streaks",
    metadata,
    _player(primary_key=True),
    sa.Column("current", sa.Integer, nullable=False),
    sa.Column("longest", sa.Integer, nullable=False),
    sa.Column("last_played", sa.Date),
)

forgiven_days = sa.Table(
    "forgiven_days",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("date", sa.Date, nullable=False),
    # Null if it is everyone's.
    sa.Column("player_id", Key, sa.ForeignKey("players.id", ondelete="CASCADE")),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("forgiven_by_player", "player_id", "date"),
    sa.Index("forgiven_by_age", "created_at", "id"),
)

link_codes = sa.Table(
    "link_codes",
    metadata,
    sa.Column("hash", Key, primary_key=True),
    _player(),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Index("link_codes_by_player", "player_id"),
    sa.Index("link_codes_by_expiry", "expires_at"),
)

# Sign-ins that came with an Idempotency-Key, kept for as long as they may be repeated.
sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("hash", Key, primary_key=True),
    _player(),
    sa.Column("outcome", sa.Text, nullable=False),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Index("sign_ins_by_player", "player_id"),
    sa.Index("sign_ins_by_expiry", "expires_at"),
)

reports = sa.Table(
    "reports",
    metadata,
    _player(primary_key=True),
    _player("reporter_id", primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("reports_by_reporter", "reporter_id"),
)

# Days, and the rounds of tournaments, once they have been dealt. `rounds/round.py` explains them.
rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_terms(),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("opens_at", Instant, nullable=False),
    sa.Column("ends_at", Instant, nullable=False),
    sa.Column("closes_at", Instant, nullable=False),
    sa.Column("address_key", sa.Text),
    sa.Column("identity_key", sa.Text),
    sa.Column("deals", sa.Text, nullable=False),
    sa.Column("requires_identity", sa.Boolean),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("par", sa.Integer),
    # Whether its hashes and lines have all been erased.
    sa.Column("swept", sa.Boolean, nullable=False, default=False),
    sa.Index("rounds_to_close", "closed", "closes_at"),
    sa.Index("rounds_to_sweep", "swept", "closed"),
)

_IS_ATTEMPT = "round_id IS NOT NULL AND standing <> 'practice'"
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", Key, primary_key=True),
    _player(),
    sa.Column("round_id", Key, sa.ForeignKey("rounds.id")),
    sa.Column("standing", sa.Text),
    sa.Column("retry_key", Key),
    sa.Column("created_at", Instant, nullable=False),
    # Of the latest move, for pruning.
    sa.Column("moved_at", Instant),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("score", sa.Integer),
    *_play(),
    # Only of attempts that are screened. `games/logs.py` gives the notation.
    sa.Column("turn_times", sa.Text),
    sa.Column("known_deal", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("games_by_player", "player_id", "created_at", "id"),
    _index_where(_IS_ATTEMPT, "one_attempt_a_round", "player_id", "round_id", unique=True),
    _index_where(f"score IS NOT NULL AND {_IS_ATTEMPT}", "results", "round_id", "score"),
    _index_where("status = 'active'", "active_games", "player_id"),
    _index_where(
        "retry_key IS NOT NULL", "one_game_a_retry_key", "player_id", "retry_key", unique=True
    ),
)
IS_ATTEMPT = games.c.round_id.is_not(None) & (games.c.standing != sa.literal_column("'practice'"))
"""A query can use the indexes of attempts only if its text has their condition."""

boards = sa.Table(
    "boards",
    metadata,
    # The period: 2026-12-25, 2026-W52, 2026-12 or all-time. Or tournaments/ID/3 or /all-time.
    sa.Column("board", Key, primary_key=True),
    sa.Column("total", sa.Integer, nullable=False),
    sa.Column("wins", sa.BigInteger, nullable=False),
    # A random number, new at every change. A counter could repeat itself after a restored backup.
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("closes_at", Instant),
    sa.Column("final", sa.Boolean, nullable=False),
    sa.Index("boards_to_close", "final", "closes_at"),
    sqlite_with_rowid=False,
)

# Keyed in the board's order and holding all that a page shows, so that a page is one short scan.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("board", Key),
    # Negated, so that a board's order ascends in every column and one row comparison pages it.
    sa.Column("minus_score", sa.Integer),
    sa.Column("achieved_at", Instant),
    # No cascade: an entry must leave through the code that also lowers the counts.
    sa.Column("player_id", Key, sa.ForeignKey("players.id")),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("game_id", Key),
    sa.Column("country", sa.Text),
    sa.PrimaryKeyConstraint(
        *("board", "minus_score", "achieved_at", "player_id"),
        postgresql_include=["name", "country", "games", "wins", "game_id"],
    ),
    sa.Index("one_entry_a_board", "player_id", "board", unique=True),
    sqlite_with_rowid=False,
)

# How many entries have each score (tier 0), and each band of scores (higher tiers).
score_counts = sa.Table(
    "score_counts",
    metadata,
    sa.Column("board", Key, primary_key=True),
    sa.Column("tier", sa.Integer, primary_key=True),
    sa.Column("band", sa.Integer, primary_key=True),
    sa.Column("players", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

recovery_codes = sa.Table(
    "recovery_codes",
    metadata,
    _player(primary_key=True),
    sa.Column("hash", Key, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("recovery_codes_by_hash", "hash", unique=True),
)

# A league's boards are the daily's entries of its members, so it stores no score.
leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("invite_code", Key, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("leagues_by_invite", "invite_code", unique=True),
    sa.Index("leagues_by_age", "created_at", "id"),
)

league_members = sa.Table(
    "league_members",
    metadata,
    sa.Column("league_id", Key, sa.ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
    # The line of succession: the order of joining, unless the league was handed over.
    sa.Column("number", sa.Integer, primary_key=True),
    _player(),
    sa.Column("joined_at", Instant, nullable=False),
    sa.Column("retry_key", Key),
    sa.Index("once_in_a_league", "player_id", "league_id", unique=True),
)

challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("invite_code", Key, nullable=False),
    *_terms(),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("closes_at", Instant, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    # As it was made, since closing early moves `closes_at`.
    sa.Column("open_hours", sa.Integer, nullable=False),
    # The latest. No foreign key: a rematch that has been deleted simply counts as none.
    sa.Column("rematch_id", Key),
    sa.Index("challenges_by_invite", "invite_code", unique=True),
    sa.Index("challenges_to_close", "closed", "closes_at"),
)

# A row outlives its player, so that someone who saw the cards cannot slip off the list.
challenge_members = sa.Table(
    "challenge_members",
    metadata,
    sa.Column(
        "challenge_id", Key, sa.ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True
    ),
    # The order of joining, from 0 for its maker.
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("player_id", Key, sa.ForeignKey("players.id", ondelete="SET NULL")),
    sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="SET NULL")),
    sa.Column("began", sa.Boolean, nullable=False),
    # JSON, once the attempt is over: each hand's points, which would otherwise take a replay.
    sa.Column("hands", sa.Text),
    sa.Column("joined_at", Instant, nullable=False),
    sa.Column("retry_key", Key),
    sa.Index("once_in_a_challenge", "player_id", "challenge_id", unique=True),
    sa.Index("challenge_members_by_game", "game_id", unique=True),
)

# Its game is not in `games`, where deleting the first player would delete it for everyone.
# `tables/table.py` explains the columns.
card_tables = sa.Table(
    "card_tables",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("invite_code", Key, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("removed", sa.Text, nullable=False),
    sa.Column("turn_seconds", sa.Integer, nullable=False),
    sa.Column("turn", sa.Integer),
    sa.Column("deadline", Instant),
    sa.Column("rematch_of", Key),
    sa.Column("asker_seat", sa.Integer),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("changed_at", Instant, nullable=False),
    sa.Column("active_at", Instant, nullable=False),
    sa.Column("stayed", sa.Text, nullable=False),
    sa.Column("game_id", Key, nullable=False),
    sa.Column("game_status", sa.Text, nullable=False),
    # A digit for each seat that a person had at the deal.
    sa.Column("people", sa.Text, nullable=False),
    sa.Column("dealt_at", Instant),
    *_play(),
    sa.Column("earlier_state", sa.Text),
    sa.Column("pool", sa.Text),
    sa.Column("forfeited", sa.Text, nullable=False, server_default=""),
    sa.Column("ratings", sa.Text),
    sa.Index("tables_by_invite", "invite_code", unique=True),
    sa.Index("tables_by_game", "game_id", unique=True),
    _index_where("deadline IS NOT NULL", "tables_by_deadline", "deadline"),
    _index_where("rematch_of IS NOT NULL", "tables_by_rematch", "rematch_of"),
)

# A row goes when its person leaves.
table_seats = sa.Table(
    "table_seats",
    metadata,
    sa.Column(
        "table_id", Key, sa.ForeignKey("card_tables.id", ondelete="CASCADE"), primary_key=True
    ),
    _player(primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("misses", sa.Integer, nullable=False),
    sa.Column("joined_at", Instant, nullable=False),
    sa.Column("retry_key", Key),
    sa.Index("seats_by_player", "player_id"),
)

table_totals = sa.Table(
    "table_totals",
    metadata,
    _player(primary_key=True),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    # When the latest of those games ended, for pruning.
    sa.Column("played_at", Instant),
)

# `matching/queries.py` explains the columns.
seeks = sa.Table(
    "seeks",
    metadata,
    sa.Column("id", Key, primary_key=True),
    _player(),
    sa.Column("pool", Key, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("rating", sa.Integer, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Column("table_id", Key),
    sa.Column("hung_up", sa.Boolean, nullable=False),
    sa.Column("retry_keys", sa.Text, nullable=False),
    sa.Index("seeks_by_player", "player_id"),
    sa.Index("seeks_by_expiry", "status", "expires_at"),
    _index_where("status = 'waiting'", "seeks_by_rating", "pool", "rating", "created_at"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _player(primary_key=True),
    sa.Column("ruleset", Key, primary_key=True),
    # `mu`, rounded here because the two databases would round it differently.
    sa.Column("rating", sa.Integer, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("rated_at", Instant, nullable=False),
)

# A player's latest, and those of the day before it.
forfeits = sa.Table(
    "forfeits",
    metadata,
    _player(primary_key=True),
    sa.Column("table_id", Key, primary_key=True),
    sa.Column("at", Instant, nullable=False),
)

# `tournaments/queries.py` explains the columns.
tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    *_terms(),
    sa.Column("requires_identity", sa.Boolean, nullable=False),
    sa.Column("timezone", sa.Text, nullable=False),
    sa.Column("opens_at", Instant, nullable=False),
    sa.Column("ends_at", Instant, nullable=False),
    sa.Column("hours", sa.Integer, nullable=False),
    sa.Column("every_days", sa.Integer),
    sa.Column("ended_after", sa.Integer),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("retry_key", Key),
    sa.Index("tournaments_by_age", "created_at", "id"),
)

# What fair play has found out about an attempt.
screenings = sa.Table(
    "screenings",
    metadata,
    sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("round_id", Key, nullable=False),
    sa.Column("same_address", sa.Integer),
    # JSON, if there are any. The score and the time are repeated with them, to order their lists.
    sa.Column("flags", sa.Text),
    sa.Column("score", sa.Integer),
    sa.Column("verdict", sa.Text),
    sa.Column("finished_at", Instant),
    _index_where("flags IS NOT NULL", "flagged", "round_id", "score"),
    _index_where("flags IS NOT NULL AND verdict IS NULL", "undecided", "round_id", "score"),
    _index_where(
        "flags IS NOT NULL AND verdict IS NULL", "oldest_undecided", "finished_at", "game_id"
    ),
    sqlite_with_rowid=False,
)

# The rows of the next three are erased once their round has closed.
address_counts = sa.Table(
    "address_counts",
    metadata,
    sa.Column("round_id", Key, primary_key=True),
    sa.Column("hash", Key, primary_key=True),
    sa.Column("attempts", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A line stays when its game is deleted, so that deleting the original does not hide a copy.
lines_of_play = sa.Table(
    "lines_of_play",
    metadata,
    sa.Column("round_id", Key, primary_key=True),
    sa.Column("line", Key, primary_key=True),
    sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="SET NULL")),
    # JSON: when the game's turns were played.
    sa.Column("timing", sa.Text, nullable=False),
    sa.Index("lines_by_game", "game_id"),
    sqlite_with_rowid=False,
)

# Identities whose player was deleted after using their attempt.
spent_attempts = sa.Table(
    "spent_attempts",
    metadata,
    sa.Column("round_id", Key, primary_key=True),
    sa.Column("hash", Key, primary_key=True),
    sqlite_with_rowid=False,
)

# Counted as things happen. A count is spread over slots, so that writers seldom share a row.
day_counts = sa.Table(
    "day_counts",
    metadata,
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("what", Key, primary_key=True),
    sa.Column("slot", sa.Integer, primary_key=True),
    sa.Column("count", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

operator_keys = sa.Table(
    "operator_keys",
    metadata,
    sa.Column("name", Key, primary_key=True),
    sa.Column("hash", Key, nullable=False),
    sa.Column("scopes", sa.Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("operator_keys_by_hash", "hash", unique=True),
)

feed = sa.Table(
    "feed",
    metadata,
    sa.Column("serial", Serial, primary_key=True),
    # Given once the event has been committed. `services/feed.py` says why.
    sa.Column("id", sa.BigInteger),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("at", Instant, nullable=False),
    sa.Column("fields", sa.Text, nullable=False),
    sa.Index("feed_by_time", "at"),
    _index_where("id IS NOT NULL", "feed_by_id", "id", unique=True),
    _index_where("id IS NULL", "feed_to_number", "serial"),
    _index_where("type = 'operator_acted'", "operator_actions", "serial"),
)

# What an operator's action changed. It is apart from the feed, which holds no names.
action_notes = sa.Table(
    "action_notes",
    metadata,
    sa.Column("serial", Serial, sa.ForeignKey("feed.serial", ondelete="CASCADE"), primary_key=True),
    # Whose name it holds, or whose league's, so that it goes when they do.
    sa.Column("player_id", Key, sa.ForeignKey("players.id", ondelete="CASCADE")),
    sa.Column("about", sa.Text, nullable=False),
    sa.Index("action_notes_by_player", "player_id"),
)

# It has one row if the database is a sandbox, and otherwise none.
sandbox = sa.Table(
    "sandbox",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seconds_ahead", sa.BigInteger, nullable=False),
    # Of the request that last moved the clock.
    sa.Column("retry_key", Key),
)
