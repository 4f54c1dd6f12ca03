"""All that is stored about a player."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol

from app.engine import Json
from app.services import feed
from app.services.boards import countries, entries
from app.services.challenges import members
from app.services.core import Core
from app.services.games import queries as game_queries
from app.services.games import seeing
from app.services.games.contests import WithContests
from app.services.games.game import GameRow
from app.services.games.logs import MILLISECOND, read_times
from app.services.games.seating import Seated
from app.services.leagues import queries as leagues
from app.services.matching import forfeits, ratings
from app.services.matching import queries as seeks
from app.services.matching.boards import unit_of
from app.services.paging import every_item
from app.services.players import Player, accounts, credentials
from app.services.profile import streaks
from app.services.tables import looking, playing, totals
from app.services.tables import queries as tables
from app.services.tables.saving import WithTables


class _WithGames(WithContests, WithTables, Protocol):
    pass


def account_data(backend: Core, player: Player) -> Json:
    """Hashes are left out, and so is who made a report: that is the reporter's own data."""
    with backend.database.snapshot() as connection:
        joined = leagues.memberships(connection, player.id)
        imported = streaks.imported(connection, player.id)
        return {
            "created_at": player.created_at,
            "banned": player.banned,
            "identities": [
                one._asdict() for one in credentials.identities_of(connection, player.id)
            ],
            "devices": [
                {"signed_in_at": at, "used": used}
                for at, used in credentials.tokens_of(connection, player.id)
            ],
            "recovery_code_created_at": credentials.recovery_code_time(connection, player.id),
            "leagues": [
                {"id": one.id, "name": one.name, "joined_at": joined[one.id]}
                for one in leagues.of_member(connection, player.id)
            ],
            "challenges": [
                {"id": one.challenge_id, "joined_at": one.joined_at, "game_id": one.game_id}
                for one in members.of_player(connection, player.id)
            ],
            "tables": tables.seats_of(connection, player.id),
            "table_totals": totals.of_player(connection, player.id)._asdict(),
            "ratings": ratings.shown(connection, player.id),
            "seeks": [
                {name: getattr(one, name) for name in ("pool", "created_at", "table_id")}
                for one in seeks.of_player(connection, player.id)
            ],
            "forfeits": [{"at": at} for at in forfeits.of_player(connection, player.id)],
            "entries": [
                {
                    "period": board,
                    "score": -tally.minus_score // unit_of(board),
                    "games": tally.games,
                    "wins": tally.wins,
                    "achieved_at": tally.achieved_at,
                    "country": tally.country,
                }
                for board, tally in entries.of_player(connection, player.id).items()
            ],
            "imported_streak": imported._asdict() if imported else None,
            "forgiven_days": streaks.forgiven(connection, player.id),
            "former_countries": countries.former(connection, player.id),
            "moderation": feed.notes_about(connection, player.id),
            "reports_made": [
                {"player_id": player_id, "created_at": at}
                for player_id, at in accounts.reports_by(connection, player.id)
            ],
            "reports_received": [
                {"name": one.name, "count": one.reports}
                for one in accounts.reported(connection, player.id)
            ],
        }


def turn_times(game: GameRow) -> list[Json]:
    return [
        {"version": place + 1, "played_at": game.created_at + milliseconds * MILLISECOND}
        for place, milliseconds in read_times(game.turn_times).items()
    ]


def size_of(backend: Core, player: Player) -> tuple[int, int]:
    """How many games an export holds, and how many moves."""
    with backend.database.read() as connection:
        games, moves = game_queries.count_games_and_moves(connection, player.id)
        at_tables, their_moves = tables.count_games_and_moves(connection, player.id)
    return games + at_tables, moves + their_moves


def all_games(backend: _WithGames, player: Player) -> Iterator[Seated]:
    """Those against the computer, then those at tables."""
    games = every_item(lambda limit, after: seeing.list_games(backend, player, limit, None, after))
    yield from map(Seated, games)
    for table in every_item(partial(looking.list_mine, backend, player, None)):
        if game := playing.game_at(backend, table, player.id):
            yield game
