"""Starting games and looking at them."""

import datetime as dt
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa

from app import bots
from app.engine import (
    PLAYER_SEAT,
    RULESETS,
    Json,
    Record,
    State,
    View,
    events_of,
    new_game,
    replay,
    view,
)
from app.services import days
from app.services.backend import Backend
from app.services.errors import Problem
from app.services.ids import is_id, new_id, new_secret
from app.services.players import hold_player
from app.store import games
from app.store.dailies import Day
from app.store.games import GameRow
from app.store.logs import read_log
from app.store.players import Player
from app.store.states import read_state, write_state

MOST_ACTIVE_GAMES = 200


class Setup(NamedTuple):
    """What is fixed when a game starts."""

    ruleset: str
    level: str
    target: int
    seed: str
    computer: str


class Game(NamedTuple):
    """A game as its player may know it."""

    row: GameRow
    view: View

    @classmethod
    def of(cls, row: GameRow, state: State | None = None) -> "Game":
        return cls(row, view(state or state_of(row), PLAYER_SEAT))


def start_casual(
    backend: Backend,
    player: Player,
    retry_key: str | None,
    ruleset: str,
    level: str,
    target: int | None = None,
    seed: str | None = None,
) -> Game:
    target = target or RULESETS[ruleset].targets[0]
    setup = Setup(ruleset, level, target, seed or new_secret(), bots.LEVELS[level])
    return _start(backend, new_row(player, setup, backend.now())._replace(retry_key=retry_key))


def start_practice(backend: Backend, player: Player, retry_key: str | None, date: dt.date) -> Game:
    day = days.get_day(backend, date)
    if not day.closed:
        raise Problem("daily_not_closed", date=date.isoformat())
    row = new_daily_row(player, day, backend.now())
    return _start(backend, row._replace(standing="practice", retry_key=retry_key))


def new_row(player: Player, setup: Setup, now: dt.datetime) -> GameRow:
    require_computer(setup.computer)
    state = new_game(RULESETS[setup.ruleset], setup.target, setup.seed)
    blank = GameRow._make([None] * len(GameRow._fields))
    row = blank._replace(id=new_id(), player_id=player.id, log="", created_at=now)
    return with_state(row._replace(**setup._asdict()), state)


def new_daily_row(player: Player, day: Day, now: dt.datetime) -> GameRow:
    row = new_row(player, Setup(day.ruleset, day.level, day.target, day.seed, day.computer), now)
    return row._replace(daily_date=day.date, closes_at=day.closes_at, day_closed=day.closed)


def with_state(row: GameRow, state: State) -> GameRow:
    """Fill in the columns that follow from the log."""
    result = state.result
    return row._replace(
        version=state.version,
        state=write_state(state),
        status=state.status,
        hand_number=state.hand_number,
        our_total=state.totals[0],
        their_total=state.totals[1],
        winner=state.winner,
        score=result.score if result else None,
    )


def require_computer(computer: str) -> None:
    """During a deploy, an older node must not play a newer computer's game in its own way."""
    if computer not in bots.COMPUTERS:
        raise Problem("unavailable", what="This game's computer player")


def find_row(backend: Backend, game_id: str) -> GameRow | None:
    if not is_id(game_id):
        return None
    with backend.database.read() as connection:
        row = games.find(connection, game_id)
    if row and row.closes_at and not row.day_closed and row.closes_at <= backend.now():
        days.close_now(backend)
        with backend.database.read() as connection:
            return games.find(connection, game_id)
    return row


def own_row(backend: Backend, player: Player, game_id: str) -> GameRow:
    row = find_row(backend, game_id)
    if row is None or row.player_id != player.id:
        raise Problem("not_found", what="game")
    return row


def get_game(backend: Backend, player: Player, game_id: str) -> Game:
    return Game.of(own_row(backend, player, game_id))


def list_games(
    backend: Backend,
    player: Player,
    limit: int,
    status: str | None = None,
    before: tuple[dt.datetime, str] | None = None,
) -> list[GameRow]:
    days.close_overdue(backend)
    with backend.database.read() as connection:
        return games.newest_first(connection, player.id, limit, status, before)


def all_games(backend: Backend, player: Player) -> Iterator[GameRow]:
    """A batch at a time, holding no connection while the reader is slow."""
    before = None
    while batch := list_games(backend, player, 100, before=before):
        yield from batch
        before = batch[-1].created_at, batch[-1].id


def record_of(row: GameRow) -> Record:
    try:
        moves = read_log(row.log)
    except (ValueError, LookupError):
        raise Problem("game_damaged") from None
    return Record(RULESETS[row.ruleset], row.target, row.seed, moves, row.computer)


def state_of(row: GameRow) -> State:
    state = read_state(row.state, RULESETS[row.ruleset], row.target, row.seed)
    if state is None or state.version != row.version:
        state, refusal = replay(record_of(row))
        if refusal or state.version != row.version:
            raise Problem("game_damaged")
    return state


def events_seen(row: GameRow, since: int = -1) -> list[Json]:
    return events_of(record_of(row), PLAYER_SEAT, since) if since < row.version else []


def is_sealed(row: GameRow) -> bool:
    """Whether this is a daily whose cards are still a secret."""
    return row.daily_date is not None and not row.day_closed


def shown_standing(standing: str, day_closed: bool | None) -> str:
    """Closing a day rewrites no game, and a ban looks like any other removal."""
    if standing == "playing" and day_closed:
        return "late"
    return "removed" if standing == "banned" else standing


def get_record(backend: Backend, viewer: Player | None, game_id: str) -> Record:
    row = find_row(backend, game_id)
    is_public = row and row.standing == "ranked" and row.day_closed
    if row is None or not (is_public or (viewer and viewer.id == row.player_id)):
        raise Problem("not_found", what="game")
    if row.status == "active":
        raise Problem("game_not_over")
    if is_sealed(row):
        raise Problem("record_sealed")
    return record_of(row)


def get_hint(backend: Backend, player: Player, game_id: str) -> bots.Hint:
    row = own_row(backend, player, game_id)
    if is_sealed(row):
        raise Problem("hints_disabled")
    if row.status != "active":
        raise Problem("game_over")
    return bots.hint(state_of(row))


def _start(backend: Backend, row: GameRow) -> Game:
    with backend.database.write() as connection:
        row = _add_once(connection, row)
    return Game.of(row)


def _add_once(connection: sa.Connection, row: GameRow) -> GameRow:
    hold_player(connection, row.player_id)
    if row.retry_key and (earlier := games.find_retried(connection, row.player_id, row.retry_key)):
        return earlier
    if games.count_active(connection, row.player_id) >= MOST_ACTIVE_GAMES:
        raise Problem("too_many_games", limit=MOST_ACTIVE_GAMES)
    games.add(connection, row)
    return row
