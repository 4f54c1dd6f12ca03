"""The route for a player's totals and streaks."""

from marshmallow import Schema

from app.api.games.terms import all_rules, ruleset_json
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import Ratings
from app.engine import Json
from app.services.profile import stats


class GameTotals(Schema):
    ruleset = f.text("two_player")
    rules = all_rules()
    level = f.text("medium")
    played = f.integer(12, "Finished or resigned.")
    won = f.integer(7)


class DailyTotals(Schema):
    attempts = f.integer(10, "All that were begun.")
    played = f.integer(9, "Ranked results.")
    won = f.integer(5)
    best_score = f.integer(5450, null=True)
    current_streak = f.integer(3, "A day that can still be played does not break it.")
    longest_streak = f.integer(6)


class ChallengeTotals(Schema):
    joined = f.integer(5)
    played = f.integer(4, "Ranked results.")
    won = f.integer(2, "Of those, games won against the computer.")


class TableTotals(Schema):
    played = f.integer(3, "Games that ended while I sat there, and those that I left.")
    won = f.integer(2)


class RoundTotals(Schema):
    attempts = f.integer(4, "All that were begun.")
    played = f.integer(3, "Ranked results.")
    won = f.integer(1)


class Stats(Schema):
    games = f.many(GameTotals, "Casual and practice games.")
    dailies = f.one(DailyTotals)
    challenges = f.one(ChallengeTotals)
    tables = f.one(TableTotals)
    ratings = f.one(Ratings)
    tournaments = f.one(RoundTotals, "Over all their rounds.")
    leagues = f.integer(2, "How many I am in.")


@Route("GET /me/stats", {200: Stats}, limit="moves")
def get_my_stats(call: Call) -> Json:
    """Get my totals and streaks."""
    casual, others = stats.of_player(call.backend, call.player)
    games = [totals._asdict() | ruleset_json(totals.ruleset) for totals in casual]
    return {"games": games, **others}
