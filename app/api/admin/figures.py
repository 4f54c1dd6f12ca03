"""What has happened: each day's figures, the feed, and who did what."""

from functools import partial

from marshmallow import Schema, fields

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player, page
from app.api.dailies.routes import CalendarQuery
from app.api.http import fields as f
from app.api.players.shapes import Rating, player_json
from app.engine import Json
from app.services.daily.timetable import range_named
from app.services.feed import Event, EventType
from app.services.games.moving import GAME_KINDS
from app.services.operator import feed, figures
from app.services.operator.keys import Scope
from app.services.operator.moderation import ACTIONS
from app.services.tables.table import Outcome


class DayFigures(Schema):
    date = f.date()
    closed = f.flag(True, "It was dealt, and nobody can be ranked on it any more.")
    new_players = f.integer(310)
    attempts = f.integer(1650, "At that day's daily.")
    ranked = f.integer(1412, "On its board now.")
    resigned = f.integer(61)
    abandoned = f.integer(170, "Not ended by the close; 0 until then.")
    flagged = f.integer(9)
    undecided = f.integer(2, "Flagged results that have no verdict yet.")
    returned_next_day = f.integer(990, "Players of that daily who began the next day's.")
    returned_in_week = f.integer(1320, "Those who began any of the next seven.")


class Figures(Schema):
    days = f.many(DayFigures, "Every date in the range, oldest first.")


@AdminRoute("GET /stats", {200: Figures}, query=CalendarQuery(), scope=Scope.READ)
def get_stats(call: AdminCall) -> Json:
    """Get how many came, played and came back, by day."""
    first, last = range_named(call.backend, call.query.get("from_"), call.query.get("to"))
    return {"days": [day._asdict() for day in figures.by_day(call.backend, first, last)]}


class EndedSeat(Schema):
    seat = f.integer(0)
    player_id = f.text(f.AN_ID, "Null for someone who left.", null=True)
    external_id = f.text("account-1042", null=True)
    outcome = f.word(outcome.value for outcome in Outcome)
    stand_in_turns = f.integer(0)
    rating = f.one(Rating, "At a matched table, as it was at the deal.", null=True, required=False)
    rating_change = fields.Integer(allow_none=True)


class FeedEvent(Schema):
    """Each type has only its own fields."""

    id = f.integer(1041, "Rises from each event to the next.")
    type = f.word(kind.value for kind in EventType)
    at = f.time()
    game_id = f.given_text("Of the events of results, `game_finished` and `table_ended`.", f.AN_ID)
    player_id = f.given_text("Of every event that is about one player.", f.AN_ID)
    external_id = f.given_text("With every `player_id`; null once deleted.", allow_none=True)
    score = fields.Integer(metadata=f.described("Of results and `game_finished`.", 5450))
    date = fields.Date(metadata=f.described("Of the daily's three events.", f.A_DATE))
    period = f.given_text("Of `week_closed` and `month_closed`, as boards name it.")
    kind = f.given_text(
        f"Of `game_finished`: `{'`, `'.join(GAME_KINDS)}`."
        " Of `rematch_offered`: `table` or `challenge`."
    )
    ruleset = f.given_text("Of `game_finished`.")
    level = f.given_text("Of `game_finished`.")
    known_deal = fields.Boolean(
        metadata=f.described("Of `game_finished`: its player could know the cards.")
    )
    rematch_id = f.given_text("Of `rematch_offered`: the new table or challenge.")
    from_id = f.given_text("Of `rematch_offered`: the player who asks.")
    won = fields.Boolean(metadata=f.described("Of `game_finished`."))
    table_id = f.given_text("Of `turn_began` and the `table_` events.")
    seats = f.many(EndedSeat, "Of `table_ended`: those that people had.", required=False)
    deadline = fields.DateTime(metadata=f.described("Of `turn_began`."))
    tournament_id = f.given_text("Of the three `round_` events.")
    round = fields.Integer(metadata=f.described("Of those three."))
    held = fields.Integer(
        metadata=f.described("Of `day_closed` and `round_closed`: results held for a verdict.")
    )
    undecided = fields.Integer(
        metadata=f.described("Of those two: flagged results without a verdict, held or not.")
    )
    challenge_id = f.given_text("Of the `challenge_` events.")
    maker_id = f.given_text("Of `challenge_joined`; null if deleted before.", allow_none=True)
    key = f.given_text("Of `operator_acted`: the key's name; null for a command.", allow_none=True)
    action = f.given_text("Of `operator_acted`.")
    target = f.given_text("Of `operator_acted`.")


def _event_json(event: Event) -> Json:
    return {"id": event.id, "type": event.type, "at": event.at, **event.fields}


class Feed(Schema):
    events = f.many(FeedEvent, "The oldest first.")
    next_cursor = f.text("AAAAAAAG", "Keep it, and send it as `cursor` next time.")


class FeedQuery(f.ListQuery):
    limit = fields.Integer(load_default=100, validate=f.between(1, 500))


@AdminRoute("GET /feed", {200: Feed}, query=FeedQuery(), scope=Scope.READ)
def read_feed(call: AdminCall) -> Json:
    """Read the events of the last 90 days, each once and in order.

    Reading closes the days, rounds and challenges that are due, and enforces tables' deadlines.
    """
    return call.paged("events", partial(feed.read, call.backend), _event_json)


class Action(Schema):
    at = f.time()
    key = f.text("moderator", "The key's name, or null for a command.", null=True)
    action = f.word(ACTIONS)
    target = f.text(f.AN_ID, "The id of the player, game, league, tournament or forgiven day.")
    player = f.one(Player, "That player, or the game's, unless deleted since.", null=True)
    about = f.text("Renamed “Rude Name” to “Bea”.", "Its names go when their player is deleted.")


def _action_json(action: feed.Action) -> Json:
    event, player, about = action
    shown = player_json(player) if player else None
    return {"at": event.at, **event.fields, "player": shown, "about": about}


ActionList = page("ActionList", "actions", Action, "The latest first.")


@AdminRoute("GET /actions", {200: ActionList}, query=f.ListQuery(), scope=Scope.READ)
def list_actions(call: AdminCall) -> Json:
    """List what operators did in the last 90 days."""
    return call.paged("actions", partial(feed.actions, call.backend), _action_json)


class OwnKey(Schema):
    name = f.text("moderator")
    scopes = f.texts("read", about="What it may do.")


@AdminRoute("GET /key", {200: OwnKey}, scope=Scope.READ)
def get_own_key(call: AdminCall) -> Json:
    """Get the name and the scopes of the key that asks."""
    return {"name": call.key_name, "scopes": call.scopes}
