"""Reading a public board, after closing whatever is due."""

from collections.abc import Callable
from typing import NamedTuple

from app.services.boards import Entry
from app.services.boards.pages import Excerpt
from app.services.core import Core
from app.services.paging import Page
from app.services.public import closing


class Board(NamedTuple):
    total: int
    final: bool
    page: Page[Entry]
    me: Entry | None
    token_used: bool = False


def read_board(backend: Core, read: Callable[[], Excerpt], if_none: Callable[[], bool]) -> Board:
    """`read` gives a page of the board, or of a part of it.

    If none is stored, `if_none` refuses the request or says whether the empty board is final.
    """
    head, page, mine, token_used = read()
    if head and not head.final and head.closes_at and head.closes_at <= backend.now():
        closing.try_closing(backend)
        head, page, mine, token_used = read()
    if head is None:
        return Board(0, if_none(), Page(), None)
    return Board(head.total, head.final, page, mine, token_used)
