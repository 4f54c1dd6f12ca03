"""The route for what anyone may know of a player."""

from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.leaderboards.shapes import Entry, entry_json
from app.api.players.shapes import Player, Ratings, player_json
from app.engine import Json
from app.services.profile import public


class Profile(Player):
    ratings = f.one(Ratings)
    all_time = f.one(Entry, "Their entry on the all-time board.", null=True)


@Route("GET /players/{id}", {200: Profile}, public=True, limit="moves")
def get_profile(call: Call, player_id: str) -> Json:
    """Get any player, with their ratings and their all-time rank."""
    player, ratings, entry = public.of_player(call.backend, player_id)
    all_time = entry_json(entry) if entry else None
    return {**player_json(player), "ratings": ratings, "all_time": all_time}
