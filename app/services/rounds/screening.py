"""Fair play: noting where an attempt comes from, and flagging it when it ends."""

import datetime as dt
import hmac
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from app.analysis.fair_play.flags import Conduct, Ended, Flag, copied, looks_scripted, too_fast
from app.analysis.fair_play.lines import turns_in
from app.analysis.fair_play.timing import Timing
from app.config import FairPlay
from app.db.schema import EPOCH
from app.engine import Status, Step
from app.ids import new_secret
from app.services.boards import queries as boards
from app.services.core import Core
from app.services.day_counts import Counted
from app.services.games.game import GameRow
from app.services.games.logs import MILLISECOND, read_times
from app.services.rounds import attempts, results, traces
from app.services.rounds.naming import board_of
from app.services.rounds.round import Deal, DealKey, kind_of


def note_address(connection: sa.Connection, game_id: str, key: DealKey, address: str) -> None:
    """The attempt keeps no address, only how many attempts came from the same one before it."""
    secret = traces.address_key(connection, key, if_new=new_secret())
    address_hash = hmac.new(secret.encode(), address.encode(), "sha256").hexdigest()[:32]
    earlier = traces.count_attempt_from(connection, key, address_hash)
    results.begin(connection, game_id, key, earlier)


def count_as_decided(connection: sa.Connection, results: Iterable[results.Result]) -> None:
    """Call this just before these results get a verdict or are deleted."""
    for result in results:
        if result.flags and not result.verdict:
            attempts.count(connection, result.key, Counted.UNDECIDED, -1)


class Holds(NamedTuple):
    """Which results must wait for a verdict."""

    own: bool = False
    copiers: Sequence[results.Result] = ()
    """Results that ended earlier, and have now turned out to be copies of this attempt."""


class Screening:
    """The check of an attempt that is ending. Making it is slow, so that needs no lock.

    A resigned attempt gets no flag, since it ranks nowhere, but it may have been copied.
    """

    def __init__(self, backend: Core, steps: Sequence[Step], key: DealKey) -> None:
        self._mode = backend.settings.fair_play
        with backend.database.read() as connection:
            head = boards.head(connection, board_of(key))
        self._conduct = Conduct(steps, crowd=head.total if head else 0)

    def conclude(self, connection: sa.Connection, game: GameRow, deal: Deal) -> Holds:
        """Store its flags, and flag the copies of it that ended before it.

        This needs the boards' lock, so that of two attempts that end together one sees the other.
        """
        assert game.finished_at
        conduct, times = self._conduct, read_times(game.turn_times)
        turns = [times.get(place) for place in conduct.last_moves]
        timing = _timing(game.created_at, turns, game.finished_at)
        copies = conduct.copies(timing, partial(_ended_alike, connection, deal.key))
        # A line is stored once a deal, for whoever played it first.
        traces.remove_lines(connection, deal.key, copies.lines_played_first)
        traces.add_lines(connection, deal.key, conduct.lines, game.id, json.dumps(timing))

        # With public deals a game can be played offline, and sent in at once.
        speed = None if deal.deals == "public" else too_fast(timing)
        flags = [flag for flag in (copies.own_flag, speed, conduct.computer_like) if flag]
        is_flagged = bool(flags) and game.status == Status.FINISHED
        if is_flagged and (own := results.find(connection, game.id)):
            _add_flags(connection, own, flags)
        copiers = _flag_copiers(connection, deal.key, game.id, copies.copiers)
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
    connection: sa.Connection, key: DealKey, source_id: str, turns_shared: Mapping[str, int]
) -> list[results.Result]:
    """Gives the newly flagged ones that have no verdict. A verdict that was given stands."""
    copiers = [
        result
        for result in results.find_each(connection, kind_of(key), list(turns_shared))
        if result.score is not None and all(flag["code"] != "copied" for flag in result.flags)
    ]
    for result in copiers:
        _add_flags(connection, result, [copied(turns_shared[result.game_id], source_id)])
    return [result for result in copiers if not result.verdict]


def _add_flags(connection: sa.Connection, result: results.Result, flags: list[Flag]) -> None:
    every = [*(flag.to_json() for flag in flags), *result.flags]
    results.set_flags(connection, result.game_id, result.key, result.score, every)
    if not result.flags:
        attempts.count(connection, result.key, Counted.FLAGGED)
        if not result.verdict:
            attempts.count(connection, result.key, Counted.UNDECIDED)


def _ended_alike(
    connection: sa.Connection, key: DealKey, line: str, beginning: str
) -> Iterator[Ended]:
    for one in traces.lines_alike(connection, key, line, beginning):
        timing = None
        if one.timing:
            timing = Timing(*json.loads(one.timing))
        elif one.started_at and one.finished_at:
            timing = _timing(one.started_at, [None] * turns_in(one.line), one.finished_at)
        yield Ended(one.line, one.game_id, timing)


def _timing(began: dt.datetime, turns: Sequence[int | None], ended: dt.datetime) -> Timing:
    return Timing((began - EPOCH) // MILLISECOND, turns, (ended - began) // MILLISECOND)
