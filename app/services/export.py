"""What is stored about a player besides their games."""

from app.engine import Json
from app.services.backend import Backend
from app.store import credentials, players, tallies
from app.store.players import Player


def account_data(backend: Backend, player: Player) -> Json:
    """Hashes are left out, and so is who made a report: that is the reporter's own data."""
    with backend.database.snapshot() as connection:
        return {
            "created_at": player.created_at,
            "banned": player.banned,
            "identities": [
                {"issuer": issuer, "subject": subject, "created_at": at}
                for issuer, subject, at in credentials.identities_of(connection, player.id)
            ],
            "devices": [
                {"signed_in_at": at} for at in credentials.token_times(connection, player.id)
            ],
            "entries": [
                {
                    "period": board,
                    "score": -tally.minus_score,
                    "games": tally.games,
                    "wins": tally.wins,
                    "achieved_at": tally.achieved_at,
                }
                for board, tally in tallies.of_player(connection, player.id).items()
            ],
            "reports_made": [
                {"player_id": player_id, "created_at": at}
                for player_id, at in players.reports_by(connection, player.id)
            ],
            "reports_received": [
                {"name": one.name, "count": one.reports}
                for one in players.reported(connection, player.id)
            ],
        }
