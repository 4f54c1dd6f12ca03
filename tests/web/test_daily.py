import re

import pytest
from playwright.sync_api import expect

from tests.support.api import eager_move
from tests.web.visitor import shown


@pytest.mark.journey
def test_a_newcomer_taps_through_the_daily_and_is_on_the_board(visit):
    ana = visit()
    ana.go()
    ana.sees_heading("Today’s deal")
    ana.check_access()
    ana.press("Play the daily")
    game = ana.game()
    expect(ana.page.get_by_role("button", name="Hint")).to_have_count(0)

    while game["status"] == "active":
        assert ana.hand() == game["hand"]
        # After one hand in earnest she only draws and discards, which ends the game soonest.
        idle = next((move for move in game["legal_moves"] if "melds" not in move), None)
        game = ana.play(game, idle if idle and game["hand_number"] > 1 else eager_move(game))

    ana.sees_heading("You won!" if game["winner"] == 0 else "You lost")
    sums = [shown(game["result"][part]) for part in ("total", "shortfall", "win_bonus", "score")]
    expect(ana.page.locator(".sum dd")).to_have_text(sums)
    day = ana.api("GET", f"/dailies/{game['daily']['date']}")
    expect(ana.page.locator(".figures:not(.sum) dd")).to_have_text(
        [
            f"{day['me']['rank']} of {day['players']}",
            shown(day["par"]),
            "1 day",
            re.compile(r"\d\d:\d\d:\d\d"),
        ]
    )
    expect(ana.page.locator(".bar.mine")).to_have_count(1)
    expect(ana.page.locator(".share")).to_contain_text(sums[-1])
    ana.check_access()

    ana.follow("See the board")
    mine = ana.page.locator(".board .mine")
    expect(mine.locator("bdi")).to_have_text(ana.api("GET", "/me")["name"])
    expect(mine.locator("td")).to_have_text([str(day["me"]["rank"]), sums[-1]])
    ana.check_access()


def test_resigning_spends_the_attempt(visit):
    ana = visit()
    ana.go()
    ana.press("Play the daily")
    ana.press("Menu")
    ana.press("Resign")
    ana.sees("Your one attempt at this daily ends with no score.")
    ana.press("Cancel")
    assert ana.game()["status"] == "active"
    ana.resign()
    ana.sees("A resigned attempt is not ranked.")
    ana.go()
    ana.sees("See your result")
