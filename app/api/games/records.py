"""Routes for a game that is over: its record, its review and whose it is."""

from marshmallow import Schema

from app.analysis.review import MOST_LESSONS
from app.api.games.moves import MOVE, Record
from app.api.games.shapes import GameSummary, summary_json
from app.api.games.sides import Explanation
from app.api.http import fields as f
from app.api.http.limits import MOVES_A_CHARGE, cost_of_replaying
from app.api.http.routing import Call, Route
from app.api.players.shapes import Player, player_json
from app.engine import Json
from app.services.games import seeing
from app.services.games.replaying import record_of
from app.services.heavy import rerun_in_queue_if


@Route(
    "GET /games/{id}/record",
    {200: Record},
    public=True,
    refusals=["record_sealed", "game_not_over", "rate_limited"],
)
def get_record(call: Call, game_id: str) -> Json:
    """Get a game's seed and every move.

    It is public for a ranked game of a closed daily or round. A closed challenge's members can
    read each other's. Any other is only for those who play in it.
    """
    row = seeing.recorded_game(call.backend, call.viewer, game_id).row
    call.charge("moves", cost_of_replaying(row.version))
    return record_of(row).to_json()


class ReviewedHand(Schema):
    number = f.integer(1)
    points = f.totals()
    par = f.totals(
        "By side, with Hard in the player's seat. Null if its game had ended, and at a table.",
        null=True,
    )


class Lesson(Schema):
    version = f.integer(41, "The game's, when the move was chosen.")
    hand_number = f.integer(1)
    played = f.Either(MOVE, required=True)
    better = f.Either(MOVE, required=True)
    reason = f.one(Explanation)


class Review(Schema):
    hands = f.many(ReviewedHand, "Those that were scored.")
    lessons = f.many(Lesson, f"At most {MOST_LESSONS}, the weightiest first, and often none.")


@Route(
    "GET /games/{id}/review",
    {200: Review},
    public=True,
    refusals=["record_sealed", "game_not_over"],
    limit="replays",
)
def get_review(call: Call, game_id: str) -> Json:
    """Compare a game's hands with par, and get its lessons.

    It is open to whoever may read the game's record.
    """
    game = seeing.recorded_game(call.backend, call.viewer, game_id)
    # Even the shortest game's review plays a whole game for par.
    cost = 1 + 2 * (game.row.version // MOVES_A_CHARGE)
    call.charge("replays", cost)
    with rerun_in_queue_if(cost):
        return seeing.review_of(game)


class RecordSummary(Schema):
    player = f.one(Player)
    game = f.one(GameSummary)


@Route(
    "GET /games/{id}/summary",
    {200: RecordSummary},
    public=True,
    refusals=["record_sealed", "game_not_over"],
)
def get_record_summary(call: Call, game_id: str) -> Json:
    """Get whose game a record is, and what it was played for.

    It is open to whoever may read the record.
    """
    game, player = seeing.get_summary(call.backend, call.viewer, game_id)
    return {"player": player_json(player), "game": summary_json(game)}
