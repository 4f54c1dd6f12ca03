"""A table's game, as the routes of every game find it and move in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine import RESIGN, Status, Step
from app.services.errors import Problem
from app.services.games.seating import Seated
from app.services.players import Player
from app.services.tables import clock, looking, saving
from app.services.tables.saving import WithTables
from app.services.tables.table import Person, Table, TableStatus


class TableGames:
    def __init__(self, backend: WithTables) -> None:
        self._backend = backend

    def find(self, player: Player, game_id: str) -> Seated | None:
        table = looking.find(self._backend, game_id, by="game_id")
        if table is None or not table.person(player.id):
            return None
        return game_at(self._backend, looking.up_to_date(self._backend, table), player.id)

    def enforce_deadlines(self) -> None:
        looking.enforce_deadlines(self._backend)


def game_at(backend: WithTables, table: Table, player_id: str) -> Seated | None:
    """`None` before the deal, for someone who does not sit there, and from a forfeit to the end."""
    me = table.person(player_id)
    if me is None or table.status == TableStatus.OPEN:
        return None
    if table.has_forfeited(me.seat) and table.status == TableStatus.PLAYING:
        return None
    return Seated(table.game, me.seat, _AtTable(backend, table, me))


@dataclass(frozen=True)
class _AtTable:
    backend: WithTables
    table: Table
    me: Person

    def name_in(self, seat: int) -> str | None:
        person = self.table.person_in(seat)
        return person.name if person else None

    def commit(self, steps: Sequence[Step]) -> Seated | None:
        backend, table, now, chosen = self.backend, self.table, self.backend.now(), steps[-1]
        if clock.is_overdue(table, now):
            # The deadline passed while this move was worked out, or could not be enforced then.
            saving.commit(backend, table, clock.caught_up(table, now))
            return None
        if chosen.move == RESIGN and table.has_partner(self.me.seat):
            raise Problem("partner_plays_on")
        me = self.me._replace(misses=0) if _ends_turn(chosen) else self.me.back()
        back = table.with_person(me)._replace(active_at=now)
        saved = saving.commit(backend, table, clock.played_on(back, now, steps))
        return game_at(backend, saved, self.me.player_id) if saved else None


def _ends_turn(played: Step) -> bool:
    return played.after.phase == "draw" or played.after.status != Status.ACTIVE
