"""Events: enough to animate the cards from one Game to the next."""

from marshmallow import Schema

from app.api.games.moves import Group, stand_in
from app.api.games.sides import Result, ScoreRow, Side, Table, hands
from app.api.http import fields as f


class _Event(Schema):
    version = f.integer(12, "What its move produced; 0 for the first deal.")
    table = f.one(
        Table, "In a replay, on the last event of each move and each deal.", required=False
    )


class _SeatEvent(_Event):
    seat = f.integer(0)
    stand_in = stand_in()


class DealtEvent(_Event):
    """A new hand, after red threes were replaced."""

    type = f.constant("dealt")
    hand_number = f.integer(1)
    first_seat = f.integer(0)
    cards = f.texts("4C", "9D", "KH", "JK", about="Mine.")
    pile = f.texts("9S", about="Bottom first.")
    stock_size = f.integer(76)


class RedThreeEvent(_SeatEvent):
    type = f.constant("red_three")
    card = f.text("3H")
    source = f.word(["deal", "stock", "pile"])


class DrewEvent(_SeatEvent):
    type = f.constant("drew")
    count = f.integer(2, "Red threes aside.")
    cards = f.texts("5C", "QD", about="Null unless they are mine.", null=True)
    stock_size = f.integer(74)


class TookPileEvent(_SeatEvent):
    type = f.constant("took_pile")
    melds = f.many(Group)
    top = f.text("KD")
    cards = f.texts("5C", "8H", about="Those that went into the hand.")


class MeldedEvent(_SeatEvent):
    type = f.constant("melded")
    melds = f.many(Group)


class DiscardedEvent(_SeatEvent):
    type = f.constant("discarded")
    card = f.text("5C")


class PassedEvent(_SeatEvent):
    type = f.constant("passed")


class ResignedEvent(_SeatEvent):
    type = f.constant("resigned")


class AskedEvent(_SeatEvent):
    """The seat asked its partner, "May I go out?"."""

    type = f.constant("asked")


class AnsweredEvent(_SeatEvent):
    type = f.constant("answered")
    yes = f.flag(True)


class HandScoredEvent(_Event):
    type = f.constant("hand_scored")
    row = f.one(ScoreRow)
    hands = hands()
    sides = f.many(Side, "As the hand ended.")


class GameOverEvent(_Event):
    type = f.constant("game_over")
    winner = f.integer(0, "A side.")
    result = f.one(Result, null=True)


EVENT = f.OneOf(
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
        "asked": AskedEvent,
        "answered": AnsweredEvent,
        "hand_scored": HandScoredEvent,
        "game_over": GameOverEvent,
    },
    other="UnknownEvent",
)
