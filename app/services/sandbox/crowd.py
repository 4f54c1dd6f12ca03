"""Made-up players, and their games."""

import random

from app import bots
from app.engine import PLAYER_SEAT, Move, State, Status, Step, legal_moves, view
from app.engine.cards import WILDS
from app.ids import ID_LENGTH, hashed, new_secret
from app.services import day_counts
from app.services.boards import entries
from app.services.core import Core
from app.services.daily.dealing import get_day
from app.services.daily.timetable import today
from app.services.games import queries as games
from app.services.games import replaying
from app.services.games.game import GameRow, Standing
from app.services.games.moving import announce_end, move_and_replies
from app.services.heavy import join_queue_if
from app.services.players import Player, accounts
from app.services.players.names import made_up_name
from app.services.rounds import attempts
from app.services.rounds.ranking import rank_attempt
from app.services.rounds.round import Round
from app.services.rounds.starting import find, new_row

MOST_PLAYERS = 200
_TEACHERS = ("easy-1", "steady-1", "medium-1")
_SHARE_OF_SLIPS = 0.2


def play_today(backend: Core, count: int, retry_key: str | None) -> list[Player]:
    """A repeat with the same key meets the same players, and plays only the games still lacking."""
    join_queue_if(True)
    day, players = get_day(backend, today(backend)), add_players(backend, count, retry_key)
    for player in players:
        if not find(backend, player, day.id):
            play(backend, player, day)
    return players


def add_players(backend: Core, count: int, retry_key: str | None = None) -> list[Player]:
    key, now, date = retry_key or new_secret(), backend.now(), today(backend)
    ids = [hashed(f"{key} {number}")[:ID_LENGTH] for number in range(count)]
    with backend.database.write("sandbox") as connection:
        known = [player for one in ids if (player := accounts.find(connection, one))]
        if known:
            return known
        players = [Player(one, made_up_name(), False, now) for one in ids]
        accounts.add(connection, *players)
        day_counts.add(connection, date, day_counts.Counted.NEW_PLAYERS, count)
    return players


def play(backend: Core, player: Player, dealt: Round) -> None:
    """A whole attempt. It is not screened, since a game that takes no time would be flagged."""
    game = _played_out(new_row(player, dealt, Standing.PLAYING, backend.now()))
    with entries.write_boards(backend.database) as connection:
        now = backend.now()
        game = game._replace(moved_at=now, finished_at=now)
        earlier = attempts.near(connection, player.id, dealt.id)
        # A repeat of the request may have played this attempt meanwhile.
        if games.add(connection, game):
            attempts.count_beginning(connection, dealt.id, earlier)
            announce_end(connection, game, [(PLAYER_SEAT, player.id, game.winner == 0)], now)
            rank_attempt(connection, game, None, now)


def _played_out(game: GameRow) -> GameRow:
    state, teacher = replaying.state_of(game), random.Random(game.player_id).choice(_TEACHERS)
    steps: list[Step] = []
    while state.status == Status.ACTIVE:
        steps += move_and_replies(state, PLAYER_SEAT, _choose(state, teacher), game.terms.computer)
        state = steps[-1].after
    return replaying.with_moves(game, replaying.logged(steps), state)


def _choose(state: State, teacher: str) -> Move:
    """The teacher's move, or now and then another discard, so that no two games are alike."""
    move = bots.computer_move(teacher, state)
    if move.type != "discard" or random.random() > _SHARE_OF_SLIPS:
        return move
    legal = legal_moves(view(state, PLAYER_SEAT))
    return random.choice([move, *(one for one in legal if one.card and one.card not in WILDS)])
