"""Routes for the rulesets, and for starting, playing and looking at games."""

import re
from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from app import bots
from app.api.games.playing import GameCall, GameRoute
from app.api.games.shapes import STATUSES, Game, GameSummary, game_json, summary_json
from app.api.games.terms import GameTerms, Rules
from app.api.http import fields as f
from app.api.http.routing import Call, Route
from app.engine import OPTIONS, RULESETS, TARGETS, Json
from app.engine.messages import fault
from app.engine.reading import SEED_PATTERN, SEED_RULE
from app.services.daily.attempts import new_practice_row
from app.services.daily.timetable import date_named
from app.services.games import seeing, starting
from app.services.games.seating import Seated


class Ruleset(Schema):
    name = f.word(RULESETS)
    seats = f.integer(2)
    hand_size = f.integer(15)
    draw_count = f.integer(2)
    canastas_to_go_out = f.integer(2)
    targets = f.integers(3000, 5000, about="The default first.")
    rules = f.one(Rules, "Its defaults.")


class RuleOption(Schema):
    name = f.word(option.name for option in OPTIONS)
    numbers = f.integers(11, 13, 15, about="Its values; null for a switch.", null=True)
    rulesets = f.texts(*RULESETS)


class TargetRange(Schema):
    least = f.integer(TARGETS[0])
    most = f.integer(TARGETS[-1])
    step = f.integer(TARGETS.step)


class Rulesets(Schema):
    rulesets = f.many(Ruleset)
    levels = f.texts(*bots.LEVELS)
    options = f.many(RuleOption, "The house rules.")
    target_range = f.one(TargetRange)


@Route("GET /rulesets", {200: Rulesets}, public=True)
def list_rulesets(call: Call) -> Json:
    """List the rulesets, the house rules and the computer's levels."""
    shown = Ruleset().fields
    return {
        "rulesets": [{name: getattr(one, name) for name in shown} for one in RULESETS.values()],
        "levels": list(bots.LEVELS),
        "options": [option._asdict() for option in OPTIONS],
        "target_range": {"least": TARGETS[0], "most": TARGETS[-1], "step": TARGETS.step},
    }


class NewGame(GameTerms):
    computer = f.given_text(
        "A version, such as `medium-1`, in place of `level`, which means its newest.",
        validate=f.among(bots.COMPUTERS),
    )
    seed = f.given_text(f"Default a secret random one. {SEED_RULE}")
    daily = f.given_text("A closed daily's date, to practise its deals. It takes no other field.")

    @validates_schema
    def fits_together(self, given: Json, **_: Any) -> None:
        if "seed" in given and not re.fullmatch(SEED_PATTERN, given["seed"]):
            raise ValidationError(SEED_RULE, "seed")
        if "computer" in given and "level" in given:
            raise ValidationError(fault("level_and_computer"), "computer")
        if "daily" in given and len(given) > 1:
            raise ValidationError(fault("practice_alone"), "daily")


@Route(
    "POST /games",
    {201: Game},
    body=NewGame(),
    refusals=["not_found", "daily_not_closed", "too_many_games"],
    limit="new_games",
    retry_key_length=1,
)
def create_game(call: Call) -> Json:
    """Start a casual game, or practise a closed daily."""
    backend, player, body = call.backend, call.player, call.body
    if "daily" in body:
        row = new_practice_row(backend, player, date_named(backend, body["daily"], "daily"))
    else:
        row = starting.new_row(player, body["terms"], backend.now(), body.get("seed"))
        row = row._replace(known_deal="seed" in body)
    return game_json(Seated(starting.start(backend, row, call.retry_key)), player)


GameList = f.page("GameList", "games", GameSummary)


class GameListQuery(f.ListQuery):
    status = f.given_text("Only games with this status.", validate=f.among(STATUSES))


@Route("GET /games", {200: GameList}, query=GameListQuery(), limit="moves")
def list_games(call: Call) -> Json:
    """List my games against the computer, newest first.

    Those at tables are found through their tables.
    """
    backend, player, status = call.backend, call.player, call.query.get("status")
    return call.paged(
        "games",
        lambda limit, cursor: seeing.list_games(backend, player, limit, status, cursor),
        lambda row: summary_json(Seated(row)),
        of=f" of {player.id}",
    )


@GameRoute("GET /games/{id}", {200: Game}, refusals=["rate_limited"])
def get_game(call: GameCall, game_id: str) -> Json:
    """Get one of my games, as my seat sees it."""
    return game_json(call.charged_game(game_id), call.player)
