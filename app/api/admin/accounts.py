"""A studio's own accounts: signing them in, and moving them in from an earlier service."""

from flask import Response

from app.api.admin import account_schemas as schemas
from app.api.admin.access import AdminCall, AdminRoute, Scope
from app.api.http.answers import answer
from app.api.routes.account_shapes import session_json
from app.api.routes.players import SIGN_IN_KEY_LENGTH
from app.services.operator import imports
from app.services.players import signing_in


@AdminRoute(
    "POST /tokens",
    {201: schemas.Session},
    body=schemas.Vouching(),
    refusals=["not_found"],
    retry_key_length=SIGN_IN_KEY_LENGTH,
    scope=Scope.TOKENS,
)
def vouch(call: AdminCall) -> Response:
    """Get a player's token for one of your own accounts.

    It is a sign-in, and the account counts as an identity. Players are never merged.
    """
    given = call.body
    signed_in = signing_in.vouched_for(
        call.backend,
        given["external_id"],
        given.get("name"),
        given.get("guest_token"),
        call.retry_key,
        create=given.get("create", True),
    )
    return call.answer(session_json(signed_in), 201)


@AdminRoute("POST /imports", {200: schemas.Imported}, body=schemas.Import(), scope=Scope.TOKENS)
def import_accounts(call: AdminCall) -> Response:
    """Move accounts in from an earlier service, all or none.

    A known one gains only a first streak, and a deleted one is skipped, so it is safe to repeat.
    They do not count as `new_players`.
    """
    return answer(imports.move_in(call.backend, call.body["players"])._asdict())
