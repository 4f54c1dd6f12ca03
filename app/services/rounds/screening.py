"""Fair play: flagging an attempt when it ends."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from app.analysis.fair_play.flags import Conduct, Flag, copied, looks_scripted, too_fast
from app.analysis.fair_play.timing import Timing
from app.config import FairPlay
from app.db.schema import EPOCH
from app.engine import Status, Step
from app.services.boards import queries as boards
from app.services.core import Core
from app.services.day_counts import Counted
from app.services.games.game import GameRow
from app.services.games.logs import MILLISECOND, read_times
from app.services.rounds import attempts, results, traces
from app.services.rounds.results import Result
from app.services.rounds.round import Round


def count_as_decided(connection: sa.Connection, results: Iterable[Result]) -> None:
    """Call this just before these results get a verdict or are deleted."""
    undecided = (one for one in results if one.flags and not one.verdict)
    attempts.count(connection, -1, *((one.round_id, Counted.UNDECIDED) for one in undecided))


class Holds(NamedTuple):
    """Which results must wait for a verdict."""

    own: bool = False
    copiers: Sequence[Result] = ()
    """Results that ended earlier, and have now turned out to be copies of this attempt."""


class Screening:
    """The check of an attempt that is ending. Making it is slow, so that needs no lock.

    A resigned attempt gets no flag, since it ranks nowhere, but it may have been copied.
    """

    def __init__(self, backend: Core, steps: Sequence[Step], round_id: str) -> None:
        self._mode = backend.settings.fair_play
        with backend.database.read() as connection:
            head = boards.head(connection, round_id)
        self._conduct = Conduct(steps, crowd=head.total if head else 0)

    def conclude(self, connection: sa.Connection, game: GameRow, dealt: Round) -> Holds:
        """Store its flags, and flag the copies of it that ended before it.

        This needs the boards' lock, so that of two attempts that end together one sees the other.
        """
        conduct, times = self._conduct, read_times(game.turn_times)
        began = (game.created_at - EPOCH) // MILLISECOND
        # Fair play may have been off at first. Those turns count as sent with the first timed one.
        first = min(times.values(), default=0)
        timing = Timing(began, [times.get(one, first) for one in conduct.last_moves])
        copies = conduct.copies(timing, partial(traces.lines_alike, connection, dealt.id))
        # A line is stored once a round, for whoever played it first.
        traces.remove_lines(connection, dealt.id, copies.lines_played_first)
        traces.add_lines(connection, dealt.id, conduct.lines, game.id, timing)

        # With public deals a game can be played offline, and sent in at once.
        speed = None if dealt.deals == "public" else too_fast(timing)
        flags = [flag for flag in (copies.own_flag, speed, conduct.computer_like) if flag]
        is_flagged = bool(flags) and game.status == Status.FINISHED
        if is_flagged and (own := results.find(connection, game.id)):
            _add_flags(connection, own, flags)
        copiers = _flag_copiers(connection, game.id, copies.copiers)
        return Holds(
            is_flagged and self._holds([flag.code for flag in flags]),
            [one for one in copiers if self._holds(["copied", *(f["code"] for f in one.flags)])],
        )

    def _holds(self, codes: Collection[str]) -> bool:
        """Whether a result with these flags must wait for a verdict."""
        if self._mode == FairPlay.HOLD_SCRIPTS:
            return looks_scripted(codes)
        return self._mode == FairPlay.HOLD


def _flag_copiers(
    connection: sa.Connection, source_id: str, turns_shared: Mapping[str, int]
) -> list[Result]:
    """Gives the newly flagged ones that have no verdict. A verdict that was given stands."""
    copiers = [
        result
        for result in results.find_each(connection, list(turns_shared))
        if result.score is not None and all(flag["code"] != "copied" for flag in result.flags)
    ]
    for result in copiers:
        _add_flags(connection, result, [copied(turns_shared[result.game_id], source_id)])
    return [result for result in copiers if not result.verdict]


def _add_flags(connection: sa.Connection, result: Result, flags: list[Flag]) -> None:
    every = [*(flag.to_json() for flag in flags), *result.flags]
    results.set_flags(connection, result, every)
    if not result.flags:
        attempts.count(connection, 1, (result.round_id, Counted.FLAGGED))
        if not result.verdict:
            attempts.count(connection, 1, (result.round_id, Counted.UNDECIDED))
