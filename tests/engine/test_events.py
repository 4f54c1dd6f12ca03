"""Events are enough to follow a game, and come in the promised order."""

import json
import re
from collections import Counter

from app.engine import DRAW, EVERYTHING, PASS, deal_events, events_of, move_events, step, view
from app.engine.moves import take_pile
from tests.support.positions import position

ORDER = re.compile(
    r"(drew|took_pile|melded|discarded|passed)( red_three)*"
    r"( hand_scored( game_over| dealt( red_three)*))?"
)
FIELDS = {
    "dealt": "hand_number first_seat cards pile stock_size",
    "red_three": "seat card source",
    "drew": "seat count cards stock_size",
    "took_pile": "seat melds top cards",
    "melded": "seat melds",
    "discarded": "seat card",
    "passed": "seat",
    "hand_scored": "row hands sides",
    "game_over": "winner result",
}


class Client:
    """Keeps a table from events alone."""

    def __init__(self, seat, seats):
        self.seat, self.seats, self.totals = seat, seats, [0, 0]

    def follow(self, events):
        for event in json.loads(json.dumps(events)):
            assert set(event) == {"type", "version", *FIELDS[event["type"]].split()}
            getattr(self, event["type"])(**event)

    def table(self):
        hand = +self.hand
        return (
            hand,
            self.sizes,
            self.pile,
            self.stock,
            self.melds,
            self.threes,
            self.totals,
            self.turn,
        )

    def dealt(self, cards, pile, stock_size, first_seat, **_):
        self.hand, self.sizes = Counter(cards), [len(cards)] * self.seats
        self.pile, self.stock, self.turn = pile, stock_size, first_seat
        self.melds, self.threes = [{}, {}], [[], []]

    def red_three(self, seat, card, **_):
        self.threes[seat % 2].append(card)

    def drew(self, seat, count, cards, stock_size, **_):
        assert (cards is None) == (seat != self.seat)
        self.hand.update(cards)
        self.sizes[seat] += count
        self.stock = stock_size

    def took_pile(self, seat, melds, top, cards, **_):
        self.melded(seat, melds)
        self.melds[seat % 2].setdefault(top[0], Counter())[top] += 1
        self.hand.update(cards if seat == self.seat else [])
        self.sizes[seat] += len(cards)
        self.pile = []

    def melded(self, seat, melds, **_):
        for group in melds:
            self.melds[seat % 2].setdefault(group["rank"], Counter()).update(group["cards"])
            self.give_up(seat, group["cards"])

    def discarded(self, seat, card, **_):
        self.give_up(seat, [card])
        self.pile.append(card)
        self.turn = (seat + 1) % self.seats

    def give_up(self, seat, cards):
        self.hand.subtract(cards if seat == self.seat else [])
        self.sizes[seat] -= len(cards)

    def passed(self, seat, **_):
        assert (seat, self.stock) == (self.turn, 0)

    def hand_scored(self, row, hands, sides, **_):
        assert [len(hand) for hand in hands] == self.sizes
        assert [melds_of(side) for side in sides] == self.melds
        self.totals = [side["total"] for side in row["sides"]]

    def game_over(self, winner, result, **_):
        assert (self.totals[winner], self.totals[0]) == (max(self.totals), result["total"])
        self.turn = None


def melds_of(side):
    return {meld["rank"]: Counter(meld["cards"]) for meld in side["melds"]}


def table_in(seen):
    return (
        Counter(seen.hand),
        list(seen.hand_sizes),
        list(seen.pile),
        seen.stock_size,
        [melds_of(side.to_json()) for side in seen.sides],
        [list(side.red_threes) for side in seen.sides],
        [side.total for side in seen.sides],
        seen.turn if seen.status == "active" else None,
    )


def whole_table(state):
    return {
        "hands": [list(hand) for hand in state.hands],
        "pile": list(state.pile),
        "sides": [side.to_json() for side in state.sides],
        "stock_size": len(state.stock),
    }


def test_events_rebuild_the_table_from_one_view_to_the_next(game):
    record, steps = game
    assert steps[-1].after.hand_number > 1
    for seat in (0, record.ruleset.seats - 1):
        client = Client(seat, record.ruleset.seats)
        client.follow(deal_events(steps[0].before, seat))
        assert client.table() == table_in(view(steps[0].before, seat))
        for each in steps:
            client.follow(move_events(each, seat))
            assert client.table() == table_in(view(each.after, seat))


def test_events_come_in_order_with_their_moves_version(game):
    for version, each in enumerate(game[1], 1):
        events = move_events(each, 0)
        assert ORDER.fullmatch(" ".join(event["type"] for event in events))
        assert {event["version"] for event in events} == {version}


def test_a_replay_carries_the_table_after_each_move_and_each_deal(game):
    steps = game[1]
    *others, last = deal_events(steps[0].before, EVERYTHING)
    assert last["table"] == whole_table(steps[0].before)
    assert not any("table" in event for event in others)
    for each in steps:
        events = move_events(each, EVERYTHING)
        types = [event["type"] for event in events]
        expected = {len(events) - 1: whole_table(each.after)}
        if "dealt" in types:
            expected[types.index("dealt") - 1] = whole_table(each.landed)
        assert {n: e["table"] for n, e in enumerate(events) if "table" in e} == expected
        assert each.move != DRAW or len(events[0]["cards"]) == events[0]["count"]


def test_events_since_a_version(game):
    record, steps = game
    everything = deal_events(steps[0].before, 0) + [e for s in steps for e in move_events(s, 0)]
    assert events_of(record, 0) == everything
    for since in (0, steps[-1].after.scoresheet[0].version, len(steps)):
        assert events_of(record, 0, since) == [e for e in everything if e["version"] > since]


def test_red_threes_name_their_source_and_do_not_count_as_cards_gained():
    state = position(
        "KC KD 4C 5C", phase="draw", melds=["9C 9D 9H"], pile="3H 6C KS", stock="3D 8C"
    )
    assert move_events(step(state, 0, DRAW), 1) == [
        {"type": "drew", "version": 1, "seat": 0, "count": 1, "cards": None, "stock_size": 0},
        {"type": "red_three", "version": 1, "seat": 0, "card": "3D", "source": "stock"},
    ]
    took, three = move_events(step(state, 0, take_pile({"K": ["KD", "KC"]})), 1)
    assert (took["top"], took["cards"]) == ("KS", ["6C"])
    assert took["melds"] == [{"rank": "K", "cards": ["KC", "KD"]}]
    assert (three["card"], three["source"]) == ("3H", "pile")


def test_a_pass_scores_the_hand_and_deals_the_next():
    events = move_events(step(position("KC", phase="draw", stock=""), 0, PASS), 0)
    assert [event["type"] for event in events[:3]] == ["passed", "hand_scored", "dealt"]
    assert (events[2]["hand_number"], events[2]["first_seat"]) == (2, 1)
    assert {event["source"] for event in events[3:]} == {"deal"}
