"""Seeking, and playing at a matched table."""

import datetime as dt

from app.db import schema
from app.services.boards import entries
from app.services.matching import boards
from tests.support.tables import Party


def seek(player, pool="live", **options):
    return player.post("/v1/seeks", {"pool": pool}, **options)


def look(player, made):
    return player.get(f"/v1/seeks/{made['id']}")


def give_rating(api, player, rating, games=20, ruleset="two_player"):
    """As if they had played so many games."""
    row = {"player_id": player.id, "ruleset": ruleset, "rating": rating, "mu": rating}
    row |= {"sigma": 100, "games": games, "wins": 0, "rated_at": api.clock()}
    with entries.write_boards(api.backend.database) as connection:
        connection.execute(schema.ratings.insert(), row)
        boards.follow(connection, player.id)
    return player


def rating_of(player, ruleset="two_player"):
    return player.get("/v1/me/stats")["ratings"][ruleset]


def only_discard(game):
    return next(move for move in game["legal_moves"] if move["type"] in ("draw", "discard"))


class Match(Party):
    """Strangers who have been matched, with `people` by seat."""

    def __init__(self, api, people=2, pool=None):
        people = [api.guest() for _ in range(people)] if isinstance(people, int) else people
        pool = pool or ("live" if len(people) == 2 else "partnership")
        made = [seek(one, pool) for one in people]
        api.clock.now += dt.timedelta(seconds=20)
        [self.id] = {look(*pair)["table_id"] for pair in zip(people, made, strict=True)}
        self.path = f"/v1/tables/{self.id}"
        self.people = sorted(people, key=lambda one: one.get(self.path)["seat"])
        self.game_id = self.table()["game_id"]
        self.game_path = f"/v1/games/{self.game_id}"

    def column(self, name, viewer=None):
        return [seat[name] for seat in self.table(viewer)["seats"]]

    def play_a_round(self):
        for seat in (*range(1, len(self.people)), 0):
            self.play_to_turn_of(seat)

    def walk_out(self, seat):
        self.people[seat].delete(f"{self.path}/players/{self.people[seat].id}")
