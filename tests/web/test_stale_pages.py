"""Pages that the game, the clock or someone else has left behind."""

import pytest
from playwright.sync_api import expect

from tests.support.contests import Challenge
from tests.support.tables import Party
from tests.web.deals import OPENING, SEVENS, TENS
from tests.web.screens import come_back, lose_next_answer, open_page
from tests.web.visitor import DRAW, Visitor


def test_after_a_discard_still_on_its_way_and_back_the_table_is_not_behind(visit):
    ana, held = visit(), []
    game = ana.play(ana.start(seed="connection"), DRAW)
    ana.page.route("**/moves", lambda route: held.append(route), times=1)
    with ana.page.expect_request("**/moves"):
        ana.make({"type": "discard", "card": game["hand"][0]})
    open_page(ana, "rules")
    ana.page.go_back()
    ana.sees("Waiting for the server…")
    held[0].continue_()
    ana.is_told("Your turn.")
    assert ana.hand() == ana.game()["hand"]


def test_a_result_left_open_offers_the_review_once_it_has_opened(visit, backstage):
    maker = backstage.guest()
    challenge = Challenge(maker, hours=1)
    challenge.resign(maker)
    ana = visit()
    ana.page.clock.install()
    ana.use_token(maker.token)
    ana.go(f"game/{challenge.column(maker, 'game_id')[0]}")
    ana.sees("The review and the replay open at")
    maker.post(f"{challenge.path}/close")
    ana.page.clock.fast_forward("02:00:00")
    expect(ana.page.get_by_role("link", name="Review the game")).to_be_visible()


def test_two_tabs_share_the_melds_that_await_the_discard(visit):
    ana = visit()
    game = ana.play(ana.start(seed=OPENING), DRAW)
    tab = Visitor(ana.page.context.new_page(), ana.site, touch=True)
    tab.go(f"game/{game['id']}")
    tab.game()
    ana.lay([SEVENS])
    tab.is_told("25 points")
    tab.lay([TENS])
    expect(ana.page.locator(".unsent")).to_have_count(2)
    after = ana.play(game, {"type": "discard", "card": "5C"})
    assert len(after["sides"][0]["melds"]) == 2


@pytest.fixture
def league(backstage):
    owner, member = map(backstage.guest, ("Ana", "Bo"))
    made = owner.post("/v1/leagues", {"name": "Club"})
    member.post(f"/v1/invites/{made['invite_code']}/accept")
    return made["id"], owner, member


@pytest.mark.parametrize(
    ("press", "confirm", "then"),
    [("Remove Bo", "Remove", "1 member"), ("Leave the league", "Leave", "Start a league")],
)
def test_a_removal_whose_answer_was_lost_has_worked(visit, league, press, confirm, then):
    league_id, owner, _ = league
    ana = visit()
    ana.use_token(owner.token)
    ana.go(f"members/{league_id}")
    ana.sees("Report a name")
    lose_next_answer(ana, "**/members/*")
    ana.allow_failed_request("404")
    ana.press(press)
    ana.press(confirm)
    ana.sees_heading(then)
    expect(ana.page.locator("#toast")).to_be_empty()


def test_someone_who_was_removed_is_not_told_that_there_is_no_such_thing(visit, backstage, league):
    league_id, owner, member = league
    party = Party([owner, member], deal=False)
    bo = visit()
    bo.allow_failed_request("404")
    bo.sit(party, 1).sees("Play begins when Ana deals.")
    owner.delete(f"{party.path}/players/{member.id}")
    bo.sees("You are not in this table.")
    bo.go(f"league/{league_id}")
    bo.sees_heading("Club")
    owner.delete(f"/v1/leagues/{league_id}/members/{member.id}")
    come_back(bo)
    bo.sees("You are not in this league.")


def test_leaving_a_league_says_what_will_happen_now(visit, backstage):
    owner, bo = map(backstage.guest, ("Ana", "Bo"))
    made = owner.post("/v1/leagues", {"name": "Club"})
    ana = visit()
    ana.use_token(owner.token)
    ana.go(f"members/{made['id']}")
    ana.sees_heading("1 member")
    bo.post(f"/v1/invites/{made['invite_code']}/accept")
    ana.press("Leave the league")
    ana.sees("The longest-standing member becomes the owner.")
    bo.delete(f"/v1/leagues/{made['id']}/members/{bo.id}")
    ana.press("Leave")
    ana.sees("You are its last member, so it ends.")
    assert owner.get(f"/v1/leagues/{made['id']}")["players"] == 1


def test_dealing_or_closing_a_rematch_names_who_has_yet_to_join(visit, backstage):
    party = Party.of(backstage, "ABC.")
    party.finish()
    host, bo, _, _ = party.people
    table, _ = (one.post(f"{party.path}/rematch") for one in (host, bo))
    old = Challenge(host, bo)
    old.resign(host)
    challenge = host.post(f"{old.path}/rematch")
    ana = visit()
    ana.use_token(host.token)
    ana.go(f"table/{table['id']}")
    ana.press("Deal, with 2 computers")
    ana.sees("CCC has yet to join this rematch.")
    ana.go(f"challenge/{challenge['id']}")
    ana.press("Close the challenge")
    ana.sees("BBB has yet to join this rematch.")
