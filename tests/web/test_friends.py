"""Making, joining and running leagues and challenges."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import Guest, Remote
from tests.support.every_table import SHORT_GAME
from tests.web.screens import check_screen, clipboard, come_back, open_page, scan

ROOT = Path(__file__).parents[2]


def as_guest(visitor):
    """The visitor's player, for playing through the API."""
    token = visitor.page.evaluate("localStorage.getItem('canasta.token')")
    return Guest(Remote(visitor.site), {"player": visitor.api("GET", "/me"), "token": token})


def league_of(visit, site, *names):
    """The first, who owns it, at its list of members."""
    owner, *others = [Remote(site).guest(name) for name in names]
    league = owner.post("/v1/leagues", {"name": "Club"})
    for other in others:
        other.post(f"/v1/invites/{league['invite_code']}/accept")
    visitor = visit()
    visitor.use_token(owner.token)
    visitor.go(f"league/{league['id']}")
    visitor.follow(f"{len(names)} members")
    return visitor, league, others


def test_a_newcomer_starts_a_league_and_another_joins_from_its_qr_code_with_one_tap(visit, site):
    ana, bo = visit(), visit()
    ana.go("friends")
    ana.allow_failed_request("422")
    ana.page.get_by_label("The league’s name").fill("x" * 33)
    ana.press("Start")
    expect(ana.page.get_by_role("alert").first).to_contain_text("32")
    ana.page.get_by_label("The league’s name").fill("<b>Us</b>")
    ana.press("Start")
    ana.sees_heading("<b>Us</b>")
    ana.press("Share the link")
    message = clipboard(ana)
    ana.press("QR code")
    url = scan(ana)
    check_screen(ana)
    [league] = ana.api("GET", "/leagues")["leagues"]
    assert message.split()[-1] == url == f"{site}/#/join/{league['invite_code']}"

    bo.page.goto(url)
    bo.sees(f"{league['owner']['name']} invites you")
    check_screen(bo)
    bo.press("Join")
    expect(bo.page.get_by_role("link", name="2 members")).to_be_visible()
    bo.follow("Friends")
    expect(bo.page.get_by_role("link", name="<b>Us</b>")).to_contain_text("2 members")


def test_the_owner_renames_removes_renews_and_ends(visit, site):
    ana, league, [bo, cy] = league_of(visit, site, "Ana", "Bo", "Cy")
    path = f"/v1/leagues/{league['id']}"
    ana.page.get_by_label("The league’s name").fill("Tuesdays")
    ana.press("Save")
    ana.sees_heading("Tuesdays")
    ana.press("Remove Bo")
    ana.press("Remove")
    ana.sees_heading("2 members")
    bo.refused(404, "not_found", "GET", path)

    code = cy.get(path)["invite_code"]
    ana.press("New invitation link")
    ana.press("Make it")
    ana.sees("The new link")
    ana.allow_failed_request("404")
    ana.go(f"join/{code}")
    ana.sees_heading("This invitation does not work")
    check_screen(ana)
    ana.page.go_back()
    ana.press("End the league")
    ana.press("End it")
    ana.sees_heading("Start a league")
    cy.refused(404, "not_found", "GET", path)


def test_an_owner_leaves_and_comes_back_by_a_typed_code_as_a_member(visit, site):
    ana, league, _ = league_of(visit, site, "Ana", "Bo")
    ana.press("Leave the league")
    ana.sees("The longest-standing member becomes the owner.")
    ana.press("Leave")
    ana.allow_failed_request("422")
    ana.page.get_by_label("Invitation code").fill(league["invite_code"].lower().replace("-", " "))
    ana.press("Use it")
    ana.sees("You will join as Ana.")
    ana.press("Join")
    ana.follow("2 members")
    expect(ana.page.locator(".member", has_text="owner")).to_contain_text("Bo")
    buttons = ana.page.get_by_role("main").get_by_role("button")
    expect(buttons).to_have_text(["Report a name", "Leave the league"])


def test_an_invitation_opens_from_a_whole_pasted_message(visit, site):
    league = Remote(site).guest("Ana").post("/v1/leagues", {"name": "Club"})
    bo = visit()
    bo.go("friends")
    message = f"Join us: {site}/#/join/{league['invite_code']}. See you Tue/Wed!"
    bo.page.get_by_label("Invitation code").fill(message)
    bo.press("Use it")
    bo.sees("Ana invites you")


def test_a_challenge_from_its_making_to_its_early_close(visit):
    ana, bo = visit(), visit()
    ana.go("friends")
    for option in ("Easy", "A day"):
        ana.tap(ana.page.get_by_label(option))
    ana.press("Make a challenge")
    ana.press("Copy")
    url = clipboard(ana)
    check_screen(ana)

    bo.page.goto(url)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join")
    bo.press("Play your attempt")
    game = bo.game()
    assert (game["level"], game["challenge"]["standing"]) == ("easy", "playing")

    ana.page.reload()
    expect(ana.page.locator(".board tbody tr:not(.mine)")).to_contain_text("playing")
    ana.allow_failed_request("409")
    ana.press("Close the challenge")
    ana.press("Close it")
    expect(ana.page.locator("#toast")).to_contain_text("playing")

    as_guest(bo).play(game)
    bo.page.reload()
    expect(bo.page.locator(".mine .rank")).to_have_text("1")
    bo.sees("The review and the replay open at")
    bo.press("Change name")
    bo.page.keyboard.insert_text("Bodil")
    bo.press("Save")
    bo.sees("Others see you as Bodil")
    check_screen(bo)

    watch = ana.page.get_by_role("link", name="Watch Bodil")
    ana.page.reload()
    ana.sees("Bodil")
    expect(watch).to_have_count(0)
    ana.press("Close the challenge")
    ana.press("Close it")
    expect(watch).to_have_attribute("href", f"#/watch/{game['id']}")


@pytest.mark.parametrize(
    ("kind", "terms", "news"),
    [("league", {"name": "Club"}, "2 members"), ("challenge", SHORT_GAME, "not begun")],
)
def test_a_page_shown_again_has_the_news_and_keeps_its_qr_code_up(visit, site, kind, terms, news):
    maker, friend = map(Remote(site).guest, ("Ana", "Bo"))
    group = maker.post(f"/v1/{kind}s", terms)
    ana = visit()
    ana.use_token(maker.token)
    ana.go(f"{kind}/{group['id']}")
    ana.press("QR code")
    friend.post(f"/v1/invites/{group['invite_code']}/accept")
    come_back(ana)
    expect(ana.page.locator("main a, main tr:not(.mine)", has_text=news)).to_have_count(1)
    ana.sees_heading("Scan to join")


def test_a_page_shown_again_keeps_a_name_that_is_being_typed(visit, site):
    maker, friend = map(Remote(site).guest, ("Ana", "Bo"))
    challenge = maker.post("/v1/challenges", SHORT_GAME)
    ana = visit()
    ana.use_token(maker.token)
    ana.go(f"challenge/{challenge['id']}")
    ana.press("Change name")
    ana.page.keyboard.insert_text("Anna")
    friend.post(f"/v1/invites/{challenge['invite_code']}/accept")
    with ana.page.expect_response("**/v1/me"), ana.page.expect_response("**/v1/challenges/*"):
        come_back(ana)
    ana.press("Save")
    ana.sees("Name saved.")
    assert maker.get("/v1/me")["name"] == "Anna"


def test_the_guided_hand_is_offered_wherever_the_one_attempt_can_be_spent(visit, site):
    challenge = Remote(site).guest("Ana").post("/v1/challenges", SHORT_GAME)
    bo = visit()
    offer = bo.page.get_by_role("link", name="New to Canasta?")
    bo.go(f"join/{challenge['invite_code']}")
    bo.press("Join")
    bo.sees("Play your attempt")
    expect(offer).to_have_attribute("href", "#/learn")
    open_page(bo, "daily/today")
    expect(offer).to_have_attribute("href", "#/learn")
    check_screen(bo)


def test_the_qr_library_is_the_declared_package_unchanged():
    vendor, package = ROOT / "app/web/vendor", ROOT / "tests/web/node_modules/lean-qr"
    if not package.is_dir():
        pytest.skip("lean-qr is not installed: run `npm ci` in tests/web.")
    for ours, theirs in [("lean-qr.mjs", "index.mjs"), ("lean-qr.LICENSE", "LICENSE")]:
        assert (vendor / ours).read_bytes() == (package / theirs).read_bytes()
