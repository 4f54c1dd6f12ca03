"""`canasta audit`: check a closed day or round of any service through its public API."""

import re
from collections.abc import Iterator
from contextlib import closing

import click
from tqdm import tqdm

from app.analysis.arena import usable_cores
from app.audit.auditor import Audit, Report
from app.audit.claims import Subject
from app.audit.client import PublicApi, service_address
from app.cli.terminal import finish, printable, say
from app.ids import hashed
from app.services.boards.periods import read_date
from app.services.tournaments.queries import ID_PATTERN


def _address(text: str) -> str:
    try:
        return service_address(text)
    except ValueError:
        raise click.BadParameter("write it as https://HOST, with no password or query.") from None


def _subject(text: str) -> Subject:
    if match := re.fullmatch(f"({ID_PATTERN})/([1-9][0-9]{{0,8}}|current)", text):
        return Subject(match[2], match[1])
    try:
        return Subject(text if text in ("today", "yesterday") else str(read_date(text)))
    except ValueError:
        raise click.BadParameter(
            "write YYYY-MM-DD, today or yesterday. For a round, write TOURNAMENT/NUMBER."
        ) from None


def _hash(text: str) -> str:
    if match := re.fullmatch(r'[\s"]*([0-9a-f]{64})[\s"]*', text.lower()):
        return match[1]
    raise click.BadParameter("a SHA-256 is 64 hexadecimal digits.")


@click.command()
@click.argument("url", type=_address)
@click.argument("date", type=_subject)
@click.option(
    "--seed-sha256",
    "saved_hash",
    metavar="HEX",
    type=_hash,
    help="The seed_sha256, as you saved it while the day or round was open.",
)
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes; one a core unless given.")
def audit(url: str, date: Subject, saved_hash: str | None, jobs: int | None) -> None:
    """Replay the ranked games of a closed day or round, and compare them with its board.

    URL is the service's address. DATE is YYYY-MM-DD or yesterday; today prints the hash to save.
    For a round, write TOURNAMENT/NUMBER or TOURNAMENT/current.

    Exit status: 0 it agrees, 1 it differs, 3 it could not be checked.
    """
    with closing(_Bar()) as bar, closing(PublicApi(url, _tell_of_wait)) as api:
        job = Audit(api, bar.show, jobs or min(60, usable_cores()))
        try:
            job.run(date, saved_hash)
        except KeyboardInterrupt:
            job.report.unchecked.append("The audit was interrupted.")
    for line in _lines(job.report, saved_hash):
        say(line)
    finish(differs=bool(job.report.differences), complete=not job.report.unchecked)


class _Bar:
    """On standard error, and only when that is a terminal."""

    def __init__(self) -> None:
        self._bar = tqdm(unit="", leave=False, disable=None)
        self._what, self._done = "", 0

    def show(self, what: str, done: int, total: int) -> None:
        if what != self._what or done < self._done:
            self._what, self._done = what, 0
            self._bar.set_description(what, refresh=False)
            self._bar.reset(total)
        self._bar.update(done - self._done)
        self._done = done

    def close(self) -> None:
        self._bar.close()


def _tell_of_wait(why: str, seconds: float) -> None:
    with tqdm.external_write_mode():
        click.echo(printable(f"Trying again in {seconds:.1f} s: {why}"), err=True)


def _lines(report: Report, saved_hash: str | None) -> Iterator[str]:
    if audited := report.round:
        noun = audited.noun
        terms = f"{audited.ruleset} to {audited.target} against {audited.computer}"
        yield f"{audited.subject}: {terms}, {audited.status}"
        yield f"seed_sha256: {audited.seed_sha256}"
        if audited.status != "closed":
            yield f"Save that hash, and give it as --seed-sha256 once the {noun} has closed."
        elif saved_hash is None:
            yield f"The commitment is unchecked: give --seed-sha256 a hash saved during the {noun}."
        elif audited.seed is not None and hashed(audited.seed) == saved_hash:
            yield "The seed matches the hash that you saved."
        if audited.deals == "public":
            yield "The deals were public, so players could rehearse this day."
        if audited.status == "closed":
            yield f"Games listed: {report.listed}. Replayed to their end: {report.replayed}."
    if report.left:
        yield f"Entries that left the board during the audit, which is no fault: {report.left}."
    yield from (f"Difference: {difference}" for difference in report.differences)
    yield from (f"Not checked: {why}" for why in report.unchecked)
    if report.differences:
        yield f"DIFFERS. Differences: {len(report.differences)}."
    elif report.unchecked:
        yield "COULD NOT CHECK."
    else:
        yield "AGREES."
