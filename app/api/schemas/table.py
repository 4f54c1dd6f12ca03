"""What lies on the table, and the scoresheet."""

from marshmallow import Schema, fields

from app.api.schemas.fields import cards, described, flag, integer, many, text, word


class Explanation(Schema):
    """A sentence for the player, with what a client needs to say it in another language."""

    code = text("pile_frozen")
    detail = text("The pile is frozen: to take it, play two natural nines from your hand.")
    params = fields.Dict(
        values=fields.Raw(),
        required=True,
        metadata=described("The values in `detail`.", {"rank": "9"}),
    )


class Meld(Schema):
    rank = text("A")
    cards = cards("AC", "AD", "2S")
    canasta = word(["natural", "mixed"], null=True)


class Side(Schema):
    total = integer(0)
    opened = flag(True)
    opening_minimum = integer(50)
    red_threes = cards("3H")
    melds = many(Meld)


class SideScore(Schema):
    melded = integer(450)
    canastas = integer(800)
    red_threes = integer(100)
    going_out = integer(100)
    in_hand = integer(0)
    points = integer(1450, "The sum of the lines above.")
    total = integer(1450, "The running total.")


class ScoreRow(Schema):
    number = integer(1)
    version = integer(64, "That of the move which ended the hand.")
    went_out = integer(0, "A seat.", null=True)
    concealed = flag(False)
    sides = many(SideScore)


class Result(Schema):
    """For side 0: `score` is `total` + `shortfall` + `win_bonus`."""

    total = integer(3250)
    shortfall = integer(1200, "How far the other side stayed below the target.")
    win_bonus = integer(1000)
    score = integer(5450)


def hands() -> fields.List[list[str | None]]:
    metadata = described("By seat.", [["4C", "KH"], []])
    return fields.List(fields.List(fields.String()), required=True, metadata=metadata)


class Table(Schema):
    """Everything, face up. Only a replay shows it."""

    hands = hands()
    pile = cards("2H", "9S", about="Bottom first.")
    sides = many(Side)
    stock_size = integer(61)
