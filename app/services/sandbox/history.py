"""Giving a new sandbox a past, so that a frontend has something to draw."""

import random
from collections.abc import Callable
from typing import NamedTuple, Protocol

from app.engine import PARTNERSHIP
from app.services.daily.dealing import get_day
from app.services.daily.timetable import midnight, today
from app.services.games.terms import Terms
from app.services.leagues import managing
from app.services.leagues.queries import League
from app.services.operator import keys, tournaments
from app.services.operator.moderation import Operator
from app.services.players import Player, signing_in
from app.services.players.accounts import WithAccounts
from app.services.rounds.closing import close_if_due
from app.services.sandbox import controls, crowd
from app.services.tables.saving import WithTables
from app.services.tournaments.dealing import get_round

PAST_DAYS = 7
_PLAYERS, _IN_THE_LEAGUE, _A_DAY, _A_ROUND = 36, 8, 14, 3
GAMES = (PAST_DAYS + 1) * (_A_DAY + _A_ROUND) + PAST_DAYS
ACCOUNT = "ana"
_CUP = "sandbox-cup"
_DAY_SECONDS = 86_400


class Access(NamedTuple):
    key: str
    token: str
    """Of `ACCOUNT`, who owns the league and has played every day but today."""


class _WithAll(WithAccounts, WithTables, Protocol):
    pass


def make_up(backend: _WithAll, after_each_game: Callable[[], object]) -> Access:
    """The sandbox lives through a week, which ends at the real time. It must be new."""
    controls.move_clock(backend, -PAST_DAYS * _DAY_SECONDS)
    ana = signing_in.vouched_for(backend, ACCOUNT, "Ana", None, None)
    others = crowd.add_players(backend, _PLAYERS)
    _fill(backend, managing.create(backend, ana.player, "The Tuesday Club", None), others)
    opens_at = midnight(today(backend), backend.settings.timezone)
    terms = Terms.chosen(PARTNERSHIP, "easy", 1000)
    plan = tournaments.Plan(_CUP, "The Sandbox Cup", terms, opens_at, hours=24, every_days=1)
    tournaments.create(Operator(backend), plan, None)

    for days_left in range(PAST_DAYS, -1, -1):
        day, its_round = get_day(backend, today(backend)), get_round(backend, _CUP, "current")
        # Half of the league plays each day, so that its boards are never empty.
        playing = random.sample(others[:_IN_THE_LEAGUE], _IN_THE_LEAGUE // 2)
        playing += random.sample(others[_IN_THE_LEAGUE:], _A_DAY - len(playing))
        for dealt, players in (
            (day, [*playing, ana.player] if days_left else playing),
            (its_round, random.sample(others, _A_ROUND)),
        ):
            for player in players:
                crowd.play(backend, player, dealt)
                after_each_game()
        if days_left:
            controls.move_clock(backend, _DAY_SECONDS)
    close_if_due(backend)
    return Access(keys.create(backend, "sandbox", list(keys.Scope)), ana.token)


def _fill(backend: WithAccounts, league: League, players: list[Player]) -> None:
    with backend.database.write() as connection:
        for player in players[:_IN_THE_LEAGUE]:
            managing.join(connection, player, league, backend.now())
