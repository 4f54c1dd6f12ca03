"""Ratings, and what a matched table's forfeits and its end do to them."""

import datetime as dt
import json
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa
from openskill.models import PlackettLuce

from app.db.schema import ratings
from app.db.statements import Upsert
from app.engine import RULESETS, Json
from app.engine.rulesets import partner_of
from app.services.matching import boards, forfeits, queries
from app.services.matching.boards import PROVISIONAL_GAMES
from app.services.tables import queries as tables
from app.services.tables.table import Outcome, Table, TableStatus

MOST_FROM_NEWCOMERS = 1700
"""Guests are free, so wins over provisional players lift nobody above this."""
_MOST_LEAD = 300
"""Nor does a win lift anyone further than this above the beaten, who may be guests of their own."""
# `beta` sets the scale: 200 points more win about two games in three. `tau` keeps ratings moving.
_MODEL = PlackettLuce(mu=1500, sigma=250, beta=200, tau=8)


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    """The estimate of a player's skill, and how unsure that is."""
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def to_json(self) -> Json:
        return {"rating": self.rating, "games": self.games, "provisional": self.is_provisional}


_r = ratings.c
_OF_PLAYERS = sa.select(_r.player_id, *_r[Rating._fields]).where(
    _r.player_id.in_(sa.bindparam("ids")), _r.ruleset == sa.bindparam("ruleset")
)
_PUT = Upsert(
    ratings, lambda new: {one: new[one] for one in (*Rating._fields, "rating", "rated_at")}
)


def of_players(
    connection: sa.Connection, player_ids: Collection[str], ruleset: str
) -> dict[str, Rating]:
    rows = connection.execute(_OF_PLAYERS, {"ids": list(player_ids), "ruleset": ruleset})
    return dict.fromkeys(player_ids, Rating()) | {its_id: Rating(*rest) for its_id, *rest in rows}


def shown(connection: sa.Connection, player_id: str) -> Json:
    """By ruleset, and `None` before a game."""
    query = sa.select(_r.ruleset, *_r[Rating._fields]).where(_r.player_id == player_id)
    found = {ruleset: Rating(*rest).to_json() for ruleset, *rest in connection.execute(query)}
    return {ruleset: found.get(ruleset) for ruleset in RULESETS}


def at_deal(by_seat: Sequence[Rating]) -> str:
    """For `Table.ratings`. The whole of each is kept, since its player may be deleted."""
    return json.dumps(
        [{"rating": one.to_json(), "rating_change": None, "whole": one} for one in by_seat]
    )


def settle(connection: sa.Connection, read: Table, changed: Table, now: dt.datetime) -> Table:
    """In the write that saves a forfeit or the game's end, which holds the boards' lock."""
    for person in changed.persons:
        if changed.has_forfeited(person.seat) and not read.has_forfeited(person.seat):
            forfeits.add(connection, person.player_id, changed.id, now)
            if forfeits.seconds_to_cool_off(connection, person.player_id, now):
                queries.expire(connection, player_id=person.player_id)
    if changed.status != TableStatus.FINISHED:
        return changed
    seats, ruleset = json.loads(changed.ratings or ""), changed.game.terms.ruleset.name
    dealt = {seat: Rating(*one["whole"]) for seat, one in enumerate(seats)}
    current = of_players(connection, [one.player_id for one in changed.persons], ruleset)
    for person in changed.persons:
        # Another of their games may have ended since the deal.
        old = new = current[person.player_id]
        if (outcome := changed.outcome(person.seat)) != Outcome.VOID:
            is_deserted = changed.has_forfeited(partner_of(person.seat))
            new = after_game(dealt | {person.seat: old}, person.seat, outcome, is_deserted)
            which = {"player_id": person.player_id, "ruleset": ruleset}
            _PUT(connection, [{**which, **new._asdict(), "rating": new.rating, "rated_at": now}])
            boards.follow(connection, person.player_id)
        seats[person.seat]["rating_change"] = new.rating - old.rating
    return tables.set_ratings(connection, changed, json.dumps(seats))


def after_game(
    by_seat: Mapping[int, Rating], seat: int, outcome: Outcome | None, is_deserted: bool = False
) -> Rating:
    """`is_deserted` says that the seat's partner forfeited."""
    old, has_won = by_seat[seat], outcome == Outcome.WON
    partners = [one for at, one in by_seat.items() if at == partner_of(seat)]
    opponents = [one for at, one in by_seat.items() if at % 2 != seat % 2]
    sides = [[_MODEL.rating(*one[:2]) for one in side] for side in ([old, *partners], opponents)]
    rated = _MODEL.rate(sides, ranks=[0, 1] if has_won else [1, 0])[0][0]
    ceiling = max(one.mu for one in opponents) + _MOST_LEAD
    if any(one.is_provisional for one in opponents):
        ceiling = min(ceiling, MOST_FROM_NEWCOMERS)
    mu = min(rated.mu, max(old.mu, ceiling))
    if is_deserted and outcome != Outcome.FORFEITED:
        mu = max(mu, old.mu)
    return Rating(mu, rated.sigma, old.games + 1, old.wins + has_won)
