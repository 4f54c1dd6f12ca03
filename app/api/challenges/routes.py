"""Routes for challenges among friends."""

from functools import partial

from marshmallow import Schema, fields

from app import bots
from app.api.games.shapes import Game, Rematch, game_json
from app.api.games.terms import GameTerms, ShownTerms, terms_json
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import Player, player_or_null
from app.engine import Json
from app.ids import grouped, hashed
from app.services.challenges import closing, joining, standings
from app.services.games import seeing

_AS_STORED = ("id", "created_at", "closes_at")


class ChallengeStanding(Schema):
    player = f.one(Player, "Null for someone who has left.", null=True)
    standing = f.word(["ranked", "joined", "playing", "resigned", "late", "left"])
    rank = f.integer(1, "Null unless ranked. Equal scores share a rank.", null=True)
    score = f.integer(7120, "Null until the game is played to its end.", null=True)
    game_id = f.text(f.AN_ID, null=True)
    hands = f.list_of(
        fields.List(fields.Integer()),
        [[1830, 410], [2200, 965]],
        "Both sides' points by hand. Null until my attempt is over or the challenge closed.",
        null=True,
    )


def _line_json(line: standings.Line) -> Json:
    return {
        "player": player_or_null(line.member.player_id, line.member.name, line.member.country),
        "standing": line.standing,
        "rank": line.rank,
        "score": line.member.score,
        "game_id": line.member.game_id,
        "hands": line.hands,
    }


class _ChallengeBase(ShownTerms):
    id = f.text(f.AN_ID)
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    computer = f.text(bots.LEVELS["medium"])
    status = f.word(["open", "closed"])
    created_at = f.time()
    closes_at = f.time()
    invite_code = f.text(f.AN_INVITE)
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null until it has closed.", null=True)
    players = f.integer(3)
    rematch = f.one(Rematch, null=True)


def _base_json(report: standings.Report) -> Json:
    challenge, maker, rematch = report.challenge, report.maker, report.rematch
    return {
        **{name: getattr(challenge, name) for name in _AS_STORED},
        **terms_json(challenge.terms),
        "computer": challenge.terms.computer,
        "from": player_or_null(maker.player_id, maker.name, maker.country) if maker else None,
        "status": "closed" if challenge.closed else "open",
        "invite_code": grouped(challenge.invite_code),
        "seed_sha256": hashed(challenge.seed),
        "seed": report.seed,
        "players": report.players,
        "rematch": rematch
        and {"id": rematch.id, "from": player_or_null(*rematch.maker), "joined": rematch.joined},
    }


class Challenge(_ChallengeBase):
    standings = f.many(ChallengeStanding, "Everyone who joined, the ranked first.")


def _challenge_json(call: Call, challenge_id: str) -> Json:
    report = standings.report(call.backend, call.player, challenge_id)
    return {**_base_json(report), "standings": [_line_json(line) for line in report.lines]}


class NewChallenge(GameTerms):
    hours = f.given_integer("Until it closes; default 72.", None, 1, 168, strict=True)


@Route(
    "POST /challenges",
    {201: Challenge},
    body=NewChallenge(),
    refusals=["too_many_challenges"],
    limit="new_games",
    retry_key_length=1,
)
def create_challenge(call: Call) -> Json:
    """Make a challenge on new secret cards, with me in it."""
    terms, hours = call.body["terms"], call.body.get("hours", joining.USUAL_HOURS)
    challenge_id = joining.create(call.backend, call.player, terms, hours, call.retry_key)
    return _challenge_json(call, challenge_id)


class ChallengeSummary(_ChallengeBase):
    me = f.one(ChallengeStanding)


def _summary_json(report: standings.Report) -> Json:
    return {**_base_json(report), "me": _line_json(report.lines[0])}


ChallengeList = f.page("ChallengeList", "challenges", ChallengeSummary)


@Route("GET /challenges", {200: ChallengeList}, query=f.ListQuery(), limit="moves")
def list_challenges(call: Call) -> Json:
    """List my challenges, newest first."""
    read = partial(standings.list_mine, call.backend, call.player)
    return call.paged("challenges", read, _summary_json, of=f" of {call.player.id}")


@Route("GET /challenges/{id}", {200: Challenge}, limit="moves")
def get_challenge(call: Call, challenge_id: str) -> Json:
    """Get one of my challenges, with everyone's standing."""
    return _challenge_json(call, challenge_id)


@Route(
    "POST /challenges/{id}/games",
    {200: Game, 201: Game},
    refusals=["challenge_closed"],
    limit="moves",
)
def start_challenge(call: Call, challenge_id: str) -> tuple[Json, int]:
    """Start my one attempt (201), or get the one I have (200)."""
    game_id, is_new = joining.begin(call.backend, call.player, challenge_id)
    game = seeing.own_game(call.backend, call.player, game_id)
    return game_json(game, call.player), 201 if is_new else 200


@Route(
    "POST /challenges/{id}/close",
    {200: Challenge},
    refusals=["not_owner", "still_playing"],
    limit="moves",
)
def close_challenge(call: Call, challenge_id: str) -> Json:
    """End a challenge of mine early, which shows its seed and records to its members."""
    closing.close_early(call.backend, call.player, challenge_id)
    return _challenge_json(call, challenge_id)


@Route(
    "POST /challenges/{id}/rematch",
    {200: Challenge, 201: Challenge},
    refusals=["still_playing", "group_full", "too_many_challenges"],
    limit="new_games",
)
def rematch_challenge(call: Call, challenge_id: str) -> tuple[Json, int]:
    """Make the challenge that follows this one, on the same terms (201), or join it (200).

    My attempt must be over, or the challenge closed.
    """
    rematch_id, is_new = joining.rematch(call.backend, call.player, challenge_id)
    return _challenge_json(call, rematch_id), 201 if is_new else 200
