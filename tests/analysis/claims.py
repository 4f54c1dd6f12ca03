"""What each hint and lesson claims, checked against the referee and apart from the computers."""

import re
from collections import Counter

from app.engine import apply, legal_moves, step, view
from app.engine.cards import BLACK_THREES, PACK, RANK, WILDS, value_of
from app.engine.legal import going_out
from app.engine.messages import card_name, rank_name
from app.engine.moves import discard, meld
from app.engine.sides import is_frozen_for, is_frozen_for_all

NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
PLURALS = {card: "jokers" if card == "JK" else rank_name(card[0]) for card in PACK}
ONE = re.compile(rf"[Tt]he ({'|'.join({card_name(card) for card in PACK})})\b")
SEVERAL = re.compile(rf"\b({'|'.join(NUMBERS)}) ({'|'.join(set(PLURALS.values()))})\b")


def played_by(move):
    return [move.card] if move.card else [card for _, cards in move.melds for card in cards]


def misnamed(state, move, detail):
    """Cards that the sentence names and the player lacks, or that the move plays unnamed."""
    hand = state.hands[state.turn]
    at_hand = {card_name(card) for card in (*hand, *state.pile[-1:])}
    yield from (name for name in ONE.findall(detail) if name not in at_hand)
    held = Counter(PLURALS[card] for card in hand)
    yield from (kind for count, kind in SEVERAL.findall(detail) if held[kind] < NUMBERS[count])
    played = Counter(PLURALS[card] for card in played_by(move))
    several = {(NUMBERS[count], kind) for count, kind in SEVERAL.findall(detail)}
    for card in played_by(move):
        count = played[PLURALS[card]]
        if not (card_name(card) in detail if count == 1 else (count, PLURALS[card]) in several):
            yield card
    if (
        state.phase == "draw"
        and "Drawing" not in detail
        and card_name(state.pile[-1]) not in detail
    ):
        yield "the top card"


class Claims:
    """A position, the move advised in it and the reason's params. A method is named for a code."""

    def __init__(self, state, move, params, played=None):
        self.state, self.move, self.params, self.played = state, move, params, played
        self.seen = seen = view(state, state.turn)
        self.side, self.theirs, self.rank = seen.side, seen.other_side, params.get("rank")
        self.held = Counter(RANK[card] for card in seen.hand)
        self.next_hand = Counter(RANK[c] for c in state.hands[(seen.seat + 1) % len(state.hands)])
        self.after = step(state, state.turn, move).landed
        self.left = Counter(RANK[card] for card in self.after.hands[seen.seat])
        self.melds = self.after.sides[seen.seat % 2].melds
        self.frozen = is_frozen_for_all(seen.ruleset, seen.pile)

    def hold(self, code):
        params = self.params
        named = sorted(params["cards"]) == sorted(played_by(self.move))
        spared = not Counter(params.get("kept", ())) - Counter(self.after.hands[self.seen.seat])
        return named and spared and getattr(self, "passes" if code == "pass" else code)()

    def laid(self, rank):
        return len(self.side.melds[rank].cards) if rank in self.side.melds else 0

    def naturals(self, rank):
        """In the meld and the hand; none if a wild card is melded with them."""
        is_mixed = self.laid(rank) and self.side.melds[rank].wilds
        return 0 if is_mixed else self.laid(rank) + self.held[rank]

    def takes(self):
        return [move for move in legal_moves(self.seen) if move.type == "take_pile"]

    def low_stock(self):
        return self.seen.stock_size < self.seen.ruleset.seats * self.seen.ruleset.draw_count

    def they_could_go_out_soon(self):
        shortest = min(self.seen.hand_sizes[1 - self.seen.seat % 2 :: 2])
        return self.theirs.canastas >= self.seen.ruleset.canastas_to_go_out and shortest <= 4

    def kept_makes_a_canasta(self, rank, seen):
        kept = self.params["kept"]
        return self.laid(rank) < 7 <= self.laid(rank) + len(kept) and seen.can_lay(
            meld({rank: kept})
        )

    def offers_the_pile(self, card):
        is_open = not is_frozen_for(self.seen.ruleset, self.theirs, self.seen.pile)
        return self.next_hand[RANK[card]] >= 2 or (is_open and RANK[card] in self.theirs.melds)

    # Hints in the draw phase

    def draw(self):
        return self.move.type == "draw"

    def passes(self):
        return self.move.type == "pass" and not self.seen.stock_size

    def pile_not_worth_it(self):
        return self.draw() and self.takes()

    def draw_to_stay_in(self):
        return self.draw() and going_out(self.seen)

    def take_pile(self):
        return self.move.type == "take_pile" and self.params["top"] == self.seen.pile[-1]

    def take_for_canasta(self):
        rank = RANK[self.params["card"]]
        return self.take_pile() and self.laid(rank) + self.held[rank] == 6

    def take_to_open(self):
        return self.take_pile() and self.open(value_of(self.seen.pile[-1:]))

    def take_to_play_on(self):
        return self.take_pile() and not self.seen.stock_size

    # Melds

    def open(self, from_the_pile=0):
        points, minimum = value_of(self.params["cards"]) + from_the_pile, self.params["minimum"]
        return not self.side.melds and points >= minimum == self.side.opening_minimum

    def complete_canasta(self):
        return self.laid(self.rank) < 7 and self.melds[self.rank].canasta

    def finish_with_wilds(self):
        return self.complete_canasta() and WILDS & set(self.params["cards"])

    def start_meld(self):
        return not self.laid(self.rank) and self.rank in self.melds

    def add_to_meld(self):
        return 0 < self.laid(self.rank) < len(self.melds[self.rank].cards)

    def add_but_keep_pair(self):
        return self.add_to_meld() and self.frozen and self.left[self.rank] == 2

    lay_before_stock_ends = yes_before_stock_ends = low_stock

    # Going out, and answers

    def go_out(self):
        return self.left.total() < 2

    go_out_to_win = missed_winning_out = go_out

    def go_out_first(self):
        return self.go_out() and self.they_could_go_out_soon()

    def go_out_before_they_open(self):
        return self.go_out() and not self.theirs.melds

    def go_out_before_stock_ends(self):
        return self.go_out() and self.low_stock()

    def go_out_as_agreed(self):
        return self.go_out() and self.seen.partner_said

    def last_card(self):
        return self.held.total() == 1 and self.after.scoresheet[-1].went_out == self.seen.seat

    def yes_to_win(self):
        return self.move.yes

    yes_nothing_to_wait_for = yes_to_win
    yes_go_out_first = they_could_go_out_soon

    def no_to_catch_up(self):
        return not self.move.yes

    def no_for_canasta(self):
        drawn = ("3C",) * self.seen.ruleset.draw_count
        next_turn = self.seen._replace(phase="play", hand=drawn + self.seen.hand)
        return self.kept_makes_a_canasta(self.rank, next_turn)

    # Discards

    def least_useful(self):
        return self.move.card == self.params["card"]

    def black_three(self):
        return self.move.card in BLACK_THREES

    def spare_from_set(self):
        return self.left[RANK[self.move.card]] >= 2

    def safer_discard(self):
        return RANK[self.params["instead_of"]] == self.rank != RANK[self.move.card]

    def avoid_known_pair(self):
        return self.safer_discard() and self.next_hand[self.rank] >= 2

    def keep_pair_whole(self):
        return self.frozen and self.held[self.rank] == self.left[self.rank] == 2

    def freeze_pile(self):
        return self.move.card in WILDS and not self.frozen

    def freeze_large_pile(self):
        naturals = set(self.seen.hand) - WILDS
        return (
            self.freeze_pile()
            and self.block_with_wild()
            and all(map(self.offers_the_pile, naturals))
        )

    def block_with_wild(self):
        return self.move.card in WILDS and len(self.seen.pile) >= 8

    def only_wilds(self):
        return set(self.seen.hand) <= WILDS

    # Asides

    def stay_in_to_catch_up(self):
        return going_out(self.seen._replace(partner_said=None)) and self.left.total() > 0

    def stay_in_for_partner(self):
        return self.stay_in_to_catch_up() and self.seen.ruleset.seats == 4

    def stay_in_for_piles(self):
        taken, side = self.seen.pile_cards_taken, self.seen.seat % 2
        return self.stay_in_to_catch_up() and sum(taken[side::2]) > sum(taken[1 - side :: 2])

    def stay_in_as_told(self):
        return self.seen.told_no and self.left.total() > 0

    def wait_to_open(self):
        enough = value_of(self.params["kept"]) >= self.side.opening_minimum
        return enough and not self.side.melds and legal_moves(self.seen)[0].type == "meld"

    def save_wilds(self):
        is_wild = WILDS & set(self.params["kept"])
        return is_wild and self.kept_makes_a_canasta(self.params["held"], self.seen)

    def wait_for_natural(self):
        rank = self.params["held"]
        hands = (hand for seat, hand in enumerate(self.state.hands) if seat != self.seen.seat)
        to_come = [RANK[card] for card in sum(hands, self.state.stock)].count(rank)
        return self.save_wilds() and self.naturals(rank) + to_come >= 7

    def hold_cards(self):
        return len(self.params["kept"]) == self.left[self.params["held"]] > 0

    def keep_pair(self):
        return self.hold_cards() and self.frozen and len(self.params["kept"]) >= 2

    def hold_triple(self):
        return self.keep_pair() and len(self.params["kept"]) >= 3 and len(self.seen.pile) >= 8

    # Lessons

    def fed(self):
        offered = apply(self.state, self.state.turn, self.played)
        is_thrown = self.played == discard(self.params["thrown"])
        return is_thrown and len(offered.pile) == self.params["pile"] and self.least_useful()

    def fed_their_meld(self):
        return self.fed() and self.rank in self.theirs.melds and not self.frozen

    def fed_known_pair(self):
        return self.fed() and self.next_hand[self.rank] >= 2

    def left_big_pile(self):
        return self.take_pile() and len(self.seen.pile) == self.params["pile"]

    def went_out_to_lose(self):
        went_out = (
            len(step(self.state, self.state.turn, self.played).landed.hands[self.seen.seat]) < 2
        )
        return went_out and self.move.type in ("draw", "discard")

    def spoiled_natural_canasta(self):
        from_pile = self.played.type == "take_pile" and RANK[self.seen.pile[-1]] == self.rank
        put = [card for rank, cards in self.played.melds if rank == self.rank for card in cards]
        is_named = sorted(self.params["wilds"]) == sorted(card for card in put if card in WILDS)
        is_kept_clean = self.rank not in self.melds or not self.melds[self.rank].wilds
        return self.naturals(self.rank) + from_pile >= 7 and is_named and is_kept_clean

    def held_canasta(self):
        return self.complete_canasta() and (self.low_stock() or self.they_could_go_out_soon())

    def held_opening(self):
        ends = self.low_stock() or self.they_could_go_out_soon()
        return ends and self.melds and not self.side.melds
