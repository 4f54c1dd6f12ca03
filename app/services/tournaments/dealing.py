"""Getting a round. The first request for it while it is open deals it."""

import datetime as dt
from collections.abc import Sequence

from app.ids import new_secret
from app.services.boards import entries
from app.services.core import Core
from app.services.errors import Problem
from app.services.players import Player
from app.services.rounds import queries as rounds
from app.services.rounds.closing import close_if_due
from app.services.rounds.reports import Report, in_full
from app.services.rounds.round import Round, fields_of, tournament_board
from app.services.tournaments import calendar, queries
from app.services.tournaments.queries import Tournament, get_tournament, number_named


def get_round(
    backend: Core, tournament_id: str, which: str, patience: float | None = None
) -> Round:
    """`which` is a number or `current`."""
    tournament = get_tournament(backend, tournament_id)
    number = number_named(which) or calendar.latest_number(tournament, backend.now())
    for found in _rounds(backend, {tournament: number}, patience):
        return found
    raise Problem("not_found", what="round")


def latest_rounds(
    backend: Core, viewer: Player | None, tournaments: Sequence[Tournament], now: dt.datetime
) -> dict[str, Report]:
    """By the tournament's id, in a fixed number of statements."""
    found = _rounds(backend, {one: calendar.latest_number(one, now) for one in tournaments})
    return {
        fields_of(one.round.id)["tournament_id"]: one for one in in_full(backend, viewer, found)
    }


def _rounds(
    backend: Core, numbers: dict[Tournament, int], patience: float | None = None
) -> list[Round]:
    """Those of these rounds that have been dealt, or can be now."""
    close_if_due(backend)
    ids = {one: tournament_board(one.id, number) for one, number in numbers.items() if number}
    with backend.database.read() as connection:
        found = rounds.find_each(connection, ids.values())
    dealt, now = {one.id for one in found}, backend.now()
    lacking = {one: numbers[one] for one, round_id in ids.items() if round_id not in dealt}
    if due := {one.id: number for one, number in lacking.items() if _is_open(one, number, now)}:
        found += _deal(backend, due, now, patience)
    return [one for one in found if one.has_opened(now)]


def _is_open(tournament: Tournament, number: int, now: dt.datetime) -> bool:
    is_latest = number == calendar.latest_number(tournament, now)
    return is_latest and now < calendar.ends_at(tournament, number)


def _deal(
    backend: Core, numbers: dict[str, int], now: dt.datetime, patience: float | None
) -> list[Round]:
    ids = {one: tournament_board(one, number) for one, number in numbers.items()}
    with entries.write_boards(backend.database, patience) as connection:
        # Read again under the lock: another node may have dealt a round, or ended its tournament.
        dealt = {one.id for one in rounds.find_each(connection, ids.values())}
        new: dict[Round, dict[str, dt.datetime | None]] = {}
        for tournament in queries.find_each(connection, list(ids)):
            number = numbers[tournament.id]
            if ids[tournament.id] not in dealt and _is_open(tournament, number, now):
                one = _new_round(tournament, number, backend.settings.grace)
                is_last = number == calendar.last_number(tournament)
                new[one] = {
                    one.id: one.closes_at,
                    tournament.board: one.closes_at if is_last else None,
                }
        rounds.add(backend, connection, new)
        return rounds.find_each(connection, ids.values())


def _new_round(tournament: Tournament, number: int, grace: dt.timedelta) -> Round:
    ends_at = calendar.ends_at(tournament, number)
    return Round(
        id=tournament_board(tournament.id, number),
        terms=tournament.terms,
        seed=new_secret(),
        opens_at=calendar.opens_at(tournament, number),
        ends_at=ends_at,
        closes_at=ends_at + grace,
        address_key=new_secret(),
        identity_key=new_secret(),
        requires_identity=tournament.requires_identity,
    )
