"""Challenges for tests, and one way to enter a contest of any kind."""

import datetime as dt
import functools
import json
import random
import re
from collections.abc import Callable
from typing import NamedTuple
from unittest.mock import patch

from app.engine import legal_moves, new_game, view
from app.services.challenges import joining
from app.services.games import moving, seeing
from app.services.games.game import ContestKind
from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.dailies import day_of
from tests.support.tournaments import Cup

SEED = "the-secret-seed-of-a-challenge"
RESIGN = {"type": "resign"}


class Challenge:
    """Made by the first player and joined by the others. Its cards are always those of `SEED`."""

    def __init__(self, maker, *friends, **terms):
        with patch.object(joining, "new_secret", lambda: SEED):
            made = maker.post("/v1/challenges", {"level": "easy", **terms})
        self.id, self.path = made["id"], f"/v1/challenges/{made['id']}"
        self.invite = f"/v1/invites/{made['invite_code']}"
        self.closes_at = dt.datetime.fromisoformat(made["closes_at"])
        for friend in friends:
            self.join(friend)

    def join(self, player):
        return player.post(f"{self.invite}/accept")

    def begin(self, player):
        return player.post(f"{self.path}/games")

    def finish(self, api, player, style=0):
        """Play a whole attempt, and give the finished Game."""
        return finish(api, player, self.begin(player), style)

    def resign(self, player):
        return player.move(self.begin(player), RESIGN)["game"]

    def column(self, viewer, name):
        return [row[name] for row in viewer.get(self.path)["standings"]]


def up_to_last_move(api, game, style=0):
    """Store all but the last move of a new game, and give that move's path and body."""
    row = seeing.find_row(api.backend, game["id"])
    *earlier, last = _turns(row.terms, row.seed, style)
    row = moving.commit(api.backend, row, [step for steps in earlier for step in steps])
    return f"/v1/games/{row.id}/moves", {"move": last[0].move.to_json(), "version": row.version}


def finish(api, player, game, style=0):
    return player.post(*up_to_last_move(api, game, style))["game"]


@functools.cache
def _turns(terms, seed, style):
    """Each of the player's moves with its replies. Each `style` plays differently."""
    ruleset, _, target, computer = terms
    chance, state, turns = random.Random(style), new_game(ruleset, target, seed), []
    while state.status == "active":
        listed = legal_moves(view(state, 0))
        layings = [move for move in listed if move.type in ("meld", "take_pile")]
        turns.append(moving.move_and_replies(state, 0, chance.choice(layings or listed), computer))
        state = turns[-1][-1].after
    return turns


def cards_in(value):
    return set(re.findall(r'"([2-9TJQKA][CDHS]|JK)"', json.dumps(value)))


class Entered(NamedTuple):
    begin: Callable
    """Gives a player's attempt."""
    seed: str
    closes_at: dt.datetime
    pages: list[str]
    """Every path that tells of the contest."""


def enter(kind, api, *players):
    """An open contest that these players may play. A kind that is not listed here fails."""
    ways = {
        ContestKind.DAILY: _daily,
        ContestKind.CHALLENGE: _challenge,
        ContestKind.TOURNAMENT: _round,
    }
    return ways[kind](api, players)


def _daily(api, _):
    day, path = day_of(api, TODAY), f"/v1/dailies/{TODAY}"
    pages = ["/v1/dailies", path, f"{path}/stats"]
    return Entered(lambda player: player.start_daily(), day.seed, day.closes_at, pages)


def _challenge(_, players):
    challenge = Challenge(*players)
    pages = ["/v1/challenges", challenge.path, challenge.invite]
    return Entered(challenge.begin, SEED, challenge.closes_at, pages)


def _round(api, _):
    cup = Cup(office(api), level="medium", target=3000)
    dealt, path = cup.dealt(api), cup.round(1)
    pages = ["/v1/tournaments", cup.path, path, f"{path}/stats"]
    return Entered(cup.start, dealt.seed, dealt.closes_at, pages)
