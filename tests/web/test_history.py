"""The pages that look back, on a site that has closed days behind it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import TODAY as PAST_DAY
from tests.web.past import AHEAD, LATER_DAY, MARKUP
from tests.web.screens import (
    answer_with,
    check_fit,
    check_screen,
    clipboard,
    open_page,
    set_text_size,
)
from tests.web.visitor import DESKTOP, shown

BOARD = f"boards/daily/{PAST_DAY}"


@pytest.fixture(scope="module")
def site(past_site):
    return past_site


@pytest.fixture
def ana(visit, past):
    visitor = visit()
    visitor.use_token(past.ana.token)
    return visitor


def scrolled(visitor):
    return visitor.page.evaluate("scrollY")


def test_a_board_keeps_names_as_text_and_takes_reports(ana):
    ana.go(BOARD)
    expect(ana.page.locator(".board bdi").first).to_have_text(MARKUP)
    expect(ana.page.locator(".board img")).to_have_count(0)
    ana.press("Report a name")
    expect(ana.page.get_by_role("combobox")).to_have_value("")
    ana.press("Report")
    ana.page.get_by_role("combobox").select_option(index=3)
    check_screen(ana)
    ana.press("Report")
    ana.sees("Reported.")
    third = ana.api("GET", f"/leaderboards/daily/{PAST_DAY}")["entries"][2]["player"]
    assert [made["player_id"] for made in ana.api("GET", "/me/export")["reports_made"]] == [
        third["id"]
    ]


def test_a_page_of_a_board_opens_at_its_top_and_is_kept_for_a_reload_and_for_back(ana):
    ana.go(BOARD)
    first = ana.page.locator(".board .rank").first
    ana.follow("Lower")
    expect(first).to_have_text("21")
    assert scrolled(ana) == 0
    ana.page.reload()
    expect(first).to_have_text("21")

    ana.page.evaluate("scrollTo(0, 500)")
    ana.go("rules")
    ana.sees_heading("Common questions")
    ana.page.go_back()
    expect(first).to_have_text("21")
    assert scrolled(ana) == 500
    ana.follow("Higher")
    expect(first).to_have_text("1")


def test_my_line_is_pinned_and_is_in_view_after_find_me_and_see_the_board(ana, past):
    mine, rank = ana.page.locator(".mine .rank"), str(AHEAD + 1)
    neighbour = ana.page.get_by_text(f"Rival {AHEAD - 3}")
    ana.go(BOARD)
    expect(mine).to_have_text(rank)
    expect(mine).to_be_in_viewport()
    ana.follow("Find me")
    expect(neighbour).to_be_in_viewport()
    expect(ana.page.locator(".mine")).to_be_focused()
    ana.page.evaluate("scrollTo(0, 200)")
    expect(neighbour).not_to_be_in_viewport()
    expect(mine).to_be_in_viewport()

    ana.go(f"game/{past.game['id']}")
    ana.follow("See the board")
    expect(neighbour).to_be_in_viewport()


def test_day_boards_step_over_a_day_without_a_deal_and_lead_to_the_winner(ana):
    ana.go(BOARD)
    winner = ana.api("GET", f"/leaderboards/daily/{PAST_DAY}")["entries"][0]["game_id"]
    watch = ana.page.get_by_role("link", name="Watch the winner")
    expect(watch).to_have_attribute("href", f"#/watch/{winner}")
    expect(ana.page.get_by_role("link", name="Previous day")).to_have_count(0)
    ana.follow("Next day")
    ana.sees("Nobody is on this board yet.")
    assert ana.page.url.endswith(LATER_DAY)
    expect(watch).to_have_count(0)
    ana.follow("Previous day")
    ana.sees_heading("Wednesday 11 March")


def test_day_boards_and_the_calendar_step_over_months_without_a_deal(ana):
    today = ana.api("GET", "/dailies/today")["date"]
    ana.go("boards")
    ana.follow("Previous day")
    ana.sees_heading("Friday 13 March")
    following = ana.page.get_by_role("link", name="Next day")
    expect(following).to_have_attribute("href", f"#/boards/daily/{today}")

    ana.follow("Calendar")
    ana.follow("Earlier")
    ana.sees_heading("March 2026")
    expect(ana.page.get_by_role("link", name="Earlier")).to_have_count(0)
    ana.follow("Later")
    expect(ana.page.locator(".day[aria-current]")).to_have_attribute("href", f"#/daily/{today}")


@pytest.mark.parametrize(
    ("route", "step", "title"),
    [
        ("weekly/2026-W12", "Earlier", "Week 11: 9 Mar to 15 Mar 2026"),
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
    ana.sees("A negative day counts as 0")


def test_weeks_step_across_the_new_year(ana):
    ana.go("boards/weekly/2021-W01")
    ana.follow("Earlier")
    ana.sees_heading("Week 53: 28 Dec to 3 Jan 2021")
    ana.follow("Later")
    ana.sees_heading("Week 1: 4 Jan to 10 Jan 2021")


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
    dealt = ana.api("GET", f"/games/{past.game['id']}/events")["events"][0]
    assert (game["daily"]["standing"], ana.hand()) == ("practice", dealt["cards"])
    ana.press("Hint")
    ana.sees(ana.api("GET", f"/games/{game['id']}/hint?level=medium")["reason"]["detail"])


@pytest.mark.parametrize("standing", ["late", "resigned"])
def test_an_attempt_that_did_not_count_says_not_ranked_everywhere(visit, past, standing):
    lee = visit()
    lee.use_token(getattr(past, standing).token)
    me = lee.api("GET", f"/dailies/{PAST_DAY}")["me"]
    assert (me["status"], me["score"] is None) == (standing, standing == "resigned")
    page = lee.page

    def figure(label):
        return page.locator(".figures div", has=page.get_by_text(label, exact=True)).locator("dd")

    lee.go(f"calendar/{PAST_DAY[:7]}")
    expect(page.locator(f'[href$="{PAST_DAY}"] small')).to_have_text("not ranked")
    expect(page.locator(".day.played")).to_have_count(0)
    check_screen(lee)
    for route, label in [(f"daily/{PAST_DAY}", "You"), (f"game/{me['game_id']}", "Rank")]:
        open_page(lee, route)
        expect(figure(label)).to_have_text("Not ranked")
        expect(page.locator(".note")).to_contain_text("not ranked")
        expect(page.locator(".bar.mine, .share")).to_have_count(0)
    open_page(lee, BOARD)
    expect(page.locator(".note")).to_contain_text("not ranked")
    lee.go("profile")
    expect(page.get_by_role("link", name="Daily, 11 Mar")).to_contain_text("not ranked")
    expect(figure("Ranked dailies")).to_have_text("0")
    expect(figure("Not ranked")).to_have_text("1")


def test_anyone_can_watch_a_ranked_game_of_a_closed_day(visit, past):
    stranger = visit()
    stranger.go(BOARD)
    stranger.follow("Lower")
    stranger.sees("Rival 20")
    stranger.follow("Lower")
    stranger.follow("Watch Ana")
    stranger.sees_heading("Ana’s game")
    stranger.sees("Daily, 11 Mar")
    stranger.sees("Hand 1 is dealt.")
    expect(stranger.page.locator(".open-hand .card:not(.back)")).to_have_count(30)
    stranger.press("Step")
    stranger.sees("move 1 of")
    stranger.press("Back")
    stranger.sees("move 0 of")
    stranger.page.get_by_label("Move", exact=True).press("End")
    totals = " to ".join(map(shown, sorted(past.game["totals"], reverse=True)))
    winner = ["Ana", "Computer"][past.game["winner"]]
    stranger.sees(f"{winner} won, {totals}. Ana scored {shown(past.game['result']['score'])}.")
    stranger.check_access()
    stranger.follow("Leave the replay")
    expect(stranger.page.locator(".board .rank").first).to_have_text("41")


def test_the_viewer_has_keys_and_speeds_and_keeps_its_place(visit, past):
    viewer = visit(DESKTOP)
    page, slider = viewer.page, viewer.page.get_by_label("Move", exact=True)
    page.clock.install()
    viewer.go(f"watch/{past.game['id']}")
    viewer.sees("Hand 1 is dealt.")
    for key, step in [("ArrowRight", "1"), ("ArrowRight", "2"), ("ArrowLeft", "1")]:
        page.keyboard.press(key)
        expect(slider).to_have_value(step)
    page.keyboard.press("Shift+ArrowRight")
    viewer.sees("Hand 2 is dealt.")
    page.keyboard.press("Shift+ArrowLeft")
    viewer.sees("Hand 1 is dealt.")

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for button, step in [("Play", "2"), ("Speed 1×", "6")]:
        page.get_by_role("button", name=button, exact=True).press("Enter")
        page.clock.run_for(2300)
        expect(slider).to_have_value(step)
    page.get_by_role("button", name="Pause").press("Enter")
    page.clock.resume()
    expect(page).to_have_url(re.compile("step=6$"))
    page.reload()
    expect(slider).to_have_value("6")
    viewer.follow("Leave the replay")
    viewer.sees_heading("Wednesday 11 March")


def test_a_result_shows_my_leagues_and_the_waiting_deal(ana, past):
    ana.go(f"game/{past.game['id']}")
    expect(ana.page.get_by_role("link", name="Ready")).to_have_attribute("href", "#/")
    league = ana.page.get_by_role("link", name="The Tuesday Club")
    expect(league).to_contain_text("Rank 3 of 3")
    ana.tap(league)
    ana.sees_heading("The Tuesday Club")
    expect(ana.page.locator(".board bdi")).to_have_text([MARKUP, "W" * 32, "Ana"])


def test_the_front_page_leads_to_the_review_of_a_day_that_has_closed(ana, past):
    ana.go()
    ana.follow("Review the game")
    ana.sees_heading("Lessons")
    assert ana.page.url.endswith(past.game["id"])


REFUSE = "() => Promise.reject(new DOMException('No', 'NotAllowedError'))"


@pytest.mark.parametrize(
    "browser_does",
    [f"navigator.share = {REFUSE}", f"navigator.clipboard.writeText = {REFUSE}"],
    ids=["share sheet refused", "clipboard refused too"],
)
def test_a_result_that_cannot_be_shared_is_copied(ana, past, browser_does):
    ana.go(f"game/{past.game['id']}")
    ana.page.evaluate(f"() => {{ {browser_does} }}")
    ana.press("Share")
    title, score, rank, *_, link = clipboard(ana).split("\n")
    hands = [[side["points"] for side in row["sides"]] for row in past.game["scoresheet"]]
    assert title == "Canasta Daily, 11 Mar 2026"
    assert score.startswith("".join("🟩" if ours > theirs else "🟥" for ours, theirs in hands))
    assert score.endswith(f" {shown(past.game['result']['score'])}")
    assert (rank, link.split()[-1]) == (f"Rank {AHEAD + 1} of {AHEAD + 1}", f"{ana.site}/")


def test_a_closed_challenge_is_compared_watched_and_played_again(ana, past):
    ana.go(f"challenge/{past.challenge.id}")
    challenge = ana.api("GET", f"/challenges/{past.challenge.id}")
    rows = {row["player"]["name"]: row for row in challenge["standings"]}
    expect(ana.page.locator(".board bdi")).to_have_text(list(rows))
    expect(ana.page.locator(".board tr").last).to_contain_text("not ranked")
    for name in (MARKUP, "W" * 32):
        ana.page.get_by_label("Compare with").select_option(
            f"{name} #{rows[name]['player']['tag']}"
        )
        for column, who in enumerate(("Ana", name), start=1):
            cells = ana.page.locator(f".comparison td:nth-of-type({column}):has(b) small")
            expect(cells).to_have_text(
                [" to ".join(map(shown, hand)) for hand in rows[who]["hands"]]
            )

    ana.follow(f"Watch {MARKUP}")
    ana.sees_heading(f"{MARKUP}’s game")
    ana.follow("Review")
    ana.sees_heading("Lessons")
    expect(ana.page.locator(".lead bdi")).to_have_text(MARKUP)
    ana.page.go_back()
    ana.follow("Leave the replay")
    ana.press("Rematch")
    ana.sees_heading("Invite friends")
    again = ana.api("GET", f"/challenges/{ana.page.url.rsplit('/', 1)[1]}")
    assert again["seed_sha256"] != challenge["seed_sha256"]
    assert [again[term] for term in ("ruleset", "level", "status")] == [
        "two_player",
        "easy",
        "open",
    ]


def test_every_page_is_accessible_and_fits_every_screen(ana, past):
    routes = [
        *("", "friends", "new-table", "profile", "rules", "boards/all-time", "link/A-CODE", BOARD),
        *("online", "boards/ratings", f"player/{past.ana.id}"),
        *(f"calendar/{PAST_DAY[:7]}", f"daily/{PAST_DAY}", f"game/{past.game['id']}"),
        *(f"league/{past.league['id']}/daily/{PAST_DAY}", f"members/{past.league['id']}"),
        *(f"join/{past.league['invite_code']}", f"challenge/{past.challenge.id}"),
        *(f"review/{past.game['id']}", f"watch/{past.game['id']}?step=40"),
    ]
    for route in routes:
        open_page(ana, route)
        for width, height, text in [
            (320, 568, 16),
            (568, 320, 16),
            (1366, 768, 16),
            (360, 640, 32),
        ]:
            ana.page.set_viewport_size({"width": width, "height": height})
            set_text_size(ana, text)
            check_fit(ana)
            for link in ana.page.locator(".masthead a:visible, .dock button").all():
                expect(link).to_be_in_viewport(ratio=1)
        ana.check_access()


def test_the_widest_tag_beside_a_long_score_fits_in_large_text(ana):
    board = ana.api("GET", f"/leaderboards/daily/{PAST_DAY}")
    for entry in board["entries"]:
        entry["player"]["tag"], entry["score"] = "WWWW", -10_880
    answer_with(ana, "**/v1/leaderboards/**", entries=board["entries"])
    set_text_size(ana, 32)
    open_page(ana, BOARD)
    table, panel = (ana.page.locator(part).bounding_box() for part in (".board", ".panel"))
    assert table["x"] + table["width"] <= panel["x"] + panel["width"]


def test_the_rules_and_dead_ends(visit):
    stranger = visit()
    stranger.go("rules")
    stranger.sees_heading("Common questions")
    stranger.go("nowhere")
    stranger.sees("There is no such page.")
    stranger.go("game/somebody-elses")
    stranger.sees_heading("Not your table")
    stranger.go("league/somebody-elses")
    stranger.sees("only for its players")
    check_screen(stranger)
    stranger.allow_failed_request("404")
    stranger.go("daily/2020-01-01")
    stranger.sees("There is no")
