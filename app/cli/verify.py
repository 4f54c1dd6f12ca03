"""`canasta verify`: replay records, with no database and no network."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

import click

from app import bots
from app.analysis import verifying
from app.cli.record_files import records_in
from app.cli.terminal import failure_is_no_verdict, finish, say
from app.engine import ALONE, People, Record, State, Status
from app.engine.scoring import result_of

# Some other JSON file would otherwise earn a line of complaint for each of millions of items.
_MOST_UNREADABLE_IN_A_ROW = 1000
_ROW = "{:>4}  {:>4}  {:>6}  {:>8}  {:>10}  {:>9}  {:>7}  {:>6}  {:>6}"
_HEADINGS = ("melded", "canastas", "red threes", "going out", "in hand", "points", "total")


@click.command()
@click.argument("paths", nargs=-1, metavar="[RECORD.json]...", type=click.Path(readable=False))
def verify(paths: tuple[str, ...]) -> None:
    """Replay records, and print each scoresheet or the first bad move.

    With no file, or with -, it reads standard input. A file may have several records.

    Exit status: 0 all replay, 1 one has a bad move, 3 one could not be read or names an unknown
    computer.
    """
    if not paths and sys.stdin.isatty():
        raise click.UsageError("Name a record's file, or pipe a record in.")
    seen: Counter[str] = Counter()
    with failure_is_no_verdict():
        for name, record in (found for path in paths or ["-"] for found in _named(path)):
            if seen:
                say("")
            seen[_report(name, record)] += 1
    if seen.total() > 1:
        say("")
        counts = f"{seen['good']} good, {seen['bad']} with a bad move, {seen['unread']} unreadable"
        unchecked = f", {seen['unchecked']} with an unknown computer" if seen["unchecked"] else ""
        say(f"{counts}{unchecked}.")
    finish(differs=seen["bad"] > 0, complete=not (seen["unread"] or seen["unchecked"]))


def _named(path: str) -> Iterator[tuple[str, Record | str]]:
    name = "standard input" if path == "-" else path
    records = records_in(path)
    # A file's only record needs no number.
    first, in_a_row = list(islice(records, 2)) or ["It is empty."], 0
    for number, record in enumerate(chain(first, records), 1):
        numbered = f"{name}, record {number}" if len(first) > 1 else name
        if in_a_row == _MOST_UNREADABLE_IN_A_ROW:
            yield numbered, f"After {in_a_row:,} that are no records, the rest is unchecked."
            return
        in_a_row = in_a_row + 1 if isinstance(record, str) else 0
        yield numbered, record


def _report(name: str, record: Record | str) -> str:
    if isinstance(record, str):
        say(f"{name}: cannot be read. {record}")
        return "unread"
    verdict = verifying.verify(record)
    state = verdict.state
    say(f"{name}: {record.ruleset.name} to {record.target}, seed {record.seed}")
    if house_rules := record.ruleset.house_rules:
        say(f"House rules: {json.dumps(house_rules)}")
    if record.people != ALONE or record.stand_ins:
        seats = ", ".join(map(str, record.people))
        say(f"People's seats: {seats}. Moves by a stand-in: {len(record.stand_ins)}.")
    if state.scoresheet:
        say(_ROW.format("hand", "side", *_HEADINGS))
    for row in state.scoresheet:
        for side, score in enumerate(row.sides):
            say(_ROW.format(row.number, side, *score))
    if verdict.refusal:
        move = json.dumps(record.moves[state.version].to_json())
        say(f"Bad move at index {state.version}, in hand {state.hand_number}: {move}")
        say(f"{verdict.refusal.code}: {verdict.refusal.detail}")
        return "bad"
    say(_ending(state, record.people))
    if verdict.computer_verified:
        say(f"Every move is legal, and the computer's are those of {record.computer}.")
    elif record.computer:
        known = ", ".join(bots.COMPUTERS)
        say(f"Every move is legal, but {record.computer} cannot be checked: it is none of {known}.")
        return "unchecked"
    else:
        say("Every move is legal. The record names no computer to check.")
    return "good"


def _ending(state: State, people: People) -> str:
    totals = "{} to {}".format(*state.totals)
    if state.status == Status.FINISHED:
        sides = sorted({seat % 2 for seat in people})
        scores = " ".join(_score(state, side, named=people != ALONE) for side in sides)
        return f"Finished at {totals}: side {state.winner} won. {scores}"
    if state.status == Status.RESIGNED:
        return f"Resigned at {totals}: side {state.winner} won. There is no score."
    return f"Unfinished at {totals}, in hand {state.hand_number}. There is no score."


def _score(state: State, side: int, *, named: bool) -> str:
    total, shortfall, win_bonus, score = result_of(state.totals, state.target, side)
    whose = f"Side {side}'s score" if named else "Score"
    return f"{whose} {score} = total {total} + shortfall {shortfall} + win bonus {win_bonus}."
