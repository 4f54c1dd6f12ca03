"""The moderators' page, on a day of cheats and honest players under `hold`."""

import os
import random
import re
import subprocess
import sys
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.services.operator.moderation import ACTIONS
from benchmarks import cheats
from benchmarks.crowd import Person
from tests.support.api import NOON, TODAY, Api, Clock, Guest
from tests.support.back_office import deal_today, game_of, hand_in, office, serving
from tests.support.operating import canasta
from tests.web.screens import check_widths, lose_next_answer
from tests.web.visitor import DESKTOP, MIDDLE_IN_VIEW, PHONE

EXAMPLE = Path(__file__).parents[2] / "docs/examples/studio.py"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def api(sqlite_url, request):
    settings = getattr(request, "param", {})
    with closing(Api(sqlite_url, Clock(NOON), CANASTA_FAIR_PLAY="hold", **settings)) as api:
        yield api


@pytest.fixture
def site(api):
    with serving(api) as url:
        yield url


@pytest.fixture
def moderate(visit, site, api):
    def open_page(key=None, device=DESKTOP):
        moderator = visit(device)
        moderator.page.goto(f"{site}/admin")
        paths = moderator.paths = []
        moderator.page.on("request", lambda request: paths.append(request.url.removeprefix(site)))
        enter(moderator, key or office(api, "read", "moderate", name="Night shift").key)
        return moderator

    return open_page


def enter(moderator, key):
    moderator.page.get_by_label("Paste your key").fill(f" {key} ")
    moderator.press("Open")


def case(moderator, text):
    return moderator.page.locator(".case", has_text=text)


def act(moderator, text, action, confirm=None):
    moderator.tap(case(moderator, text).get_by_role("button", name=action, exact=True))
    if confirm:
        moderator.tap(moderator.page.get_by_role("dialog").get_by_role("button", name=confirm))


def test_cheats_are_held_and_settled_and_the_winner_is_announced_once(
    api, site, moderate, tmp_path
):
    key = office(api, "read", "tokens").key

    def studio(*arguments):
        env = {**os.environ, "CANASTA_URL": site, "CANASTA_KEY": key}
        command = [sys.executable, EXAMPLE, *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout

    def announced():
        return studio("announce", tmp_path / "studio.db")

    token = studio("vouch", "account-1", "Ana").strip()
    me = api.get("/v1/me", headers={"Authorization": f"Bearer {token}"})
    assert (me["name"], me["linked"]) == ("Ana", True)
    day = deal_today(api)
    lines = sorted(
        (game_of(day, f"person {n}") for n in range(4)),
        key=lambda steps: -steps[-1].after.result.score,
    )
    best, source, *others = lines
    hand_in(api, Guest(api, {"player": me, "token": token}), source)
    for name, steps in zip(("Bea", "Cy"), others, strict=True):
        hand_in(api, api.guest(name), steps)
    cheating = {
        "Copier": source,
        "Shuffler": cheats.with_melds_reordered(source),
        "Finisher": cheats.with_last_hand_afresh(source, Person("copier"), day.terms.computer),
        "Script": game_of(day, cheats.Script("hard-1", random.Random(1))),
        "Wobbler": game_of(day, cheats.Script("medium-1", random.Random(1), one_in=30)),
    }
    for name, steps in cheating.items():
        hand_in(api, api.guest(name), steps)
    hand_in(api, api.guest("Lightning"), best, minutes=0)

    def board():
        return [
            one["player"]["name"] for one in api.get(f"/v1/leaderboards/daily/{TODAY}")["entries"]
        ]

    assert (board(), announced()) == (["Ana", "Bea", "Cy"], "")
    api.clock.advance(days=1)
    assert announced() == "", "Six results are held."

    moderator = moderate()
    expect(case(moderator, "Held off the boards")).to_have_count(6)
    expect(case(moderator, "Shuffler")).to_contain_text("an attempt that played them first")
    expect(case(moderator, "Script")).to_contain_text("same choice as hard-1")
    expect(case(moderator, "Lightning")).to_contain_text("Too fast.")
    expect(case(moderator, "Lightning")).to_contain_text("8 earlier attempts came from the same")
    moderator.check_access()
    for name in cheating:
        act(moderator, name, "Strike", confirm="Strike")
        expect(case(moderator, name)).to_contain_text("Struck")
    assert announced() == "", "One is still held."
    act(moderator, "Lightning", "Clear")
    expect(case(moderator, "Lightning")).to_contain_text("Rank 1")
    assert board() == ["Lightning", "Ana", "Bea", "Cy"]
    assert announced() == f"{TODAY}: Lightning ({best[-1].after.result.score}) won.\n"
    assert announced() == ""

    moderator.tap(case(moderator, "Lightning").get_by_role("link", name="Wednesday 11 March"))
    moderator.follow("All")
    expect(moderator.page.locator(".case")).to_have_count(9)
    moderator.follow("Log")
    expect(case(moderator, "Night shift struck a result of")).to_have_count(5)
    expect(moderator.page.locator(".case").first).to_contain_text("cleared a result of Lightning")
    moderator.check_access()
    assert not [path for path in moderator.paths if path.startswith("/v1")]
    assert canasta("audit", site, TODAY).returncode == 0
    assert canasta("boards", "check", DATABASE_URL=api.database_url).returncode == 0

    next_day = deal_today(api)
    hand_in(api, api.guest("Di"), game_of(next_day, "Di"), date=str(next_day.date))
    api.clock.advance(days=1)
    assert announced().startswith("2026-03-12: Di (")
    with api.backend.database.write() as connection:
        # As if a backup from before the cursor had been restored.
        connection.exec_driver_sql("DELETE FROM feed WHERE id = (SELECT max(id) FROM feed)")
    assert announced() == ""


def test_names_are_worked_through_and_stay_text(api, moderate):
    rude, fine, reporter = api.guest(MARKUP), api.guest("Fine"), api.guest()
    for reported in (rude, fine):
        reporter.post(f"/v1/players/{reported.id}/reports")
    rude.post("/v1/leagues", {"name": MARKUP})
    moderator = moderate(device=PHONE)
    moderator.follow("Names")
    moderator.sees(MARKUP)
    moderator.check_access()
    act(moderator, "Fine", "Dismiss")
    expect(moderator.page.locator(".case")).to_have_count(1)
    act(moderator, MARKUP, "Ban", confirm="Ban")
    expect(case(moderator, MARKUP)).to_contain_text("Banned")

    moderator.follow("Players")
    moderator.page.get_by_role("searchbox").fill("<IMG")
    moderator.press("Find")
    moderator.sees("banned · since")
    moderator.check_access()
    moderator.tap(moderator.page.get_by_role("link", name=MARKUP))
    moderator.sees_heading(MARKUP)
    moderator.check_access()
    assert moderator.page.locator("main img").count() == 0
    moderator.press("Unban")
    expect(moderator.page.get_by_role("button", name="Ban", exact=True)).to_be_visible()
    moderator.allow_failed_request("422")
    moderator.page.get_by_label("New name").fill("x" * 33)
    moderator.press("Rename")
    moderator.sees("at most 32 characters")
    moderator.page.get_by_label("New name").fill("Polite")
    moderator.press("Rename")
    moderator.sees_heading("Polite")
    act(moderator, "1 member", "End the league", confirm="End it")
    expect(case(moderator, "1 member")).to_have_count(0)
    assert (rude.get("/v1/me")["name"], rude.get("/v1/leagues")["leagues"]) == ("Polite", [])

    with moderator.page.expect_download() as saving:
        moderator.press("Export")
    assert "Polite" in Path(saving.value.path()).read_text()
    moderator.press("Delete")
    moderator.tap(moderator.page.get_by_role("dialog").get_by_role("button", name="Delete"))
    moderator.sees_heading("Players")
    rude.refused(401, "unauthorized", "GET", "/v1/me")
    moderator.follow("Names")
    moderator.sees("No name is reported.")


def test_each_cleared_result_shows_its_rank_among_all_of_them(api, moderate):
    day = deal_today(api)
    games = sorted((game_of(day, name) for name in "AB"), key=lambda s: s[-1].after.result.score)
    for name, steps in zip(("Bea", "Ana"), games, strict=True):
        hand_in(api, api.guest(name), steps, minutes=0)
    moderator = moderate()
    for name in ("Bea", "Ana"):
        act(moderator, name, "Clear")
        expect(case(moderator, name)).to_contain_text("Rank 1")
    expect(case(moderator, "Bea")).to_contain_text("Rank 2")


def test_a_result_struck_elsewhere_loses_its_clear_and_a_tag_is_found_as_printed(api, moderate):
    game = hand_in(api, api.guest("Ana"), game_of(deal_today(api), "Ana"), minutes=0)
    api.guest("Ana")
    moderator = moderate()
    printed = case(moderator, "Ana").locator(".who").inner_text()
    office(api).verdict(game["id"], "strike")
    moderator.allow_failed_request("409")
    act(moderator, "Ana", "Clear")
    moderator.sees("has been struck already")
    moderator.sees("No result of any day or round awaits a verdict.")
    moderator.follow("Players")
    for typed in (printed, printed.removeprefix("Ana")):
        moderator.page.get_by_role("searchbox").fill(typed)
        moderator.press("Find")
        expect(moderator.page.locator("main:not([aria-busy]) .list a")).to_have_count(1)


@pytest.mark.parametrize("action", ["Rename", "Dismiss"])
def test_a_double_tap_does_not_hit_the_next_player(api, moderate, action):
    for name in ("One", "Two"):
        api.guest().post(f"/v1/players/{api.guest(name).id}/reports")
    moderator = moderate(device=PHONE)
    moderator.add_latency(80)
    moderator.follow("Names")
    cases = moderator.page.locator(".case")
    expect(cases).to_have_count(2)
    point = cases.first.get_by_role("button", name=action).evaluate(MIDDLE_IN_VIEW)

    def next_case_moves_up():
        expect(cases).to_have_count(1)
        assert cases.get_by_role("button", name=action).evaluate(MIDDLE_IN_VIEW) == point

    moderator.tap_in_time(point, (0, 0.4), next_case_moves_up)
    moderator.follow("Log")
    moderator.sees_heading("Who did what")
    expect(cases).to_have_count(1)


def test_completion_waits_for_the_end_of_the_grace_period(api, moderate):
    api.guest().start_daily()
    api.clock.advance(hours=13)
    moderator = moderate()
    moderator.follow("Figures")
    completion = moderator.page.locator(".panel", has_text="Completion")
    expect(completion).to_contain_text("It is too early to tell.")
    api.clock.advance(hours=2)
    moderator.page.reload()
    expect(completion).to_contain_text("On 11 Mar: 0%")


def test_a_tournament_is_set_up_judged_and_ended(api, moderate):
    moderator = moderate(office(api).key, device=PHONE)
    page = moderator.page
    moderator.follow("Tournaments")
    for option in ("Easy", "Short game"):
        moderator.tap(page.get_by_label(option))
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("Id, of").fill("The Cup")
    page.get_by_label("First opens").fill("2026-03-10T00:00")
    page.get_by_label("Hours for").fill("168")
    page.get_by_label("Days between").fill("7")
    moderator.allow_failed_request("422")
    moderator.press("Set it up")
    expect(page.get_by_role("alert")).to_contain_text("and hyphens: Must be 1 to 40")
    page.get_by_label("Id, of").fill("cup")
    lose_next_answer(moderator, "**/admin/v1/tournaments")
    moderator.press("Set it up")
    moderator.sees("The server cannot be reached.")
    moderator.press("Set it up")
    expect(case(moderator, MARKUP)).to_contain_text("A round every 7 days, open for 168 hours.")
    check_widths(moderator)
    made = api.get("/v1/tournaments/cup")
    assert (made["level"], made["target"], made["round"]["number"]) == ("easy", 500, 1)

    ana = api.guest("Ana")
    game = ana.play(ana.post("/v1/tournaments/cup/rounds/1/games"))
    assert game["tournament"]["standing"] == "held"
    moderator.follow("Results")
    expect(case(moderator, "Ana")).to_contain_text("cup, round 1")
    check_widths(moderator)
    act(moderator, "Ana", "Clear")
    expect(case(moderator, "Ana")).to_contain_text("Rank 1")
    moderator.follow("Tournaments")
    moderator.follow("Flags and results")
    expect(case(moderator, "Ana")).to_contain_text("Cleared")
    moderator.follow("Tournaments")
    act(moderator, MARKUP, "End", confirm="End it")
    expect(case(moderator, MARKUP)).to_contain_text("Ended")


@pytest.mark.parametrize("api", [{"CANASTA_DAILY_REQUIRES_IDENTITY": "on"}], indirect=True)
def test_a_new_tournament_requires_an_identity_if_the_daily_does(api, moderate):
    moderator = moderate(office(api).key)
    moderator.follow("Tournaments")
    for name, entrants in (("usual", None), ("open", "Anyone")):
        moderator.page.get_by_label("Name", exact=True).fill(f"The {name} cup")
        moderator.page.get_by_label("Id, of").fill(name)
        if entrants:
            moderator.tap(moderator.page.get_by_label(entrants))
        moderator.press("Set it up")
        expect(case(moderator, f"The {name} cup")).to_be_visible()
        assert api.get(f"/v1/tournaments/{name}")["requires_identity"] == (not entrants)
    expect(case(moderator, "The usual cup")).to_contain_text("Signed-in players")


def test_the_charts_show_players_completion_and_returns(api, moderate):
    ana, *others = (api.guest() for _ in range(4))
    hand_in(api, ana, game_of(deal_today(api), "Ana"))
    for guest in others:
        guest.start_daily()
    api.clock.advance(days=1)
    for guest in others:
        guest.start_daily()
    api.clock.advance(days=1)
    moderator = moderate(device=PHONE)
    moderator.follow("Figures")
    for title, bar in (("Players", "4"), ("Completion", "25%"), ("Back the next day", "75%")):
        chart = moderator.page.get_by_role(
            "img", name=f"{title} by day. The table below has the numbers.", exact=True
        )
        expect(chart.get_by_title(f"11 Mar: {bar}")).to_be_visible()
    moderator.sees("It is too early to tell.")
    moderator.check_access()


def test_a_key_that_only_reads_is_offered_nothing_more_and_a_wrong_one_says_so(api, moderate):
    api.guest().post(f"/v1/players/{api.guest('Rude').id}/reports")
    hand_in(api, api.guest(), game_of(deal_today(api), "Ana"), minutes=0)
    moderator = moderate(office(api, "read").key)
    moderator.allow_failed_request("401")
    for section, shown in [("Results", "Too fast."), ("Names", "Rude"), ("Tournaments", "scope")]:
        moderator.follow(section)
        moderator.sees(shown)
        expect(moderator.page.get_by_role("button")).to_have_count(0)
    moderator.follow("Key")
    moderator.press("Forget the key")
    moderator.sees("Paste your key")
    moderator.check_access()
    enter(moderator, "canasta_wrong")
    moderator.sees("This key is unknown or has been revoked.")
    expect(moderator.page.get_by_label("Paste your key")).to_be_empty()
    assert moderator.page.evaluate("sessionStorage.length + localStorage.length") == 0


def test_the_log_has_words_for_every_action():
    source = (files("app") / "web/admin/actions.js").read_text()
    assert set(re.findall(r'^ +(\w+): "', source, re.MULTILINE)) == set(ACTIONS)
