"""Draws the manual's pictures, the preview for links and the icons."""

import base64
import random
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.cheats import Script
from tests.support.api import NOON, Api, Clock
from tests.support.back_office import deal_today, game_of, hand_in, office, serving
from tests.support.nodes import Node
from tests.support.programs import need
from tests.support.tables import Party
from tests.web.conftest import CHROMIUM_FLAGS
from tests.web.visitor import PHONE, Visitor

ROOT = Path(__file__).parents[2]
PICTURES = ROOT / "app/web/pictures"
PREVIEW = """() => {
    const hero = document.querySelector(".hero");
    const [cards, heading, words] = [".hero-cards", "h1", "h1 + p"].map(s => hero.querySelector(s));
    heading.textContent = "Canasta Daily";
    words.textContent = "A deal a day, and a table for your friends.";
    hero.replaceChildren(cards, heading, words);
    hero.style.paddingTop = "42px";
    document.body.replaceChildren(document.querySelector("body > svg"), hero);
}"""


def open_page(browser, width, height, **options):
    viewport = {"width": width, "height": height}
    context = browser.new_context(**{**options, "viewport": viewport}, reduced_motion="reduce")
    return context.new_page()


def image(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def draw_table(browser, site, api):
    def is_lively(game):
        melds = [side["melds"] for side in game["sides"]]
        kinds = {meld["canasta"] for side in melds for meld in side}
        has_drawn = game["turn"]["phase"] == "play"
        return game["seat"] == 0 and has_drawn and {"natural", "mixed"} <= kinds

    people = [api.guest("Ana"), api.guest("Bruno"), api.guest("Carmen"), None]
    terms = {"target": 5000, "turn_seconds": 120, "rules": {"hand_size": 15, "draw_count": 2}}
    party = Party(people, seed="picture-19", **terms)
    assert party.play_until(is_lively)["turn"]
    shots = []
    for seat, width, device in ((0, 1100, {}), (1, 375, PHONE)):
        visitor = Visitor(open_page(browser, width, 720, **device), site, touch=bool(device))
        visitor.use_token(people[seat].token)
        visitor.show(party.game(seat))
        visitor.pick(visitor.hand()[2:3])
        expect(visitor.page.locator(".advice")).not_to_be_empty()
        shots.append(f'<img src="{image(visitor.page.screenshot(animations="disabled"))}">')
    page = open_page(browser, 1491, 720)
    style = "margin: 0; display: flex; gap: 16px; background: #04140f"
    page.set_content(f'<body style="{style}">{"".join(shots)}')
    page.screenshot(path=ROOT / "docs/screenshot.png")


def draw_back_office(browser, api):
    day = deal_today(api)
    honest = game_of(day, "person 0")
    hand_in(api, api.guest("Ana"), honest)
    hand_in(api, api.guest("Tidy Heron"), game_of(day, Script("hard-1", random.Random(1))))
    hand_in(api, api.guest("Swift Lynx"), honest, minutes=0)
    with serving(api) as site:
        page = open_page(browser, 820, 400)
        page.goto(f"{site}/admin")
        page.get_by_label("Paste your key").fill(office(api, "read", "moderate").key)
        page.get_by_role("button", name="Open").click()
        expect(page.locator(".case")).to_have_count(2)
        page.screenshot(path=ROOT / "docs/back-office.png", full_page=True)


def draw_preview(browser, site):
    page = open_page(browser, 600, 315 * 2, device_scale_factor=2)
    page.goto(site)
    page.wait_for_selector(".hero")
    page.evaluate(PREVIEW)
    page.screenshot(
        path=PICTURES / "preview.png", clip={"x": 0, "y": 0, "width": 600, "height": 315}
    )


def draw_icons(browser):
    icon = image((ROOT / "app/web/icon.svg").read_bytes(), "svg+xml")
    for size in (192, 512):
        page = open_page(browser, size, size)
        # A phone may cut the icon to a circle, so the cards keep to the middle.
        picture = f'<img src="{icon}" style="display: block; width: 64vw; margin: 18vw">'
        page.set_content(f'<body style="margin: 0; background: #14573f">{picture}')
        page.screenshot(path=PICTURES / f"icon-{size}.png")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        database = f"sqlite:///{folder}/canasta.db"
        browser = playwright.chromium.launch(executable_path=need("chromium"), args=CHROMIUM_FLAGS)
        draw_icons(browser)
        with closing(Api(database, Clock(datetime.now(UTC)))) as api, Node(database, 1) as node:
            draw_preview(browser, node.url)
            draw_table(browser, node.url, api)
        holding = Api(f"sqlite:///{folder}/held.db", Clock(NOON), CANASTA_FAIR_PLAY="hold")
        with closing(holding) as api:
            draw_back_office(browser, api)


if __name__ == "__main__":
    main()
