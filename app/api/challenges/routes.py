"""Routes for challenges among friends."""

from flask import Response
from marshmallow import Schema, fields, validate

from app import bots
from app.api.games.shapes import Game, Rematch, game_json
from app.api.games.terms import GameTerms, ShownTerms, terms_json
from app.api.http import fields as f
from app.api.http.answers import answer
from app.api.http.fields import A_CURSOR, AN_ID, AN_INVITE, ListQuery, described
from app.api.http.routing import Call, Route
from app.api.players.shapes import Player, player_or_null
from app.engine import Json
from app.ids import grouped, hashed
from app.services.challenges import closing, joining, standings
from app.services.challenges.joining import USUAL_HOURS
from app.services.games import seeing
from app.services.paging import read_cursor, write_cursor

_PUBLIC_TERMS = ("id", "created_at", "closes_at")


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


def _line_json(line: standings.Line) -> Json:
    return {
        "player": player_or_null(line.member.player_id, line.member.name),
        "standing": line.standing,
        "rank": line.rank,
        "score": line.member.score,
        "game_id": line.member.game_id,
        "hands": line.hands,
    }


class _ChallengeBase(ShownTerms):
    id = f.text(AN_ID)
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    computer = f.text(bots.LEVELS["medium"])
    status = f.word(["open", "closed"])
    created_at = f.time()
    closes_at = f.time()
    invite_code = f.text(AN_INVITE)
    seed_sha256 = f.text("9f" * 32, "The hex SHA-256 of the seed's text.")
    seed = f.text("my-first-game", "Null until it has closed.", null=True)
    players = f.integer(3)
    rematch = f.one(Rematch, null=True)


def _terms_json(report: standings.Report) -> Json:
    challenge, maker, rematch = report.challenge, report.maker, report.rematch
    return {
        **{name: getattr(challenge, name) for name in _PUBLIC_TERMS},
        **terms_json(challenge.terms),
        "computer": challenge.terms.computer,
        "from": player_or_null(maker.player_id, maker.name) if maker else None,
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
    return {**_terms_json(report), "standings": [_line_json(line) for line in report.lines]}


class NewChallenge(GameTerms):
    hours = fields.Integer(
        strict=True,
        validate=validate.Range(1, 168),
        metadata=described("Until it closes; default 72."),
    )


@Route(
    "POST /challenges",
    {201: Challenge},
    body=NewChallenge(),
    refusals=["too_many_challenges"],
    limit="new_games",
    retry_key_length=1,
)
def create_challenge(call: Call) -> Response:
    """Make a challenge on new secret cards, with me in it."""
    terms, hours = call.body["terms"], call.body.get("hours", USUAL_HOURS)
    challenge_id = joining.create(call.backend, call.player, terms, hours, call.retry_key)
    return answer(_challenge_json(call, challenge_id), 201)


class ChallengeSummary(_ChallengeBase):
    me = f.one(ChallengeStanding)


class ChallengeList(Schema):
    challenges = f.many(ChallengeSummary)
    next_cursor = f.text(A_CURSOR, null=True)


@Route("GET /challenges", {200: ChallengeList}, query=ListQuery(), limit="moves")
def list_challenges(call: Call) -> Response:
    """List my challenges, newest first."""
    name = f"challenges of {call.player.id}"
    cursor = read_cursor(name, call.query.get("cursor"))
    page = standings.list_mine(call.backend, call.player, call.query["limit"], cursor)
    listed = [{**_terms_json(one), "me": _line_json(one.lines[0])} for one in page.items]
    return answer({"challenges": listed, "next_cursor": write_cursor(name, page.next)})


@Route("GET /challenges/{id}", {200: Challenge}, limit="moves")
def get_challenge(call: Call, challenge_id: str) -> Response:
    """Get one of my challenges, with everyone's standing."""
    return answer(_challenge_json(call, challenge_id))


@Route(
    "POST /challenges/{id}/games",
    {200: Game, 201: Game},
    refusals=["challenge_closed"],
    limit="moves",
)
def start_challenge(call: Call, challenge_id: str) -> Response:
    """Start my one attempt (201), or get the one I have (200)."""
    game_id, is_new = joining.begin(call.backend, call.player, challenge_id)
    game = seeing.own_game(call.backend, call.player, game_id)
    return answer(game_json(game, call.player), 201 if is_new else 200)


@Route(
    "POST /challenges/{id}/close",
    {200: Challenge},
    refusals=["not_owner", "still_playing"],
    limit="moves",
)
def close_challenge(call: Call, challenge_id: str) -> Response:
    """End a challenge of mine early, which shows its seed and records to its members."""
    closing.close_early(call.backend, call.player, challenge_id)
    return answer(_challenge_json(call, challenge_id))


@Route(
    "POST /challenges/{id}/rematch",
    {200: Challenge, 201: Challenge},
    refusals=["still_playing", "group_full", "too_many_challenges"],
    limit="new_games",
)
def rematch_challenge(call: Call, challenge_id: str) -> Response:
    """Make the challenge that follows this one, on the same terms (201), or join it (200).

    My attempt must be over, or the challenge closed.
    """
    rematch_id, is_new = joining.rematch(call.backend, call.player, challenge_id)
    return answer(_challenge_json(call, rematch_id), 201 if is_new else 200)
