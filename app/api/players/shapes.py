"""A player, a sign-in and a streak, as answers show them."""

from importlib.resources import files
from typing import Any

from marshmallow import Schema, ValidationError, fields

from app.api.http import fields as f
from app.engine import Json
from app.engine.messages import fault
from app.ids import tag_of
from app.services import players
from app.services.backend import Backend
from app.services.players import accounts, signing_in

NAME_RULE = "1 to 32 characters in any script. Show it only as text."
SIGN_IN_KEY_LENGTH = 22
_CODES = files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
_COUNTRIES = {line[:2] for line in _CODES.splitlines() if line[2:3] == "\t"}


class Player(Schema):
    id = f.text(f.AN_ID)
    name = f.text("Ana", NAME_RULE)
    tag = f.text("7KQ2", "Tells players of one name apart.")
    country = f.text("DE", "The ISO 3166-1 code that was given, if any.", null=True)


def player_json(player: players.Player) -> Json:
    return named_json(player.id, player.name, player.country)


def named_json(player_id: str, name: str, country: str | None) -> Json:
    return {"id": player_id, "name": name, "tag": tag_of(player_id), "country": country}


def player_or_null(player_id: str | None, name: str | None, country: str | None) -> Json | None:
    return named_json(player_id, name, country) if player_id and name else None


class Country(fields.String):
    """In either case. Where an empty one means none, `may_be_empty` lets it through."""

    def __init__(self, about: str, *, may_be_empty: bool = True) -> None:
        super().__init__(metadata=f.described(f"An ISO 3166-1 code. {about}".strip(), "DE"))
        self._allowed = _COUNTRIES | {""} if may_be_empty else _COUNTRIES

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        # In capitals, the one letter ß would be South Sudan's code.
        is_plain = isinstance(value, str) and value.strip().isascii()
        if not is_plain or (code := str(value).strip().upper()) not in self._allowed:
            raise ValidationError(fault("country"))
        return code


COUNTRY_CHANGE = "Entries on boards that are not final move along. Empty takes it away."


class Me(Player):
    linked = f.flag(False, "The player has an identity with a provider.")
    has_recovery_code = f.flag(False)
    devices = f.integer(1, "How many tokens are signed in and have been used.")


def me_json(backend: Backend, player: players.Player, token_hash: str = "") -> Json:
    return {
        **player_json(player),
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
    return {"player": player_json(player), "token": token, "outcome": outcome}


class Rating(Schema):
    rating = f.integer(1540, "It starts at 1500.")
    games = f.integer(14, "Against strangers.")
    provisional = f.flag(False, "For its first ten games, which keeps it off the board.")


class Ratings(Schema):
    two_player = f.one(Rating, "Null before a game.", null=True)
    partnership = f.one(Rating, null=True)


class Streak(Schema):
    current = f.integer(12)
    longest = f.integer(120)
    last_played = f.date("The latest day that counts.", null=True)
