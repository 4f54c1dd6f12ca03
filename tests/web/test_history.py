"""The boards, the calendar and the viewer, on a site that has one closed day behind it."""

import pytest
from playwright.sync_api import expect

from tests.support.api import TODAY as PAST_DAY
from tests.support.api import Api
from tests.support.dailies import finish_daily
from tests.support.nodes import Node, midday_zone
from tests.support.results import rank_result
from tests.web.visitor import DESKTOP, PHONE, shown

MARKUP = "<img src=x onerror=alert(1)>"
AHEAD = 24


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    """The database, and the one player with a real game, who came last."""
    api = Api(f"sqlite:///{tmp_path_factory.mktemp('past')}/canasta.db")
    ana = api.guest("Ana")
    played = finish_daily(api, ana, PAST_DAY)
    for place, name in enumerate([MARKUP, "W" * 32, *(f"Rival {n}" for n in range(AHEAD - 2))]):
        rank_result(api, api.guest(name).id, PAST_DAY, 30_000 - 100 * place, won=True)
    api.close()
    return api.database_url, ana, played


@pytest.fixture(scope="module")
def site(past):
    with Node(past[0], workers=1, env=midday_zone()) as node:
        yield node.url


@pytest.fixture
def ana(visit, past):
    visitor = visit()
    visitor.use_token(past[1].token)
    return visitor


def test_a_board_pages_finds_me_and_keeps_names_as_text(ana):
    ana.go(f"boards/daily/{PAST_DAY}")
    names = ana.page.locator(".board bdi")
    expect(names.first).to_have_text(MARKUP)
    expect(ana.page.locator(".board img")).to_have_count(0)
    ana.check_access()
    ana.press("Lower")
    expect(names).to_have_count(AHEAD + 1 - 20)
    ana.press("Higher")
    ana.press(f"Report {MARKUP}")
    ana.press("Report")
    ana.sees("Reported.")
    ana.press(f"Find me (rank {AHEAD + 1})")
    expect(ana.page.locator(".mine .rank")).to_have_text(str(AHEAD + 1))


@pytest.mark.parametrize(
    ("route", "step", "title"),
    [
        ("weekly/2026-W12", "Earlier", "Week 11, 2026"),
        ("monthly/2026-02", "Later", "March 2026"),
        ("daily", "All time", "All time"),
    ],
)
def test_the_longer_boards(ana, route, step, title):
    ana.go(f"boards/{route}")
    ana.sees("Nobody is on this board yet.")
    ana.follow(step)
    ana.sees_heading(title)
    ana.sees(f"{AHEAD + 1} players")
    ana.sees("won 1 of 1")


def test_weeks_step_across_the_new_year(ana):
    ana.go("boards/weekly/2021-W01")
    ana.follow("Earlier")
    ana.sees_heading("Week 53, 2020")
    ana.follow("Later")
    ana.sees_heading("Week 1, 2021")


def test_the_calendar_leads_to_practice_on_a_past_deal(ana, past):
    ana.go(f"calendar/{PAST_DAY[:7]}")
    day = ana.page.locator("a.day.played")
    expect(day).to_have_attribute("href", f"#/daily/{PAST_DAY}")
    ana.check_access()
    ana.tap(day)
    ana.sees(ana.api("GET", f"/dailies/{PAST_DAY}")["seed"])
    ana.check_access()
    ana.press("Practise this day")
    game = ana.game()
    dealt = ana.api("GET", f"/games/{past[2]['game_id']}/events")["events"][0]
    assert (game["daily"]["standing"], ana.hand()) == ("practice", dealt["cards"])
    ana.press("Hint")
    ana.sees(ana.api("GET", f"/games/{game['id']}/hint")["reason"]["detail"])


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_anyone_can_watch_a_ranked_game_of_a_closed_day(visit, past, device):
    stranger = visit(device)
    stranger.go(f"boards/daily/{PAST_DAY}")
    stranger.press("Lower")
    stranger.follow("Watch Ana")
    stranger.sees("Hand 1 is dealt.")
    expect(stranger.page.locator(".open-hand .card:not(.back)")).to_have_count(30)
    stranger.press("Step")
    stranger.sees("move 1 of")
    stranger.press("Back")
    stranger.sees("move 0 of")
    stranger.press("Play")
    expect(stranger.page.locator(".advice")).not_to_contain_text("Hand 1 is dealt.")
    stranger.page.get_by_label("Move", exact=True).press("End")
    stranger.sees("The game is over.")
    total = stranger.page.locator('[data-side="0"] .total')
    expect(total).to_have_text(f"Total {shown(past[2]['result']['total'])}")
    stranger.check_access()


def test_a_past_result_points_to_the_waiting_deal_and_can_be_shared(ana, past):
    ana.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ana.go(f"game/{past[2]['game_id']}")
    expect(ana.page.get_by_role("link", name="Ready")).to_have_attribute("href", "#/")
    ana.press("Share")
    ana.sees("Copied.")
    line = ana.page.evaluate("navigator.clipboard.readText()")
    assert line.startswith(f"Canasta Daily {PAST_DAY}: ")
    assert line.endswith(f" {shown(past[2]['result']['score'])}, rank 25 of 25. {ana.site}")


def test_the_rules_and_dead_ends(visit):
    stranger = visit()
    stranger.go("rules")
    stranger.sees_heading("Common questions")
    stranger.check_access()
    stranger.go("nowhere")
    stranger.sees("There is no such page.")
    stranger.go("game/somebody-elses")
    stranger.sees_heading("Not your table")
    stranger.allow_failed_request("404")
    stranger.go("daily/2020-01-01")
    stranger.sees_heading("Nothing to show")
