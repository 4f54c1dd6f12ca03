"""Setting up, changing and ending tournaments."""

import datetime as dt
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.config import Settings
from app.engine import RULESETS, Json, Malformed, read_rules
from app.engine.messages import fault
from app.services.boards import entries
from app.services.errors import Problem, invalid
from app.services.games.terms import Terms, as_row
from app.services.operator.moderation import Operator
from app.services.players.names import clean_name
from app.services.rounds import queries as rounds
from app.services.rounds.repair import Closing, set_closing
from app.services.rounds.round import of_tournament
from app.services.tournaments import calendar
from app.services.tournaments import queries as tournaments
from app.services.tournaments.queries import Tournament, require_id

MOST_RUNNING = 100


class Plan(NamedTuple):
    id: str
    name: str
    terms: Terms
    opens_at: dt.datetime
    hours: int
    every_days: int | None = None
    requires_identity: bool | None = None
    """By default, as the daily does."""


def create(operator: Operator, plan: Plan, retry_key: str | None) -> Tournament:
    backend = operator.backend
    new = _tournament_on(plan, backend.settings, backend.now(), retry_key)
    with entries.write_boards(backend.database) as connection:
        if earlier := tournaments.find(connection, new.id):
            if retry_key and earlier.retry_key == retry_key:
                return earlier
            raise Problem("id_taken", id=new.id)
        _check_times(new, new.created_at)
        if tournaments.count_running(connection, new.created_at) >= MOST_RUNNING:
            raise Problem("too_many_tournaments", limit=MOST_RUNNING)
        entries.open_boards(connection, {new.board: _closes_at(new, backend.settings)})
        tournaments.add(connection, new)
        operator.note(connection, "create_tournament", new.id)
    return new


def change(
    operator: Operator,
    tournament_id: str,
    name: str | None = None,
    ended: bool | None = None,
    **planned: Any,
) -> Tournament:
    """`planned` are any of its terms and times."""
    name = None if name is None else clean_name(name)
    with entries.write_boards(operator.backend.database) as connection:
        tournament = tournaments.find(connection, require_id(tournament_id))
        if tournament is None:
            raise Problem("not_found", what="tournament")
        was_ended = tournament.ended_after is not None
        if was_ended and ended is False:
            raise invalid({"ended": [fault("ended_for_good")]})
        if planned:
            _replan(operator, connection, tournament, planned)
        if name is not None:
            about = f"Renamed the tournament “{tournament.name}” to “{name}”."
            operator.note(connection, "rename_tournament", tournament_id, about)
            tournaments.change(connection, tournament_id, name=name)
        if ended and not was_ended:
            _end(operator, connection, tournaments.find(connection, tournament_id) or tournament)
        return tournaments.find(connection, tournament_id) or tournament


def _replan(operator: Operator, connection: sa.Connection, old: Tournament, planned: Json) -> None:
    times = {name: value for name, value in planned.items() if name in Tournament._fields}
    new = old._replace(terms=_changed_terms(old.terms, planned), **times)
    new = new._replace(opens_at=new.opens_at.astimezone(dt.UTC), every_days=new.every_days or None)
    # A repeat must pass, even if the change itself opened round 1.
    if new == old:
        return
    now = operator.backend.now()
    # A node whose clock is ahead may have dealt it.
    has_opened = old.opens_at <= now or rounds.between(connection, of_tournament(old.id))
    if has_opened or old.ended_after is not None:
        why = fault("already_opened")
        raise invalid({name: [why] for name in planned})
    new = new._replace(ends_at=calendar.ends_at(new, 1))
    _check_times(new, now)
    operator.note(connection, "change_tournament", old.id)
    tournaments.change(connection, old.id, **as_row(new))
    closes_at = _closes_at(new, operator.backend.settings)
    set_closing(connection, old.board, Closing(closes_at, final=False))


def _changed_terms(old: Terms, planned: Json) -> Terms:
    ruleset = RULESETS[planned.get("ruleset", old.ruleset.name)]
    try:
        ruleset = read_rules(ruleset, planned.get("rules", old.ruleset.house_rules))
    except Malformed as error:
        raise invalid({"rules": [error.fault]}) from None
    level = planned.get("level", old.level)
    computer = old.computer if level == old.level else None
    return Terms.chosen(ruleset, level, planned.get("target", old.target), computer)


def _check_times(tournament: Tournament, now: dt.datetime) -> None:
    if tournament.every_days and tournament.hours > (most := 24 * tournament.every_days):
        raise invalid({"hours": [fault("overlap", max=most)]})
    if not tournament.every_days and tournament.ends_at <= now:
        raise invalid({"opens_at": [fault("already_over")]})


def _closes_at(tournament: Tournament, settings: Settings) -> dt.datetime | None:
    return None if tournament.every_days else tournament.ends_at + settings.grace


def _tournament_on(
    plan: Plan, settings: Settings, now: dt.datetime, retry_key: str | None
) -> Tournament:
    opens_at, required = plan.opens_at.astimezone(dt.UTC), plan.requires_identity
    tournament = Tournament(
        id=plan.id,
        name=clean_name(plan.name),
        terms=plan.terms,
        requires_identity=settings.requires_identity if required is None else required,
        timezone=settings.timezone.key,
        opens_at=opens_at,
        ends_at=opens_at,
        hours=plan.hours,
        every_days=plan.every_days,
        created_at=now,
        retry_key=retry_key,
    )
    return tournament._replace(ends_at=calendar.ends_at(tournament, 1))


def _end(operator: Operator, connection: sa.Connection, tournament: Tournament) -> None:
    """A round that has opened runs its course, and the sum of the rounds is final with it."""
    now, grace = operator.backend.now(), operator.backend.settings.grace
    last = calendar.latest_number(tournament, now)
    closes_at = calendar.ends_at(tournament, last) + grace if last else now
    # A node whose clock is ahead may have dealt the next one.
    for dealt in rounds.between(connection, of_tournament(tournament.id)):
        last, closes_at = max(last, dealt.number), max(closes_at, dealt.closes_at)
    operator.note(connection, "end_tournament", tournament.id)
    tournaments.change(connection, tournament.id, ended_after=last)
    set_closing(connection, tournament.board, Closing(closes_at, final=False))
