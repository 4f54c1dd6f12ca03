"""Moves and records: forgiving as they are sent, canonical as they are answered."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError, fields

from app.api.games.terms import RulesInput
from app.api.http import fields as f
from app.engine import RULESETS, Malformed, read_moves, read_record

_Fields = dict[str, fields.Field[Any]]


class Group(Schema):
    rank = f.text("K", "`3` to `A`.")
    cards = f.texts("KH", "KS", "2C")


class GroupInput(Schema):
    rank = f.given_text(
        "`3` to `A`. It may be left out when a card that is not wild shows it.", "K"
    )
    cards = f.texts("KH", "KS", "2C", about="In any case; `10h` and `K♥` are understood too.")


def _moves(name: str, group: type[Schema], first: Callable[[], _Fields] = dict) -> f.OneOf:
    about = "The pile's top card is not listed."
    rest: dict[str, _Fields] = {
        "draw": {},
        "take_pile": {"melds": f.many(group, about, required=group is Group)},
        "meld": {"melds": f.many(group)},
        "discard": {"card": f.text("5C")},
        "pass": {},
        "resign": {},
        "ask": {},
        "answer": {"yes": f.flag(True, "Whether my partner may go out.")},
    }
    return f.OneOf(
        name,
        {
            kind: Schema.from_dict(
                {**first(), "type": f.constant(kind), **own},
                name=kind.title().replace("_", "") + name,
            )
            for kind, own in rest.items()
        },
    )


def _mover() -> _Fields:
    return {"seat": f.integer(0), "stand_in": stand_in()}


def stand_in() -> fields.Boolean:
    return fields.Boolean(metadata=f.described("True if the computer moved for a person."))


MOVE = _moves("Move", Group)
MOVE_INPUT = _moves("MoveInput", GroupInput)
_RECORD_MOVE = _moves("RecordMove", Group, _mover)
_RECORD_MOVE_INPUT = _moves("RecordMoveInput", GroupInput, _mover)


class _SentMoves(fields.List[Any]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return f.read_by(read_moves, value)


def sent_moves(about: str, **options: Any) -> _SentMoves:
    described = f.described(f"My own moves from the first, 10,000 at most. {about}")
    return _SentMoves(f.Either(MOVE_INPUT), metadata=described, **options)


class _RecordBase(Schema):
    ruleset = f.word(RULESETS)
    target = f.integer(3000)
    seed = f.text("my-first-game")
    rules = f.one(RulesInput, "In format 2: what differs from the ruleset.", required=False)
    people = fields.List(
        fields.Integer(), metadata=f.described("In format 2: the people's seats, by default `[0]`.")
    )


class Record(_RecordBase):
    """All that a replay needs."""

    format = f.integer(1, "2 only where format 1 cannot say the same.")
    computer = f.text("medium-1", "The version of the computer that played.")
    moves = f.many(_RECORD_MOVE, "Every seat's moves.")


class RecordInput(_RecordBase):
    """A record to replay. The game may be unfinished."""

    format = fields.Integer(metadata=f.described("", 1))
    computer = f.given_text("Its moves are checked, if the version is known here.", allow_none=True)
    moves = f.many(_RECORD_MOVE_INPUT, "Every seat's moves, 10,000 at most.")

    def load(self, data: Any, **options: Any) -> Any:
        try:
            return read_record(data)
        except Malformed as error:
            field, *inside = error.path or ("body",)
            raise ValidationError({field: [Malformed(error.problem, *inside).fault]}) from None
