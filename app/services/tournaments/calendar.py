"""When a tournament's rounds open and end. It is all arithmetic, so no round needs a row before
someone asks for it.

Times go by the wall clock. One that the clocks skip comes that much later, so 02:30 becomes 03:30.
One that they repeat counts the first time.
"""

import datetime as dt
from zoneinfo import ZoneInfo

from app.services.tournaments.queries import Tournament


def opens_at(tournament: Tournament, number: int) -> dt.datetime:
    # Round 1 opens at the very instant that was given, even in the second of two like hours.
    return tournament.opens_at if number == 1 else _by_the_wall(tournament, number, 0)


def ends_at(tournament: Tournament, number: int) -> dt.datetime:
    opens, ends = opens_at(tournament, number), _by_the_wall(tournament, number, tournament.hours)
    # A round that lies within a skipped hour would otherwise have no length.
    return ends if ends > opens else opens + dt.timedelta(hours=tournament.hours)


def last_number(tournament: Tournament) -> int | None:
    """`None` while its rounds go on for ever."""
    if tournament.ended_after is not None:
        return tournament.ended_after
    return None if tournament.every_days else 1


def latest_number(tournament: Tournament, now: dt.datetime) -> int:
    """Of the latest round that has opened, or 0 before the first."""
    passed = (now - tournament.opens_at).days // (tournament.every_days or 1)
    # Changes of the clocks put this guess out by a round or two, so it begins high.
    number, last = max(0, passed + 3), last_number(tournament)
    if last is not None:
        number = min(number, last)
    while number and opens_at(tournament, number) > now:
        number -= 1
    return number


def next_opens_at(tournament: Tournament, now: dt.datetime) -> dt.datetime | None:
    latest = latest_number(tournament, now)
    return None if latest == last_number(tournament) else opens_at(tournament, latest + 1)


def _by_the_wall(tournament: Tournament, number: int, hours: int) -> dt.datetime:
    first = tournament.opens_at.astimezone(ZoneInfo(tournament.timezone))
    # Python adds to a time in a zone as a wall clock does.
    later = first + dt.timedelta(days=(number - 1) * (tournament.every_days or 0), hours=hours)
    return later.astimezone(dt.UTC)
