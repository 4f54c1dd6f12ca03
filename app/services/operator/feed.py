"""Reading the feed: every event from the oldest, or operators' actions from the latest."""

from typing import NamedTuple, Protocol

from app.db.schema import EPOCH
from app.engine.messages import fault
from app.services import feed
from app.services.core import CHORE_PATIENCE_SECONDS, Core, if_possible
from app.services.errors import invalid
from app.services.feed import Event
from app.services.games.contests import WithContests
from app.services.matching.pairing import WithSeeks
from app.services.matching.seeking import match_unwatched
from app.services.operator import search
from app.services.operator.moderation import ACTIONS
from app.services.paging import Cursor, Page, page_of
from app.services.players import Player
from app.services.rounds.closing import close_boards_if_due, sweep

_BATCH = 500
"""As many as a page can hold, so that a short page means that the reader has caught up."""
_START = Cursor(EPOCH, "0")


class Action(NamedTuple):
    event: Event
    player: Player | None
    about: str


class _WithAll(WithContests, WithSeeks, Protocol):
    pass


def read(backend: _WithAll, limit: int, after: Cursor | None) -> Page[Event]:
    """The page always has a `next`."""
    after = after or _START
    last_read = _number_in(after)
    for contest in dict.fromkeys(backend.contests.values()):
        contest.close_if_due()
    close_boards_if_due(backend)
    backend.tables.enforce_deadlines()
    match_unwatched(backend)
    _number_waiting(backend)
    with backend.database.snapshot() as connection:
        # After a restore the same ids go to other events, which this reader would pass over.
        if last_read > feed.last_id(connection) or feed.time_of(connection, last_read) not in (
            None,
            after.time,
        ):
            why = fault("restored_cursor")
            raise invalid({"cursor": [why]})
        events = feed.after(connection, last_read, backend.now(), limit)
    return Page(events, next=Cursor(events[-1].at, str(events[-1].id)) if events else after)


def actions(backend: Core, limit: int, after: Cursor | None) -> Page[Action]:
    with backend.database.read() as connection:
        events = feed.actions(
            connection, _number_in(after) if after else None, backend.now(), limit + 1
        )
        players = search.behind(connection, [one.fields["target"] for one in events])
        notes = feed.notes_on(connection, events)

    def action_of(event: Event) -> Action:
        in_general = ACTIONS[event.fields["action"]]
        return Action(
            event, players.get(event.fields["target"]), notes.get(event.serial, in_general)
        )

    read = [action_of(event) for event in events]
    return page_of(read, limit, lambda one: Cursor(one.event.at, str(one.event.serial)))


def _number_waiting(backend: Core) -> None:
    with backend.database.read() as connection:
        if not feed.any_waiting(connection, backend.now()):
            return
    with (
        if_possible("Numbering the feed's events"),
        backend.database.write("feed", CHORE_PATIENCE_SECONDS) as connection,
    ):
        feed.number_waiting(connection, backend.now(), _BATCH)
        sweep(connection, backend.now(), _BATCH)


def _number_in(cursor: Cursor) -> int:
    if not cursor.id.isdigit() or len(cursor.id) > 18:
        raise invalid({"cursor": [fault("damaged_cursor")]})
    return int(cursor.id)
