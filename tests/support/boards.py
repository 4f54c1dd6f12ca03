"""Filling boards, and reading them through the API."""

from urllib.parse import urlencode

from tests.support.api import TODAY
from tests.support.results import rank_result

DAILY = f"/v1/leaderboards/daily/{TODAY}"
WEEKLY = "/v1/leaderboards/weekly/2026-W11"
MONTHLY = "/v1/leaderboards/monthly/2026-03"
ALL_TIME = "/v1/leaderboards/all-time"
BOARDS = [DAILY, WEEKLY, MONTHLY, ALL_TIME]


def rank_guests(api, scores, date=TODAY, seconds_apart=1):
    """A new player for each score, finishing in the order given."""
    guests = []
    for score in scores:
        guests.append(api.guest())
        rank_result(api, guests[-1].id, date, score)
        api.clock.advance(seconds=seconds_apart)
    return guests


def page_of(client, board, **query):
    given = {name: value for name, value in query.items() if value is not None}
    return client.get(f"{board}?{urlencode(given)}")


def pages_from(client, board, page, direction="next_cursor", **query):
    """A page, and every one after it in a direction."""
    pages = [page]
    while cursor := pages[-1][direction]:
        pages.append(page_of(client, board, cursor=cursor, **query))
        assert len(pages) < 200, "The cursors go round in a circle."
    return pages


def column(name, *pages):
    """One field of all the entries on some pages. `id` and `name` are the player's."""
    return [{**entry, **entry["player"]}[name] for page in pages for entry in page["entries"]]
