"""What a member sees of a challenge: who is in it, and how each of them stands."""

from enum import StrEnum
from typing import NamedTuple

from app.services.challenges import hands, members, queries
from app.services.challenges.closing import close_if_due
from app.services.challenges.members import Hands, Member
from app.services.challenges.queries import Challenge, Rematch, mine
from app.services.core import Core
from app.services.games.contests import shown_standing
from app.services.games.game import Standing
from app.services.paging import Cursor, Page
from app.services.players import Player


class WithoutGame(StrEnum):
    """How a member stands who has no game."""

    JOINED = "joined"
    LEFT = "left"


class Line(NamedTuple):
    member: Member
    standing: Standing | WithoutGame
    rank: int | None
    hands: Hands | None = None


class Report(NamedTuple):
    challenge: Challenge
    maker: Member | None
    players: int
    lines: list[Line]
    """Everyone's, the ranked first; in a list of challenges, only the viewer's."""
    rematch: Rematch | None

    @property
    def seed(self) -> str | None:
        return self.challenge.seed if self.challenge.closed else None


def report(backend: Core, player: Player, challenge_id: str) -> Report:
    close_if_due(backend)
    with backend.database.snapshot() as connection:
        challenge = mine(connection, player, challenge_id)
        everyone = members.of_challenge(connection, challenge_id)
        lines = _in_order(everyone, challenge.closed)
        if _shows_hands(challenge, next(one for one in everyone if one.player_id == player.id)):
            found = hands.of_members(connection, everyone)
            lines = [line._replace(hands=found.get(line.member.game_id or "")) for line in lines]
        rematches = queries.rematches_of(connection, [challenge], player.id, backend.now())
    maker = next((one for one in everyone if one.number == 0 and one.player_id), None)
    return Report(challenge, maker, len(everyone), lines, rematches.get(challenge.rematch_id))


def list_mine(backend: Core, player: Player, limit: int, after: Cursor | None) -> Page[Report]:
    close_if_due(backend)
    with backend.database.snapshot() as connection:
        page = queries.page_of_mine(connection, player.id, limit, after)
        overviews = members.overviews(connection, [one.id for one in page.items], player.id)
        listed = [(one, overviews[one.id]) for one in page.items]
        shown = [its.me for challenge, its in listed if _shows_hands(challenge, its.me)]
        found = hands.of_members(connection, shown)
        rematches = queries.rematches_of(connection, page.items, player.id, backend.now())
    reports = []
    for challenge, (players, maker, me, rank) in listed:
        line = Line(me, _standing(me, challenge.closed), rank, found.get(me.game_id or ""))
        reports.append(
            Report(challenge, maker, players, [line], rematches.get(challenge.rematch_id))
        )
    return Page(reports, next=page.next)


def _shows_hands(challenge: Challenge, viewer: Member) -> bool:
    """Not while the viewer may still play: others' points tell how good a hand's cards are."""
    return challenge.closed or viewer.finished_at is not None


def _in_order(everyone: list[Member], closed: bool) -> list[Line]:
    ranked = [one for one in everyone if one.standing == Standing.RANKED]
    ranked.sort(key=lambda one: (-(one.score or 0), one.finished_at, one.player_id))
    scores = [one.score for one in ranked]
    others = [one for one in everyone if one.standing != Standing.RANKED]
    return [
        *(Line(one, Standing.RANKED, 1 + scores.index(one.score)) for one in ranked),
        *(Line(one, _standing(one, closed), None) for one in others),
    ]


def _standing(member: Member, closed: bool) -> Standing | WithoutGame:
    if member.standing is None:
        return WithoutGame.JOINED if member.player_id else WithoutGame.LEFT
    return shown_standing(member.standing, closed)
