"""Rory asks before going out, keeps to the answer, and answers with sense."""

from random import Random

import pytest

from app.analysis.review import review
from app.analysis.verifying import verify
from app.bots import COMPUTERS, computer_move, hint
from app.engine import ASK, DRAW, NO, PARTNERSHIP, YES, apply, read_move, read_rules, replay, view
from tests.analysis.claims import Claims
from tests.bots.tables import MEDIUM, table, turn
from tests.engine.brute_force import random_position
from tests.support.house_rules import COMBINATIONS, game_under

HOUSE = {"ask_partner": True}
ASKING = read_rules(PARTNERSHIP, HOUSE)
CANASTA = "KC KD KH KH KS KS 2C"


def rory(hand="KC KD 5C", **shown):
    return table(hand, "partnership", seat=2, melds=[CANASTA], sizes={0: 3}, house=HOUSE, **shown)


def a_turn_after_no(state):
    """The same table, as if the seat had been told no a round ago."""
    return state._replace(discards=(("4C",),) * 4, told_no=(0,))


def asked(hand, melds=(CANASTA,), sizes=None, **shown):
    """Rory has to answer."""
    sizes = {0: 3, **(sizes or {})}
    state = table(hand, "partnership", seat=2, melds=melds, sizes=sizes, house=HOUSE, **shown)
    return state._replace(phase="answer", may_ask=False)


@pytest.mark.parametrize("computer", COMPUTERS)
def test_rory_asks_and_keeps_to_the_answer(computer):
    assert computer_move(computer, rory()) == ASK
    question = apply(rory(), 2, ASK)
    assert turn(computer, apply(question, 0, YES))[1].scoresheet[0].went_out == 2
    assert not turn(computer, apply(question, 0, NO))[1].scoresheet


def test_only_a_persons_partner_asks_and_never_as_a_stand_in():
    assert computer_move(MEDIUM, rory(), people=(0, 1, 3)) == ASK
    assert computer_move(MEDIUM, rory(), people=(1,)).type == "meld"
    assert computer_move(MEDIUM, rory(), people=(0, 2), stand_in=True).type == "meld"
    told_no = apply(apply(rory(), 2, ASK), 0, NO)
    assert computer_move(MEDIUM, told_no, people=(0, 2), stand_in=True).type != "ask"
    assert hint(told_no).reason.params["aside"] == "stay_in_as_told"


def test_after_a_no_rory_stays_in_for_another_turn_unless_that_would_win():
    moves, after = turn(MEDIUM, a_turn_after_no(rory()))
    assert ASK not in moves
    assert not after.scoresheet
    assert computer_move(MEDIUM, a_turn_after_no(rory(total=4900))) == ASK
    two_rounds_on = a_turn_after_no(rory())._replace(discards=(("4C", "4D"),) * 4)
    assert computer_move(MEDIUM, two_rounds_on) == ASK


def test_after_a_no_rory_takes_no_pile_that_forces_going_out_unless_the_rules_do():
    tempted = rory("5C", phase="draw", pile="KC")
    assert computer_move(MEDIUM, tempted).type == "take_pile"
    assert computer_move(MEDIUM, a_turn_after_no(tempted)) == DRAW
    assert computer_move(MEDIUM, a_turn_after_no(tempted)._replace(stock=())).type == "take_pile"


NEARLY = {"hand": "QC QD 2D 5C 6C", "melds": [CANASTA, "QC QD QH QS"]}


@pytest.mark.parametrize(
    ("shown", "answer", "code"),
    [
        ({"total": 4900}, YES, "yes_to_win"),
        ({"stock_size": 3, "other_total": 5500}, YES, "yes_before_stock_ends"),
        ({"other_total": 5500, "hand": "5C 6C"}, NO, "no_to_catch_up"),
        ({"other_melds": ["9C 9C 9D 9D 9H 9H 9S"], "sizes": {1: 2}}, YES, "yes_go_out_first"),
        ({}, NO, "no_for_canasta"),
        ({"hand": "QC 2D 5C 6C"}, YES, "yes_nothing_to_wait_for"),
    ],
)
def test_an_answer_and_its_reason(shown, answer, code):
    state = asked(**NEARLY | shown)
    assert {computer_move(computer, state) for computer in COMPUTERS} == {answer}
    assert (hint(state).move, hint(state).reason.code) == (answer, code)
    assert hint(state).reason.detail.startswith("Say yes" if answer.yes else "Say no")
    assert Claims(state, answer, hint(state).reason.params).hold(code)


@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize(
    ("hand", "melds", "pile"),
    [
        ("2D 5C 6C 7C 8C", "QC QD QH QS QC QD", "TS"),
        ("2D 5C 5D 9C", "QC QD QH QS QC QD", "TS"),
        ("2D 9C 6C 7C", "QC QD QH QS QC QD", "4C 4D 5H 5S 6H 6S 7H 7S 8H 8S TH TS 9D"),
    ],
    ids=["a natural may come", "the wild card could go out", "the wild card could take the pile"],
)
def test_after_saying_no_the_canasta_is_made_in_the_next_turn(computer, hand, melds, pile):
    state = asked(hand, [CANASTA, melds], pile=pile)
    assert computer_move(computer, state) == NO
    next_turn = state._replace(phase="draw", discards=(("4C",), ("4D",), (), ()), told_no=(0,))
    next_turn = next_turn._replace(stock=("KC", *state.stock))
    while next_turn.turn == 2 and next_turn.sides[0].canastas == 1:
        next_turn = apply(next_turn, 2, computer_move(computer, next_turn))
    assert next_turn.sides[0].canastas == 2


@pytest.mark.slow
@pytest.mark.parametrize("computer", ["easy-1", "hard-1", "medium-2", "hard-2", "hard-3"])
def test_in_whole_games_rory_never_melds_out_without_a_yes(computer):
    steps, outs = [], 0
    for number in range(15):
        replay(game_under(ASKING, 3000, f"rory-{number}", computer)[0], steps.append)
    for before, move, landed, _ in steps:
        assert move != ASK or before.turn in (0, 2)
        if before.turn == 2 and move.type == "meld" and len(landed.hands[2]) < 2:
            assert before.partner_said or len(before.hands[2]) == 1
            outs += 1
    assert outs > 3


def test_whatever_way_out_a_person_asked_with_a_stand_in_finds_one():
    rng, asked_with = Random(6), 0
    for _ in range(3000):
        rules = ASKING._replace(canastas_to_go_out=rng.choice([1, 1, 2, 3]))
        state = random_position(rng, most_work=10**9)
        state = state._replace(ruleset=rules, phase="play", may_ask=True)
        if len(state.hands) == 4 and view(state, 0).can_ask:
            state = apply(apply(state, 0, ASK), 2, YES)
            while not state.scoresheet:
                state = apply(state, 0, computer_move(MEDIUM, state, stand_in=True))
            asked_with += 1
    assert asked_with > 100


@pytest.mark.parametrize("people", [(0,), (1,), (0, 2), (1, 2, 3), (0, 1, 2, 3)], ids=str)
def test_a_record_with_any_mix_verifies_and_a_forged_stand_in_does_not(people):
    record, end = game_under(ASKING, 1500, "mix", MEDIUM, people)
    assert verify(record) == (end, None, True)
    own = {n for n, played in enumerate(record.moves) if played.seat in people}
    assert verify(record._replace(stand_ins=frozenset(own))).refusal.code == "computer_move_differs"
    assert verify(record._replace(people=(), stand_ins=frozenset())).refusal


@pytest.mark.slow
def test_hints_and_lessons_are_legal_under_every_combination():
    lessons = 0
    for number, rules in enumerate(COMBINATIONS):
        record, _ = game_under(rules, 1000, f"advice-{number}", "easy-1", people=(0, 1))
        steps = []
        replay(record, steps.append)
        for state in (played.before for played in steps):
            if state.phase == "answer" or state.partner_said is not None or state.version % 5 == 0:
                advice = hint(state)
                assert advice.reason.detail
                apply(state, state.turn, advice.move)
        for lesson in review(record, None, seat=1)["lessons"]:
            lessons += 1
            assert not record.is_computers(lesson["version"])
            apply(steps[lesson["version"]].before, 1, read_move(lesson["better"]))
            assert not (rules.pile_always_frozen and lesson["reason"]["code"] == "fed_their_meld")
    assert lessons > 20
