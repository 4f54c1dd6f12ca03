"""Finding and moderating players."""

from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, validates_schema

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.leagues import LeagueSummary
from app.api.admin.results import Flag, ScreenedResult, result_json
from app.api.admin.shapes import Player, Switch, page, storable
from app.api.http import fields as f
from app.api.leagues.routes import summary_json
from app.api.players.shapes import (
    COUNTRY_CHANGE,
    NAME_RULE,
    Country,
    Streak,
    named_json,
    player_json,
)
from app.api.profile.export import Export, export_of
from app.engine import Json
from app.engine.messages import fault
from app.services import players
from app.services.operator import finding, moderation
from app.services.operator.keys import Scope
from app.services.players.accounts import Reported


class FoundPlayer(Player):
    banned = f.flag(False)
    created_at = f.time()
    streak = f.one(Streak, "Only when found by `external_id`.", required=False)


def _found_json(player: players.Player) -> Json:
    return {**player._asdict(), **player_json(player)}


class Report(Schema):
    player = f.one(Player, "With the name that they have now.")
    banned = f.flag(False)
    name = f.text("Rude Name", "As it was reported.")
    reports = f.integer(2, "How many players reported it.")
    latest = f.time()


def _report_json(one: Reported) -> Json:
    return {
        "player": named_json(one.player_id, one.current_name, one.country),
        "banned": one.banned,
        "name": one.name,
        "reports": one.reports,
        "latest": one.latest,
    }


class PlayerFlag(Flag):
    game_id = f.text(f.AN_ID)
    date = f.date()


class Dossier(FoundPlayer):
    streak = f.one(Streak)
    reports = f.many(Report)
    flags = f.many(PlayerFlag, "Of their latest 20 flagged dailies.")
    leagues = f.many(LeagueSummary)
    results = f.many(ScreenedResult, "Their latest 20 attempts at the daily.")
    round_results = f.many(ScreenedResult, "Their latest 20 attempts in tournaments.")


def _dossier_json(dossier: finding.Dossier) -> Json:
    return {
        **_found_json(dossier.player),
        "streak": dossier.streak._asdict(),
        "reports": [_report_json(one) for one in dossier.reports],
        "flags": [
            {**flag, "game_id": result.game_id, "date": result.round_id}
            for result in dossier.flagged
            for flag in result.flags
        ],
        "leagues": [summary_json(league) for league in dossier.leagues],
        "results": [result_json(one) for one in dossier.results],
        "round_results": [result_json(one) for one in dossier.round_results],
    }


PlayerList = page("PlayerList", "players", FoundPlayer, "The one with that id first, then by name.")


class PlayerQuery(f.ListQuery):
    q = f.given_text(
        "An id, an external id, or the start of a name in any case, with or without its `#TAG`.",
        "Ana",
        load_default="",
        validate=[f.length(255), storable],
    )
    external_id = f.given_text(
        "In place of `q`: exactly this account, or nobody.",
        validate=[f.length(255), storable],
    )

    @validates_schema(pass_original=True)
    def one_way(self, _: Json, sent: Json, **__: Any) -> None:
        if "external_id" in sent and sent.keys() & {"q", "cursor"}:
            raise ValidationError(fault("not_with_search"), "external_id")


@AdminRoute("GET /players", {200: PlayerList}, query=PlayerQuery(), scope=Scope.READ)
def find_players(call: AdminCall) -> Json:
    """Find exactly one of your accounts, or search as a moderator would."""
    if "external_id" in call.query:
        account = finding.find_account(call.backend, call.query["external_id"])
        found = [{**_found_json(account[0]), "streak": account[1]._asdict()}] if account else []
        return {"players": found, "next_cursor": None}
    typed = call.query["q"]
    read = partial(finding.find_players, call.backend, typed)
    return call.paged("players", read, _found_json, of=typed)


@AdminRoute("GET /players/{id}", {200: Dossier}, scope=Scope.READ)
def get_player(call: AdminCall, player_id: str) -> Json:
    """Get a player with their reports, flags, leagues and latest results."""
    return _dossier_json(finding.dossier(call.backend, player_id))


@AdminRoute("GET /players/{id}/export", {200: Export}, scope=Scope.READ)
def export_player(call: AdminCall, player_id: str) -> Response:
    """Download a player's export.

    A game that is sealed or unfinished has only its summary.
    """
    return export_of(call.backend, finding.get_player(call.backend, player_id), with_views=False)


class PlayerChange(f.Change):
    name = f.given_text(f"{NAME_RULE} Renaming drops the reports about the player.", "Ana")
    country = Country(COUNTRY_CHANGE)
    banned = Switch(metadata=f.described("Keeps their results off every board.", True))


@AdminRoute("PATCH /players/{id}", {200: FoundPlayer}, body=PlayerChange(), scope=Scope.MODERATE)
def change_player(call: AdminCall, player_id: str) -> Json:
    """Rename, ban or unban a player, or change their country."""
    moderation.change_player(call.operator, player_id, **call.body)
    return _found_json(finding.get_player(call.backend, player_id))


@AdminRoute("DELETE /players/{id}", {204: None}, scope=Scope.MODERATE)
def delete_player(call: AdminCall, player_id: str) -> None:
    """Delete a player, with their games and board entries.

    This cannot be undone.
    """
    moderation.delete_player(call.operator, player_id)


@AdminRoute("DELETE /players/{id}/tokens", {204: None}, scope=Scope.MODERATE)
def sign_player_out(call: AdminCall, player_id: str) -> None:
    """Sign a player out everywhere, and end their recovery code.

    A guest then has no way back in.
    """
    moderation.sign_out(call.operator, player_id)


ReportList = page("ReportList", "reports", Report, "The most reported first.")


@AdminRoute("GET /reports", {200: ReportList}, query=f.ListQuery(), scope=Scope.READ)
def list_reports(call: AdminCall) -> Json:
    """List reported names."""
    return call.paged("reports", partial(finding.reported_names, call.backend), _report_json)


@AdminRoute("DELETE /reports/{player_id}", {204: None}, scope=Scope.MODERATE)
def dismiss_reports(call: AdminCall, player_id: str) -> None:
    """Drop the reports about a player."""
    moderation.dismiss_reports(call.operator, player_id)
