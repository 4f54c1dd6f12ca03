"""Keeping a game going: deadlines, stand-ins and the computers' turns. It stores nothing."""

import datetime as dt
from collections.abc import Sequence

from app.engine import RESIGN, State, Status, Step
from app.engine.play import recorded_step
from app.services.games.logs import has_finished_turn
from app.services.games.moving import replies
from app.services.games.replaying import logged, state_of, with_moves
from app.services.tables.table import MISSES_UNTIL_AWAY, Person, Table, TableStatus

SECONDS_TO_SORT_A_HAND = 20
_MISSES_UNTIL_FORFEIT = 3


def is_overdue(table: Table, now: dt.datetime) -> bool:
    return table.deadline is not None and table.deadline <= now


def caught_up(table: Table, now: dt.datetime) -> Table:
    """An overdue table, after its missed turn."""
    if late := table.person_in(table.turn):
        table = table.with_person(late := late._replace(misses=late.misses + 1))
        # Friends wait for each other, but strangers do not.
        if table.pool and (
            not late.is_present or table.stand_in_turns(late.seat) + 1 >= _MISSES_UNTIL_FORFEIT
        ):
            return forfeited(table, late, now)
    return played_on(table, now, is_missed=True)


def forfeited(table: Table, person: Person, now: dt.datetime) -> Table:
    """A stand-in plays on beside their partner. If the game had not begun for them, it ends."""
    seat = person.seat
    if table.status != TableStatus.PLAYING or table.has_forfeited(seat):
        return table
    table = table.with_person(person._replace(misses=MISSES_UNTIL_AWAY))
    table = table._replace(forfeited=table.forfeited + str(seat))
    if table.has_partner(seat) and has_finished_turn(table.game.log, seat):
        return played_on(table, now)
    return played_on(table, now, [recorded_step(state_of(table.game), seat, RESIGN)])


def played_on(
    table: Table, now: dt.datetime, made: Sequence[Step] = (), *, is_missed: bool = False
) -> Table:
    """After the moves just `made`, play until it is the turn of someone who is present.

    With nobody present, play stops where it is. A turn that `is_missed` is finished for its player.
    """
    game = table.game
    if not game.people or game.status != Status.ACTIVE:
        return table
    before = made[0].before if made else state_of(game)
    state, log = made[-1].after if made else before, logged(made)
    present = {person.seat for person in table.persons if person.is_present}

    def waits_for_person(state: State) -> bool:
        return state.turn in present and not (is_missed and _is_same_turn(state, before))

    for played in (
        replies(state, game.terms.computer, game.people, waits_for_person) if present else ()
    ):
        log += logged([played], stand_in=state.turn in game.people and played.move != RESIGN)
        state = played.after

    if log:
        table = table._replace(game=with_moves(game, log, state))
    if state.status != Status.ACTIVE:
        stayed = "".join(sorted(str(person.seat) for person in table.persons))
        game = table.game._replace(finished_at=now)
        return table._replace(game=game, stayed=stayed, turn=None, deadline=None)
    table = table._replace(turn=state.turn)
    if not present:
        return table._replace(deadline=None)
    if table.deadline and _is_same_turn(state, before):
        return table
    return table._replace(deadline=now + _time_for(state, table.turn_seconds), turn_began=True)


def _is_same_turn(one: State, other: State) -> bool:
    """A question to the partner, and the rest of the turn after its answer, count as new turns."""
    return all(
        getattr(one, name) == getattr(other, name)
        for name in ("hand_number", "turns_played", "turn", "partner_said")
    )


def _time_for(state: State, turn_seconds: int) -> dt.timedelta:
    has_new_cards = state.phase == "draw" and not state.discards[state.turn]
    return dt.timedelta(seconds=turn_seconds + SECONDS_TO_SORT_A_HAND * has_new_cards)
