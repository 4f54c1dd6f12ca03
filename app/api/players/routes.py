"""Routes for players, their tokens and their data."""

from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.api.players.shapes import (
    COUNTRY_CHANGE,
    NAME_RULE,
    SIGN_IN_KEY_LENGTH,
    Country,
    Me,
    Player,
    Session,
    me_json,
    player_json,
    session_json,
)
from app.engine import Json
from app.engine.messages import fault
from app.services.players import accounts, signing_in
from app.services.profile import change_or_delete

_A_CODE = "7KQ2M-XC9HE-R4VTA"
_FORGIVING = "Case, spaces and hyphens do not matter."


class NewPlayer(Schema):
    name = f.given_text(NAME_RULE, "Ana", allow_none=True)
    country = Country("")


@Route(
    "POST /players",
    {201: Session},
    public=True,
    body=NewPlayer(),
    refusals=["name_rejected"],
    limit="guests",
    retry_key_length=SIGN_IN_KEY_LENGTH,
)
def create_player(call: Call) -> Json:
    """Become a guest.

    Keep the token: it is shown only here. Without a name, one is made up.
    """
    return session_json(signing_in.as_guest(call.backend, call.retry_key, **call.body))


@Route("GET /me", {200: Me})
def get_me(call: Call) -> Json:
    """Get my player."""
    return me_json(call.backend, call.player, call.token_hash)


# It has more than a name, but generated clients know it and its route by these.
class NewName(f.Change):
    name = f.given_text(NAME_RULE, "Ana")
    country = Country(COUNTRY_CHANGE)


@Route("PATCH /me", {200: Me}, body=NewName(), refusals=["name_rejected"], limit="moves")
def rename_me(call: Call) -> Json:
    """Change my name or my country.

    It shows on the boards at once. What is not sent stays as it is.
    """
    changed = change_or_delete.change(call.backend, call.player, **call.body)
    return me_json(call.backend, changed, call.token_hash)


@Route("DELETE /me", {204: None})
def delete_me(call: Call) -> None:
    """Delete my player.

    My tokens, games and board entries go in the same step. This cannot be undone.
    """
    change_or_delete.delete(call.backend, call.player)


class LinkCode(Schema):
    code = f.text(_A_CODE)
    expires_at = f.time()


@Route("POST /me/link-codes", {201: LinkCode}, limit="link_codes")
def create_link_code(call: Call) -> Json:
    """Get a code for signing in on a second device.

    It works once, within five minutes.
    """
    code, expires_at = signing_in.issue_link_code(call.backend, call.token_hash)
    return {"code": code, "expires_at": expires_at}


class RecoveryCode(Schema):
    code = f.text(f"{_A_CODE}-3NWYF-6PJ8C", "Shown only here. Ask the player to write it down.")


@Route("POST /me/recovery-code", {201: RecoveryCode}, limit="link_codes")
def create_recovery_code(call: Call) -> Json:
    """Get a code that brings my player back on any device.

    It works any number of times. Each call, a retry too, draws a new code and ends the old one.
    """
    return {"code": signing_in.issue_recovery_code(call.backend, call.token_hash)}


class SignIn(Schema):
    """One of `link_code`, `recovery_code` and `id_token`."""

    link_code = f.given_text(_FORGIVING, _A_CODE, validate=f.length(200))
    recovery_code = f.given_text(_FORGIVING, validate=f.length(200))
    id_token = f.given_text("From one of the operator's OpenID Connect providers.")
    nonce = f.given_text(
        "If given, the ID token's `nonce` must be this text, or its SHA-256 in lowercase hex.",
        validate=f.length(1024, least=1),
    )

    @validates_schema
    def one_way_in(self, given: Json, **_: Any) -> None:
        if len(given.keys() & {"link_code", "recovery_code", "id_token"}) != 1:
            raise ValidationError(fault("one_way_in"), "link_code")
        if "nonce" in given and "id_token" not in given:
            raise ValidationError(fault("only_with", other="id_token"), "nonce")


@Route(
    "POST /tokens",
    {201: Session},
    public=True,
    body=SignIn(),
    refusals=["invalid_link_code", "invalid_recovery_code", "invalid_id_token"],
    limit="sign_ins",
    retry_key_length=SIGN_IN_KEY_LENGTH,
)
def sign_in(call: Call) -> Json:
    """Sign in with a link code, a recovery code or a provider's ID token.

    Send a guest's token along to attach a new identity to that guest. Players are never merged.
    """
    backend, body, key = call.backend, call.body, call.retry_key
    if "link_code" in body:
        return session_json(signing_in.with_link_code(backend, body["link_code"], key))
    if "recovery_code" in body:
        return session_json(signing_in.with_recovery_code(backend, body["recovery_code"]))
    id_token, nonce = body["id_token"], body.get("nonce")
    return session_json(signing_in.with_id_token(backend, id_token, nonce, call.token_hash, key))


class CodeCheck(Schema):
    code = f.given_text(_FORGIVING, _A_CODE, required=True, validate=f.length(200))


@Route(
    "POST /tokens/checks",
    {200: Player},
    public=True,
    body=CodeCheck(),
    refusals=["invalid_link_code", "invalid_recovery_code"],
    limit="sign_ins",
)
def check_code(call: Call) -> Json:
    """Get the player whom a link code or a recovery code would sign in, without spending it."""
    return player_json(signing_in.owner_of_code(call.backend, call.body["code"]))


@Route("DELETE /tokens/current", {204: None})
def sign_out(call: Call) -> None:
    """Sign out this device."""
    signing_in.sign_out(call.backend, call.token_hash)


@Route("DELETE /tokens", {204: None})
def sign_out_everywhere(call: Call) -> None:
    """Sign out all my devices.

    The recovery code and unused link codes stop working too. A guest cannot come back afterwards.
    """
    signing_in.sign_out_everywhere(call.backend, call.player)


@Route("POST /players/{id}/reports", {204: None}, limit="moves")
def report_player(call: Call, player_id: str) -> None:
    """Report a player's name to the operator."""
    accounts.report(call.backend, call.player, player_id)
