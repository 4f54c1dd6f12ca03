"""Small positions for tests, and twins of a game that differ only in hidden cards."""

from app.engine import RULESETS, State, read_rules
from app.engine.cards import MELD_RANKS, RANK, RED_THREES, WILD, WILDS, in_order, without
from app.engine.sides import Meld, Side, opening_minimum


def cards(value):
    """Cards from "KH KS 2C" or from a list."""
    return tuple(value.split() if isinstance(value, str) else value)


def side_with(melds=(), total=0, red_threes=()):
    """A side. Each meld is its cards, or a group as in a move."""
    laid = {}
    for meld in melds:
        held = in_order(cards(meld["cards"] if isinstance(meld, dict) else meld))
        rank = next(RANK[card] for card in held if RANK[card] != WILD)
        laid[rank] = Meld(rank, held, sum(card in WILDS for card in held))
    by_rank = {rank: laid[rank] for rank in MELD_RANKS if rank in laid}
    return Side(total, opening_minimum(total), by_rank, cards(red_threes))


def position(
    hand,
    *,
    ruleset="partnership",
    phase="play",
    total=0,
    melds=(),
    melded_before=True,
    red_threes=(),
    pile="TS",
    stock="8C 8D JC JD",
    other_hand="4C",
    other_melds=(),
    other_total=0,
    house=None,
):
    """Seat 0 to play in the first hand. The pile is bottom first, the stock top first.

    Every other seat holds `other_hand`. Without `melded_before`, the melds are the partner's.
    `house` holds house rules.
    """
    rules = read_rules(RULESETS[ruleset], house or {})
    others = rules.seats - 1
    return State(
        ruleset=rules,
        target=rules.targets[0],
        seed="position",
        version=0,
        scoresheet=(),
        hand_number=1,
        turn=0,
        hands=(in_order(cards(hand)),) + (in_order(cards(other_hand)),) * others,
        sides=(side_with(melds, total, red_threes), side_with(other_melds, other_total)),
        pile=cards(pile),
        stock=cards(stock),
        known=((),) * rules.seats,
        discards=((),) * rules.seats,
        pile_cards_taken=(0,) * rules.seats,
        exposed=(bool(melds) and melded_before,) + (False,) * others,
        phase=phase,
        may_ask=rules.ask_partner and phase == "play",
    )


def reshuffled(state, seat, rng, keep=()):
    """The same game as `seat` sees it, with the cards that it cannot see dealt afresh.

    `keep` names cards that stay with the seat to play, so that it can make the same move.
    Red threes keep their places in the stock, since no hand can hold one. The seed is unchanged.
    """
    staying = list(state.known)
    staying[state.turn] += without(keep, state.known[state.turn])
    staying[seat] = state.hands[seat]
    hidden = [card for card in state.stock if card not in RED_THREES]
    for hand, stays in zip(state.hands, staying, strict=True):
        hidden += without(hand, stays)
    rng.shuffle(hidden)
    hands = tuple(
        in_order([*stays, *(hidden.pop() for _ in range(len(hand) - len(stays)))])
        for hand, stays in zip(state.hands, staying, strict=True)
    )
    stock = tuple(card if card in RED_THREES else hidden.pop() for card in state.stock)
    return state._replace(hands=hands, stock=stock)
