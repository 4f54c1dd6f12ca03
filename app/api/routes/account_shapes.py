"""A player's account as JSON, for the player and for the operator."""

import contextlib

from flask import Response

from app.api.http.answers import answer, streamed
from app.api.routes.shapes import game_json, player_json, summary_json
from app.engine import Json
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.games import replaying, seeing
from app.services.games.seating import Seated
from app.services.heavy import alone_if
from app.services.players import Player, accounts, signing_in
from app.services.profile import export


def session_answer(signed_in: signing_in.SignedIn) -> Response:
    return answer(session_json(signed_in), 201)


def session_json(signed_in: signing_in.SignedIn) -> Json:
    player, outcome, token = signed_in
    return {"player": player_json(player.id, player.name), "token": token, "outcome": outcome}


def me_json(backend: Backend, player: Player, token_hash: str = "") -> Json:
    return {
        **player_json(player.id, player.name),
        "linked": accounts.is_linked(backend, player),
        "has_recovery_code": signing_in.has_recovery_code(backend, player),
        "devices": signing_in.count_devices(backend, player, token_hash),
    }


def export_of(backend: Backend, player: Player, *, with_views: bool) -> Response:
    """`with_views` shows sealed and unfinished games as their player saw them, cards and all."""
    account = {"player": me_json(backend, player), **export.account_data(backend, player)}
    games = (_exported_game(one, player, with_views) for one in export.all_games(backend, player))
    response = streamed(account, "games", games)
    response.headers["Content-Disposition"] = 'attachment; filename="canasta-export.json"'
    return response


def _exported_game(game: Seated, player: Player, with_view: bool) -> Json:
    row = game.row
    exported = {**summary_json(game), "record": None, "view": None, "events": None}
    exported["turn_times"] = export.turn_times(row)
    # One damaged game must not cost the player the rest of a download that has begun.
    with contextlib.suppress(Problem), alone_if(row.version):
        if not seeing.record_refusal(row):
            exported["record"] = replaying.record_of(row).to_json()
        elif with_view:
            exported["view"] = game_json(game, player)
            exported["events"] = game.events()
    return exported
