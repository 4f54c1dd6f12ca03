"""Every part of `/v1`, in the order of the reference."""

from app.api import dailies, games, leaderboards, players, replays

RESOURCES = (
    players.resource,
    games.resource,
    replays.resource,
    dailies.resource,
    leaderboards.resource,
)
