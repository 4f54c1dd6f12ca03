"""A round's results as a moderator sees them, and clearing or striking one."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.ids import is_id
from app.services.core import Core
from app.services.daily.timetable import date_named
from app.services.errors import Problem
from app.services.games import queries as games
from app.services.games.contests import shown_standing
from app.services.games.game import Standing
from app.services.operator.moderation import Operator
from app.services.paging import Cursor, Page, page_of
from app.services.rounds import attempts, results
from app.services.rounds.ranking import recount_player
from app.services.rounds.results import Result, Verdict, Which
from app.services.rounds.round import date_of, fields_of
from app.services.rounds.screening import count_as_decided
from app.services.tournaments.dealing import get_round
from app.services.tournaments.queries import CURRENT

_OPEN_TO_A_VERDICT = (Standing.RANKED, Standing.HELD, Standing.BANNED)


class Listed(NamedTuple):
    result: Result
    rank: int | None


def round_named(backend: Core, date: str, tournament_id: str | None, number: str | None) -> str:
    """The id of a tournament's round if one is named, and otherwise of the day."""
    if tournament_id is None:
        return date_named(backend, date).isoformat()
    return get_round(backend, tournament_id, CURRENT if number is None else number).id


def of_round(
    backend: Core, round_id: str, which: Which, limit: int, after: Cursor | None
) -> Page[Listed]:
    """The best score first."""
    with backend.database.snapshot() as connection:
        point = (after.number, after.time, after.id) if after else None
        read = results.best_first(connection, round_id, which, limit + 1, point)
        return page_of(listed(connection, read), limit, _point_of)


def undecided(backend: Core, limit: int, after: Cursor | None) -> Page[Listed]:
    """Of every day and round, the oldest first."""
    with backend.database.snapshot() as connection:
        read = results.undecided(connection, limit + 1, (after.time, after.id) if after else None)
        return page_of(listed(connection, read), limit, _point_of)


def listed(connection: sa.Connection, some: Sequence[Result]) -> list[Listed]:
    ranks = results.ranks_of(connection, [one.game_id for one in some]) if some else {}
    return [Listed(one, ranks.get(one.game_id)) for one in some]


def _point_of(one: Listed) -> Cursor:
    assert one.result.finished_at and one.result.score is not None
    return Cursor(one.result.finished_at, one.result.game_id, one.result.score)


def give(operator: Operator, game_id: str, verdict: Verdict) -> tuple[Listed, bool]:
    """Gives the result as it now is, and whether this verdict was new. A strike is for good."""
    with operator.backend.database.read() as connection:
        player_id = _find(connection, game_id).player_id
    with operator.acting_on(player_id) as (connection, _):
        result = _find(connection, game_id)
        if is_new := result.verdict != verdict:
            _carry_out(operator, connection, result, verdict)
        return listed(connection, [_find(connection, game_id)])[0], is_new


def _carry_out(
    operator: Operator, connection: sa.Connection, result: Result, verdict: Verdict
) -> None:
    if result.standing not in _OPEN_TO_A_VERDICT:
        raise _NoResult("not_ranked", standing=shown_standing(result.standing, result.round_closed))
    cleared = Standing.BANNED if result.banned else Standing.RANKED
    standing = Standing.REMOVED if verdict == Verdict.STRIKE else cleared
    operator.note(connection, verdict, result.game_id, _about(result, verdict))
    count_as_decided(connection, [result])
    results.set_verdict(connection, result, verdict)
    attempts.set_standing(connection, [result.game_id], standing)
    recount_player(connection, result.player_id)
    # The feed tells of a held result's verdict even if it stays off the boards, so that a reader
    # knows when no held result is left.
    if result.standing not in (standing, Standing.BANNED):
        now = operator.backend.now()
        attempts.announce(
            connection, result.player_id, [result], now, ranked=standing == Standing.RANKED
        )


def _about(result: Result, verdict: Verdict) -> str:
    deed = "Struck" if verdict == Verdict.STRIKE else "Cleared"
    name = "the daily of {date}" if date_of(result.round_id) else "round {round} of {tournament_id}"
    return f"{deed} a score of {result.score} in {name.format_map(fields_of(result.round_id))}."


def _find(connection: sa.Connection, game_id: str) -> Result:
    if not is_id(game_id) or games.find(connection, game_id) is None:
        raise Problem("not_found", what="game")
    if (result := results.find(connection, game_id)) is None:
        what = "result of a daily or a round: that game is on no board"
        raise Problem("not_found.result", what=what)
    return result


class _NoResult(Problem):
    def __str__(self) -> str:
        return f"That game is on no board, and cannot get there: it is {self.params['standing']}."
