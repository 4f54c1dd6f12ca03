"""Routes for players, their tokens and their data."""

from flask import Response

from app.api.http.answers import answer, no_content
from app.api.http.limits import MOVES_A_CHARGE
from app.api.http.routing import Call, Route
from app.api.routes.account_shapes import export_of, me_json, session_answer
from app.api.routes.shapes import ruleset_json
from app.api.schemas import players as schemas
from app.services.players import accounts, signing_in
from app.services.profile import export, rename_or_delete, stats

SIGN_IN_KEY_LENGTH = 22
_MOST_EXPORT_COST = 58
"""Just under a minute's allowance, so that even the largest export can be had."""


@Route(
    "POST /players",
    {201: schemas.Session},
    public=True,
    body=schemas.NewPlayer(),
    refusals=["name_rejected"],
    limit="guests",
    retry_key_length=SIGN_IN_KEY_LENGTH,
)
def create_player(call: Call) -> Response:
    """Become a guest.

    Keep the token: it is shown only here. Without a name, one is made up.
    """
    return session_answer(signing_in.as_guest(call.backend, call.body.get("name"), call.retry_key))


@Route("GET /me", {200: schemas.Me})
def get_me(call: Call) -> Response:
    """Get my player."""
    return answer(me_json(call.backend, call.player, call.token_hash))


@Route(
    "PATCH /me",
    {200: schemas.Me},
    body=schemas.NewName(),
    refusals=["name_rejected"],
    limit="moves",
)
def rename_me(call: Call) -> Response:
    """Change my name.

    It shows on every board at once.
    """
    renamed = rename_or_delete.rename(call.backend, call.player, call.body["name"])
    return answer(me_json(call.backend, renamed, call.token_hash))


@Route("DELETE /me", {204: None})
def delete_me(call: Call) -> Response:
    """Delete my player.

    My tokens, games and board entries go in the same step. This cannot be undone.
    """
    rename_or_delete.delete(call.backend, call.player)
    return no_content()


@Route("GET /me/stats", {200: schemas.Stats}, limit="moves")
def get_my_stats(call: Call) -> Response:
    """Get my totals and streaks."""
    casual, daily = stats.player_stats(call.backend, call.player)
    leagues, challenges, tables = stats.among_friends(call.backend, call.player)
    return answer(
        {
            "games": [totals._asdict() | ruleset_json(totals.ruleset) for totals in casual],
            "dailies": daily._asdict(),
            "challenges": challenges._asdict(),
            "tables": tables._asdict(),
            "tournaments": stats.in_tournaments(call.backend, call.player)._asdict(),
            "leagues": leagues,
        }
    )


@Route("GET /me/export", {200: schemas.Export}, limit="replays")
def export_me(call: Call) -> Response:
    """Download all that is stored about me.

    A game that is unfinished or sealed appears as I saw it, without its seed.
    """
    backend, player = call.backend, call.player
    games, moves = export.size_of(backend, player)
    call.charge("replays", min(games // 100 + moves // (2 * MOVES_A_CHARGE), _MOST_EXPORT_COST))
    return export_of(backend, player, with_views=True)


@Route("POST /me/link-codes", {201: schemas.LinkCode}, limit="link_codes")
def create_link_code(call: Call) -> Response:
    """Get a code for signing in on a second device.

    It works once, within five minutes.
    """
    code, expires_at = signing_in.issue_link_code(call.backend, call.token_hash)
    return answer({"code": code, "expires_at": expires_at}, 201)


@Route("POST /me/recovery-code", {201: schemas.RecoveryCode}, limit="link_codes")
def create_recovery_code(call: Call) -> Response:
    """Get a code that brings my player back on any device.

    It works any number of times. Each call, a retry too, draws a new code and ends the old one.
    """
    return answer({"code": signing_in.issue_recovery_code(call.backend, call.token_hash)}, 201)


@Route(
    "POST /tokens",
    {201: schemas.Session},
    public=True,
    body=schemas.SignIn(),
    refusals=["invalid_link_code", "invalid_recovery_code", "invalid_id_token"],
    limit="sign_ins",
    retry_key_length=SIGN_IN_KEY_LENGTH,
)
def sign_in(call: Call) -> Response:
    """Sign in with a link code, a recovery code or a provider's ID token.

    Send a guest's token along to attach a new identity to that guest. Players are never merged.
    """
    backend, body, key = call.backend, call.body, call.retry_key
    if "link_code" in body:
        return session_answer(signing_in.with_link_code(backend, body["link_code"], key))
    if "recovery_code" in body:
        return session_answer(signing_in.with_recovery_code(backend, body["recovery_code"]))
    id_token, nonce = body["id_token"], body.get("nonce")
    return session_answer(signing_in.with_id_token(backend, id_token, nonce, call.token_hash, key))


@Route("DELETE /tokens/current", {204: None})
def sign_out(call: Call) -> Response:
    """Sign out this device."""
    signing_in.sign_out(call.backend, call.token_hash)
    return no_content()


@Route("DELETE /tokens", {204: None})
def sign_out_everywhere(call: Call) -> Response:
    """Sign out all my devices.

    The recovery code and unused link codes stop working too. A guest cannot come back afterwards.
    """
    signing_in.sign_out_everywhere(call.backend, call.player)
    return no_content()


@Route("POST /players/{id}/reports", {204: None}, limit="moves")
def report_player(call: Call, player_id: str) -> Response:
    """Report a player's name to the operator."""
    accounts.report(call.backend, call.player, player_id)
    return no_content()
