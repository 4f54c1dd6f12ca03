from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.api import Remote
from tests.web.screens import come_back, lose_next_answer
from tests.web.visitor import DESKTOP, DRAW, PHONE, Visitor


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_game_survives_a_reload_and_a_dropped_answer(visit, device):
    ana = visit(device)
    game = ana.play(ana.start(seed="connection"), DRAW)
    ana.page.reload()
    assert ana.game() == game
    assert ana.hand() == game["hand"]

    lost = lose_next_answer(ana, "**/moves")
    game = ana.play(game, {"type": "discard", "card": game["hand"][0]})
    assert game == lost[0]["game"]
    assert ana.hand() == game["hand"]
    expect(ana.page.locator(".recap")).to_contain_text("Computer")
    recap = ana.page.locator(".recap").inner_text()
    ana.page.reload()
    expect(ana.page.locator(".recap")).to_have_text(recap)


def test_lost_answers_make_one_player_and_one_game(visit):
    ana = visit()
    ana.go()
    players = lose_next_answer(ana, "**/v1/players")
    games = lose_next_answer(ana, "**/v1/games")
    ana.tap(ana.page.get_by_label("5,000"))
    ana.press("Deal")
    assert (ana.game()["id"], ana.game()["target"]) == (games[0]["id"], 5000)
    assert ana.api("GET", "/me")["id"] == players[0]["player"]["id"]
    assert len(ana.api("GET", "/games")["games"]) == 1


def test_a_move_made_offline_is_played_when_the_connection_returns(visit):
    ana = visit()
    game = ana.start(seed="connection")
    ana.allow_failed_request("ERR_INTERNET_DISCONNECTED")
    ana.page.context.set_offline(True)
    ana.make(DRAW)
    ana.sees("No connection.")
    ana.page.context.set_offline(False)
    assert ana.settle(game)["version"] == game["version"] + 1
    expect(ana.page.locator("#connection")).to_be_empty()


def test_a_game_played_on_elsewhere_catches_up(visit):
    ana = visit()
    game = ana.play(ana.start(seed="connection"), DRAW)
    elsewhere = {"move": {"type": "discard", "card": game["hand"][0]}, "version": game["version"]}
    ahead = ana.api("POST", f"/games/{game['id']}/moves", elsewhere)["game"]
    ana.allow_failed_request("409")
    assert ana.play(game, {"type": "discard", "card": game["hand"][-1]}) == ahead
    ana.sees("This game moved on in another window.")
    assert ana.hand() == ahead["hand"]


def meld_anything(ana, game):
    ana.pick([game["hand"][0], game["hand"][6]])
    ana.press("Meld")


@pytest.mark.parametrize(
    "act",
    [
        lambda ana, _: come_back(ana),
        meld_anything,
        lambda ana, _: ana.press("Hint"),
        lambda ana, game: ana.make(game["legal_moves"][-1]),
    ],
    ids=["coming back", "a meld", "a hint", "the same move"],
)
def test_a_window_left_behind_catches_up(visit, act):
    ana = visit()
    ahead = game = ana.play(ana.start(seed="connection"), DRAW)
    for move in (game["legal_moves"][-1], DRAW):
        body = {"move": move, "version": ahead["version"]}
        ahead = ana.api("POST", f"/games/{game['id']}/moves", body)["game"]
    act(ana, game)
    ana.sees("This game moved on in another window.")
    assert (ana.game(), ana.hand()) == (ahead, ahead["hand"])


@pytest.mark.parametrize("asks", ["meld", "hint"])
def test_a_window_whose_game_ended_elsewhere_shows_the_result(visit, asks):
    ana = visit()
    game = ana.play(ana.start(seed="connection"), DRAW)
    resignation = {"move": {"type": "resign"}, "version": game["version"]}
    ana.api("POST", f"/games/{game['id']}/moves", resignation)
    if asks == "hint":
        ana.allow_failed_request("409")
        ana.press("Hint")
    else:
        meld_anything(ana, game)
    ana.sees_heading("You resigned")


def test_the_last_move_does_not_overtake_a_slow_hint(visit):
    ana = visit()
    ana.start(seed="connection")
    held = []
    ana.page.route("**/hint?*", lambda route: held.append(route))
    ana.press("Hint")
    ana.resign()
    expect(ana.page.locator('.table[aria-busy="false"]')).to_have_count(0)
    with ana.page.expect_response("**/hint?*") as hint:
        held[0].continue_()
    assert hint.value.status == 200
    ana.sees_heading("You resigned")


def test_signing_out_in_one_tab_clears_the_table_in_another(visit):
    ana = visit()
    ana.start()
    tab = Visitor(ana.page.context.new_page(), ana.site, touch=True)
    tab.go("profile")
    tab.press("Sign out everywhere")
    tab.press("Sign out")
    ana.sees_heading("Not your table")


def test_a_player_deleted_in_mid_game_is_told(visit):
    ana = visit()
    game = ana.start(seed="connection")
    ana.api("DELETE", "/me")
    ana.allow_failed_request("401")
    ana.make(game["legal_moves"][0])
    ana.sees_heading("Not your table")
    expect(ana.page.locator("#toast")).to_have_text("This device was signed out.")


def test_a_token_that_has_ended_is_forgotten(visit):
    ana = visit()
    ana.use_token("ended")
    ana.allow_failed_request("401")
    ana.go()
    ana.sees("This device was signed out.")
    ana.press("Play the daily")
    assert ana.game()["status"] == "active"


@pytest.mark.parametrize("where", ["at the table", "between pages"])
def test_a_request_that_hangs_shows_a_sign_within_two_seconds(visit, where):
    ana = visit()
    ana.page.clock.install()
    ana.start(seed="connection")
    ana.page.clock.pause_at(ana.page.evaluate("Date.now()") / 1000 + 15)
    held, sign = [], ana.page.locator("#connection")
    ana.page.route("**/v1/**", lambda route: held.append(route), times=1)
    with ana.page.expect_request("**/v1/**"):
        ana.make(DRAW) if where == "at the table" else ana.go("boards")
    ana.page.clock.run_for(1900)
    expect(sign).to_have_text("Waiting for the server…")
    ana.page.clock.resume()
    held[0].continue_()
    expect(sign).to_be_empty()


@contextmanager
def offline(visitor):
    """Afterwards, every retry that was still waiting has had its turn."""
    visitor.allow_failed_request("ERR_INTERNET_DISCONNECTED")
    visitor.page.context.set_offline(True)
    yield
    visitor.page.context.set_offline(False)
    expect(visitor.page.locator("#connection")).to_be_empty()
    visitor.page.clock.run_for(10_000)


def failure_of(visitor, text):
    """Waits until a request with this in its address or body has failed.

    Back online any sooner, an earlier wish could still be on its way, and would take effect.
    """
    return visitor.page.expect_event(
        "requestfailed", lambda request: text in f"{request.url} {request.post_data}"
    )


@pytest.fixture
def ana(visit, site):
    visitor = visit()
    visitor.page.clock.install()
    visitor.use_token(Remote(site).guest("Ana").token)
    return visitor


def test_of_two_names_saved_offline_the_second_stands(ana):
    ana.go("profile")
    field = ana.page.get_by_label("Shown on the boards")
    expect(field).to_be_visible()
    with ana.page.expect_response("**/v1/me") as first_to_arrive, offline(ana):
        for name in ("Anan", "Anna"):
            field.fill(name)
            with failure_of(ana, name):
                ana.press("Save")
            ana.sees("No connection.")
    assert first_to_arrive.value.json()["name"] == "Anna"
    assert ana.api("GET", "/me")["name"] == "Anna"


def test_a_name_that_is_slow_on_its_way_cannot_overtake_its_correction(ana):
    ana.go("profile")
    field, held = ana.page.get_by_label("Shown on the boards"), []
    expect(field).to_be_visible()
    ana.page.route("**/v1/me", lambda route: held.append(route), times=1)
    for name in ("Anan", "Anna"):
        field.fill(name)
        ana.press("Save")
        ana.sees("Waiting for the server…")
    assert ana.api("GET", "/me")["name"] == "Ana"
    held[0].continue_()
    ana.sees("Name saved.")
    assert ana.api("GET", "/me")["name"] == "Anna"


def test_of_two_games_asked_for_offline_only_the_last_begins(ana):
    ana.go()
    ana.sees_button("Play the daily")
    with offline(ana):
        ana.press("Play the daily")
        ana.sees("No connection.")
        ana.tap(ana.page.get_by_label("Hard"))
        ana.press("Deal")
        ana.page.wait_for_timeout(300)
    assert ana.game()["level"] == "hard"
    assert len(ana.api("GET", "/games")["games"]) == 1


def test_what_was_asked_offline_on_a_page_since_left_is_given_up(ana):
    ana.go()
    ana.sees_button("Play the daily")
    with offline(ana):
        ana.press("Play the daily")
        ana.sees("No connection.")
        with failure_of(ana, "/dailies/today"):
            ana.follow("Calendar")
    ana.sees_heading("Calendar")
    assert ana.api("GET", "/games")["games"] == []
    expect(ana.page.locator("#toast")).to_be_empty()
