"""Playing a turn: laying melds and taking them back, dragging, and the pile."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.deals import OPENING, SEVENS, TENS
from tests.web.visitor import DESKTOP, DRAW, PHONE, is_wild, offered


def has_drawn(game):
    return game["turn"]["phase"] == "play"


def my_melds(visitor):
    return visitor.page.locator(".ours [data-rank]")


def test_melds_are_taken_back_until_the_discard_and_survive_a_reload(visit):
    ana = visit()
    game = ana.play(ana.start(seed=OPENING), DRAW)
    sent = ana.moves_sent()
    ana.lay([SEVENS])
    ana.is_told("25 points; opening takes 50.")
    ana.pick(["5C"])
    ana.press("Discard")
    ana.is_told("Meld more, or undo.")
    ana.pick(["9C"])
    ana.press("Meld")
    ana.is_told("A meld needs at least three cards")

    ana.page.reload()
    expect(my_melds(ana)).to_have_count(1)
    ana.lay([TENS, {"rank": "7", "cards": ["JK"]}])
    ana.check_access()
    ana.page.reload()
    expect(my_melds(ana).locator(".count")).to_have_text(["6", "3"])
    ana.press("Undo")
    expect(my_melds(ana).locator(".count")).to_have_text(["5", "3"])
    ana.tap_now('.ours [data-rank="7"]')
    ana.is_told("30 points; opening takes 50.")
    ana.press("Undo")
    expect(my_melds(ana)).to_have_count(0)
    assert (ana.hand(), sent) == (game["hand"], [])

    ana.lay([TENS, SEVENS])
    after = ana.play(game, {"type": "discard", "card": "5C"})
    assert [meld["cards"] for meld in after["sides"][0]["melds"]] == [
        SEVENS["cards"],
        TENS["cards"],
    ]
    assert len(sent) == 1
    ana.page.reload()
    assert ana.game()["hand"] == ana.hand()
    expect(ana.page.locator(".unsent")).to_have_count(0)


def test_a_double_tap_picks_a_rank_and_the_hand_closes_its_gaps_while_nothing_else_moves(visit):
    def boxes(selector):
        return ana.page.locator(selector).evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )

    ana = visit()
    game = ana.start(seed=OPENING)
    fixtures = boxes(".heap, .actions")
    ana.play(game, DRAW)
    ana.page.clock.set_fixed_time(1000)
    seven = ana.middle_of('[data-card="7D"]')
    ana.tap_at(seven)
    ana.tap_at(seven)
    expect(ana.page.locator('.hand [aria-pressed="true"]')).to_have_count(5)
    assert ana.picked() == SEVENS["cards"]
    ana.press("Meld")
    expect(my_melds(ana)).to_have_count(1)
    assert boxes(".heap, .actions") == fixtures
    cards = boxes(".held-card:enabled")
    gaps = [b["left"] - a["right"] for a, b in pairwise(cards) if a["top"] == b["top"]]
    assert max(gaps) < 1


def drag(visitor, card, target):
    path = [visitor.middle_of(each) for each in (f'[data-card="{card}"]:enabled', target)]
    if not visitor.touch:
        visitor.page.mouse.move(*path[0])
        visitor.page.mouse.down()
        visitor.page.mouse.move(*path[1], steps=3)
        return visitor.page.mouse.up()
    browser = visitor.page.context.new_cdp_session(visitor.page)
    for kind, points in (("touchStart", path[:1]), ("touchMove", path[1:]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    return None


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_cards_are_dragged_to_the_felt_to_a_meld_and_to_the_pile(visit, device):
    ana = visit(device)
    game = ana.play(ana.start(seed=OPENING), DRAW)
    ana.pick(TENS["cards"])
    drag(ana, "TC", ".ours .melds")
    ana.is_told("30 points; opening takes 50. Meld more")
    drag(ana, "JK", '.ours [data-rank="T"]')
    ana.is_told("Meld more, or discard.")
    drag(ana, "9C", ".theirs .melds")
    drag(ana, "5C", ".pile")
    after = ana.settle(game)
    assert after["sides"][0]["melds"][0]["cards"] == [*TENS["cards"], "JK"]
    assert {"5C", "9C"} & {*after["hand"]} == {"9C"}


def test_tapping_the_pile_only_shows_the_take_and_its_joker(visit):
    def needs_a_joker(game):
        return any("JK" in group["cards"] for group in game["pile"]["take_with"] or [])

    ana = visit()
    game = ana.reach(needs_a_joker, seed="t49")
    sent = ana.moves_sent()
    for _ in range(2):
        ana.tap_now(".pile")
        ana.is_told("with a joker.")
    assert ana.picked() == game["pile"]["take_with"][0]["cards"]
    expect(ana.page.locator(".unsent .wilds")).to_have_text("1 wild")
    ana.check_access()
    ana.press("Undo")
    expect(ana.page.locator(".unsent")).to_have_count(0)
    ana.press("Take pile")
    ana.is_told("with a joker.")
    assert sent == []
    ana.tap_now('[data-key="m"]')
    assert ana.settle(game)["pile"]["size"] == 0


def test_before_opening_the_preview_picks_only_the_sets_that_are_needed(visit):
    ana = visit()
    game = ana.start(seed="t29")
    ana.tap_now(".pile")
    ana.is_told("Take the pile")
    listed = offered(game, "take_pile")[-1]["melds"]
    assert 0 < len(ana.picked()) < sum(len(group["cards"]) for group in listed)
    ana.tap_now('[data-key="m"]')
    assert len(ana.settle(game)["sides"][0]["melds"]) < len(listed)


def test_a_meld_picked_before_drawing_is_told_to_draw_first(visit):
    ana = visit()
    ana.start(seed=OPENING)
    ana.pick(TENS["cards"])
    expect(ana.page.locator(".advice")).to_have_text("Draw first. Then you can meld and discard.")
    # The queen on the pile shows that these are meant for taking it.
    ana.pick(["QC", "QD"])
    ana.is_told("(2 cards)? To meld the queen of spades, you lay 3 tens and 2 queens.")


def test_a_wild_card_is_sent_to_a_meld_only_when_there_is_one(visit):
    ana = visit()
    ana.play(ana.start(seed=OPENING), DRAW)
    ana.pick(["JK"])
    ana.press("Meld")
    ana.is_told("Pick the cards that the wild card should join.")
    ana.press("Undo")
    ana.lay([TENS])
    ana.pick(["JK"])
    ana.is_told("Tap the meld that the wild card should join.")


def test_a_last_card_that_must_be_melded_says_so_and_going_out_waits_for_a_press(visit):
    ana = visit()
    game = ana.reach(lambda game: game["hand"] == ["QD", "QS"], seed="t2677", ruleset="partnership")
    expect(ana.page.locator(".our-tally .opening")).to_have_text("0/1 canasta")
    sent = ana.moves_sent()
    ana.lay([{"rank": "Q", "cards": ["QD"]}])
    ana.pick(["QS"])
    ana.is_told("meld it")
    ana.press("Discard")
    expect(ana.page.locator(".advice.bad")).to_contain_text("meld it")
    ana.press("Meld")
    ana.is_told("Go out to end the hand, or undo.")
    expect(ana.page.locator(".our-tally .opening")).to_have_text("can go out")
    assert sent == []
    ana.press("Go out")
    assert ana.settle(game)["scoresheet"][0]["went_out"] == 0


def test_a_discard_that_goes_out_says_so(visit):
    def holds_one(game):
        return len(offered(game, "discard")) == len(game["hand"]) == 1

    ana = visit()
    game = ana.reach(holds_one, seed="t2421", ruleset="partnership")
    ana.pick(game["hand"])
    ana.is_told("Discarding your last card goes out")
    expect(ana.page.locator('[data-key="d"]')).to_have_text("Go out")


def test_a_wild_card_on_a_natural_canasta_is_warned_of_before_and_after(visit):
    def natural(game):
        return [m["rank"] for m in game["sides"][0]["melds"] if m["canasta"] == "natural"]

    ana = visit()
    game = ana.reach(
        lambda game: has_drawn(game) and natural(game) and is_wild(game["hand"][-1]),
        seed="t2086",
        ruleset="partnership",
    )
    ana.pick(game["hand"][-1:])
    ana.is_told("tap a meld for it. A wild card spoils your natural canasta")
    ana.tap_now(f'.ours [data-rank="{natural(game)[0]}"]')
    ana.is_told("Undo, or play on.")
    ana.press("Undo")
    expect(ana.page.locator(".ours .ribbon")).to_have_text("Natural")


@pytest.mark.parametrize(
    ("level", "adviser"), [("easy", "medium"), ("steady", "medium"), ("hard", "hard")]
)
def test_hints_come_at_the_level_of_the_game_and_medium_at_least(visit, level, adviser):
    ana = visit()
    game = ana.start(level=level)
    with ana.page.expect_response(f"**/games/{game['id']}/hint?level={adviser}") as hint:
        ana.press("Hint")
    ana.is_told(hint.value.json()["reason"]["detail"])


def test_neither_the_pile_nor_undo_nor_a_hint_plays_or_takes_back_by_surprise(visit):
    ana = visit()
    ana.play(ana.start(seed=OPENING), DRAW)
    sent = ana.moves_sent()
    ana.pick(["5C"])
    ana.tap_now(".pile")
    ana.is_told("press Discard")
    ana.press("Undo")
    ana.lay([SEVENS])
    ana.pick(["9C"])
    ana.press("Undo")
    ana.is_told("Meld more, or undo.")
    assert ana.picked() == []
    ana.press("Hint")
    ana.is_told("The hint would not open with these melds.")
    expect(my_melds(ana).locator(".count")).to_have_text(["5"])
    assert sent == []


def test_a_hint_on_half_an_opening_names_only_the_cards_still_held(visit):
    ana = visit()
    ana.play(ana.start(seed=OPENING), DRAW)
    hint = {"move": {"type": "meld", "melds": [SEVENS, TENS]}}
    hint["reason"] = {"detail": "Open with five sevens and three tens."}
    ana.page.route("**/hint?*", lambda route: route.fulfill(json=hint))
    ana.lay([SEVENS])
    ana.press("Hint")
    expect(ana.page.locator(".advice")).to_have_text("Meld 3 tens as well: that opens.")
    assert ana.picked() == TENS["cards"]
