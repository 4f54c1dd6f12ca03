"""Requests and answers of the player routes."""

from typing import Any

from marshmallow import Schema, ValidationError, validate, validates_schema

from app.api.schemas.events import EVENT
from app.api.schemas.fields import (
    A_DATE,
    AN_ID,
    flag,
    given_text,
    integer,
    many,
    one,
    text,
    time,
    word,
)
from app.api.schemas.games import Game, GameSummary
from app.api.schemas.moves import Record
from app.engine import Json

_NAME_RULE = "1 to 32 characters in any script. Show it only as text."
_A_CODE = "7KQ2M-XC9HE-R4VTA"


class Player(Schema):
    id = text(AN_ID)
    name = text("Ana", _NAME_RULE)
    tag = text("7KQ2", "Tells players of one name apart.")


class Me(Player):
    linked = flag(False, "The player has an identity with a provider.")


class NewPlayer(Schema):
    name = given_text(_NAME_RULE, "Ana", allow_none=True)


class NewName(Schema):
    name = given_text(_NAME_RULE, "Ana", required=True)


class SignIn(Schema):
    """Exactly one of the two."""

    link_code = given_text(
        "Case, spaces and hyphens do not matter.", _A_CODE, validate=validate.Length(max=200)
    )
    id_token = given_text("From one of the operator's OpenID Connect providers.")

    @validates_schema
    def exactly_one(self, given: Json, **_: Any) -> None:
        if len(given) != 1:
            raise ValidationError("Send either link_code or id_token.", "link_code")


class Session(Schema):
    player = one(Player)
    token = text("kV3x…", "Send it as `Authorization: Bearer TOKEN`.")
    outcome = word(["created", "existing", "attached"])


class LinkCode(Schema):
    code = text(_A_CODE)
    expires_at = time()


class GameTotals(Schema):
    ruleset = text("two_player")
    level = text("medium")
    played = integer(12, "Finished or resigned.")
    won = integer(7)


class DailyTotals(Schema):
    attempts = integer(10, "All that were begun.")
    played = integer(9, "Ranked results.")
    won = integer(5)
    best_score = integer(5450, null=True)
    current_streak = integer(3, "A day that can still be played does not break it.")
    longest_streak = integer(6)


class Stats(Schema):
    games = many(GameTotals, "Casual and practice games.")
    dailies = one(DailyTotals)


class ExportedGame(GameSummary):
    record = one(Record, "Once the game is over and its cards are no secret.", null=True)
    view = one(Game, "Until then: the game as I see it.", null=True)
    events = many(EVENT, "Until then: what I saw happen.", null=True)


class ExportedIdentity(Schema):
    issuer = text("https://accounts.example.com")
    subject = text("248289761001")
    created_at = time()


class ExportedDevice(Schema):
    signed_in_at = time()


class ExportedEntry(Schema):
    period = text(A_DATE)
    score = integer(5450)
    games = integer(1)
    wins = integer(1)
    achieved_at = time()


class ReportMade(Schema):
    player_id = text(AN_ID)
    created_at = time()


class ReportsReceived(Schema):
    name = text("Ana")
    count = integer(1)


class Export(Schema):
    player = one(Me)
    created_at = time()
    banned = flag(False)
    identities = many(ExportedIdentity)
    devices = many(ExportedDevice)
    entries = many(ExportedEntry)
    reports_made = many(ReportMade)
    reports_received = many(ReportsReceived)
    games = many(ExportedGame, "Newest first.")
