"""Requests and answers of the game routes."""

import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from app import bots
from app.analysis.review import MOST_LESSONS
from app.api.schemas import shorthand as f
from app.api.schemas.events import EVENT
from app.api.schemas.moves import MOVE, MOVE_INPUT, Group
from app.api.schemas.rules import GameTerms, all_rules, completed
from app.api.schemas.shorthand import AN_ID, Either, ListQuery, described, read_by
from app.api.schemas.table import Explanation, Result, ScoreRow, Side
from app.engine import RULESETS, Json, Status, read_move, read_moves
from app.engine.reading import SEED_PATTERN, SEED_RULE
from app.services.games import Standing
from app.services.games.planning import MOST_MELDS_AHEAD

STATUSES = [status.value for status in Status]
STANDINGS = [standing.value for standing in Standing if standing != Standing.BANNED]


class NewGame(GameTerms):
    computer = f.given_text(
        "A version, such as `medium-1`, in place of `level`, which means its newest.",
        validate=validate.OneOf(bots.COMPUTERS),
    )
    seed = f.given_text(f"Default a secret random one. {SEED_RULE}")
    daily = f.given_text("A closed daily's date, to practise its deals. It takes no other field.")

    @post_load
    def complete(self, given: Json, **_: Any) -> Json:
        if "seed" in given and not re.fullmatch(SEED_PATTERN, given["seed"]):
            raise ValidationError(SEED_RULE, "seed")
        if "computer" in given and "level" in given:
            raise ValidationError("Give either a level or a computer, not both.", "computer")
        if "daily" not in given:
            return completed(given)
        if len(given) > 1:
            raise ValidationError("A practice game takes no other field.", "daily")
        return given


class GameDay(Schema):
    date = f.date()
    standing = f.word(STANDINGS)
    closes_at = f.time()


class GameChallenge(Schema):
    id = f.text(AN_ID)
    standing = f.word(["playing", "ranked", "resigned", "late"])
    closes_at = f.time()


class GameRound(Schema):
    id = f.text(f.A_TOURNAMENT, "The tournament's.")
    round = f.integer(3)
    standing = f.word(one for one in STANDINGS if one != Standing.PRACTICE)
    closes_at = f.time()


class GameTable(Schema):
    id = f.text(AN_ID)


class GameSummary(Schema):
    id = f.text(AN_ID)
    ruleset = f.word(RULESETS)
    rules = all_rules()
    level = f.word(bots.LEVELS)
    computer = f.text(bots.LEVELS["medium"], "The version that plays the level.")
    target = f.integer(3000)
    daily = f.one(GameDay, "Null unless it is on a day's deals.", null=True)
    challenge = f.one(GameChallenge, "Null unless it is an attempt at a challenge.", null=True)
    tournament = f.one(GameRound, "Null unless it is an attempt at a round.", null=True)
    table = f.one(GameTable, "Null unless it is played at a table.", null=True)
    status = f.word(STATUSES)
    hand_number = f.integer(1)
    totals = f.totals()
    winner = f.integer(0, "A side.", null=True)
    result = f.one(Result, "My side's. Only for a game that was played to its end.", null=True)
    created_at = f.time()
    finished_at = f.time(null=True)


class Turn(Schema):
    seat = f.integer(0)
    phase = f.word(["draw", "play", "answer"])


class Pile(Schema):
    top = f.text("9S", null=True)
    size = f.integer(5)
    status = f.word(["frozen", "open", "blocked", "empty"], "For my side.")
    frozen_by = f.text("2H", "The wild card or red three nearest the bottom.", null=True)
    refusal = f.one(Explanation, "Why I cannot take the pile in my draw phase.", null=True)
    take_with = f.many(
        Group, "A take's `melds`, with no card to spare. Null if I cannot take it.", null=True
    )


class Seat(Schema):
    seat = f.integer(0)
    side = f.integer(0)
    name = f.text("Ana")
    computer = f.flag(False, "Also for the stand-in of someone who has left.")
    hand_size = f.integer(4)


class Game(GameSummary):
    """A game as my seat sees it."""

    version = f.integer(12, "The number of moves in the log, the computer's included.")
    seat = f.integer(0, "Mine.")
    turn = f.one(Turn, "Null once the game is over.", null=True)
    partner_said = fields.Boolean(
        required=True,
        allow_none=True,
        metadata=described("The answer that binds this turn.", False),
    )
    hand = f.cards("4C", "9D", "KH", "JK", about="Sorted: threes to aces, then wild cards.")
    canastas_to_go_out = f.integer(2, "How many a side needs.")
    stock_size = f.integer(61)
    pile = f.one(Pile)
    seats = f.many(Seat)
    sides = f.many(Side)
    legal_moves = f.many(MOVE, "Ready to send. Picking only from these finishes any game.")
    hints_allowed = f.flag(True, "Whether a hint can be asked for now.")
    scoresheet = f.many(ScoreRow)


class GameListQuery(ListQuery):
    status = f.given_text("Only games with this status.", validate=validate.OneOf(STATUSES))


class GameList(Schema):
    games = f.many(GameSummary)
    next_cursor = f.text("AAAAAAAABlxd", null=True)


class _SentMove(Either):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return read_by(read_move, value)


class _MeldsAhead(fields.List[Any]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list) and len(value) > MOST_MELDS_AHEAD:
            raise ValidationError(f"At most {MOST_MELDS_AHEAD} moves are allowed.")
        moves = read_by(read_moves, value)
        if any(move.type != "meld" for move in moves):
            raise ValidationError("Only meld moves can be laid ahead.")
        return moves


class _Planned(Schema):
    before = _MeldsAhead(
        Either(MOVE_INPUT),
        metadata=described(f"Up to {MOST_MELDS_AHEAD} `meld` moves to lay ahead of `move`."),
    )


class MoveRequest(_Planned):
    move = _SentMove(MOVE_INPUT, required=True)
    version = f.given_integer("That of the game I saw.", 0, 0, required=True, strict=True)


class MoveAnswer(Schema):
    game = f.one(Game)
    events = f.many(EVENT, "My move, then the computer's until it is a person's turn.")


class CheckRequest(_Planned):
    move = _SentMove(
        MOVE_INPUT,
        required=True,
        metadata=described("", {"type": "meld", "melds": [{"cards": ["KH", "KS", "2C"]}]}),
    )

    @post_load
    def only_laying(self, given: Json, **_: Any) -> Json:
        if given["move"].type not in ("meld", "take_pile"):
            raise ValidationError("Only a meld or a take_pile can be checked.", "move")
        return given


class Preview(Schema):
    """The Game's fields as they would be. After going out: unscored, with no legal moves."""

    hand = f.cards("4C", "9D")
    sides = f.many(Side)
    legal_moves = f.many(MOVE)


class Check(Schema):
    refusal = f.one(Explanation, "Null if the move is legal.", null=True)
    points = f.integer(40, "What the cards count toward an opening, even if the move is refused.")
    goes_out = f.flag(False, "The move empties my hand.")
    cards_left = f.integer(9, "In my hand afterwards; null if the move is refused.", null=True)
    spoils = fields.List(
        fields.String(),
        required=True,
        metadata=described("The ranks of natural canastas that its wild cards make mixed.", ["K"]),
    )
    preview = f.one(Preview, "Null for a refusal and for `take_pile`.", null=True)


class EventsQuery(Schema):
    since = f.given_integer("Only events with a version above this.", None, -1)


class EventList(Schema):
    events = f.many(EVENT)


class HintQuery(Schema):
    level = f.given_text(
        "Whose advice.", load_default="hard", validate=validate.OneOf(bots.ADVISERS)
    )


class HintRequest(_Planned):
    pass


class Hint(Schema):
    move = Either(MOVE, required=True)
    reason = f.one(Explanation)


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
    played = Either(MOVE, required=True)
    better = Either(MOVE, required=True)
    reason = f.one(Explanation)


class Review(Schema):
    hands = f.many(ReviewedHand, "Those that were scored.")
    lessons = f.many(Lesson, f"At most {MOST_LESSONS}, the weightiest first, and often none.")


class ReplayQuery(Schema):
    events = fields.Boolean(load_default=False, metadata=described("Also answer every event."))


class Replay(Schema):
    status = f.word(STATUSES)
    scoresheet = f.many(ScoreRow)
    totals = f.totals()
    winner = f.integer(0, "A side.", null=True)
    result = f.one(Result, "Side 0's.", null=True)
    results = f.many(Result, "By side. Empty unless the game was played to its end.")
    computer_verified = f.flag(True, "False if the record names no computer, or one unknown here.")
    events = f.many(EVENT, "Only when asked for. Nothing is hidden.", required=False)
