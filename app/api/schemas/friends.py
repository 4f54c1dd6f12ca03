"""Requests and answers of the routes for leagues, challenges and invitations."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from app import bots
from app.api.schemas import shorthand as f
from app.api.schemas.players import NAME_RULE, Player
from app.api.schemas.rules import GameTerms, all_rules, completed
from app.api.schemas.shorthand import AN_ID, described
from app.engine import RULESETS, Json
from app.services.challenges.joining import USUAL_HOURS
from app.services.tables import Outcome, SeatStatus

AN_INVITE = "7KQ2M-XC9HE-R4VTA"
_A_CURSOR = "AAAAAAAABlxd"
_KINDS = ["league", "challenge", "table"]


class _Words(fields.List[str]):
    """One complaint for the whole list, since an error's text cannot be nested by index."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list) and all(isinstance(word, str) for word in value):
            return value
        raise ValidationError("Must be a list of words.")


class TableSeat(Schema):
    seat = f.integer(0)
    status = f.word(status.value for status in SeatStatus)
    player = f.one(Player, "Null unless `present` or `away`.", null=True)
    outcome = f.word(
        (outcome.value for outcome in Outcome),
        "Null for a computer's seat and, unless it is `left`, until the game is over.",
        null=True,
    )
    stand_in_turns = f.integer(0, "How many of its person's turns the stand-in has finished.")


class InviteTerms(Schema):
    ruleset = f.word(RULESETS)
    rules = all_rules()
    level = f.word(bots.LEVELS)
    target = f.integer(5000)
    turn_seconds = f.integer(60, "Null unless it is to a table.", null=True)


class Invite(Schema):
    kind = f.word(_KINDS)
    name = f.text("The Tuesday Club", "Null unless it is to a league.", null=True)
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    players = f.integer(4)
    status = f.word(["open", "full", "closed"])
    joined = f.text(AN_ID, "The id of what it leads to, if my token is already in.", null=True)
    terms = f.one(InviteTerms, "Null if it is to a league.", null=True)
    seats = f.many(TableSeat, "Null unless it is to a table that has yet to be dealt.", null=True)


class Rematch(Schema):
    id = f.text(AN_ID, "Ask for the rematch to join it.")
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    joined = f.flag(False, "Whether I am in it.")


class Acceptance(Schema):
    supports = _Words(
        fields.String(),
        metadata=described(
            "What my app can play. Unknown words are ignored.", ["tables", "ask_partner"]
        ),
    )


class Accepted(Schema):
    kind = f.word(_KINDS)
    id = f.text(AN_ID)


class LeagueName(Schema):
    name = f.given_text(NAME_RULE, "The Tuesday Club", required=True)


class League(Schema):
    id = f.text(AN_ID)
    name = f.text("The Tuesday Club", NAME_RULE)
    owner = f.one(Player, "The longest-standing member, unless it was handed on.")
    players = f.integer(4)
    invite_code = f.text(AN_INVITE)
    created_at = f.time()


class LeagueList(Schema):
    leagues = f.many(League)
    next_cursor = f.text(_A_CURSOR, null=True)


class LeagueMember(Schema):
    player = f.one(Player)
    joined_at = f.time()


class LeagueMemberList(Schema):
    members = f.many(LeagueMember)
    next_cursor = f.text(_A_CURSOR, null=True)


class NewChallenge(GameTerms):
    hours = fields.Integer(
        strict=True,
        validate=validate.Range(1, 168),
        metadata=described("Until it closes; default 72."),
    )

    @post_load
    def complete(self, given: Json, **_: Any) -> Json:
        return completed({"hours": USUAL_HOURS, **given})


class ChallengeStanding(Schema):
    player = f.one(Player, "Null for someone who has left.", null=True)
    standing = f.word(["ranked", "joined", "playing", "resigned", "late", "left"])
    rank = f.integer(1, "Null unless ranked. Equal scores share a rank.", null=True)
    score = f.integer(7120, "Null until the game is played to its end.", null=True)
    game_id = f.text(AN_ID, null=True)
    hands = fields.List(
        fields.List(fields.Integer()),
        required=True,
        allow_none=True,
        metadata=described(
            "Both sides' points by hand. Null until my attempt is over or the challenge closed.",
            [[1830, 410], [2200, 965]],
        ),
    )


class _ChallengeBase(Schema):
    id = f.text(AN_ID)
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    ruleset = f.word(RULESETS)
    rules = all_rules()
    level = f.word(bots.LEVELS)
    target = f.integer(3000)
    computer = f.text(bots.LEVELS["medium"])
    status = f.word(["open", "closed"])
    created_at = f.time()
    closes_at = f.time()
    invite_code = f.text(AN_INVITE)
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null until it has closed.", null=True)
    players = f.integer(3)
    rematch = f.one(Rematch, null=True)


class Challenge(_ChallengeBase):
    standings = f.many(ChallengeStanding, "Everyone who joined, the ranked first.")


class ChallengeSummary(_ChallengeBase):
    me = f.one(ChallengeStanding)


class ChallengeList(Schema):
    challenges = f.many(ChallengeSummary)
    next_cursor = f.text(_A_CURSOR, null=True)
