"""Playing strangers, on a site whose pools hold only the test's own players."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from app.api.players.shapes import _COUNTRIES
from tests.support.api import NOON, Api, Clock, Guest
from tests.support.back_office import serving
from tests.support.nodes import wait_until
from tests.support.results import rank_result
from tests.support.strangers import Match, give_rating, look, only_discard, rating_of, seek
from tests.web.screens import check_widths, open_page
from tests.web.visitor import DESKTOP, DRAW, shown


@pytest.fixture
def api(sqlite_url):
    with closing(Api(sqlite_url, Clock(NOON))) as api:
        yield api


@pytest.fixture
def site(api):
    with serving(api) as url:
        yield url


@pytest.fixture
def ana(visit, api):
    visitor = visit()
    visitor.page.clock.install()
    visitor.player = api.guest("Ana")
    visitor.use_token(visitor.player.token)
    return visitor


def player_of(visitor, api):
    token = visitor.page.evaluate("localStorage.getItem('canasta.token')")
    return Guest(api, {"player": visitor.api("GET", "/me"), "token": token})


def seeks_in(player, *pools):
    def waiting():
        return [one["pool"] for one in player.get("/v1/seeks")["seeks"]]

    wait_until(lambda: waiting() == [*pools], f"seeks in {pools}", 30)


def test_two_strangers_go_from_home_to_a_rated_result(visit, api):
    visitors = first, second = visit(), visit(DESKTOP)
    first.go()
    first.press("Play online")
    first.sees_heading("Looking for an opponent")
    seeks_in(player_of(first, api), "live")
    check_widths(first)
    second.go()
    second.press("Play online")

    visitors = sorted(visitors, key=lambda visitor: visitor.game()["seat"])
    players = [player_of(visitor, api) for visitor in visitors]
    path = f"/v1/games/{first.game()['id']}"
    for _ in range(2):
        seat = players[0].get(path)["turn"]["seat"]
        game = visitors[seat].play(visitors[seat].catch_up(players[seat].get(path)), DRAW)
        visitors[seat].play(game, only_discard(game))
    game = players[0].get(path)
    loser = game["turn"]["seat"]
    visitors[loser].catch_up(game)
    visitors[loser].resign()

    for seat, (visitor, player) in enumerate(zip(visitors, players, strict=True)):
        visitor.sees_heading("You resigned" if seat == loser else "You won: they resigned")
        rating = rating_of(player)["rating"]
        assert (rating > 1500) == (seat != loser)
        change = f"+{rating - 1500}" if rating > 1500 else shown(rating - 1500)
        expect(visitor.page.locator(".rated dd")).to_have_text([f"{shown(rating)}?", change])
    check_widths(visitor)
    visitor.sees_button("Get a recovery code")
    visitor.tap(visitor.page.get_by_role("link", name=players[0].session["player"]["name"]))
    visitor.sees("Two-player, 1 game")
    visitor.sees(f"{shown(rating_of(players[0])['rating'])}?")
    check_widths(visitor)
    open_page(visitor, "")
    expect(visitor.page.get_by_role("heading", name="Waiting for you")).to_have_count(0)


def test_a_wait_shows_its_time_and_the_others_and_then_offers_the_computer(ana, api):
    ana.go("online/partnership")
    ana.sees_button("Find three players")
    assert ana.player.get("/v1/seeks")["seeks"] == [], "An address alone seeks nothing."
    ana.press("Find three players")
    seeks_in(ana.player, "partnership")
    search = ana.page.locator(".search")
    expect(search).to_contain_text("Nobody else is waiting")
    for _ in range(2):
        seek(api.guest(), "partnership")
    ana.page.clock.fast_forward(5000)
    expect(search).to_contain_text("2 other players are waiting")
    expect(search).not_to_contain_text("computer")
    ana.page.clock.fast_forward(25_000)
    expect(search.get_by_role("timer")).to_contain_text("0:3")
    check_widths(ana)
    ana.press("Play the computer")
    game = ana.game()
    assert (game["ruleset"], game["target"], game["table"]) == ("partnership", 1500, None)
    assert ana.player.get("/v1/seeks")["seeks"] == []


def test_a_live_seek_ends_with_its_page_and_a_slow_one_goes_on(ana):
    for leave in (lambda: ana.follow("Rules"), lambda: ana.page.goto("about:blank")):
        ana.go()
        with ana.page.expect_request("**/seeks/*?wait=*"):
            ana.press("Play online")
        leave()
        seeks_in(ana.player)
    ana.go("online")
    ana.press("Find a slow game")
    seeks_in(ana.player, "slow")
    ana.follow("Play")
    ana.tap(ana.page.get_by_role("link", name="Looking for a game over days"))
    ana.press("Stop looking")
    ana.sees_heading("Today’s deal")
    assert ana.player.get("/v1/seeks")["seeks"] == []


def test_a_match_made_while_leaving_is_not_forfeited_unawares(ana, api):
    ana.page.route("**/seeks/*?wait=*", lambda _: None)
    ana.go()
    with ana.page.expect_request("**/seeks/*?wait=*"):
        ana.press("Play online")
    bo = api.guest("Bo")
    table_id = look(bo, seek(bo))["table_id"]
    ana.allow_failed_request("409")
    ana.follow("Rules")
    ana.sees("You were matched just as you stopped looking.")
    assert ana.game()["table"]["id"] == table_id

    ana.page.goto("about:blank")
    game_path = f"/v1/games/{bo.get(f'/v1/tables/{table_id}')['game_id']}"
    while (game := ana.player.get(game_path))["turn"]["seat"] == game["seat"]:
        ana.player.move(game, only_discard(game))
    ana.go()
    waiting = ana.page.locator(".panel", has_text="Missing turns forfeits a rated game.")
    expect(waiting).to_contain_text("Bo’s turn")
    ana.press("Play online")
    ana.sees_heading("You are in a game")
    assert ana.player.get("/v1/seeks")["seeks"] == []
    ana.go("profile")
    for action in ("Sign out this device", "Sign out everywhere", "Delete my player"):
        ana.press(action)
        ana.sees("You have 1 rated game under way, and forfeit it")
        ana.press("Cancel")


def test_a_forfeit_is_named_and_cooling_off_is_said_in_minutes(ana, api, visit):
    for _ in range(2):
        bo = api.guest("Bo")
        match = Match(api, [ana.player, bo])
        match.play_until(lambda game: game["version"] > 4, only_discard)
        match.walk_out(match.people.index(ana.player))
    visit().sit(match, match.people.index(bo)).sees_heading("You won: they forfeited")
    ana.allow_failed_request("409")
    ana.go()
    ana.press("Play online")
    expect(ana.page.get_by_role("alert")).to_contain_text("you must wait 5 minutes")
    ana.sees_button("Play the computer")
    check_widths(ana)


def test_boards_switch_to_the_country_that_i_chose_and_stay_there(ana, api):
    bo, cy = api.guest("Bo"), api.guest("Cy")
    cy.patch("/v1/me", {"country": "DE"})
    for player, score in ((bo, 1900), (cy, 1800), (ana.player, 1700)):
        give_rating(api, player, score)
        rank_result(api, player.id, str(NOON.date()), score)
    names = ana.page.locator(".board bdi")
    ana.go("boards")
    ana.follow("Choose your country")
    country = ana.page.get_by_role("combobox")
    expect(country).to_be_focused()
    offered = country.evaluate("field => [...field.options].map(each => each.value)")
    assert sorted(offered) == ["", *sorted(_COUNTRIES)]
    country.select_option("Germany")
    ana.press("Choose")
    ana.sees("You now play for Germany.")

    ana.follow("Boards")
    expect(names).to_have_text(["Bo", "Cy", "Ana"])
    ana.follow("Germany")
    for tab, title in (("Week", "Week 11"), ("Ratings", "Two-player ratings")):
        ana.follow(tab)
        ana.sees_heading(title)
        expect(names).to_have_text(["Cy", "Ana"])
        expect(ana.page.locator(".mine td")).to_have_text(["2", "1,700"])
    check_widths(ana)
    ana.follow("World")
    expect(names).to_have_text(["Bo", "Cy", "Ana"])
    ana.tap(ana.page.get_by_role("link", name="Cy #"))
    ana.sees_heading("Cy")
    expect(ana.page.locator(".lead")).to_contain_text("Germany")
    expect(ana.page.locator("dd")).to_have_text(["1,800", "2", "1,800", "1", "0"])
