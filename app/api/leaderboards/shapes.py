"""A page of a board, as it is asked for and as answers show it."""

from typing import Any

from marshmallow import Schema, ValidationError, post_load

from app.api.http import fields as f
from app.api.players.shapes import Country, Player, named_json
from app.engine import Json
from app.engine.messages import fault
from app.ids import is_id
from app.services.boards import queries

MOST_FRIENDS = 100


class Entry(Schema):
    rank = f.integer(1, "Equal scores share a rank: 1, 2, 2, 4.")
    player = f.one(Player)
    score = f.integer(5450)
    games = f.integer(1)
    wins = f.integer(1)
    game_id = f.text(f.AN_ID, "Only on the board of a day or a round.", null=True)
    achieved_at = f.time("Of the latest result.")


def entry_json(entry: queries.Entry, unit: int = 1) -> Json:
    """`unit` is what the board's stored scores are divided by."""
    return {
        "rank": entry.rank,
        "player": named_json(entry.player_id, entry.name, entry.country),
        "score": -entry.minus_score // unit,
        "games": entry.games,
        "wins": entry.wins,
        "game_id": entry.game_id,
        "achieved_at": entry.achieved_at,
    }


class MyEntry(Entry):
    percentile = f.number(98.87, "The share of the board, 0 to 100, whose score is not above mine.")


class Board(Schema):
    board = f.word(["daily", "weekly", "monthly", "all-time", "tournament", "ratings"])
    period = f.text(
        f.A_DATE, "For a tournament, the round's number or `all-time`. For ratings, the ruleset."
    )
    final = f.flag(False, "No new result can arrive. Entries can still leave.")
    total = f.integer(1412, "Entries on the whole board, in the country or in the league.")
    entries = f.many(Entry)
    me = f.one(MyEntry, "Null without a token or an entry.", null=True)
    next_cursor = f.text("AP__6rYABlxd", null=True)
    previous_cursor = f.text("Af__6rYABlxd", null=True)


class BoardQuery(f.ListQuery):
    around = f.given_text(
        "Put my entry in the middle. A `cursor` pages on from there.",
        validate=f.among(["me"]),
    )
    players = f.given_text(
        f"Only these players, at their real ranks: up to {MOST_FRIENDS} ids, `A,B`."
    )
    league = f.given_text("A league of mine: its members alone, ranked among themselves.")
    country = Country("Its entries alone, ranked among themselves.", may_be_empty=False)

    @post_load
    def split_players(self, given: Json, **_: Any) -> Json:
        if "country" in given and "league" in given:
            raise ValidationError(fault("not_combined", other="league"), "country")
        if "players" not in given:
            return given
        for other in sorted(given.keys() & {"around", "league"}):
            raise ValidationError(fault("not_combined", other=other), "players")
        ids = given["players"].replace(",", " ").split()
        if len(ids) > MOST_FRIENDS or not all(map(is_id, ids)):
            raise ValidationError(fault("ids", max=MOST_FRIENDS), "players")
        return {**given, "players": ids}
