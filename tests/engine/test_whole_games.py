"""What holds at every moment of every game."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

from app.engine import (
    DRAW,
    PASS,
    RESIGN,
    Group,
    IllegalMove,
    Move,
    Played,
    apply,
    legal_moves,
    move_events,
    pile_refusal,
    read_record,
    replay,
    step,
    view,
)
from app.engine.cards import MELD_RANKS, PACK, RANK, RED_THREES, WILD
from app.engine.moves import discard
from tests.support.positions import reshuffled


def guesses(hand, rng):
    """Moves of every kind, most of them illegal, some with cards that lie elsewhere."""
    cards = rng.sample(hand, min(len(hand), 3)) + rng.sample(PACK, rng.randint(0, 1))
    groups = tuple(
        Group(rng.choice(MELD_RANKS) if RANK[card] == WILD else RANK[card], (card,))
        for card in cards or ["KH"]
    )
    layings = [Move("meld", groups), Move("take_pile", groups), Move("take_pile")]
    return [DRAW, PASS, discard(rng.choice(PACK)), *layings]


def refusal_of(state, seat, move):
    try:
        apply(state, seat, move)
    except IllegalMove as refusal:
        return refusal.to_json()
    return None


def test_a_client_that_only_picks_listed_moves_finishes(game):
    record, steps = game
    end = steps[-1].after
    assert end.status == "finished"
    assert end.totals[end.winner] >= record.target
    assert end.totals[end.winner] > end.totals[1 - end.winner]
    assert legal_moves(view(end, end.turn)) == []
    assert refusal_of(end, end.turn, RESIGN)["code"] == "game_over"


def test_all_108_cards_are_accounted_for(game):
    pack = sorted(PACK)
    for each in game[1]:
        for state in (each.before, each.landed):
            held = sum(state.hands, ())
            melded = [card for s in state.sides for m in s.melds.values() for card in m.cards]
            threes = sum((side.red_threes for side in state.sides), ())
            assert sorted([*held, *melded, *threes, *state.pile, *state.stock]) == pack
            assert RED_THREES.isdisjoint(held)
            assert RED_THREES.issuperset(threes)


def test_cards_known_to_be_in_a_hand_are_there(game):
    for each in game[1]:
        for known, hand in zip(each.landed.known, each.landed.hands, strict=True):
            assert Counter(known) <= Counter(hand)


def test_each_listed_move_is_legal(game):
    for each in game[1]:
        state = each.before
        for move in legal_moves(view(state, state.turn)):
            assert move.type != "resign"
            assert apply(state, state.turn, move).version == state.version + 1


def test_no_move_changes_the_state_that_it_was_tried_on(game):
    rng, refused = Random(0), 0
    for each in game[1][::2]:
        state = each.before
        copy = pickle.loads(pickle.dumps(state))
        for move in guesses(state.hands[state.turn], rng):
            refused += refusal_of(state, state.turn, move) is not None
        assert state == copy
    assert refused > len(game[1])


def test_replay_equals_live_play(game):
    record, steps = game
    stored = read_record(json.loads(json.dumps(record.to_json())))
    replayed = []
    assert stored == record
    assert replay(stored, replayed.append) == (steps[-1].after, None)
    assert replayed == steps


def test_a_failed_replay_gives_the_part_that_worked(game):
    record, steps = game
    moves = list(record.moves)
    moves[20] = Played((moves[20].seat + 1) % record.ruleset.seats, moves[20].move)
    state, refusal = replay(record._replace(moves=tuple(moves)))
    assert (state, state.version, refusal.code) == (steps[20].before, 20, "not_your_turn")


def test_hidden_cards_change_no_view_listed_move_or_refusal(game):
    rng, twins_that_differ = Random(0), 0
    for each in game[1][::3]:
        state = each.before
        for seat in (state.turn, (state.turn + 1) % state.ruleset.seats):
            twin = reshuffled(state, seat, rng)._replace(seed="another")
            twins_that_differ += twin.hands != state.hands
            answers = []
            for table in (state, twin):
                seen = view(table, seat)
                tries = [
                    refusal_of(table, seat, m) for m in guesses(seen.hand, Random(state.version))
                ]
                refusal = pile_refusal(seen)
                answers.append((seen, legal_moves(seen), refusal and refusal.to_json(), tries))
            assert answers[0] == answers[1]
    assert twins_that_differ > len(game[1]) // 3


def test_hidden_cards_change_no_event(game):
    rng, compared = Random(0), set()
    for before, move, landed, _ in game[1]:
        mover, viewer = before.turn, rng.randrange(before.ruleset.seats)
        # One's own draw and the end of a hand show hidden cards, and so may a last card's fit.
        if (move == DRAW and viewer == mover) or len(landed.hands[mover]) < 2:
            continue
        if landed.scoresheet != before.scoresheet:
            continue
        played = [card for group in move.melds for card in group.cards] + move.card.split()
        twin = reshuffled(before, viewer, rng, keep=played)._replace(seed="another")
        ours, theirs = step(before, mover, move), step(twin, mover, move)
        assert move_events(ours, viewer) == move_events(theirs, viewer)
        assert view(ours.after, viewer) == view(theirs.after, viewer)
        compared.add(move.type)
    assert compared == {"draw", "take_pile", "meld", "discard"}


@pytest.mark.parametrize("moves_played", [0, 1, 30])
def test_resigning_gives_the_game_to_the_other_side(game, moves_played):
    state = game[1][moves_played].before
    played = step(state, state.turn, RESIGN)
    winner, version = 1 - state.turn % 2, moves_played + 1
    assert (played.after.status, played.after.scoresheet) == ("resigned", state.scoresheet)
    assert move_events(played, 0) == [
        {"type": "resigned", "version": version, "seat": state.turn},
        {"type": "game_over", "version": version, "winner": winner, "result": None},
    ]
