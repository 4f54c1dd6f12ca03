"""A board as a league sees it: its members' entries, ranked among themselves."""

from app.ids import is_id
from app.services.boards.pages import Excerpt, Query, page_among, place_of
from app.services.core import Core
from app.services.errors import Problem
from app.store.leagues import entries


def read_league_page(
    backend: Core, league_id: str, board: str, token_hash: str, query: Query
) -> Excerpt:
    if not token_hash:
        raise Problem("unauthorized")
    if not is_id(league_id):
        raise Problem("not_found", what="league")
    with backend.database.read() as connection:
        among = entries.read(
            connection,
            league_id,
            board,
            token_hash,
            place_of(query.cursor),
            around_me=query.around_me and not query.cursor,
            reach=query.limit + 1,
        )
    return _excerpt(among, query)


def read_any_league_page(backend: Core, league_id: str, board: str, query: Query) -> Excerpt:
    """For the operator, who need not be a member."""
    if not is_id(league_id):
        raise Problem("not_found", what="league")
    with backend.database.read() as connection:
        place = place_of(query.cursor)
        among = entries.read_from_outside(connection, league_id, board, place, query.limit + 1)
    return _excerpt(among, query)


def _excerpt(among: entries.Among | None, query: Query) -> Excerpt:
    if among is None:
        raise Problem("not_found", what="league")
    return Excerpt(among.head, page_among(among.near, among.me, query), among.me, among.token_used)
