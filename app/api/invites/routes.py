"""Routes for invitations to leagues, challenges and tables."""

from typing import Any

from marshmallow import Schema, ValidationError, fields

from app.api.games.terms import ShownTerms, terms_json
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import Player, player_or_null
from app.api.tables.shapes import TableSeat, seats_json
from app.engine import Json
from app.engine.messages import fault
from app.services.challenges.queries import Challenge
from app.services.invitations import answering
from app.services.tables.table import Table

_NO_ROOM = [
    "group_full",
    "challenge_closed",
    "too_many_leagues",
    "too_many_challenges",
    "table_started",
    "too_many_tables",
]
_KINDS = ["league", "challenge", "table"]


class InviteTerms(ShownTerms):
    turn_seconds = f.integer(60, "Null unless it is to a table.", null=True)


def _terms_json(invited_to: Challenge | Table) -> Json:
    game = invited_to.game if isinstance(invited_to, Table) else invited_to
    return {
        **terms_json(game.terms),
        "turn_seconds": invited_to.turn_seconds if isinstance(invited_to, Table) else None,
    }


class Invite(Schema):
    kind = f.word(_KINDS)
    name = f.text("The Tuesday Club", "Null unless it is to a league.", null=True)
    from_ = fields.Nested(Player, required=True, allow_none=True, data_key="from")
    players = f.integer(4)
    status = f.word(["open", "full", "closed"])
    joined = f.text(f.AN_ID, "The id of what it leads to, if my token is already in.", null=True)
    terms = f.one(InviteTerms, "Null if it is to a league.", null=True)
    seats = f.many(TableSeat, "Null unless it is to a table that has yet to be dealt.", null=True)


@Route(
    "GET /invites/{code}", {200: Invite}, public=True, refusals=["invalid_invite"], limit="invites"
)
def get_invite(call: Call, code: str) -> Json:
    """See what an invitation is to, from whom, and whether I can still join."""
    seen = answering.look_at(call.backend, call.viewer, code)
    lobby = seen.game if isinstance(seen.game, Table) and not seen.is_closed else None
    return {
        "kind": seen.kind,
        "name": seen.name,
        "from": player_or_null(*seen.sender),
        "players": seen.players,
        "status": seen.status,
        "joined": seen.id if seen.has_joined else None,
        "terms": _terms_json(seen.game) if seen.game else None,
        "seats": seats_json(lobby) if lobby else None,
    }


class Accepted(Schema):
    kind = f.word(_KINDS)
    id = f.text(f.AN_ID)


class _Words(fields.List[str]):
    """One complaint for the whole list, since an error's text cannot be nested by index."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list) and all(isinstance(word, str) for word in value):
            return value
        raise ValidationError(fault("words"))


class Acceptance(Schema):
    supports = _Words(
        fields.String(),
        metadata=f.described(
            "What my app can play, if not all. Unknown words are ignored.",
            ["tables", "ask_partner"],
        ),
    )


@Route(
    "POST /invites/{code}/accept",
    {200: Accepted},
    body=Acceptance(),
    refusals=["invalid_invite", "client_too_old", *_NO_ROOM],
    limit="invites",
)
def accept_invite(call: Call, code: str) -> Json:
    """Join a league, a challenge or a table, or find that I am already in it."""
    kind, group_id = answering.accept(call.backend, call.player, code, call.body.get("supports"))
    return {"kind": kind, "id": group_id}
