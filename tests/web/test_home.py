"""The front page: around midnight, and what waits for the player."""

from playwright.sync_api import expect

from tests.support.contests import Challenge
from tests.support.tables import Party
from tests.web.screens import answer_with, check_screen, check_widths

TODAY = "**/v1/dailies/today"
TIMES = {"ends_at": "2026-12-26T00:00:00Z", "closes_at": "2026-12-26T02:00:00Z"}


def test_the_deadline_stands_on_the_page_in_local_time(visit):
    ana = visit(timezone_id="America/New_York", locale="en-GB")
    answer_with(ana, TODAY, **TIMES, now="2026-12-25T20:00:00Z")
    ana.go()
    ana.sees("begin by 19:00 on Fri 25 Dec and finish by 21:00 on Fri 25 Dec, your time.")
    ana.press("Play the daily")
    ana.game()
    ana.go()
    ana.sees("To be ranked, finish by 21:00 on Fri 25 Dec, your time.")


def test_midnight_asks_for_the_next_deal_once_even_if_the_answer_has_ended_too(visit):
    ana, asked = visit(), []
    ana.page.clock.install()
    ana.page.on("request", lambda request: request.url.endswith("/today") and asked.append(1))
    answer_with(ana, TODAY, **TIMES, now="2026-12-25T23:00:00Z")
    ana.go()
    ana.sees_button("Play the daily")
    answer_with(ana, TODAY, **TIMES, now="2026-12-26T00:00:01Z", status="closing")
    ana.page.clock.fast_forward("01:00:01")
    ana.sees("This deal has ended.")
    ana.page.clock.run_for(5000)
    check_screen(ana)
    assert len(asked) == 2

    ana.page.unroute(TODAY)
    ana.press("Look for the next")
    expect(ana.page.get_by_role("button", name="Play the daily")).to_be_visible()


def test_what_waits_shows_by_itself_until_it_is_seen(visit, backstage):
    me, bo = map(backstage.guest, ("Ana", "Bo"))
    terms = {"ruleset": "two_player", "turn_seconds": 259_200}
    parties = []
    for _ in range(3):
        backstage.clock.advance(seconds=1)
        parties.append(Party([me, bo], **terms))
        parties[-1].play_to_turn_of(1)
    ana = visit()
    ana.page.clock.install()
    ana.use_token(me.token)
    ana.go()
    lines = ana.page.get_by_role("link", name="With Bo").locator("b")
    expect(lines).to_have_text(["With Bo (3)", "With Bo (2)", "With Bo (1)"])
    waiting = ana.page.locator(".panel", has_text="Waiting for you").get_by_role("link")
    expect(waiting).to_have_count(0)

    for party in parties[:2]:
        bo.move(party.game(1), {"type": "resign"})
    bo.post(f"{parties[0].path}/rematch")
    parties[2].play_to_turn_of(0)
    Challenge(bo, me, hours=1)
    ana.page.clock.fast_forward(10_000)
    to_do = ["Challenge with BoYour attempt", "With BoYour turn"]
    expect(waiting).to_contain_text([*to_do, "You won · rematch by Bo", "With BoYou won"])
    check_widths(ana)
    ana.press("Dismiss results and offers")
    expect(waiting).to_have_count(2)
    ana.page.reload()
    expect(waiting).to_contain_text(to_do)
    expect(waiting).to_have_count(2)


def test_it_is_drawn_without_the_parts_that_fail(visit, backstage):
    ana = visit()
    ana.use_token(backstage.guest().token)
    ana.allow_failed_request("500")
    for path in (TODAY, "**/v1/me/waiting", "**/v1/tournaments?*"):
        ana.page.route(path, lambda route: route.fulfill(status=500))
    ana.go()
    ana.sees("Part of this page could not be loaded.")
    ana.sees_button("Deal")
    check_screen(ana)
    ana.page.unroute_all()
    ana.press("Try again")
    ana.sees_button("Play the daily")
