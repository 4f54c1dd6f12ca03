"""A site whose operator keeps the daily for signed-in players."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import Guest, Remote
from tests.support.nodes import Node, midday_zone
from tests.support.provider import Provider
from tests.web.screens import open_page


@pytest.fixture(scope="module")
def provider():
    with Provider("ES256") as provider:
        yield provider


@pytest.fixture(scope="module")
def site(provider, tmp_path_factory):
    providers = [{"issuer": provider.issuer, "audiences": [provider.audience]}]
    settings = midday_zone() | {
        "CANASTA_DAILY_REQUIRES_IDENTITY": "on",
        "CANASTA_IDENTITY_PROVIDERS": json.dumps(providers),
    }
    database = tmp_path_factory.mktemp("identity") / "canasta.db"
    with Node(f"sqlite:///{database}", workers=1, env=settings) as node:
        yield node.url


def test_a_guest_is_led_to_a_link_code_and_then_plays_the_daily(visit, site, provider):
    ana = visit()
    ana.go()
    for contest in ("The daily here", "Online play here"):
        ana.sees(f"{contest} is for signed-in players.")
    expect(ana.page.get_by_role("button", name="Play")).to_have_count(0)
    open_page(ana, "daily/today")
    ana.press("How to sign in")
    ana.sees_heading("The daily here is for signed-in players")
    ana.press("Enter a code")

    service = Remote(site)
    id_token = provider.id_token("ana", datetime.now(UTC))
    app = Guest(service, service.post("/v1/tokens", {"id_token": id_token}))
    ana.page.get_by_label("Link code").fill(app.post("/v1/me/link-codes")["code"])
    ana.press("Use it")
    ana.sees("You are now playing as")
    ana.sees_heading("Your name")
    ana.follow("Play")
    ana.press("Play the daily")
    assert ana.game()["id"] == app.get("/v1/dailies/today")["me"]["game_id"]
