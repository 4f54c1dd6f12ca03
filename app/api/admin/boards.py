"""Every board, of everyone or of any league, with your own ids of its players."""

from functools import partial

from app.api.admin.access import AdminCall, AdminRoute
from app.api.admin.shapes import Player
from app.api.http import fields as f
from app.api.leaderboards import shapes
from app.api.leaderboards.paths import Named, board_routes
from app.engine import Json
from app.services.boards.pages import read_page
from app.services.leagues.standings import read_any_league_page
from app.services.operator.keys import Scope
from app.services.paging import write_cursor
from app.services.rounds.closing import read_board


class Entry(shapes.Entry):
    player = f.one(Player)
    player_id = f.text(f.AN_ID)
    external_id = f.text("account-1042", null=True)


class Board(shapes.Board):
    class Meta:
        exclude = ("me",)

    entries = f.many(Entry)


class BoardQuery(shapes.BoardQuery):
    class Meta:
        exclude = ("around",)

    league = f.given_text("Any league's id: its members alone, ranked among themselves.")


def _show(call: AdminCall, named: Named) -> Json:
    backend, league = call.backend, call.query.get("league")
    name, query = named.asked_by(call)
    read = (
        partial(read_page, backend, named.stored_as, "", query)
        if league is None
        else partial(read_any_league_page, backend, league, named.stored_as, query)
    )
    total, final, page, *_ = read_board(backend, read, named.if_none)
    entries = [
        {**shapes.entry_json(one, named.unit), "player_id": one.player_id} for one in page.items
    ]
    return {
        **named.title,
        "final": final,
        "total": total,
        "entries": entries,
        "next_cursor": write_cursor(name, page.next),
        "previous_cursor": write_cursor(name, page.previous),
    }


_route = partial(
    AdminRoute, answers={200: Board}, query=BoardQuery(), refusals=["not_found"], scope=Scope.READ
)
ROUTES = board_routes(_route, _show)
