import pytest
from playwright.sync_api import expect

from tests.web.visitor import DESKTOP, PHONE

DRAW = {"type": "draw"}


def lose_next_answer(visitor, pattern):
    """The request reaches the server and its answer never comes back. Gives that answer."""
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort("connectionreset")

    visitor.allow_failed_request("ERR_CONNECTION_RESET")
    visitor.page.route(pattern, lose, times=1)
    return lost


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


def test_a_token_that_has_ended_is_forgotten(visit):
    ana = visit()
    ana.use_token("ended")
    ana.allow_failed_request("401")
    ana.go()
    ana.sees("This device was signed out.")
    ana.press("Play the daily")
    assert ana.game()["status"] == "active"
