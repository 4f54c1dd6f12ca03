"""Any league, as the operator sees and changes it."""

import sqlalchemy as sa

from app.engine.messages import fault
from app.ids import is_id, tag_of
from app.services.core import Core
from app.services.errors import Problem, invalid
from app.services.leagues import managing
from app.services.leagues import queries as leagues
from app.services.leagues.queries import League, Member
from app.services.operator.moderation import Operator
from app.services.paging import Cursor, Page
from app.services.players import accounts
from app.services.players.names import clean_name


def get(backend: Core, league_id: str) -> League:
    with backend.database.read() as connection:
        return _find(connection, league_id)


def list_all(backend: Core, limit: int, after: Cursor | None) -> Page[League]:
    return leagues.page(backend, None, limit, after)


def list_members(backend: Core, league_id: str, limit: int, after: Cursor | None) -> Page[Member]:
    with backend.database.snapshot() as connection:
        return managing.page_of_members(connection, _find(connection, league_id).id, limit, after)


def change(
    operator: Operator, league_id: str, name: str | None = None, owner_id: str | None = None
) -> League:
    name = None if name is None else clean_name(name)
    with operator.backend.database.write() as connection:
        league = _lock(connection, league_id)
        if name is not None:
            about = f"Renamed the league “{league.name}” to “{name}”."
            operator.note(connection, "rename_league", league_id, about, naming=league.owner_id)
            leagues.change(connection, league_id, name=name)
        if owner_id is not None and owner_id != league.owner_id:
            _hand_over(operator, connection, league_id, owner_id)
        return _find(connection, league_id)


def delete(operator: Operator, league_id: str) -> None:
    with operator.backend.database.write() as connection:
        league = _lock(connection, league_id)
        about = f"Ended the league “{league.name}”."
        operator.note(connection, "delete_league", league_id, about, naming=league.owner_id)
        leagues.delete(connection, league_id)


def _hand_over(operator: Operator, connection: sa.Connection, league_id: str, heir_id: str) -> None:
    is_member = is_id(heir_id) and leagues.of_member(connection, heir_id, league_id=league_id)
    heir = accounts.find(connection, heir_id) if is_member else None
    if heir is None or heir.banned:
        raise invalid({"owner_id": [fault("heir")]})
    about = f"Handed a league to “{heir.name}” #{tag_of(heir.id)}."
    operator.note(connection, "hand_over_league", league_id, about, naming=heir.id)
    leagues.put_first(connection, {league_id: heir.id})


def _lock(connection: sa.Connection, league_id: str) -> League:
    leagues.lock(connection, _find(connection, league_id).id)
    return _find(connection, league_id)


def _find(connection: sa.Connection, league_id: str) -> League:
    league = leagues.find(connection, league_id) if is_id(league_id) else None
    if league is None:
        raise Problem("not_found", what="league")
    return league
