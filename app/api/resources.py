"""Every route of `/v1`, by resource, in the order of the reference."""

from app.api.challenges import routes as challenges
from app.api.dailies import routes as dailies
from app.api.games import playing, records
from app.api.games import routes as games
from app.api.http.routing import routes_in
from app.api.invites import routes as invites
from app.api.leaderboards import routes as leaderboards
from app.api.leagues import routes as leagues
from app.api.matching import routes as matching
from app.api.players import routes as players
from app.api.profile import export, public, stats, waiting
from app.api.replays import routes as replays
from app.api.tables import routes as tables
from app.api.tournaments import routes as tournaments

RESOURCES = {
    "Players": routes_in(players, stats, waiting, export, public),
    "Games": routes_in(games, playing, records),
    "Replays": routes_in(replays),
    "Dailies": routes_in(dailies),
    "Tournaments": routes_in(tournaments),
    "Leaderboards": routes_in(leaderboards),
    "Leagues": routes_in(leagues),
    "Challenges": routes_in(challenges),
    "Tables": routes_in(tables),
    "Strangers": routes_in(matching),
    "Invites": routes_in(invites),
}
