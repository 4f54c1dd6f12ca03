"""Routes for moving in a game, trying a move, and getting its events and hints."""

from dataclasses import dataclass
from typing import Any

from flask import request
from marshmallow import Schema, ValidationError, fields, post_load

from app import bots
from app.api.games.events import EVENT
from app.api.games.moves import MOVE, MOVE_INPUT, sent_moves
from app.api.games.shapes import Game, game_json, playable_json
from app.api.games.sides import Explanation, Side
from app.api.http import fields as f
from app.api.http.inputs import bearer_hash
from app.api.http.limits import cost_of_replaying
from app.api.http.routing import Call, Route
from app.engine import IllegalMove, Json, read_move, read_moves
from app.engine.melding import points_laid
from app.engine.messages import fault
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.games import catching_up, moving, planning, seeing
from app.services.games.game import GameRow
from app.services.games.logs import count_moves
from app.services.games.planning import MOST_MELDS_AHEAD
from app.services.games.seating import Seated
from app.services.heavy import is_long, join_queue_if


@dataclass
class GameCall(Call):
    row: GameRow | None = None

    def game(self, game_id: str) -> Seated:
        return seeing.as_seen_by(self.backend, self.player, game_id, self.row)

    def charged_game(self, game_id: str) -> Seated:
        """Looking at a game can mean replaying it, so a very long one counts for more."""
        game = self.game(game_id)
        self.charge("moves", cost_of_replaying(game.row.version))
        join_queue_if(is_long(game.row.version))
        return game


class GameRoute(Route):
    """A route of one of my games, which is read together with my token."""

    def _admit(self, backend: Backend) -> GameCall:
        if not (token_hash := bearer_hash()):
            raise Problem("unauthorized")
        game_id = (request.view_args or {})["id"]
        player, row = seeing.player_and_row(backend, token_hash, game_id)
        return GameCall(backend, token_hash, player, row=row)


class MoveAnswer(Schema):
    game = f.one(Game)
    events = f.many(EVENT, "My move, then the computer's until it is a person's turn.")


class _MeldsAhead(fields.List[Any]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list) and len(value) > MOST_MELDS_AHEAD:
            raise ValidationError(fault("too_many_moves", max=MOST_MELDS_AHEAD))
        moves = f.read_by(read_moves, value)
        if any(move.type != "meld" for move in moves):
            raise ValidationError(fault("only_melds_ahead"))
        return moves


class _Planned(Schema):
    before = _MeldsAhead(
        f.Either(MOVE_INPUT),
        metadata=f.described(f"Up to {MOST_MELDS_AHEAD} `meld` moves to lay ahead of `move`."),
    )


class _SentMove(f.Either):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return f.read_by(read_move, value)


class MoveRequest(_Planned):
    move = _SentMove(MOVE_INPUT, required=True)
    version = f.given_integer("That of the game I saw.", 0, 0, required=True, strict=True)


@GameRoute(
    "POST /games/{id}/moves",
    {200: MoveAnswer},
    body=MoveRequest(),
    refusals=["game_over", "stale_version", "partner_plays_on", (422, "the rule's own code")],
    limit="moves",
)
def play_move(call: GameCall, game_id: str) -> Json:
    """Make a move, and get the computer's replies.

    Melds in `before` are laid first, all or none.
    Sending the same move and version again is safe: it gives the same events and the current game.
    """
    moves, version = [*call.body.get("before", ()), call.body["move"]], call.body["version"]
    game, view, events = moving.play(call.backend, call.player, call.game(game_id), moves, version)
    # A repeat replays the game. The move may have been played just now, so it is not refused.
    call.charge("moves", cost_of_replaying(game.row.version), refuse=False)
    return {"game": game_json(game, call.player, view), "events": events}


class GameSubmission(Schema):
    moves = sent_moves("They may stop anywhere.", required=True)


@GameRoute(
    "POST /games/{id}/submissions",
    {200: Game},
    body=GameSubmission(),
    refusals=["not_casual", "log_diverges", (422, "the rule's own code")],
    limit="moves",
)
def submit_game(call: GameCall, game_id: str) -> Json:
    """Bring a casual or practice game up to date with my moves.

    Every legal move sent counts as played, even when the call is then refused. Moves that are only
    the beginning of those already played change nothing, so it is safe to repeat.
    """
    game, moves = call.charged_game(game_id), call.body["moves"]
    # Paid for first, so that a refusal at the end does not make the work free.
    new_moves = len(moves) - count_moves(game.row.log, game.seat)
    call.charge("moves", max(0, new_moves), refuse=False)
    return game_json(catching_up.submit(call.backend, call.player, game, moves), call.player)


class Preview(Schema):
    """The Game's fields as they would be. After going out: unscored, with no legal moves."""

    hand = f.texts("4C", "9D")
    sides = f.many(Side)
    legal_moves = f.many(MOVE)


class Check(Schema):
    refusal = f.one(Explanation, "Null if the move is legal.", null=True)
    points = f.integer(40, "What the cards count toward an opening, even if the move is refused.")
    goes_out = f.flag(False, "The move empties my hand.")
    cards_left = f.integer(9, "In my hand afterwards; null if the move is refused.", null=True)
    spoils = f.texts("K", about="The ranks of natural canastas that its wild cards make mixed.")
    preview = f.one(Preview, "Null for a refusal and for `take_pile`.", null=True)


class CheckRequest(_Planned):
    move = _SentMove(
        MOVE_INPUT,
        required=True,
        metadata=f.described("", {"type": "meld", "melds": [{"cards": ["KH", "KS", "2C"]}]}),
    )

    @post_load
    def only_laying(self, given: Json, **_: Any) -> Json:
        if given["move"].type not in ("meld", "take_pile"):
            raise ValidationError(fault("not_checkable"), "move")
        return given


@GameRoute("POST /games/{id}/checks", {200: Check}, body=CheckRequest(), limit="moves")
def check_move(call: GameCall, game_id: str) -> Json:
    """Try a `meld` or `take_pile`, after any melds in `before`, without playing them."""
    move = call.body["move"]
    view, index, refusal = planning.lay_ahead(
        call.charged_game(game_id).view(), call.body.get("before", ())
    )
    outcome = refusal or view.try_laying(move)
    check: Json = {"refusal": None, "cards_left": None, "preview": None, "spoils": []}
    if isinstance(outcome, IllegalMove):
        check["refusal"] = {**outcome.to_json(), "move_index": index}
    else:
        check["cards_left"] = len(outcome.hand)
        check["spoils"] = planning.spoiled(view, outcome)
        if move.type == "meld":
            check["preview"] = playable_json(view.with_laid(outcome))
    points = points_laid(move, view.pile)
    return {**check, "points": points, "goes_out": check["cards_left"] == 0}


class EventList(Schema):
    events = f.many(EVENT)


class EventsQuery(Schema):
    since = f.given_integer("Only events with a version above this.", None, -1)


@GameRoute("GET /games/{id}/events", {200: EventList}, query=EventsQuery(), limit="moves")
def list_events(call: GameCall, game_id: str) -> Json:
    """List what I have seen happen in a game."""
    game = call.charged_game(game_id)
    return {"events": game.events(call.query.get("since", -1))}


class Hint(Schema):
    move = f.Either(MOVE, required=True)
    reason = f.one(Explanation)


def _hint_json(hint: bots.Hint) -> Json:
    return {"move": hint.move.to_json(), "reason": hint.reason.to_json()}


class HintQuery(Schema):
    level = f.given_text("Whose advice.", load_default="hard", validate=f.among(bots.ADVISERS))


@GameRoute(
    "GET /games/{id}/hint",
    {200: Hint},
    query=HintQuery(),
    refusals=["hints_disabled", "game_over"],
    limit="moves",
)
def get_hint(call: GameCall, game_id: str) -> Json:
    """Ask what Hard or Medium would do with what I can see, and why."""
    return _hint_json(seeing.get_hint(call.charged_game(game_id), call.query["level"]))


class HintRequest(_Planned):
    pass


@GameRoute(
    "POST /games/{id}/hint",
    {200: Hint},
    query=HintQuery(),
    body=HintRequest(),
    refusals=["hints_disabled", "game_over", (422, "the rule's own code")],
    limit="moves",
)
def get_hint_after_melds(call: GameCall, game_id: str) -> Json:
    """Ask for a hint as if the melds in `before` had been laid. Nothing is played."""
    game, before = call.charged_game(game_id), call.body.get("before", ())
    return _hint_json(seeing.get_hint(game, call.query["level"], before))
