"""The tables as they are today. The migrations build them; a test holds the two together."""

from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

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


players = sa.Table(
    "players",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("banned", sa.Boolean, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sqlite_with_rowid=False,
)
sa.Index("players_by_name", Folded(players.c.name), players.c.id)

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

dailies = sa.Table(
    "dailies",
    metadata,
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("ruleset", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("target", sa.Integer, nullable=False),
    sa.Column("computer", sa.Text, nullable=False),
    sa.Column("deals", sa.Text, nullable=False),
    sa.Column("opens_at", Instant, nullable=False),
    sa.Column("ends_at", Instant, nullable=False),
    sa.Column("closes_at", Instant, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("par", sa.Integer),
    sa.Index("dailies_to_close", "closed", "closes_at"),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", Key, primary_key=True),
    _player(),
    sa.Column("ruleset", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("target", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("computer", sa.Text, nullable=False),
    sa.Column("daily_date", sa.Date, sa.ForeignKey("dailies.date")),
    # The same date, but null for practice, so that a unique index allows one attempt a day.
    sa.Column("attempt_date", sa.Date),
    sa.Column("standing", sa.Text),
    sa.Column("retry_key", Key),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("log", sa.Text, nullable=False),
    # From here to `score`, all follows from the log.
    sa.Column("state", sa.Text),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("hand_number", sa.Integer, nullable=False),
    sa.Column("our_total", sa.Integer, nullable=False),
    sa.Column("their_total", sa.Integer, nullable=False),
    sa.Column("winner", sa.Integer),
    sa.Column("score", sa.Integer),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("finished_at", Instant),
    # Only of attempts that are screened. `games/turn_times.py` gives the notation.
    sa.Column("turn_times", sa.Text),
    # The house rules, as JSON. Null without any.
    sa.Column("rules", sa.Text),
    # Of an attempt at a tournament's round. No foreign key, which SQLite cannot add to a table.
    sa.Column("round_id", Key),
    # Of the latest move, for pruning.
    sa.Column("moved_at", Instant),
    sa.Index("games_by_player", "player_id", "created_at", "id"),
    sa.Index("one_attempt_a_day", "player_id", "attempt_date", unique=True),
    sa.Index("attempts_by_date", "attempt_date"),
    _index_where(
        "score IS NOT NULL AND attempt_date IS NOT NULL", "results", "attempt_date", "score"
    ),
    _index_where(
        "round_id IS NOT NULL", "one_attempt_a_round", "player_id", "round_id", unique=True
    ),
    _index_where(
        "score IS NOT NULL AND round_id IS NOT NULL", "round_results", "round_id", "score"
    ),
    _index_where("status = 'active'", "active_games", "player_id"),
    _index_where(
        "retry_key IS NOT NULL", "one_game_a_retry_key", "player_id", "retry_key", unique=True
    ),
)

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
    sa.PrimaryKeyConstraint(
        *("board", "minus_score", "achieved_at", "player_id"),
        postgresql_include=["name", "games", "wins", "game_id"],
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
    sa.Column("ruleset", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("target", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("computer", sa.Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("closes_at", Instant, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    # The house rules, as JSON. Null without any.
    sa.Column("rules", sa.Text),
    # As it was made, since closing early moves `closes_at`. An older node leaves it empty.
    sa.Column("hours", sa.Integer),
    # No foreign key: a rematch that has been deleted simply counts as none.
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

# Apart from `games`, where an older node would play the other people's seats, and where deleting
# the first player would delete everyone's game. `card_tables/table.py` explains the columns.
card_tables = sa.Table(
    "card_tables",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("invite_code", Key, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("seated", sa.Integer, nullable=False),
    sa.Column("removed", sa.Text, nullable=False),
    sa.Column("turn_seconds", sa.Integer, nullable=False),
    sa.Column("turn", sa.Integer),
    sa.Column("deadline", Instant),
    sa.Column("rematch_of", Key),
    sa.Column("asker_seat", sa.Integer),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("changed_at", Instant, nullable=False),
    # The rest is its game, much as in `games`.
    sa.Column("game_id", Key, nullable=False),
    sa.Column("ruleset", sa.Text, nullable=False),
    sa.Column("rules", sa.Text),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("target", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("computer", sa.Text, nullable=False),
    # A digit for each seat that a person had at the deal.
    sa.Column("people", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("log", sa.Text, nullable=False),
    sa.Column("state", sa.Text),
    sa.Column("earlier_state", sa.Text),
    sa.Column("game_status", sa.Text, nullable=False),
    sa.Column("hand_number", sa.Integer, nullable=False),
    sa.Column("our_total", sa.Integer, nullable=False),
    sa.Column("their_total", sa.Integer, nullable=False),
    sa.Column("winner", sa.Integer),
    sa.Column("dealt_at", Instant),
    sa.Column("finished_at", Instant),
    sa.Column("active_at", Instant, nullable=False, server_default="0"),
    sa.Column("stayed", sa.Text, nullable=False, server_default=""),
    sa.Index("tables_by_invite", "invite_code", unique=True),
    sa.Index("tables_by_game", "game_id", unique=True),
    _index_where("deadline IS NOT NULL", "tables_by_deadline", "deadline"),
    _index_where("rematch_of IS NOT NULL", "tables_by_rematch", "rematch_of"),
)

# A row goes when its person leaves, so a player whom any node deletes has left.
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


def _tournament_terms() -> list[sa.Column[Any]]:
    return [
        # The foreign key stops release 1.0's `boards rebuild` from deleting a board that it does
        # not know.
        sa.Column("board", Key, sa.ForeignKey("boards.board"), nullable=False),
        sa.Column("ruleset", sa.Text, nullable=False),
        sa.Column("rules", sa.Text),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("target", sa.Integer, nullable=False),
        sa.Column("computer", sa.Text, nullable=False),
        sa.Column("requires_identity", sa.Boolean, nullable=False),
        sa.Column("opens_at", Instant, nullable=False),
        sa.Column("ends_at", Instant, nullable=False),
    ]


# `tournaments/rows.py` explains the columns.
tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_tournament_terms(),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("timezone", sa.Text, nullable=False),
    sa.Column("hours", sa.Integer, nullable=False),
    sa.Column("every_days", sa.Integer),
    sa.Column("ended_after", sa.Integer),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("retry_key", Key),
    sa.Index("tournaments_by_age", "created_at", "id"),
)

# Only those that have been dealt. As a day does, each holds the terms on which it is played.
rounds = sa.Table(
    "rounds",
    metadata,
    # `public/kinds.py` gives its form.
    sa.Column("round_id", Key, primary_key=True),
    *_tournament_terms(),
    sa.Column("tournament_id", Key, sa.ForeignKey("tournaments.id"), nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("closes_at", Instant, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("par", sa.Integer),
    sa.Index("rounds_by_board", "board", unique=True),
    sa.Index("rounds_in_order", "tournament_id", "number"),
    sa.Index("rounds_to_close", "closed", "closes_at"),
)


class FairPlayTables(NamedTuple):
    """Of one kind of deal. All but `screenings` are erased once their deal has closed."""

    screenings: sa.Table
    """What fair play has found out about an attempt."""
    address_keys: sa.Table
    address_counts: sa.Table
    lines_of_play: sa.Table
    """A line stays when its game is deleted, so that deleting the original does not hide a copy."""
    spent_attempts: sa.Table
    """Identities whose player was deleted after using their attempt."""


def _fair_play_tables(prefix: str, key: sa.Column[Any]) -> FairPlayTables:
    def table(name: str, *parts: sa.schema.SchemaItem, rowid: bool = False) -> sa.Table:
        return sa.Table(prefix + name, metadata, *parts, sqlite_with_rowid=rowid)

    def deal(*refers: sa.ForeignKey, primary_key: bool = True) -> sa.Column[Any]:
        return sa.Column(key.name, key.type, *refers, nullable=False, primary_key=primary_key)

    is_flagged, by_score = "flags IS NOT NULL", (key.name, "score")
    return FairPlayTables(
        table(
            "screenings",
            sa.Column(
                "game_id", Key, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
            ),
            deal(primary_key=False),
            sa.Column("same_address", sa.Integer),
            # JSON, if there are any. The score is repeated with them, for the order of their list.
            sa.Column("flags", sa.Text),
            sa.Column("score", sa.Integer),
            sa.Column("verdict", sa.Text),
            _index_where(is_flagged, f"{prefix}flagged", *by_score),
            _index_where(f"{is_flagged} AND verdict IS NULL", f"{prefix}undecided", *by_score),
        ),
        table("address_keys", deal(), sa.Column("secret", sa.Text, nullable=False), rowid=True),
        table(
            "address_counts",
            deal(),
            sa.Column("hash", Key, primary_key=True),
            sa.Column("attempts", sa.Integer, nullable=False),
        ),
        table(
            "lines_of_play",
            deal(),
            sa.Column("line", Key, primary_key=True),
            sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="SET NULL")),
            # JSON: when the game's turns were played. An older node leaves it empty.
            sa.Column("timing", sa.Text),
            sa.Index(f"{prefix}lines_by_game", "game_id"),
        ),
        table(
            "spent_attempts",
            deal(sa.ForeignKey(key)),
            sa.Column("hash", Key, primary_key=True),
            rowid=True,
        ),
    )


of_days = _fair_play_tables("", dailies.c.date)
# Apart from those, which older nodes erase by the date.
of_rounds = _fair_play_tables("round_", rounds.c.round_id)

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
