"""Real games and positions to measure with."""

import json
import random
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

import sqlalchemy as sa

from app import bots
from app.db import schema
from app.engine import (
    PLAYER_SEAT,
    TWO_PLAYER,
    Move,
    Played,
    Record,
    Ruleset,
    State,
    apply,
    legal_moves,
    new_game,
    view,
)
from app.ids import hashed, new_id, new_secret
from app.services.backend import Backend
from app.services.games.logs import write_log
from app.services.games.queries import columns
from app.services.games.replaying import with_state
from app.services.games.starting import new_row
from app.services.games.terms import Terms
from app.services.players import credentials, signing_in
from benchmarks.load import Request


class Position(NamedTuple):
    """A game in which the player is about to make this move."""

    state: State
    log: str
    move: Move


def played_out(ruleset: Ruleset, level: str, seed: str) -> Iterator[tuple[State, Played]]:
    """A whole game, with Medium in the player's seat."""
    state = new_game(ruleset, ruleset.targets[0], seed)
    while state.status == "active":
        computer = bots.LEVELS["medium" if state.turn == PLAYER_SEAT else level]
        played = Played(state.turn, bots.computer_move(computer, state))
        yield state, played
        state = apply(state, *played)


def whole_game(ruleset: Ruleset, seed: str) -> Record:
    moves = tuple(played for _, played in played_out(ruleset, "medium", seed))
    return Record(ruleset, ruleset.targets[0], seed, moves)


def positions(ruleset: Ruleset, level: str) -> Iterator[Position]:
    """Before discards, so that the computer has to reply."""
    for seed in count():
        log = ""
        for state, played in played_out(ruleset, level, f"bench-{seed}"):
            if played.seat == PLAYER_SEAT and played.move.type == "discard":
                yield Position(state, log, played.move)
            log += write_log([played])


def with_slips(state: State, computer: str, chance: random.Random) -> Iterator[Position]:
    """The player's moves in a whole game, which are the computer's but for many a discard."""
    log = ""
    while state.status == "active":
        move = bots.computer_move(computer, state)
        if state.turn == PLAYER_SEAT:
            if move.type == "discard" and chance.random() < 0.4:
                move = chance.choice([m for m in legal_moves(view(state, state.turn)) if m.card])
            yield Position(state, log, move)
        log += write_log([Played(state.turn, move)])
        state = apply(state, state.turn, move)


def body_of(position: Position) -> str:
    return json.dumps({"move": position.move.to_json(), "version": position.state.version})


def waiting_games(
    backend: Backend, computer: str, source: list[Position], number: int, prefix: str
) -> list[Request]:
    """Store games at these positions, and give the one move to send to each."""
    player, _, token = signing_in.as_guest(backend, None)
    level, rows = bots.level_of(computer), []
    for position in source:
        state, log, _ = position
        terms = Terms(state.ruleset, level, state.target, computer)
        row = with_state(new_row(player, terms, backend.now(), state.seed)._replace(log=log), state)
        rows.append((columns(row), body_of(position)))
    copies = [({**row, "id": new_id()}, body) for row, body in islice(cycle(rows), number)]
    with backend.database.write() as connection:
        connection.execute(sa.insert(schema.games), [row for row, _ in copies])
    return [Request("POST", f"{prefix}/{row['id']}/moves", token, body) for row, body in copies]


def tokens_of_ranked_players(backend: Backend, number: int) -> list[str]:
    """For players from all over the board."""
    query = sa.select(schema.games.c.player_id).filter_by(standing="ranked")
    with backend.database.write() as connection:
        chosen = connection.scalars(query.order_by(sa.func.random()).limit(number)).all()
        tokens = [new_secret() for _ in chosen]
        for token, player_id in zip(tokens, chosen, strict=True):
            credentials.add_token(connection, hashed(token), player_id, backend.now())
            credentials.mark_used(connection, hashed(token))
    return tokens


def endless_record(length: int) -> Record:
    """Nobody melds, so nobody reaches the target."""
    state, moves = new_game(TWO_PLAYER, 3000, "endless"), []
    for _ in range(length):
        move = next(m for m in legal_moves(view(state, state.turn)) if not m.melds)
        moves.append(Played(state.turn, move))
        state = apply(state, state.turn, move)
    return Record(TWO_PLAYER, 3000, "endless", tuple(moves))
