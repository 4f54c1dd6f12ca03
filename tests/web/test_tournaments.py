"""Tournaments beside the daily, on a site whose clock the test moves."""

from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.api import NOON, Api, Clock
from tests.support.back_office import office, serving
from tests.support.tournaments import Cup
from tests.web.screens import check_widths, open_page
from tests.web.visitor import shown


@pytest.fixture
def api(sqlite_url):
    with closing(Api(sqlite_url, Clock(NOON))) as api:
        yield api


@pytest.fixture
def site(api):
    with serving(api) as url:
        yield url


def test_a_tournament_stands_under_the_daily_and_is_played_and_ranked(visit, api):
    operator, player = office(api), api.guest("Ana")
    cup = Cup(operator, name="<i>Cup</i>", rules={"draw_count": 1})
    api.clock.advance(days=-9)
    Cup(operator, "over", name="Over", every_days=None)
    api.clock.advance(days=9)
    Cup(operator, "soon", NOON + timedelta(days=9), name="Soon")
    cup.rank(api, api.guest("Bo"), 30_000)
    ana = visit()
    ana.use_token(player.token)
    ana.go()
    expect(ana.page.locator(".hero ~ .panel h2 bdi")).to_have_text(["<i>Cup</i>", "Soon"])
    ana.sees("House rules: draw 1 card.")
    expect(ana.page.locator(".board bdi")).to_have_text(["Bo"])
    check_widths(ana)
    ana.press("Play round 1")
    ana.sees("Ranked if finished by")
    score = player.play(ana.game())["result"]["score"]
    ana.page.reload()
    expect(ana.page.locator(".mine td")).to_have_text(["2", shown(score)])
    ana.sees("The review and the replay open at")

    api.clock.advance(days=2)
    ana.follow("See the board")
    ana.sees_heading("Round 1")
    ana.sees("Round 3 is open.")
    first = ana.page.get_by_role("link", name="Your result").get_attribute("href")
    cup.play(player)
    ana.page.reload()
    expect(ana.page.get_by_role("link", name="Your result")).to_have_attribute("href", first)
    expect(ana.page.get_by_role("link", name="Watch Ana")).to_be_visible()
    check_widths(ana)
    ana.allow_failed_request("404")
    ana.follow("Later")
    ana.sees("This round has not been played.")
    ana.follow("All rounds")
    expect(ana.page.locator(".board bdi")).to_have_text(["Bo", "Ana"])
    ana.follow("Boards")
    ana.follow("Tournaments")
    ana.tap(ana.page.get_by_role("link", name="Over"))
    ana.sees_heading("Over")


def test_a_guest_is_not_offered_a_round_that_needs_a_sign_in(visit, api):
    Cup(office(api), requires_identity=True)
    ana = visit()
    ana.use_token(api.guest().token)
    for route in ("", "tournament/cup"):
        open_page(ana, route)
        ana.sees("This tournament is for signed-in players.")
        expect(ana.page.get_by_role("button", name="Play round")).to_have_count(0)


def test_my_line_is_in_view_on_a_board_of_ten(visit, api):
    cup = Cup(office(api))
    players = [api.guest() for _ in range(10)]
    for place, player in enumerate(players):
        cup.rank(api, player, 1000 - 5 * place)
    ana = visit()
    ana.use_token(players[-1].token)
    ana.go("tournament/cup")
    expect(ana.page.locator(".board tbody tr")).to_have_count(10)
    ana.page.locator(".board tbody tr").first.scroll_into_view_if_needed()
    ana.page.mouse.wheel(0, 60)
    expect(ana.page.locator(".board tbody tr").nth(8)).not_to_be_in_viewport()
    expect(ana.page.locator(".mine .rank")).to_be_in_viewport()
