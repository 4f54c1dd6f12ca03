import json

from playwright.sync_api import expect

from tests.support.api import Remote
from tests.support.contests import Challenge
from tests.support.nodes import wait_until
from tests.web.screens import check_screen, clipboard, come_back, scan
from tests.web.visitor import DESKTOP


def test_rename_link_export_and_delete(visit):
    phone, laptop = visit(), visit(DESKTOP)
    game = phone.start()
    phone.go("profile")
    name = phone.page.get_by_label("Shown on the boards")
    phone.allow_failed_request("422")
    name.fill("x" * 33)
    phone.press("Save")
    expect(phone.page.get_by_role("alert").first).to_contain_text("32")
    name.fill("Zoë 🃏")
    phone.press("Save")
    phone.sees("Name saved.")
    phone.press("Get a link code")
    code = phone.page.locator(".link-code").inner_text()
    phone.check_access()

    laptop.go("profile")
    laptop.page.get_by_label("Link code").fill(code.lower())
    laptop.press("Use it")
    expect(laptop.page.get_by_label("Shown on the boards")).to_have_value("Zoë 🃏")
    with laptop.page.expect_download() as download:
        laptop.press("Export")
    assert [each["id"] for each in json.loads(download.value.path().read_text())["games"]] == [
        game["id"]
    ]

    laptop.press("Delete my player")
    laptop.press("Delete")
    laptop.sees_heading("No sign-up needed")
    phone.allow_failed_request("401")
    phone.page.reload()
    phone.sees_heading("No sign-up needed")


def signed_in(visit, site, name):
    visitor = visit()
    visitor.use_token(Remote(site).guest(name).token)
    visitor.go("profile")
    return visitor


def test_a_device_that_has_switched_player_no_longer_counts_as_a_way_back(visit, site):
    phone, laptop = signed_in(visit, site, "Ana"), visit()
    laptop.go("profile")
    laptop.page.get_by_label("Link code").fill(phone.api("POST", "/me/link-codes")["code"])
    laptop.press("Use it")
    expect(laptop.page.get_by_label("Shown on the boards")).to_have_value("Ana")
    bo = Remote(site).guest("Bo")
    laptop.page.get_by_label("Link code").fill(bo.post("/v1/me/link-codes")["code"])
    with laptop.page.expect_response("**/tokens/current"):
        laptop.press("Use it")
    phone.press("Sign out this device")
    phone.sees("this player is lost for good")


def test_a_recovery_code_brings_back_a_player_who_signed_this_device_out(visit, site):
    ana = signed_in(visit, site, "Ana")
    ana.press("Sign out this device")
    ana.sees("this player is lost for good")
    ana.press("Cancel")
    link_code = ana.api("POST", "/me/link-codes")["code"]
    elsewhere = Remote(site).post("/v1/tokens", {"link_code": link_code})["token"]
    ana.press("Sign out this device")
    ana.sees("this player is lost for good")
    ana.press("Cancel")
    Remote(site).get("/v1/me", headers={"Authorization": f"Bearer {elsewhere}"})
    ana.press("Sign out this device")
    ana.sees("You are signed in on another device too.")
    expect(ana.page.get_by_role("dialog")).not_to_contain_text("lost")
    ana.press("Cancel")
    ana.press("Get a recovery code")
    ana.press("Copy the code")
    code = clipboard(ana)
    expect(ana.page.locator(".link-code")).to_have_text(code)
    check_screen(ana)

    token = ana.page.evaluate("localStorage.getItem('canasta.token')")
    ana.press("Sign out this device")
    ana.sees("you can sign in here again")
    ana.press("Sign out")
    ana.sees_heading("No sign-up needed")
    check_screen(ana)
    asked = [{"Authorization": f"Bearer {each}"} for each in (token, elsewhere)]
    assert [Remote(site).request("GET", "/v1/me", headers=h).status for h in asked] == [401, 200]

    for status in ("404", "422"):
        ana.allow_failed_request(status)
    ana.page.get_by_label("recovery code").fill("not it")
    ana.press("Use it")
    expect(ana.page.get_by_role("alert").last).to_contain_text("This code does not work.")
    ana.page.get_by_label("recovery code").fill(code.lower().replace("-", " "))
    ana.press("Use it")
    expect(ana.page.get_by_label("Shown on the boards")).to_have_value("Ana")
    ana.press("Replace the code")
    ana.sees("The old code stops working.")


def test_a_qr_code_links_a_second_device_and_its_code_is_in_no_request_line(visit, site):
    ana, other = signed_in(visit, site, "Ana"), signed_in(visit, site, "Bo")
    ana.press("Get a link code")
    url, code = scan(ana), ana.page.locator(".link-code").inner_text()
    ana.press("Copy the link")
    assert clipboard(ana) == url == f"{site}/#/link/{code}"

    other.api("POST", "/games", {})
    requested = []
    other.page.on("request", lambda request: requested.append(request.url))
    other.page.goto(url)
    other.press("Link this device")
    other.sees_heading("Switch to Ana?")
    other.press("Cancel")
    other.page.reload()
    other.press("Link this device")
    other.sees("The player here has no recovery code.")
    other.press("Switch")
    expect(other.page.get_by_label("Shown on the boards")).to_have_value("Ana")
    other.page.go_back()
    assert f"{site}/v1/tokens" in requested
    assert not [each for each in [*requested, other.page.url] if code in each]


def has_spare(visitor, token):
    cookies = visitor.page.context.cookies
    wait_until(lambda: [one["value"] for one in cookies()] == token.split(), "the cookie", 30)


def lose_storage(visitor):
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()


def test_a_guest_outlasts_the_pages_storage_but_not_a_switch_or_a_sign_out(visit, site):
    ana, bo = visit(), Remote(site).guest("Bo")
    ana.go()
    ana.press("Play the daily")
    game = ana.game()
    has_spare(ana, ana.page.evaluate("localStorage['canasta.token']"))
    assert ana.page.evaluate("document.cookie") == ""
    lose_storage(ana)
    assert ana.game() == game

    # If the copy cannot be fetched at first, no new guest takes its place.
    ana.go()
    ana.allow_failed_request("503")
    ana.page.route("**/spare-token", lambda route: route.fulfill(status=503), times=2)
    lose_storage(ana)
    ana.press("Play the daily")
    assert ana.game() == game

    ana.go("profile")
    ana.page.get_by_label("Link code").fill(bo.post("/v1/me/link-codes")["code"])
    ana.press("Use it")
    ana.press("Switch")
    ana.sees("You are now playing as Bo.")
    has_spare(ana, ana.page.evaluate("localStorage['canasta.token']"))
    ana.press("Sign out this device")
    ana.press("Sign out")
    has_spare(ana, "")


def test_a_ranked_result_offers_the_recovery_code_and_keeps_it_up_while_it_is_noted(
    visit, backstage
):
    player = backstage.guest()
    challenge = Challenge(player)
    challenge.finish(backstage, player, 0)
    ana = visit()
    ana.use_token(player.token)
    ana.go(f"game/{challenge.column(player, 'game_id')[0]}")
    ana.press("Get a recovery code")
    code = ana.page.locator(".link-code").inner_text()
    with ana.page.expect_response("**/v1/challenges/*"):
        come_back(ana)
    check_screen(ana)
    ana.press("Copy the code")
    assert clipboard(ana) == code
    assert backstage.post("/v1/tokens", {"recovery_code": code})["player"]["id"] == player.id
    ana.page.reload()
    ana.sees_heading("Scoresheet")
    expect(ana.page.get_by_text("recovery code")).to_have_count(0)
