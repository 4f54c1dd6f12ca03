"""What someone at a table can do besides moving: change seats, deal, come back and leave."""

import datetime as dt
from collections.abc import Callable, Mapping
from contextlib import suppress

import sqlalchemy as sa

from app.engine.messages import fault
from app.ids import bare_code, new_code
from app.services.errors import Problem, invalid
from app.services.players import Player
from app.services.tables import clock, joining, looking, queries, saving, totals
from app.services.tables.saving import WithTables
from app.services.tables.table import Person, Table, TableStatus


def change_seat(
    backend: WithTables, player: Player, table_id: str, player_id: str, seat: int
) -> Table:
    def reseated(table: Table, me: Person) -> Table:
        if seat >= table.game.terms.ruleset.seats:
            raise invalid({"seat": [fault("seat", min=0, max=table.game.terms.ruleset.seats - 1)]})
        mover = _subject(table, me, player_id)
        _require_open(table)
        if (sitter := table.person_in(seat)) and sitter != mover:
            if me != table.persons[0]:
                raise Problem("seat_taken")
            table = table.with_person(sitter._replace(seat=mover.seat))
        return table.with_person(mover._replace(seat=seat))

    return _change(backend, player, table_id, reseated)


def start(backend: WithTables, player: Player, table_id: str) -> Table:
    def started(table: Table, me: Person) -> Table:
        if table.anyone_deals_at is None:
            return table
        if backend.now() < table.anyone_deals_at:
            _require_host(table, me)
        return dealt(table, backend.now())

    return _change(backend, player, table_id, started)


def dealt(table: Table, now: dt.datetime) -> Table:
    people = tuple(sorted(person.seat for person in table.persons))
    game = table.game._replace(people=people, created_at=now)
    return clock.played_on(table._replace(game=game, removed=""), now)


def deal_at_once(
    connection: sa.Connection,
    new: Table,
    by_seat: Mapping[int, Player],
    now: dt.datetime,
    retry_key: str | None = None,
) -> None:
    """Store a new table with these players, who must be locked, and deal."""
    table = new
    for number, (seat, player) in enumerate(by_seat.items()):
        if not joining.has_room(connection, player):
            limit = joining.MOST_UNFINISHED
            raise Problem("too_many_tables.player", limit=limit, player_id=player.id)
        table = table.with_person(joining.person_of(player, seat, number, now, retry_key))
    saving.save(connection, queries.add(connection, new), dealt(table, now), now)


def come_back(backend: WithTables, player: Player, table_id: str) -> Table:
    def back(table: Table, me: Person) -> Table:
        if table.has_forfeited(me.seat):
            return table
        return clock.played_on(table.with_person(me.back()), backend.now())

    return _change(backend, player, table_id, back)


def remove(backend: WithTables, player: Player, table_id: str, player_id: str) -> None:
    def removed(table: Table, me: Person) -> Table:
        leaver = _subject(table, me, player_id)
        if leaver != me:
            _require_open(table)
            # Otherwise they could walk back in with the code that they know, or by a rematch.
            barred = table.removed + joining.removal_of(table.id, player_id)
            table = table._replace(invite_code=bare_code(new_code()), removed=barred)
        if table.pool and (table.status == TableStatus.PLAYING or table.has_forfeited(me.seat)):
            # They keep their seat, also after a repeat, so that they can see how it ends.
            # A damaged game cannot be forfeited, and is left as a friends' game is.
            with suppress(Problem):
                return clock.forfeited(table, me, backend.now())
        return _without(table, leaver, backend.now())

    _change(backend, player, table_id, removed)


def leave_all(
    backend: WithTables, connection: sa.Connection, player_id: str, now: dt.datetime
) -> None:
    """Before a player is deleted. They and the boards must be locked."""
    # As at the end of any game, tables are locked before totals. So all are locked first.
    queries.lock_all(connection, player_id)
    unfinished = queries.unfinished(connection, player_id)
    totals.lock(connection, {one.player_id for table in unfinished for one in table.persons})
    for table in unfinished:
        if leaver := table.person(player_id):
            saving.save(connection, table, _without(table, leaver, now), now, backend.settle_match)
    queries.leave_finished(connection, player_id)


def clear_away(connection: sa.Connection, table: Table, now: dt.datetime) -> None:
    """Delete an unfinished table, which must be locked. Its game counts for nobody."""
    queries.delete(connection, table.id)
    if table.rematch_of:
        queries.raise_revision(connection, table.rematch_of)
    if table.status == TableStatus.PLAYING:
        saving.announce_table_end(connection, table._replace(persons=()), now)


def _without(table: Table, leaver: Person, now: dt.datetime) -> Table:
    # One can always leave, even a game that this node cannot play on.
    with suppress(Problem):
        if table.pool:
            table = clock.forfeited(table, leaver, now)
        return clock.played_on(table.without(leaver), now)
    return table.without(leaver)


def _change(
    backend: WithTables, player: Player, table_id: str, how: Callable[[Table, Person], Table]
) -> Table:
    """As for a move: think outside any lock, and begin again if someone else came first."""
    while True:
        table = looking.mine(backend, player, table_id)
        if (changed := how(table, looking.me_at(table, player))) == table:
            return table
        if saved := saving.commit(backend, table, changed._replace(active_at=backend.now())):
            return saved


def _subject(table: Table, me: Person, player_id: str) -> Person:
    """Only the host may act on someone else."""
    if player_id != me.player_id:
        _require_host(table, me)
    if person := table.person(player_id):
        return person
    raise Problem("not_found.at_table", what="player at this table")


def _require_host(table: Table, me: Person) -> None:
    if me != table.persons[0]:
        raise Problem("not_owner", what="table")


def _require_open(table: Table) -> None:
    if table.status != TableStatus.OPEN:
        raise Problem("table_started")
