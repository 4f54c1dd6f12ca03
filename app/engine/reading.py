"""Reading moves, rules and records from JSON: forgiving about spelling, strict about shape."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, TypeVar

from app.engine.cards import JOKER, MELD_RANKS, PACK, RANK, WILD, Card
from app.engine.messages import Fault, fault
from app.engine.moves import Group, Json, Move, MoveType, Played
from app.engine.record import Record
from app.engine.rulesets import ALONE, OPTIONS, RULESETS, TARGETS, People, Ruleset

MOST_MOVES = 10_000
MOST_CARDS = len(PACK)
SEED_PATTERN = "[A-Za-z0-9_-]{1,128}"
SEED_RULE = fault("seed", max=128)
TARGET_RULE = fault("target", step=TARGETS.step, min=TARGETS[0], max=TARGETS[-1])

_T = TypeVar("_T")
# Phones put a variation selector after a suit symbol, to ask for the emoji or the plain form.
_SPELLINGS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f")
_FIELDS: dict[MoveType, tuple[str, ...]] = {
    "draw": ("type",),
    "take_pile": ("type", "melds"),
    "meld": ("type", "melds"),
    "discard": ("type", "card"),
    "pass": ("type",),
    "resign": ("type",),
    "ask": ("type",),
    "answer": ("type", "yes"),
}
_ANY_MOVE_FIELD = frozenset(name for names in _FIELDS.values() for name in names)


class Malformed(ValueError):
    """Input that is no move or record at all, as opposed to one that the rules refuse."""

    def __init__(self, problem: Fault, *path: str | int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = path

    @property
    def fault(self) -> Fault:
        """The problem, after its path."""
        # An unknown field's name is the sender's text, and this may be printed to a terminal.
        where = ".".join(
            ascii(part)[1:-1][:40] if isinstance(part, str) else str(part) for part in self.path
        )
        return fault(self.problem.message.removeprefix("field."), where, **self.problem.params)

    def __str__(self) -> str:
        return str(self.fault)


def read_card(value: object) -> Card:
    if isinstance(value, str):
        card = _spelled_out(value).replace("JOKER", JOKER)
        if card in RANK:
            return card
    raise Malformed(fault("card"))


def read_move(value: object) -> Move:
    return _move(_object(value), ())


def read_moves(value: object) -> tuple[Move, ...]:
    """One player's moves, without seats."""
    return _each(value, read_move, MOST_MOVES, "moves")


def read_rules(ruleset: Ruleset, value: object) -> Ruleset:
    """The ruleset with these house rules. An option that is left out or null stays as it is."""
    fields, names = _object(value), list(ruleset.rules)
    for name in fields:
        if name not in names:
            raise Malformed(fault("unknown_option", choices=", ".join(names)), name)
    chosen: Json = {}
    for name, numbers, rulesets in OPTIONS:
        if fields.get(name) is None:
            continue
        chosen[name] = _field(fields, name, _one_of(numbers) if numbers else _switch)
        if ruleset.name not in rulesets and chosen[name] != getattr(ruleset, name):
            raise Malformed(fault("option_of_other_ruleset", ruleset=", ".join(rulesets)), name)
    return ruleset._replace(**chosen)


def read_record(value: object) -> Record:
    fields = _object(value)
    _only(fields, ("format", "ruleset", "rules", "target", "seed", "computer", "people", "moves"))
    is_format_1 = "format" in fields and _field(fields, "format", _one_of((1, 2))) == 1
    standard = RULESETS[_field(fields, "ruleset", _one_of(RULESETS))]
    ruleset = _optional(fields, "rules", partial(read_rules, standard), standard)
    read_seat = _one_of(range(ruleset.seats))
    people = _optional(fields, "people", partial(_people, read_seat), ALONE)

    def read_played(item: object) -> tuple[Played, bool]:
        played = _object(item)
        seat = _field(played, "seat", read_seat)
        stand_in = _optional(played, "stand_in", _switch, False)
        if stand_in and seat not in people:
            raise Malformed(fault("stand_in"), "stand_in")
        return Played(seat, _move(played, ("seat", "stand_in"))), stand_in

    target = _field(fields, "target", _one_of(ruleset.targets) if is_format_1 else _target)
    seed = _field(fields, "seed", _seed)
    moves = _field(fields, "moves", lambda moves: _each(moves, read_played, MOST_MOVES, "moves"))
    stand_ins = frozenset(index for index, (_, stand_in) in enumerate(moves) if stand_in)
    computer = None if fields.get("computer") is None else _field(fields, "computer", _computer)
    if is_format_1 and (ruleset != standard or people != ALONE or stand_ins):
        raise Malformed(fault("format"), "format")
    log = tuple(played for played, _ in moves)
    return Record(ruleset, target, seed, log, computer, people, stand_ins)


def _people(read_seat: Callable[[object], int], value: object) -> People:
    seats = _each(value, read_seat, 4, "seats")
    if len(set(seats)) < len(seats):
        raise Malformed(fault("seat_twice"))
    return tuple(sorted(seats))


def _target(value: object) -> int:
    if isinstance(value, int | float) and value in TARGETS:
        return int(value)
    raise Malformed(TARGET_RULE)


def _switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise Malformed(fault("switch"))


def _move(fields: Json, other_fields: tuple[str, ...]) -> Move:
    kind = _field(fields, "type", _move_type)
    allowed = _FIELDS[kind] + other_fields
    # Generated clients have one class for all moves, and send the fields they were not given empty.
    fields = {
        name: value
        for name, value in fields.items()
        if name in allowed or name not in _ANY_MOVE_FIELD or not _is_unset(name, value)
    }
    _only(fields, allowed)
    if kind == "discard":
        return Move(kind, card=_field(fields, "card", read_card))
    if kind == "answer":
        return Move(kind, yes=_field(fields, "yes", _switch))
    if kind != "meld" and fields.get("melds") is None:
        return Move(kind)
    groups = _field(fields, "melds", lambda melds: _each(melds, _group, MOST_CARDS, "groups"))
    if kind == "meld" and not groups:
        raise Malformed(fault("empty_meld"), "melds")
    if sum(len(group.cards) for group in groups) > MOST_CARDS:
        raise Malformed(fault("large_move", max=MOST_CARDS), "melds")
    return Move(kind, groups)


def _is_unset(name: str, value: object) -> bool:
    return value in (None, "", []) or (name == "yes" and value is False)


def _group(value: object) -> Group:
    fields = _object(value)
    _only(fields, ("rank", "cards"))
    cards = _field(fields, "cards", lambda cards: _each(cards, read_card, MOST_CARDS, "cards"))
    if not cards:
        raise Malformed(fault("empty_group"), "cards")
    if fields.get("rank") is not None:
        return Group(_field(fields, "rank", _rank), cards)
    shown = Counter(RANK[card] for card in cards if RANK[card] != WILD)
    if not shown:
        raise Malformed(fault("wilds_without_rank"), "rank")
    return Group(shown.most_common(1)[0][0], cards)


def _rank(value: object) -> str:
    if isinstance(value, str):
        rank = _spelled_out(value)
        if len(rank) == 1 and rank in MELD_RANKS:
            return rank
    raise Malformed(fault("rank"))


def _spelled_out(text: str) -> str:
    return text.translate(_SPELLINGS).strip().upper().replace("10", "T")


def _seed(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(SEED_PATTERN, value):
        return value
    raise Malformed(SEED_RULE)


def _computer(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(SEED_PATTERN, value):
        return value
    raise Malformed(fault("computer"))


def _one_of(choices: Collection[_T]) -> Callable[[object], _T]:
    def read(value: object) -> _T:
        for choice in choices:
            # `True == 1` in Python, but not in JSON.
            if choice == value and not isinstance(value, bool):
                return choice
        raise Malformed(fault("one_of", choices=", ".join(map(str, choices))))

    return read


_move_type = _one_of(_FIELDS)


def _object(value: object) -> Json:
    if isinstance(value, dict):
        return value
    raise Malformed(fault("object"))


def _only(fields: Json, allowed: tuple[str, ...]) -> None:
    for name in fields:
        if name not in allowed:
            raise Malformed(fault("unknown"), name)


def _field(fields: Json, name: str, read: Callable[[Any], _T]) -> _T:
    if name not in fields:
        raise Malformed(fault("required"), name)
    try:
        return read(fields[name])
    except Malformed as error:
        raise Malformed(error.problem, name, *error.path) from None


def _optional(fields: Json, name: str, read: Callable[[Any], _T], default: _T) -> _T:
    """Generated clients send null or an empty list for what they leave out."""
    return default if fields.get(name) in (None, []) else _field(fields, name, read)


def _each(value: object, read: Callable[[Any], _T], most: int, noun: str) -> tuple[_T, ...]:
    if not isinstance(value, list):
        raise Malformed(fault("list"))
    if len(value) > most:
        raise Malformed(fault(f"too_many_{noun}", max=most))
    items: list[_T] = []
    for index, item in enumerate(value):
        try:
            items.append(read(item))
        except Malformed as error:
            raise Malformed(error.problem, index, *error.path) from None
    return tuple(items)
