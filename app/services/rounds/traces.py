"""What attempts leave for later ones to be compared with, until their round has closed."""

import datetime as dt
import hmac
import json
from collections.abc import Iterable

import sqlalchemy as sa

from app.analysis.fair_play.flags import Ended
from app.analysis.fair_play.timing import Timing
from app.db.schema import address_counts, lines_of_play, rounds, screenings
from app.db.statements import Upsert, number
from app.services.rounds.round import Round

MOST_ALIKE = 20
"""On each side of a line, so that a game which thousands have copied costs no more to look up."""
_MOST_SWEPT_AT_ONCE = 200
_TRACES = (address_counts, lines_of_play)
_COUNT = Upsert(address_counts, lambda _: {"attempts": address_counts.c.attempts + 1})
_ADD_LINE = Upsert(lines_of_play)
_UNSWEPT = sa.select(rounds.c.id).where(rounds.c.swept == sa.false())

_line = lines_of_play.c.line
_sought, _first, _last = (sa.bindparam(one, type_=sa.Text) for one in ("line", "first", "last"))
_some = sa.select(*lines_of_play.c["line", "game_id", "timing"]).limit(number(MOST_ALIKE))
_some = _some.where(lines_of_play.c.round_id == sa.bindparam("round_id"))
_ALIKE = sa.union_all(
    _some.where(_line >= _first, _line < _sought).order_by(_line.desc()).subquery().select(),
    _some.where(_line >= _sought, _line < _last).order_by(_line).subquery().select(),
)


def note_address(connection: sa.Connection, game_id: str, dealt: Round, address: str) -> None:
    """The attempt keeps no address, only how many attempts came from the same one before it."""
    address_hash = hmac.new(str(dealt.address_key).encode(), address.encode(), "sha256").hexdigest()
    which = {"round_id": dealt.id, "hash": address_hash[:32]}
    _COUNT(connection, [{**which, "attempts": 1}])
    earlier = sa.select(address_counts.c.attempts - 1).filter_by(**which).scalar_subquery()
    row = {"game_id": game_id, "round_id": dealt.id, "same_address": earlier}
    connection.execute(sa.insert(screenings).values(row))


def add_lines(
    connection: sa.Connection, round_id: str, lines: Iterable[str], game_id: str, timing: Timing
) -> None:
    """A line that the round already has stays with the game that has it."""
    of_game = {"round_id": round_id, "game_id": game_id, "timing": json.dumps(timing)}
    _ADD_LINE(connection, [{**of_game, "line": line} for line in lines])


def remove_lines(connection: sa.Connection, round_id: str, lines: Iterable[str]) -> None:
    for line in lines:
        connection.execute(sa.delete(lines_of_play).filter_by(round_id=round_id, line=line))


def lines_alike(connection: sa.Connection, round_id: str, line: str, beginning: str) -> list[Ended]:
    """Of the round's lines with this beginning, those that share the most with `line`."""
    # A tilde sorts after every letter that a line can hold.
    values = {"round_id": round_id, "line": line, "first": beginning, "last": f"{beginning}~"}
    rows = connection.execute(_ALIKE, values)
    return [Ended(row.line, row.game_id, Timing(*json.loads(row.timing))) for row in rows]


def count_expired(connection: sa.Connection, now: dt.datetime) -> int:
    """The hashes and lines that can be erased, once every round that is due has closed."""
    over = _UNSWEPT.where(rounds.c.closed | (rounds.c.closes_at <= now))
    counts = (sa.select(sa.func.count()).where(one.c.round_id.in_(over)) for one in _TRACES)
    return sum(connection.execute(query).scalar_one() for query in counts)


def erase_some(connection: sa.Connection, most: int) -> bool:
    """Up to `most` hashes and `most` lines of closed rounds. Says if any round was unswept."""
    ids = connection.scalars(_UNSWEPT.where(rounds.c.closed).limit(_MOST_SWEPT_AT_ONCE)).all()
    if not ids:
        return False
    for table in _TRACES:
        key = table.primary_key.columns
        # In the key's order, so that PostgreSQL reads no more than these whatever it expects.
        old = sa.select(*key).where(table.c.round_id.in_(ids)).order_by(*key).limit(most)
        free = old.with_for_update(skip_locked=True)
        connection.execute(sa.delete(table).where(sa.tuple_(*key).in_(free)))
    none_left = (~sa.exists().where(one.c.round_id == rounds.c.id) for one in _TRACES)
    done = sa.select(rounds.c.id).where(rounds.c.id.in_(ids), *none_left).correlate(None)
    free = done.with_for_update(key_share=True, skip_locked=True)
    connection.execute(sa.update(rounds).where(rounds.c.id.in_(free)).values(swept=True))
    return True
