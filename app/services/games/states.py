"""A game's state as stored. It is only a cache: the log can always rebuild it."""

from typing import Any

import orjson

from app.engine import State, Status
from app.engine.cards import Cards
from app.engine.scoring import ScoreRow, SideScore
from app.engine.sides import Meld, Side
from app.services.games.terms import Terms

STATE_FORMAT = 1
"""Raise this with any change to the shape. States of another format are rebuilt, not migrated."""


def write_state(state: State) -> str | None:
    """A game that is over keeps no state: it is seldom read again, and the log is smaller."""
    if state.status != Status.ACTIVE:
        return None
    sides = [
        [
            side.total,
            side.opening_minimum,
            [[meld.rank, " ".join(meld.cards), meld.wilds] for meld in side.melds.values()],
            " ".join(side.red_threes),
        ]
        for side in state.sides
    ]
    asking = {"may_ask": state.may_ask, "said": state.partner_said, "told_no": state.told_no}
    return orjson.dumps(
        {
            "format": STATE_FORMAT,
            "version": state.version,
            "scoresheet": [[*row[:-1], list(map(list, row.sides))] for row in state.scoresheet],
            "turn": state.turn,
            "phase": state.phase,
            "hands": list(map(" ".join, state.hands)),
            "sides": sides,
            "pile": " ".join(state.pile),
            "stock": " ".join(state.stock),
            "known": list(map(" ".join, state.known)),
            "discards": list(map(" ".join, state.discards)),
            "taken": state.pile_cards_taken,
            "exposed": state.exposed,
            "new_melds": state.new_melds,
            **(asking if state.ruleset.ask_partner else {}),
        }
    ).decode()


def read_state(text: str | None, terms: Terms, seed: str) -> State | None:
    """The stored state, or `None` if there is none that this code can read."""
    try:
        stored = orjson.loads(text or "")
        if stored["format"] != STATE_FORMAT:
            return None
        return State(
            ruleset=terms.ruleset,
            target=terms.target,
            seed=seed,
            version=stored["version"],
            scoresheet=tuple([_row(*row) for row in stored["scoresheet"]]),
            hand_number=len(stored["scoresheet"]) + 1,
            turn=stored["turn"],
            phase=stored["phase"],
            hands=tuple(map(_cards, stored["hands"])),
            sides=tuple([_side(*side) for side in stored["sides"]]),
            pile=_cards(stored["pile"]),
            stock=_cards(stored["stock"]),
            known=tuple(map(_cards, stored["known"])),
            discards=tuple(map(_cards, stored["discards"])),
            pile_cards_taken=tuple(stored["taken"]),
            exposed=tuple(stored["exposed"]),
            new_melds=stored["new_melds"],
            may_ask=stored.get("may_ask", False),
            partner_said=stored.get("said"),
            told_no=tuple(stored.get("told_no", ())),
        )
    except (ValueError, LookupError, TypeError):
        return None


def _cards(text: str) -> Cards:
    return tuple(text.split())


def _row(number: int, version: int, went_out: int | None, concealed: bool, sides: Any) -> ScoreRow:
    return ScoreRow(number, version, went_out, concealed, tuple(map(SideScore._make, sides)))


def _side(total: int, minimum: int, melds: Any, red_threes: str) -> Side:
    laid = {rank: Meld(rank, _cards(cards), wilds) for rank, cards, wilds in melds}
    return Side(total, minimum, laid, _cards(red_threes))
