"""Events: enough to animate the table from one Game to the next."""

from marshmallow import Schema, fields

from app.api.schemas.fields import OneOf, cards, constant, described, integer, many, one, text, word
from app.api.schemas.moves import Group
from app.api.schemas.table import Result, ScoreRow, Side, Table, hands


class _Event(Schema):
    version = integer(12, "What its move produced; 0 for the first deal.")
    table = fields.Nested(
        Table, metadata=described("In a replay, on the last event of each move and each deal.")
    )


class _SeatEvent(_Event):
    seat = integer(0)


class DealtEvent(_Event):
    """A new hand, after red threes were replaced."""

    type = constant("dealt")
    hand_number = integer(1)
    first_seat = integer(0)
    cards = cards("4C", "9D", "KH", "JK", about="Mine.")
    pile = fields.List(fields.String(), required=True, metadata=described("Bottom first.", ["9S"]))
    stock_size = integer(76)


class RedThreeEvent(_SeatEvent):
    type = constant("red_three")
    card = text("3H")
    source = word(["deal", "stock", "pile"])


class DrewEvent(_SeatEvent):
    type = constant("drew")
    count = integer(2, "Red threes aside.")
    cards = cards("5C", "QD", about="Null unless they are mine.", null=True)
    stock_size = integer(74)


class TookPileEvent(_SeatEvent):
    type = constant("took_pile")
    melds = many(Group)
    top = text("KD")
    cards = cards("5C", "8H", about="Those that went into the hand.")


class MeldedEvent(_SeatEvent):
    type = constant("melded")
    melds = many(Group)


class DiscardedEvent(_SeatEvent):
    type = constant("discarded")
    card = text("5C")


class PassedEvent(_SeatEvent):
    type = constant("passed")


class ResignedEvent(_SeatEvent):
    type = constant("resigned")


class HandScoredEvent(_Event):
    type = constant("hand_scored")
    row = one(ScoreRow)
    hands = hands()
    sides = many(Side, "The table as the hand ended.")


class GameOverEvent(_Event):
    type = constant("game_over")
    winner = integer(0, "A side.")
    result = one(Result, null=True)


EVENT = OneOf(
    "Event",
    {
        "drew": DrewEvent,
        "dealt": DealtEvent,
        "red_three": RedThreeEvent,
        "took_pile": TookPileEvent,
        "melded": MeldedEvent,
        "discarded": DiscardedEvent,
        "passed": PassedEvent,
        "resigned": ResignedEvent,
        "hand_scored": HandScoredEvent,
        "game_over": GameOverEvent,
    },
    other="UnknownEvent",
)
