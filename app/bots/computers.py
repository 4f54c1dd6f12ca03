"""The computer's versions. Only this module sees a `State`; a bot gets its seat's view."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from app.bots.asking import heeding_partner
from app.bots.chance import Chance, chance_for
from app.bots.common.easy import easy_move
from app.bots.generation_1.hard_1 import HARD_1
from app.bots.generation_1.medium_1 import MEDIUM_1
from app.bots.generation_2.players import HARD_2, MEDIUM_2, Fitted, steady_move
from app.bots.generation_3.players import HARD_3, Reader, gentler_rory
from app.bots.naming import with_cards
from app.bots.reasons import Hint, because
from app.engine import (
    ALONE,
    PLAYER_SEAT,
    Move,
    People,
    Ruleset,
    State,
    Status,
    View,
    apply,
    new_game,
    view,
)
from app.engine.rulesets import partner_of
from app.engine.scoring import result_of

Bot: TypeAlias = Callable[[View, Chance], Move]


class Computer(NamedTuple):
    opponent: Bot
    partner: Bot
    """Rory, who is a person's partner or stands in for one."""
    par_setter: Bot
    """The Hard of the same generation, so that a newer Hard does not change an old day's par."""


COMPUTERS: Mapping[str, Computer] = {
    "easy-1": Computer(easy_move, partner=MEDIUM_1, par_setter=HARD_1),
    "medium-1": Computer(MEDIUM_1, partner=MEDIUM_1, par_setter=HARD_1),
    "hard-1": Computer(HARD_1, partner=HARD_1, par_setter=HARD_1),
    "steady-1": Computer(steady_move, partner=MEDIUM_2, par_setter=HARD_2),
    "medium-2": Computer(MEDIUM_2, partner=MEDIUM_2, par_setter=HARD_2),
    "hard-2": Computer(HARD_2, partner=HARD_2, par_setter=HARD_2),
    "easy-2": Computer(easy_move, partner=gentler_rory, par_setter=HARD_3),
    "steady-2": Computer(steady_move, partner=gentler_rory, par_setter=HARD_3),
    "medium-3": Computer(MEDIUM_2, partner=gentler_rory, par_setter=HARD_3),
    "hard-3": Computer(HARD_3, partner=HARD_3, par_setter=HARD_3),
}
LEVELS = {"easy": "easy-2", "steady": "steady-2", "medium": "medium-3", "hard": "hard-3"}
"""Each level's newest version."""
ADVISERS: Mapping[str, Reader | Fitted] = {"hard": HARD_3, "medium": MEDIUM_2}
"""The levels that give hints."""
DAILY_COMPUTER = LEVELS["medium"]
"""The dailies' computer in a new database."""
DAILY_COMPUTERS = frozenset({"medium-1", "medium-2", "medium-3"})
"""Every version that has been the dailies' default."""


def level_of(computer: str) -> str:
    return computer.partition("-")[0]


def computer_move(
    computer: str, state: State, people: People = ALONE, *, stand_in: bool = False
) -> Move:
    """The move of the seat to play, in a game whose computer is that version.

    A person's partner plays as Rory. So does a `stand_in` for a person, but it never asks.
    """
    players, is_rory = COMPUTERS[computer], partner_of(state.turn) in people
    bot = players.partner if is_rory or stand_in else players.opponent
    return bot_move(bot, state, asks=is_rory and not stand_in)


def bot_move(bot: Bot, state: State, *, asks: bool = False) -> Move:
    def move_from(seen: View) -> Move:
        return bot(seen, chance_for(state.seed, state.hand_number, state.turn, state.turns_played))

    seen = _view_to_play(state)
    return heeding_partner(seen, lambda told: because(move_from(told), ""), asks=asks).move


def hint(state: State, level: str = "hard") -> Hint:
    """That level's move for the seat to play, and why. It never advises asking."""
    seen = _view_to_play(state)
    return with_cards(seen, heeding_partner(seen, ADVISERS[level].hint, asks=False))


def par(ruleset: Ruleset, target: int, seed: str, computer: str) -> int:
    """Hard's score in the player's seat."""
    return result_of(par_game(ruleset, target, seed, computer).totals, target).score


def par_game(ruleset: Ruleset, target: int, seed: str, computer: str) -> State:
    """The end of the game that Hard plays in the player's seat."""
    state, hard = new_game(ruleset, target, seed), COMPUTERS[computer].par_setter
    while state.status == Status.ACTIVE:
        seat = state.turn
        move = bot_move(hard, state) if seat == PLAYER_SEAT else computer_move(computer, state)
        state = apply(state, seat, move)
    return state


def _view_to_play(state: State) -> View:
    if state.status != Status.ACTIVE:
        raise ValueError("The game is over, so there is no move to choose.")
    return view(state, state.turn)
