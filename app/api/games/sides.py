"""The parts that games, events and replays share: melds, scores and explanations."""

from marshmallow import Schema, fields

from app.api.http import fields as f


class Explanation(Schema):
    """A sentence for the player, with what a client needs to say it in another language."""

    code = f.text("pile_frozen")
    message = f.text("rule.pile_frozen", "The key of the sentence in `/static/messages/`.")
    detail = f.text("The pile is frozen: to take it, play two natural nines from your hand.")
    params = fields.Dict(
        values=fields.Raw(),
        required=True,
        metadata=f.described("The values in the sentence.", {"rank": "9"}),
    )
    move_index = fields.Integer(
        metadata=f.described("The bad move, counted from 0: in a log, or over `before` and `move`.")
    )


class Meld(Schema):
    rank = f.text("A")
    cards = f.texts("AC", "AD", "2S")
    canasta = f.word(["natural", "mixed"], null=True)


class Side(Schema):
    total = f.integer(0)
    opened = f.flag(True)
    opening_minimum = f.integer(50)
    red_threes = f.texts("3H")
    melds = f.many(Meld)


class SideScore(Schema):
    melded = f.integer(450)
    canastas = f.integer(800)
    red_threes = f.integer(100)
    going_out = f.integer(100)
    in_hand = f.integer(0)
    points = f.integer(1450, "The sum of the lines above.")
    total = f.integer(1450, "The running total.")


class ScoreRow(Schema):
    number = f.integer(1)
    version = f.integer(64, "That of the move which ended the hand.")
    went_out = f.integer(0, "A seat.", null=True)
    concealed = f.flag(False)
    sides = f.many(SideScore)


class Result(Schema):
    """For one side: `score` is `total` + `shortfall` + `win_bonus`."""

    total = f.integer(3250)
    shortfall = f.integer(1200, "How far the other side stayed below the target.")
    win_bonus = f.integer(1000)
    score = f.integer(5450)


def hands() -> fields.List[list[str | None]]:
    return f.list_of(fields.List(fields.String()), [["4C", "KH"], []], "By seat.")


# It is no table at which people sit, but generated clients know it by this name.
class Table(Schema):
    """Everything, face up. Only a replay shows it."""

    hands = hands()
    pile = f.texts("2H", "9S", about="Bottom first.")
    sides = f.many(Side)
    stock_size = f.integer(61)
