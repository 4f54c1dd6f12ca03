"""A player, a sign-in and a streak, as answers show them."""

from marshmallow import Schema

from app.api.http import fields as f
from app.engine import Json
from app.ids import tag_of
from app.services import players
from app.services.backend import Backend
from app.services.players import accounts, signing_in

NAME_RULE = "1 to 32 characters in any script. Show it only as text."
SIGN_IN_KEY_LENGTH = 22


class Player(Schema):
    id = f.text(f.AN_ID)
    name = f.text("Ana", NAME_RULE)
    tag = f.text("7KQ2", "Tells players of one name apart.")


def player_json(player_id: str, name: str) -> Json:
    return {"id": player_id, "name": name, "tag": tag_of(player_id)}


def player_or_null(player_id: str | None, name: str | None) -> Json | None:
    return player_json(player_id, name) if player_id and name else None


class Me(Player):
    linked = f.flag(False, "The player has an identity with a provider.")
    has_recovery_code = f.flag(False)
    devices = f.integer(1, "How many tokens are signed in and have been used.")


def me_json(backend: Backend, player: players.Player, token_hash: str = "") -> Json:
    return {
        **player_json(player.id, player.name),
        "linked": accounts.is_linked(backend, player),
        "has_recovery_code": signing_in.has_recovery_code(backend, player),
        "devices": signing_in.count_devices(backend, player, token_hash),
    }


class Session(Schema):
    player = f.one(Player)
    token = f.text("kV3x…", "Send it as `Authorization: Bearer TOKEN`.")
    outcome = f.word(["created", "existing", "attached"])


def session_json(signed_in: signing_in.SignedIn) -> Json:
    player, outcome, token = signed_in
    return {"player": player_json(player.id, player.name), "token": token, "outcome": outcome}


class Streak(Schema):
    current = f.integer(12)
    longest = f.integer(120)
    last_played = f.date("The latest day that counts.", null=True)
