"""Requests and answers of the operator's API."""

from typing import Any

import regex
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from app.analysis.fair_play.flags import SENTENCES
from app.api.schemas import players
from app.api.schemas import shorthand as f
from app.api.schemas.games import STANDINGS
from app.api.schemas.players import NAME_RULE, Streak
from app.api.schemas.shorthand import A_DATE, AN_ID, ListQuery, described
from app.engine import Json
from app.services.games.ending import KINDS
from app.services.operator.acting import ACTIONS
from app.services.operator.feed import EventType
from app.services.operator.verdicts import Verdict
from app.services.tables import Outcome

_VERDICTS = [verdict.value for verdict in Verdict]


def storable(text: str) -> None:
    if regex.search(r"[\x00\p{Cs}]", text):
        raise ValidationError("Must not hold a NUL or half of a surrogate pair.")


def _next_cursor() -> fields.String:
    return f.text("AAAAAAAG", "Null on the last page.", null=True)


class Switch(fields.Boolean):
    """JSON's own true and false, so that nobody is banned by "no" or 0 being misread."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Player(players.Player):
    external_id = f.text("account-1042", "Your own id of their account.", null=True)


class PlayerQuery(ListQuery):
    q = f.given_text(
        "An id, an external id, or the start of a name in any case, with or without its `#TAG`.",
        "Ana",
        load_default="",
        validate=[validate.Length(max=255), storable],
    )
    external_id = f.given_text(
        "In place of `q`: exactly this account, or nobody.",
        validate=[validate.Length(max=255), storable],
    )

    @validates_schema(pass_original=True)
    def one_way(self, _: Json, sent: Json, **__: Any) -> None:
        if "external_id" in sent and sent.keys() & {"q", "cursor"}:
            raise ValidationError("Cannot be used with q or cursor.", "external_id")


class FoundPlayer(Player):
    banned = f.flag(False)
    created_at = f.time()
    streak = fields.Nested(Streak, metadata=described("Only when found by `external_id`."))


class PlayerList(Schema):
    players = f.many(FoundPlayer, "The one with that id first, then by name.")
    next_cursor = _next_cursor()


class PlayerChange(Schema):
    name = f.given_text(f"{NAME_RULE} Renaming drops the reports about the player.", "Ana")
    banned = Switch(metadata=described("Keeps their results off every board.", True))

    @validates_schema
    def some_change(self, given: Json, **_: Any) -> None:
        if not given:
            raise ValidationError("Send name, banned or both.", "name")


class Report(Schema):
    player = f.one(Player, "With the name that they have now.")
    banned = f.flag(False)
    name = f.text("Rude Name", "As it was reported.")
    reports = f.integer(2, "How many players reported it.")
    latest = f.time()


class ReportList(Schema):
    reports = f.many(Report, "The most reported first.")
    next_cursor = _next_cursor()


class Flag(Schema):
    code = f.word(SENTENCES)
    detail = f.text("It played 38 turns in 2 s, which is faster than a person can.")
    params = fields.Dict(required=True, metadata=described("", {"turns": 38, "seconds": 2}))


class PlayerFlag(Flag):
    game_id = f.text(AN_ID)
    date = f.date()


class ResultRound(Schema):
    id = f.text(f.A_TOURNAMENT, "The tournament's.")
    round = f.integer(3)


class ScreenedResult(Schema):
    game_id = f.text(AN_ID)
    date = f.date("The daily's. For a round, the date in UTC on which it opened.")
    tournament = f.one(ResultRound, "Null for a daily.", null=True)
    player = f.one(Player)
    score = f.integer(7745, "Null unless the game was played to its end.", null=True)
    rank = f.integer(1, "Null unless it is on the board.", null=True)
    standing = f.word(STANDINGS)
    flags = f.many(Flag)
    verdict = f.word(_VERDICTS, "Null until one is given.", null=True)
    same_address = f.integer(
        0, "Its deal's earlier attempts from there; null if fair play was off.", null=True
    )
    started_at = f.time()
    finished_at = f.time(null=True)


class FlagsQuery(ListQuery):
    date = f.given_text("`YYYY-MM-DD` or `today`.", load_default="today")
    tournament = f.given_text("A tournament's id, in place of `date`.")
    round = f.given_text("With `tournament`: a number, or by default `current`.")
    all = fields.Boolean(load_default=False, metadata=described("Also results without a flag."))
    undecided = fields.Boolean(
        load_default=False, metadata=described("Only flagged results without a verdict.")
    )

    @validates_schema(pass_original=True)
    def one_choice(self, given: Json, sent: Json, **_: Any) -> None:
        if "tournament" in sent and "date" in sent:
            raise ValidationError("Cannot be used with tournament.", "date")
        if "round" in sent and "tournament" not in sent:
            raise ValidationError("Must be given with round.", "tournament")
        if given["all"] and given["undecided"]:
            raise ValidationError("Cannot be used with all.", "undecided")


class ResultList(Schema):
    results = f.many(ScreenedResult, "The best score first.")
    next_cursor = _next_cursor()


class NewVerdict(Schema):
    verdict = f.given_text("", "clear", required=True, validate=validate.OneOf(_VERDICTS))


class LeagueSummary(Schema):
    id = f.text(AN_ID)
    name = f.text("The Tuesday Club")
    owner = f.one(Player)
    players = f.integer(12)
    created_at = f.time()


class LeagueList(Schema):
    leagues = f.many(LeagueSummary, "The newest first.")
    next_cursor = _next_cursor()


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


class LeagueMemberList(Schema):
    members = f.many(LeagueMember, "In the order in which they would take over.")
    next_cursor = _next_cursor()


# It holds more than a name, but generated clients know it by this one.
class LeagueName(Schema):
    name = f.given_text(NAME_RULE, "The Tuesday Club")
    owner_id = f.given_text("The member to hand it to.")

    @validates_schema
    def some_change(self, given: Json, **_: Any) -> None:
        if not given:
            raise ValidationError("Send name, owner_id or both.", "name")


class Dossier(FoundPlayer):
    streak = f.one(Streak)
    reports = f.many(Report)
    flags = f.many(PlayerFlag, "Of their latest 20 flagged dailies.")
    leagues = f.many(LeagueSummary)
    results = f.many(ScreenedResult, "Their latest 20 attempts at the daily.")
    round_results = f.many(ScreenedResult, "Their latest 20 attempts in tournaments.")


class OwnKey(Schema):
    name = f.text("moderator")
    scopes = fields.List(
        fields.String(), required=True, metadata=described("What it may do.", ["read"])
    )


class DayFigures(Schema):
    date = f.date()
    closed = f.flag(True, "It had a deal, and nobody can be ranked on it any more.")
    new_players = f.integer(310)
    attempts = f.integer(1650, "At that day's daily.")
    ranked = f.integer(1412, "On its board now.")
    resigned = f.integer(61)
    abandoned = f.integer(170, "Not ended by the close; 0 until then.")
    flagged = f.integer(9)
    undecided = f.integer(2, "Flagged results that have no verdict yet.")
    returned_next_day = f.integer(990, "Players of that daily who began the next day's.")
    returned_in_week = f.integer(1320, "Those who began any of the next seven.")


class Figures(Schema):
    days = f.many(DayFigures, "Every date in the range, oldest first.")


class FeedQuery(ListQuery):
    limit = fields.Integer(load_default=100, validate=validate.Range(1, 500))


class Action(Schema):
    at = f.time()
    key = f.text("moderator", "The key's name, or null for a command.", null=True)
    action = f.word(ACTIONS)
    target = f.text(AN_ID, "The id of the player, game, league or tournament.")
    player = f.one(Player, "That player, or the game's, unless deleted since.", null=True)
    about = f.text("Renamed “Rude Name” to “Bea”.", "Its names go when their player is deleted.")


class ActionList(Schema):
    actions = f.many(Action, "The latest first.")
    next_cursor = _next_cursor()


class EndedSeat(Schema):
    seat = f.integer(0)
    player_id = f.text(AN_ID, "Null for someone who left.", null=True)
    external_id = f.text("account-1042", null=True)
    outcome = f.word(outcome.value for outcome in Outcome)
    stand_in_turns = f.integer(0)


class FeedEvent(Schema):
    """Each type has only its own fields."""

    id = f.integer(1041, "Rises from each event to the next.")
    type = f.word(kind.value for kind in EventType)
    at = f.time()
    game_id = f.given_text("Of the events of results, `game_finished` and `table_ended`.", AN_ID)
    player_id = f.given_text("Of every event that is about one player.", AN_ID)
    external_id = f.given_text("With every `player_id`; null once deleted.", allow_none=True)
    score = fields.Integer(metadata=described("Of results and `game_finished`.", 5450))
    date = fields.Date(metadata=described("Of the daily's three events.", A_DATE))
    period = f.given_text("Of `week_closed` and `month_closed`, as boards name it.")
    kind = f.given_text(f"Of `game_finished`: `{'`, `'.join(KINDS)}`.")
    won = fields.Boolean(metadata=described("Of `game_finished`."))
    table_id = f.given_text("Of `turn_began` and the `table_` events.")
    seats = f.many(EndedSeat, "Of `table_ended`: those that people had.", required=False)
    deadline = fields.DateTime(metadata=described("Of `turn_began`."))
    tournament_id = f.given_text("Of the three `round_` events.")
    round = fields.Integer(metadata=described("Of those three."))
    held = fields.Integer(
        metadata=described("Of `day_closed` and `round_closed`: results held for a verdict.")
    )
    undecided = fields.Integer(
        metadata=described("Of those two: flagged results without a verdict, held or not.")
    )
    challenge_id = f.given_text("Of `challenge_closed`.")
    key = f.given_text("Of `operator_acted`: the key's name; null for a command.", allow_none=True)
    action = f.given_text("Of `operator_acted`.")
    target = f.given_text("Of `operator_acted`.")


class Feed(Schema):
    events = f.many(FeedEvent, "The oldest first.")
    next_cursor = f.text("AAAAAAAG", "Keep it, and send it as `cursor` next time.")
