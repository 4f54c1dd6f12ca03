"""Requests and answers of the player routes."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from app.api.schemas import shorthand as f
from app.api.schemas.events import EVENT
from app.api.schemas.games import Game, GameSummary
from app.api.schemas.moves import Record
from app.api.schemas.rules import all_rules
from app.api.schemas.shorthand import A_DATE, AN_ID
from app.engine import Json

NAME_RULE = "1 to 32 characters in any script. Show it only as text."
_A_CODE = "7KQ2M-XC9HE-R4VTA"


class Player(Schema):
    id = f.text(AN_ID)
    name = f.text("Ana", NAME_RULE)
    tag = f.text("7KQ2", "Tells players of one name apart.")


class Me(Player):
    linked = f.flag(False, "The player has an identity with a provider.")
    has_recovery_code = f.flag(False)
    devices = f.integer(1, "How many tokens are signed in and have been used.")


class NewPlayer(Schema):
    name = f.given_text(NAME_RULE, "Ana", allow_none=True)


class NewName(Schema):
    name = f.given_text(NAME_RULE, "Ana", required=True)


class SignIn(Schema):
    """One of `link_code`, `recovery_code` and `id_token`."""

    link_code = f.given_text(
        "Case, spaces and hyphens do not matter.", _A_CODE, validate=validate.Length(max=200)
    )
    recovery_code = f.given_text(
        "Case, spaces and hyphens do not matter.", validate=validate.Length(max=200)
    )
    id_token = f.given_text("From one of the operator's OpenID Connect providers.")
    nonce = f.given_text(
        "If given, the ID token's `nonce` must be this text, or its SHA-256 in lowercase hex.",
        validate=validate.Length(1, 1024),
    )

    @validates_schema
    def one_way_in(self, given: Json, **_: Any) -> None:
        if len(given.keys() & {"link_code", "recovery_code", "id_token"}) != 1:
            raise ValidationError("Send one of link_code, recovery_code and id_token.", "link_code")
        if "nonce" in given and "id_token" not in given:
            raise ValidationError("Send it only with id_token.", "nonce")


class Session(Schema):
    player = f.one(Player)
    token = f.text("kV3x…", "Send it as `Authorization: Bearer TOKEN`.")
    outcome = f.word(["created", "existing", "attached"])


class LinkCode(Schema):
    code = f.text(_A_CODE)
    expires_at = f.time()


class RecoveryCode(Schema):
    code = f.text(f"{_A_CODE}-3NWYF-6PJ8C", "Shown only here. Ask the player to write it down.")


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
    tournaments = f.one(RoundTotals, "Over all their rounds.")
    leagues = f.integer(2, "How many I am in.")


class ExportedTurn(Schema):
    version = f.integer(2, "The game's version after my turn's last move.")
    played_at = f.time()


class ExportedGame(GameSummary):
    record = f.one(Record, "Once the game is over and its cards are no secret.", null=True)
    view = f.one(Game, "Until then: the game as I see it.", null=True)
    events = f.many(EVENT, "Until then: what I saw happen.", null=True)
    turn_times = f.many(ExportedTurn, "When my turns reached the server, if fair play kept that.")


class ExportedIdentity(Schema):
    issuer = f.text("https://accounts.example.com")
    subject = f.text("248289761001")
    created_at = f.time()
    anonymous = fields.Boolean(
        required=True, allow_none=True, metadata=f.described("Null if that is not known.", False)
    )


class ExportedDevice(Schema):
    signed_in_at = f.time()
    used = f.flag(True, "A request has come with its token.")


class ExportedEntry(Schema):
    period = f.text(A_DATE, "Or a tournament's board, as in `tournaments/weekly-hard/3`.")
    score = f.integer(5450)
    games = f.integer(1)
    wins = f.integer(1)
    achieved_at = f.time()


class ExportedLeague(Schema):
    id = f.text(AN_ID)
    name = f.text("The Tuesday Club")
    joined_at = f.time()


class ExportedChallenge(Schema):
    id = f.text(AN_ID)
    joined_at = f.time()
    game_id = f.text(AN_ID, null=True)


class ExportedTable(Schema):
    id = f.text(AN_ID)
    seat = f.integer(2)
    misses = f.integer(0, "Turns missed in a row.")
    joined_at = f.time()


class ReportMade(Schema):
    player_id = f.text(AN_ID)
    created_at = f.time()


class ReportsReceived(Schema):
    name = f.text("Ana")
    count = f.integer(1)


class Streak(Schema):
    current = f.integer(12)
    longest = f.integer(120)
    last_played = f.date("The latest day that counts.", null=True)


class Export(Schema):
    player = f.one(Me)
    created_at = f.time()
    banned = f.flag(False)
    identities = f.many(ExportedIdentity)
    devices = f.many(ExportedDevice)
    recovery_code_created_at = f.time(null=True)
    leagues = f.many(ExportedLeague)
    challenges = f.many(ExportedChallenge)
    tables = f.many(ExportedTable)
    table_totals = f.one(TableTotals)
    entries = f.many(ExportedEntry)
    imported_streak = f.one(Streak, "As an earlier service handed it over.", null=True)
    moderation = fields.List(
        fields.String(),
        required=True,
        metadata=f.described("Operators' changes that name me or my league.", ["Renamed …"]),
    )
    reports_made = f.many(ReportMade)
    reports_received = f.many(ReportsReceived)
    games = f.many(ExportedGame, "Newest first, but those at tables after the others.")


class RecordSummary(Schema):
    player = f.one(Player)
    game = f.one(GameSummary)
