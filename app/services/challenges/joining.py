"""Making a challenge or its rematch, joining it and beginning one's attempt."""

import datetime as dt

import sqlalchemy as sa

from app.ids import bare_code, new_code, new_id, new_secret
from app.services import feed
from app.services.challenges import members, queries
from app.services.challenges.closing import close_if_due
from app.services.challenges.queries import Challenge, is_open, lock_mine
from app.services.core import Core
from app.services.errors import Problem
from app.services.games import queries as games
from app.services.games import starting
from app.services.games.game import ContestKind, GameRow, InContest, Standing
from app.services.games.terms import Terms
from app.services.players import Player
from app.services.players.accounts import lock_player

MOST_MEMBERS = 100
MOST_OPEN = 100
USUAL_HOURS = 72
_HOUR = dt.timedelta(hours=1)


def create(backend: Core, player: Player, terms: Terms, hours: int, retry_key: str | None) -> str:
    """Gives its id."""
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        if retry_key and (earlier := queries.find_mine(connection, player.id, retry_key=retry_key)):
            return earlier.id
        return _add(backend, connection, player, terms, hours, retry_key)


def rematch(backend: Core, player: Player, challenge_id: str) -> tuple[str, bool]:
    """The id of the challenge that follows this one, and whether this call made it."""
    close_if_due(backend)
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        old = lock_mine(connection, player, challenge_id)
        me = members.find(connection, old.id, player_id=player.id)
        if is_open(old, backend.now()) and not (me and me.finished_at):
            raise Problem("still_playing")
        now = backend.now()
        made = queries.lock(connection, old.rematch_id) if old.rematch_id else None
        if made and (is_open(made, now) or members.find(connection, made.id, player_id=player.id)):
            join(connection, player, made, now)
            return made.id, False
        rematch_id = _add(backend, connection, player, old.terms.renewed(), old.open_hours, None)
        queries.set_rematch(connection, old.id, rematch_id)
        asked = (one.player_id for one in members.of_challenge(connection, old.id))
        feed.offer_rematch(
            connection, now, asked, kind="challenge", rematch_id=rematch_id, from_id=player.id
        )
    return rematch_id, True


def join(connection: sa.Connection, player: Player, invited: Challenge, now: dt.datetime) -> None:
    """The caller must have locked the player's row."""
    challenge = queries.lock(connection, invited.id)
    if members.find(connection, invited.id, player_id=player.id):
        return
    if challenge is None or not is_open(challenge, now):
        raise Problem("challenge_closed")
    if members.count(connection, challenge.id) >= MOST_MEMBERS:
        raise Problem("group_full", limit=MOST_MEMBERS)
    _require_room_for_another(connection, player, now)
    members.add(connection, challenge.id, player.id, now, None)
    maker = members.find(connection, challenge.id, number=0)
    joined = {"challenge_id": challenge.id, "player_id": player.id}
    feed.add(
        connection,
        feed.EventType.CHALLENGE_JOINED,
        now,
        **joined,
        maker_id=maker and maker.player_id,
    )


def begin(backend: Core, player: Player, challenge_id: str) -> tuple[str, bool]:
    """The id of the player's one attempt, and whether this call began it."""
    # Store the close before refusing anyone, so that a node with a slower clock refuses too.
    close_if_due(backend)
    with backend.database.write() as connection:
        lock_player(connection, player.id)
        challenge = lock_mine(connection, player, challenge_id)
        me = members.find(connection, challenge_id, player_id=player.id)
        if me and me.game_id:
            return me.game_id, False
        if not is_open(challenge, backend.now()):
            raise Problem("challenge_closed")
        row = _new_row(player, challenge, backend.now())
        games.add(connection, row)
        members.begin(connection, challenge_id, player.id, row.id)
    return row.id, True


def _add(
    backend: Core,
    connection: sa.Connection,
    maker: Player,
    terms: Terms,
    hours: int,
    retry_key: str | None,
) -> str:
    now = backend.now()
    _require_room_for_another(connection, maker, now)
    challenge = Challenge(
        id=new_id(),
        invite_code=bare_code(new_code()),
        created_at=now,
        closes_at=now + hours * _HOUR,
        closed=False,
        open_hours=hours,
        terms=terms,
        seed=new_secret(),
    )
    queries.add(connection, challenge)
    members.add(connection, challenge.id, maker.id, now, retry_key)
    return challenge.id


def _new_row(player: Player, challenge: Challenge, now: dt.datetime) -> GameRow:
    row = starting.new_row(player, challenge.terms, now, challenge.seed)
    contest = InContest(ContestKind.CHALLENGE, challenge.id, challenge.closes_at, closed=False)
    return row._replace(contest=contest, standing=Standing.PLAYING)


def _require_room_for_another(connection: sa.Connection, player: Player, now: dt.datetime) -> None:
    if queries.count_open(connection, player.id, now) >= MOST_OPEN:
        raise Problem("too_many_challenges", limit=MOST_OPEN)
