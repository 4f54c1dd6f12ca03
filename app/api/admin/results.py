"""Flagged results and verdicts."""

from functools import partial
from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player, page
from app.api.games.shapes import STANDINGS, ResultRound, round_name_json
from app.api.http import fields as f
from app.api.players.shapes import named_json
from app.engine import Json
from app.engine.messages import codes, fault
from app.services.games.contests import shown_standing
from app.services.operator import results
from app.services.operator.keys import Scope
from app.services.rounds.results import Verdict, Which
from app.services.rounds.round import date_of

_VERDICTS = [verdict.value for verdict in Verdict]


class Flag(Schema):
    code = f.word(codes("flag"))
    message = f.text("flag.too_fast", "The key of the sentence in `/static/messages/`.")
    detail = f.text("It played 38 turns in 2 s, which is faster than a person can.")
    params = fields.Dict(required=True, metadata=f.described("", {"turns": 38, "seconds": 2}))


class ScreenedResult(Schema):
    game_id = f.text(f.AN_ID)
    date = f.date("The daily's. For a round, the date in UTC on which it opened.")
    tournament = f.one(ResultRound, "Null for a daily.", null=True)
    player = f.one(Player)
    score = f.integer(7745, "Null unless the game was played to its end.", null=True)
    rank = f.integer(1, "Null unless it is on the board.", null=True)
    standing = f.word(STANDINGS)
    flags = f.many(Flag)
    verdict = f.word(_VERDICTS, "Null until one is given.", null=True)
    same_address = f.integer(
        0, "Its round's earlier attempts from there; null if fair play was off.", null=True
    )
    started_at = f.time()
    finished_at = f.time(null=True)


def result_json(listed: results.Listed) -> Json:
    result, rank = listed
    date = date_of(result.round_id)
    as_stored = ("game_id", "score", "flags", "verdict", "same_address")
    return {
        **{name: getattr(result, name) for name in (*as_stored, "started_at", "finished_at")},
        "date": date or result.round_opens_at.date(),
        "tournament": None if date else round_name_json(result.round_id),
        "player": named_json(result.player_id, result.name, result.country),
        "rank": rank,
        "standing": shown_standing(result.standing, result.round_closed),
    }


ResultList = page("ResultList", "results", ScreenedResult, "The best score first.")


class FlagsQuery(f.ListQuery):
    date = f.given_text("`YYYY-MM-DD`, or by default `today`.")
    tournament = f.given_text("A tournament's id, in place of `date`.")
    round = f.given_text("With `tournament`: a number, or by default `current`.")
    all = f.query_flag("Also results without a flag.")
    undecided = f.query_flag(
        "Only flagged results without a verdict. Alone, of every day and round, the oldest first."
    )

    @validates_schema(pass_original=True)
    def one_choice(self, given: Json, sent: Json, **_: Any) -> None:
        if "tournament" in sent and "date" in sent:
            raise ValidationError(fault("not_with", other="tournament"), "date")
        if "round" in sent and "tournament" not in sent:
            raise ValidationError(fault("needed_with", other="round"), "tournament")
        if given["all"] and given["undecided"]:
            raise ValidationError(fault("not_with", other="all"), "undecided")


@AdminRoute(
    "GET /flags", {200: ResultList}, query=FlagsQuery(), refusals=["not_found"], scope=Scope.READ
)
def list_flags(call: AdminCall) -> Json:
    """List the flagged results of a day or a round, or all that await a verdict."""
    given = call.query
    if given["undecided"] and not given.keys() & {"date", "tournament"}:
        return call.paged("results", partial(results.undecided, call.backend), result_json)
    round_id = results.round_named(
        call.backend, given.get("date", "today"), given.get("tournament"), given.get("round")
    )
    which = Which.ALL if given["all"] else Which.UNDECIDED if given["undecided"] else Which.FLAGGED
    listed = partial(results.of_round, call.backend, round_id, which)
    return call.paged("results", listed, result_json, of=f"{round_id} {which}")


class NewVerdict(Schema):
    verdict = f.given_text("", "clear", required=True, validate=f.among(_VERDICTS))


@AdminRoute(
    "POST /games/{id}/verdict",
    {200: ScreenedResult},
    body=NewVerdict(),
    refusals=["not_ranked"],
    scope=Scope.MODERATE,
)
def give_verdict(call: AdminCall, game_id: str) -> Json:
    """Clear or strike the result of a daily or a round.

    Cleared, a held result ranks with its own time. A strike is for good.
    Repeating a verdict changes nothing.
    """
    listed, _ = results.give(call.operator, game_id, Verdict(call.body["verdict"]))
    return result_json(listed)
