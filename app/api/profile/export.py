"""All that is stored about a player, for the player and for the operator."""

from contextlib import suppress

from flask import Response
from marshmallow import Schema, fields

from app.api.games.events import EVENT
from app.api.games.moves import Record
from app.api.games.shapes import Game, GameSummary, game_json, summary_json
from app.api.http import fields as f
from app.api.http.answers import streamed
from app.api.http.limits import MOVES_A_CHARGE
from app.api.http.routing import Call, Route
from app.api.players.shapes import Me, Ratings, Streak, me_json
from app.api.profile.stats import TableTotals
from app.engine import Json
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.games import replaying, seeing
from app.services.games.seating import Seated
from app.services.heavy import rerun_in_queue_if
from app.services.players import Player
from app.services.profile import export

_MOST_EXPORT_COST = 58
"""Just under a minute's allowance, so that even the largest export can be had."""


class ExportedTurn(Schema):
    version = f.integer(2, "The game's version after my turn's last move.")
    played_at = f.time()


class ExportedGame(GameSummary):
    record = f.one(Record, "Once the game is over and its cards are no secret.", null=True)
    view = f.one(Game, "Until then: the game as I see it.", null=True)
    events = f.many(EVENT, "Until then: what I saw happen.", null=True)
    turn_times = f.many(ExportedTurn, "When my turns reached the server, if fair play kept that.")


def _exported_game(game: Seated, player: Player, with_view: bool) -> Json:
    row = game.row
    exported = {**summary_json(game), "record": None, "view": None, "events": None}
    exported["turn_times"] = export.turn_times(row)
    # One damaged game must not cost the player the rest of a download that has begun.
    with suppress(Problem), rerun_in_queue_if(row.version):
        if not seeing.record_refusal(row):
            exported["record"] = replaying.record_of(row).to_json()
        elif with_view:
            exported["view"] = game_json(game, player)
            exported["events"] = game.events()
    return exported


class ExportedIdentity(Schema):
    issuer = f.text("https://accounts.example.com")
    subject = f.text("248289761001")
    created_at = f.time()
    anonymous = f.flag(False, "Null if that is not known.", null=True)


class ExportedDevice(Schema):
    signed_in_at = f.time()
    used = f.flag(True, "A request has come with its token.")


class ExportedLeague(Schema):
    id = f.text(f.AN_ID)
    name = f.text("The Tuesday Club")
    joined_at = f.time()


class ExportedChallenge(Schema):
    id = f.text(f.AN_ID)
    joined_at = f.time()
    game_id = f.text(f.AN_ID, null=True)


class ExportedTable(Schema):
    id = f.text(f.AN_ID)
    seat = f.integer(2)
    misses = f.integer(0, "Turns missed in a row.")
    joined_at = f.time()


class ExportedSeek(Schema):
    pool = f.text("live")
    created_at = f.time()
    table_id = f.text(f.AN_ID, null=True)


class ExportedForfeit(Schema):
    at = f.time()


class ExportedEntry(Schema):
    period = f.text(f.A_DATE, "Or a tournament's board, as in `tournaments/weekly-hard/3`.")
    score = f.integer(5450)
    games = f.integer(1)
    wins = f.integer(1)
    achieved_at = f.time()
    country = f.text("DE", null=True)


class FormerCountry(Schema):
    country = f.text("DE")
    until = f.time("When the last board that shows it closed.")


class ReportMade(Schema):
    player_id = f.text(f.AN_ID)
    created_at = f.time()


class ReportsReceived(Schema):
    name = f.text("Ana")
    count = f.integer(1)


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
    ratings = f.one(Ratings)
    seeks = f.many(ExportedSeek, "Of about the last week.")
    forfeits = f.many(ExportedForfeit, "Those that count towards cooling off.")
    entries = f.many(ExportedEntry)
    imported_streak = f.one(Streak, "As an earlier service handed it over.", null=True)
    forgiven_days = f.list_of(fields.Date(), [f.A_DATE], "For me alone.")
    former_countries = f.many(FormerCountry)
    moderation = f.texts("Renamed …", about="Operators' changes that name me or my league.")
    reports_made = f.many(ReportMade)
    reports_received = f.many(ReportsReceived)
    games = f.many(ExportedGame, "Newest first, but those at tables after the others.")


def export_of(backend: Backend, player: Player, *, with_views: bool) -> Response:
    """`with_views` shows sealed and unfinished games as their player saw them, cards and all."""
    account = {"player": me_json(backend, player), **export.account_data(backend, player)}
    games = (_exported_game(one, player, with_views) for one in export.all_games(backend, player))
    response = streamed(account, "games", games)
    response.headers["Content-Disposition"] = 'attachment; filename="canasta-export.json"'
    return response


@Route("GET /me/export", {200: Export}, limit="replays")
def export_me(call: Call) -> Response:
    """Download all that is stored about me.

    A game that is unfinished or sealed appears as I saw it, without its seed.
    """
    backend, player = call.backend, call.player
    games, moves = export.size_of(backend, player)
    call.charge("replays", min(games // 100 + moves // (2 * MOVES_A_CHARGE), _MOST_EXPORT_COST))
    return export_of(backend, player, with_views=True)
