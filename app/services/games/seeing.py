"""Finding games, and what someone may see of them."""

from collections.abc import Sequence

from app import bots
from app.analysis.review import review
from app.engine import IllegalMove, Json, Move, Status
from app.ids import is_id
from app.services.errors import Problem
from app.services.games import queries
from app.services.games.contests import WithContests, is_sealed
from app.services.games.game import GameRow
from app.services.games.planning import after_melds
from app.services.games.replaying import record_of, state_of
from app.services.games.seating import Seated, as_its_player
from app.services.games.starting import require_computer
from app.services.paging import Cursor, Page
from app.services.players import Player, accounts, signing_in


def player_and_row(
    backend: WithContests, token_hash: str, game_id: str
) -> tuple[Player, GameRow | None]:
    """Nearly every request is about a game, so its token is checked by the same statement."""
    with backend.database.read() as connection:
        token, row = queries.find_with_token(
            connection, game_id if is_id(game_id) else "", token_hash
        )
    return signing_in.owner_of(backend, token_hash, token), _closed_if_due(backend, row)


def own_game(backend: WithContests, player: Player, game_id: str) -> Seated:
    return as_seen_by(backend, player, game_id, find_row(backend, game_id))


def as_seen_by(backend: WithContests, player: Player, game_id: str, row: GameRow | None) -> Seated:
    """Without a row, it may be a game at a table."""
    return _at_a_table(backend, player, game_id) if row is None else as_its_player(row, player)


def find_row(backend: WithContests, game_id: str) -> GameRow | None:
    if not is_id(game_id):
        return None
    with backend.database.read() as connection:
        row = queries.find(connection, game_id)
    return _closed_if_due(backend, row)


def _closed_if_due(backend: WithContests, row: GameRow | None) -> GameRow | None:
    if row and row.contest and is_sealed(row) and row.contest.closes_at <= backend.now():
        backend.contests[row.contest.kind].close_if_due()
        with backend.database.read() as connection:
            return queries.find(connection, row.id)
    return row


def list_games(
    backend: WithContests, player: Player, limit: int, status: Status | None, after: Cursor | None
) -> Page[GameRow]:
    """Newest first."""
    for contest in dict.fromkeys(backend.contests.values()):
        contest.close_if_due()
    with backend.database.read() as connection:
        return queries.page_of_mine(connection, player.id, status, limit, after)


def record_refusal(row: GameRow) -> str | None:
    """Why the game's own player may not see its seed and moves yet, as an error code."""
    if row.status == Status.ACTIVE:
        return "game_not_over"
    return "record_sealed" if is_sealed(row) else None


def recorded_game(backend: WithContests, viewer: Player | None, game_id: str) -> Seated:
    """A game whose record the viewer may read, from their own seat or else from its player's."""
    row = find_row(backend, game_id)
    if row is None:
        game = _at_a_table(backend, viewer, game_id)
    else:
        game = Seated(row) if _is_shown(backend, row, viewer) else as_its_player(row, viewer)
    if code := record_refusal(game.row):
        raise Problem(code)
    return game


def get_summary(
    backend: WithContests, viewer: Player | None, game_id: str
) -> tuple[Seated, Player]:
    """The same, with whoever played in that seat."""
    game = recorded_game(backend, viewer, game_id)
    with backend.database.read() as connection:
        player = viewer if game.at_table else accounts.find(connection, game.row.player_id)
    if player is None:
        raise Problem("not_found", what="game")
    return game, player


def review_of(game: Seated) -> Json:
    """For a `recorded_game`. A table has no par, since Hard would not have met the same play."""
    require_computer(game.row.terms.computer)
    try:
        return review(
            record_of(game.row), None if game.at_table else game.row.terms.computer, game.seat
        )
    except IllegalMove:
        raise Problem("game_damaged") from None


def hint_refusal(row: GameRow) -> str | None:
    """Why no hint can be given just now, as an error code."""
    if is_sealed(row) or row.table_id:
        return "hints_disabled"
    return None if row.status == Status.ACTIVE else "game_over"


def get_hint(game: Seated, level: str, before: Sequence[Move] = ()) -> bots.Hint:
    if code := hint_refusal(game.row):
        raise Problem(code)
    state = after_melds(state_of(game.row), game.seat, before)
    # The computer has always replied by now. A hint for another seat would show its cards.
    assert state.turn == game.seat
    return bots.hint(state, level)


def _at_a_table(backend: WithContests, player: Player | None, game_id: str) -> Seated:
    if player and (game := backend.tables.find(player, game_id)):
        return game
    raise Problem("not_found", what="game")


def _is_shown(backend: WithContests, row: GameRow, viewer: Player | None) -> bool:
    if row.contest is None or is_sealed(row):
        return False
    return backend.contests[row.contest.kind].shows_record(row, viewer)
