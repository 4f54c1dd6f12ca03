"""Auditing a closed day or round through the public API, working out all that can be."""

import datetime as dt
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from app import bots
from app.audit import checks
from app.audit.checks import Outcome
from app.audit.claims import Entry, Progress, PublishedBoard, Round, Subject, read_board, read_round
from app.audit.client import CannotCheck, PublicApi, Refused
from app.engine import Malformed, Record, read_record
from app.ids import hashed

MOST_READINGS = 5
_BATCH = 100
_GAMES_WORTH_A_PROCESS = 20


@dataclass
class Report:
    """Its sentences may quote the service, so print them with care."""

    round: Round | None = None
    listed: int = 0
    replayed: int = 0
    left: int = 0
    """Entries that went from the board, by deletion or a ban, before their records were read."""
    differences: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)


class Audit:
    """`report` has what has been found so far, also if `run` is interrupted."""

    def __init__(self, api: PublicApi, progress: Progress, jobs: int) -> None:
        self.report = Report()
        self._api, self._progress, self._jobs = api, progress, jobs
        self._outcomes: dict[str | None, Outcome] = {}

    def run(self, subject: Subject, saved_hash: str | None) -> None:
        """A day may also be `today` or `yesterday`, by the service's calendar."""
        try:
            audited = self.report.round = self._find_round(subject)
            self._check_seed(audited, saved_hash)
            if audited.status != "closed":
                until = audited.closes_at.isoformat()
                raise CannotCheck(
                    f"The {audited.noun} is {audited.status}. Its records open at {until}."
                )
            if audited.seed is not None:
                self._check_board(audited)
        except CannotCheck as why:
            self.report.unchecked.append(str(why))

    def _find_round(self, subject: Subject) -> Round:
        if subject.when == "yesterday":
            today = dt.date.fromisoformat(read_round(self._api, Subject("today")).subject.when)
            subject = Subject(str(dt.date.fromordinal(max(1, today.toordinal() - 1))))
        return read_round(self._api, subject)

    def _check_seed(self, audited: Round, saved_hash: str | None) -> None:
        found, its = self.report.differences, f"The {audited.noun}'s seed_sha256"
        if saved_hash and saved_hash != audited.seed_sha256:
            found.append(f"{its} is {audited.seed_sha256}, not the one that you saved.")
        if audited.seed is not None and hashed(audited.seed) != audited.seed_sha256:
            found.append(f"The seed's SHA-256 is {hashed(audited.seed)}, not {its.lower()}.")
        if audited.seed is None and audited.status == "closed":
            found.append(f"The {audited.noun} is closed, and its seed is still withheld.")

    def _check_board(self, audited: Round) -> None:
        if checks.ruleset_of(audited) is None or audited.computer not in bots.COMPUTERS:
            what = (
                f"round of {audited.ruleset} with these rules"
                if audited.rules
                else f"daily of {audited.ruleset}"
            )
            raise CannotCheck(
                f"This version knows no {what} against {audited.computer}."
                " If the service is newer, upgrade canasta."
            )
        report = self.report
        board, is_steady = self._steady_board(audited)
        report.listed = len(board.entries)
        report.differences += checks.listing_differences(board)
        if board.round._replace(players=0) != audited._replace(players=0):
            report.differences.append(
                f"The {audited.noun}'s seed or terms changed during the audit."
            )

        if missing := self._replay(audited, [entry for entry in board.entries if entry.game_id]):
            # A record is missing for good reason if its entry has left the board meanwhile. If the
            # entry is still listed, the service is withholding the record.
            still = {
                one.game_id
                for one in read_board(self._api, audited.subject, self._progress).entries
            }
            listed = [entry for entry in missing if entry.game_id in still]
            report.left = len(missing) - len(listed)
            report.differences += [
                f"{entry}: it is listed, and its record is withheld."
                for entry in self._replay(audited, listed)
            ]
        if not is_steady:
            raise CannotCheck("The board kept changing, so its ranks and stats are unchecked.")
        report.differences += checks.figure_differences(board, self._outcomes)

    def _steady_board(self, audited: Round) -> tuple[PublishedBoard, bool]:
        """Read the board until its figures agree or stop changing, and say whether they did.

        An entry that leaves between two pages shifts the ranks, which is no fault of the service.
        """
        earlier = None
        for _ in range(MOST_READINGS):
            board = read_board(self._api, audited.subject, self._progress)
            misfits = any(checks.figure_differences(board, {}))
            nameless = [entry._replace(name="") for entry in board.entries]
            figures = board._replace(entries=nameless)
            if not misfits or figures == earlier:
                return board, True
            earlier = figures
        return board, False

    def _replay(self, audited: Round, entries: list[Entry]) -> list[Entry]:
        """Replay the entries' games, and give those whose records are not found."""
        missing: list[Entry] = []
        with _mapper(min(self._jobs, len(entries) // _GAMES_WORTH_A_PROCESS)) as each:
            for start in range(0, len(entries), _BATCH):
                fetched: list[Entry] = []
                records = self._records(entries[start : start + _BATCH], fetched, missing)
                for at, replayed in enumerate(each(partial(checks.replay_game, audited), records)):
                    self._note(fetched[at], replayed)
                    self._progress("games", start + at + 1, len(entries))
        return missing

    def _records(
        self, entries: list[Entry], fetched: list[Entry], missing: list[Entry]
    ) -> Iterator[Record]:
        for entry in entries:
            try:
                record = read_record(self._api.get(f"/v1/games/{entry.game_id}/record"))
            except Malformed as error:
                self._note(entry, f"its record is malformed. {error}")
            except Refused as refusal:
                if refusal.status == 404:
                    missing.append(entry)
                else:
                    self._note(entry, f"its record is refused with {refusal.why}")
            else:
                fetched.append(entry)
                yield record

    def _note(self, entry: Entry, replayed: Outcome | str) -> None:
        self.report.differences += checks.entry_differences(entry, replayed)
        if isinstance(replayed, Outcome):
            self._outcomes[entry.game_id] = replayed
            self.report.replayed += 1


@contextmanager
def _mapper(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map`. With several processes, they replay records while the next ones are fetched."""
    if jobs < 2:
        yield map
        return
    # Ctrl-C is for the parent; each worker would print a traceback.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool.map
    except BrokenExecutor:
        raise CannotCheck("A process that replays games was ended.") from None
    finally:
        pool.shutdown(cancel_futures=True)
