import json

from playwright.sync_api import expect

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
    laptop.press("Link")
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
