"""Getting a round. The first request for it while it is open deals it."""

import datetime as dt
from collections.abc import Collection, Sequence

from app.ids import new_secret
from app.services.boards import entries
from app.services.core import Core
from app.services.errors import Problem
from app.services.games.terms import stored_rules
from app.services.players import Player
from app.services.rounds.closing import close_if_due
from app.services.rounds.dealing import add_deals, has_opened
from app.services.rounds.reports import Report, in_full
from app.services.rounds.round import Deal, Round, RoundName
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
    reports = zip(found, in_full(backend, viewer, found), strict=True)
    return {one.tournament_id: report for one, report in reports}


def _rounds(
    backend: Core, numbers: dict[Tournament, int], patience: float | None = None
) -> list[Round]:
    """Those of these rounds that have a deal, or can have one now."""
    close_if_due(backend)
    names = {one: RoundName(one.id, number) for one, number in numbers.items() if number}
    with backend.database.read() as connection:
        found = queries.find_rounds(connection, names.values())
    dealt, now = {one.tournament_id for one in found}, backend.now()
    if due := [
        name for one, name in names.items() if one.id not in dealt and _is_open(one, name, now)
    ]:
        found += _deal(backend, due, now, patience)
    return [one for one in found if has_opened(one, now)]


def _is_open(tournament: Tournament, name: RoundName, now: dt.datetime) -> bool:
    is_latest = name.number == calendar.latest_number(tournament, now)
    return is_latest and now < calendar.ends_at(tournament, name.number)


def _deal(
    backend: Core, names: Collection[RoundName], now: dt.datetime, patience: float | None
) -> list[Round]:
    with entries.write_boards(backend.database, patience) as connection:
        # Read again under the lock: another node may have dealt a round, or ended its tournament.
        dealt = {one.tournament_id for one in queries.find_rounds(connection, names)}
        waiting = {name.tournament_id: name for name in names if name.tournament_id not in dealt}
        new: dict[Deal, dict[str, dt.datetime | None]] = {}
        for tournament in queries.find_each(connection, list(waiting)):
            if _is_open(tournament, name := waiting[tournament.id], now):
                deal = _new_round(tournament, name, backend.settings.grace)
                is_last = name.number == calendar.last_number(tournament)
                sum_closes_at = deal.closes_at if is_last else None
                new[deal] = {deal.board: deal.closes_at, tournament.board: sum_closes_at}
        add_deals(backend, connection, new)
        return queries.find_rounds(connection, names)


def _new_round(tournament: Tournament, name: RoundName, grace: dt.timedelta) -> Round:
    ends_at = calendar.ends_at(tournament, name.number)
    return Round(
        round_id=name.key(ends_at + grace),
        tournament_id=tournament.id,
        number=name.number,
        board=name.board,
        seed=new_secret(),
        ruleset=tournament.ruleset.name,
        rules=stored_rules(tournament.ruleset),
        level=tournament.level,
        target=tournament.target,
        computer=tournament.computer,
        requires_identity=tournament.requires_identity,
        opens_at=calendar.opens_at(tournament, name.number),
        ends_at=ends_at,
        closes_at=ends_at + grace,
    )
