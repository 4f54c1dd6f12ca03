"""Scripted players of four strengths, who seek and are rated by the service's own code."""

import datetime as dt
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import combinations
from statistics import mean

from app import bots
from app.config import load_settings
from app.db import migrate
from app.engine import Status, Step, step
from app.services.backend import Backend
from app.services.games.replaying import state_of
from app.services.matching import ratings, seeking
from app.services.matching.pools import POOLS
from app.services.matching.ratings import Rating
from app.services.players import Player, signing_in
from app.services.tables import clock, looking, saving
from app.services.tables.table import Outcome
from benchmarks.report import Figure

PLAYERS, GAMES = 200, 30
_LEVELS = list(bots.LEVELS)
_GAPS = ((1, 50), (50, 150), (150, 1000))


def measure() -> Iterator[Figure]:
    chance, now = random.Random(0), dt.datetime(2027, 1, 1, tzinfo=dt.UTC)
    with tempfile.TemporaryDirectory(prefix="canasta-bench-") as folder:
        settings = load_settings({"DATABASE_URL": f"sqlite:///{folder}/ratings.db"})
        with closing(Backend(settings, lambda: now)) as backend:
            migrate.upgrade(backend.database)
            people = [signing_in.as_guest(backend, None).player for _ in range(PLAYERS)]
            level = {one.id: _LEVELS[at % len(_LEVELS)] for at, one in enumerate(people)}
            predicted: list[tuple[int, bool]] = []
            for games in range(1, GAMES + 1):
                before, arrivals = _ratings(backend, people), chance.sample(people, PLAYERS)
                # A few at a time, as on a small service, so that some meet someone far from them.
                for start in range(0, PLAYERS, 4):
                    few = arrivals[start : start + 4]
                    made = [seeking.create(backend, one, POOLS["live"], None)[0] for one in few]
                    now += dt.timedelta(seconds=20)
                    seeks = zip(few, made, strict=True)
                    for table_id in {
                        seeking.look(backend, one, its.id).table_id for one, its in seeks
                    }:
                        winner, loser = _play(backend, table_id or "", level)
                        if games > 10:
                            gap = before[winner] - before[loser]
                            predicted.append((abs(gap), gap > 0))
                if games in (5, 10, 20, GAMES):
                    share = _in_order(_ratings(backend, people), level)
                    yield Figure(f"pairs of unlike players in order after {games} games, %", share)
            final = _ratings(backend, people)
    for name in _LEVELS:
        yield Figure(
            f"{name}, mean rating", mean(final[one] for one in final if level[one] == name)
        )
    yield Figure("the tenth best rating", sorted(final.values())[-10], least=_fed(1000, 10))
    for least, most in _GAPS:
        wins = [won for gap, won in predicted if least <= gap < most]
        name = f"won by the one rated {least} to {most} higher, %"
        yield Figure(name, 100 * mean(wins), remark=f"{len(wins)} games")
    for games in (10, 100):
        yield Figure(f"fed {games} wins by new guests", _fed(games))
        yield Figure(f"fed {games} by guests who each played ten first", _fed(games, 10))


def _ratings(backend: Backend, people: Sequence[Player]) -> dict[str, int]:
    with backend.database.read() as connection:
        found = ratings.of_players(connection, [one.id for one in people], "two_player")
    return {player_id: one.rating for player_id, one in found.items()}


def _play(backend: Backend, table_id: str, level: Mapping[str, str]) -> list[str]:
    """The whole game in one commit. Gives the winner's id and the loser's."""
    table = looking.anyones(backend, table_id)
    by_seat = {one.seat: one.player_id for one in table.persons}
    state = state_of(table.game)
    steps: list[Step] = []
    while state.status == Status.ACTIVE:
        move = bots.computer_move(bots.LEVELS[level[by_seat[state.turn]]], state)
        steps.append(step(state, state.turn, move))
        state = steps[-1].after
    saving.commit(backend, table, clock.played_on(table, backend.now(), steps))
    return [by_seat[seat] for seat in sorted(by_seat, key=lambda seat: seat != state.winner)]


def _in_order(rated: Mapping[str, int], level: Mapping[str, str]) -> float:
    weakest_first = sorted(rated, key=lambda one: _LEVELS.index(level[one]))
    pairs = combinations(weakest_first, 2)
    return 100 * mean(rated[one] < rated[two] for one, two in pairs if level[one] != level[two])


def _fed(wins: int, earlier_games: int = 0) -> int:
    """Each win is over another guest, who has first won and lost in turn against a twin."""
    guest, main = Rating(), Rating()
    for game in range(earlier_games):
        guest = ratings.after_game({0: guest, 1: guest}, 0, (Outcome.WON, Outcome.LOST)[game % 2])
    for _ in range(wins):
        main = ratings.after_game({0: main, 1: guest}, 0, Outcome.WON)
    return main.rating
