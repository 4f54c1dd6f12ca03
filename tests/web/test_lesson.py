"""The guided first hand."""

from playwright.sync_api import expect

from tests.web.lesson import STEPS
from tests.web.screens import check_screen
from tests.web.visitor import AT_REST, DRAW


def pick_as_shown(visitor):
    cards = visitor.page.locator(".wanted")
    visitor.pick(cards.evaluate_all("all => all.map(card => card.dataset.card)"))


def test_a_newcomer_is_led_through_a_hand_and_still_has_the_daily(visit):
    ana = visit()
    ana.go()
    ana.follow("New to Canasta? Learn in one hand")
    ana.sees_heading("Your first hand")
    check_screen(ana)
    ana.press("Deal")
    ana.is_told("Tap the red stock")
    game = ana.game()
    ana.tap_now(".pile")
    ana.is_told("Not yet.")
    ana.play(game, DRAW)
    ana.check_access()

    ana.make({"type": "discard", "card": "JK"})
    ana.is_told("Not yet.")
    for words, target in STEPS:
        if words == "Tens count 10":
            ana.is_told(words)
            ana.page.reload()
        ana.is_told(words)
        ana.page.wait_for_selector(AT_REST)
        pick_as_shown(ana)
        ana.tap_now(target)

    ana.sees_heading("Hand 1: You went out.")
    ana.tap(ana.page.locator("dialog .primary"))
    ana.sees_heading("That is Canasta")
    ana.check_access()
    ana.press("To today’s deal")
    expect(ana.page.get_by_role("button", name="Play the daily")).to_be_visible()
    expect(ana.page.get_by_role("link", name="New to Canasta?")).to_have_count(0)
    expect(ana.page.get_by_role("heading", name="Carry on")).to_have_count(0)
    assert ana.api("GET", "/me/stats")["games"] == [], "The guided hand is no lost game."
