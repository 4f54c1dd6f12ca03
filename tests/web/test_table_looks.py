"""The table on small screens, with large text, in forced dark mode and with each setting."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import Party
from tests.web.deals import OPENING, SEVENS, TENS
from tests.web.screens import check_screen, open_page, set_text_size
from tests.web.visitor import DESKTOP, DRAW, offered

SCREENS = [(320, 568), (360, 640), (568, 320), (740, 360), (1366, 768)]
FORTY = [rank + suit for rank in "56789TJQKA" for suit in "CDHS"]

# Whatever is cut off, covered, or smaller than `least` on a side.
OUT_OF_REACH = """(all, least) => all.filter(each => {
    const {x, y, width, height, right, bottom} = each.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    const inView = x > -1 && y > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    return !inView || !each.contains(touched) || Math.min(width, height) < least - 0.1;
}).map(each => each.ariaLabel ?? each.textContent)"""
SCROLLS = "box => box.scrollHeight > box.clientHeight + 2"

COMMONEST_COLOURS = """async png => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const {buffer} = context.getImageData(0, 0, image.width, image.height).data;
    const alike = Object.values(Object.groupBy(new Uint32Array(buffer), String));
    return alike.sort((a, b) => b.length - a.length).slice(0, 2).map(([colour]) => colour).sort();
}"""


def every_screen(visitor):
    for text in (16, 32):
        set_text_size(visitor, text)
        for width, height in SCREENS:
            visitor.page.set_viewport_size({"width": width, "height": height})
            visitor.page.evaluate(
                "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
            )
            yield f"{width}×{height} with text of {text} px"


def out_of_reach(visitor, selector, least=0):
    found = visitor.page.locator(selector).filter(visible=True)
    assert found.count()
    return found.evaluate_all(OUT_OF_REACH, least)


@pytest.mark.parametrize(
    ("ruleset", "cards", "card_size"), [("two_player", 18, 44), ("partnership", 40, 20)]
)
def test_totals_buttons_advice_and_every_card_stay_in_reach(visit, ruleset, cards, card_size):
    ana = visit()
    game = ana.reach(
        lambda game: all(len(side["melds"]) > 3 for side in game["sides"]),
        seed="both",
        ruleset=ruleset,
    )
    game["hand"] = FORTY[:cards]
    del game["sides"][0]["melds"][5:]
    game["daily"] = {"date": "2026-03-12", "standing": "late", "closes_at": game["created_at"]}
    ana.page.route(f"**/games/{game['id']}", lambda route: route.fulfill(json=game))
    ana.page.reload()
    expect(ana.page.locator(".held-card")).to_have_count(cards)
    for screen in every_screen(ana):
        assert not out_of_reach(ana, ".total, .closing, .plate"), screen
        assert not out_of_reach(
            ana, ".table-bar :is(a, button), .actions button, .heap, .recap", 44
        ), screen
        assert not out_of_reach(ana, ".held-card", card_size), screen
        assert not out_of_reach(ana, "button.meld", 44), screen
        advice = ana.page.locator(".advice")
        expect(advice).to_be_in_viewport(ratio=0.99)
        assert advice.evaluate(SCROLLS) <= ("more-below" in advice.get_attribute("class")), screen
    ana.check_access()


SIZES = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const tags = all(".tags > *").filter(tag => tag.checkVisibility());
    return {
        cards: all(".meld .card").map(card => card.offsetWidth),
        tags: tags.map(tag => parseFloat(getComputedStyle(tag).fontSize)),
        cut: [...tags, ...all(".plate > *")].filter(each => each.scrollWidth > each.clientWidth + 1)
            .map(each => each.textContent),
        rows: new Set(all(".held-card:enabled").map(card => card.offsetTop)).size,
    };
}"""


def test_through_a_crowded_hand_melds_keep_their_size_names_fit_and_a_draw_adds_no_row(
    visit, backstage
):
    names = ["Ana", "Christopher", "Mary-Elizabeth", "Alexandra"]
    terms = {"target": 5000, "turn_seconds": 900, "rules": {"hand_size": 15, "draw_count": 2}}
    party = Party([*map(backstage.guest, names)], seed="crowd-7", **terms)
    ana = visit().sit(party, 0)
    seen = []
    while not (game := party.game(0))["scoresheet"]:
        ana.catch_up(game)
        seen.append(ana.page.evaluate(SIZES))
        ana.catch_up(party.people[0].move(game, DRAW)["game"])
        assert ana.page.evaluate(SIZES)["rows"] == seen[-1]["rows"]
        party.play_to_turn_of(1)
        party.play_to_turn_of(0)
    assert len({each["rows"] for each in seen}) > 1
    assert max(len(side["melds"]) for side in scored(party)["sides"]) > 7
    assert len({width for each in seen for width in each["cards"]}) == 1
    assert min(size for each in seen for size in each["tags"]) >= 11
    assert not [text for each in seen for text in each["cut"]]


def scored(party):
    events = party.people[0].get(f"{party.game_path}/events")["events"]
    return next(event for event in events if event["type"] == "hand_scored")


def test_a_hands_scoresheet_shows_its_totals_and_buttons_on_every_screen(visit):
    ana = visit()
    ana.reach(lambda game: game["scoresheet"], seed="crossing", ruleset="partnership")
    ana.page.evaluate("localStorage.removeItem('canasta.tables')")
    ana.page.reload()
    ana.sees_heading("Hand 1:")
    for screen in every_screen(ana):
        assert not out_of_reach(ana, "dialog td"), screen
        assert not out_of_reach(ana, "dialog button", 44), screen


def test_forced_dark_mode_leaves_the_cards_as_they_are(visit):
    ana = visit(color_scheme="dark")
    ana.start(seed="dark")
    hand = ana.page.locator(".hand")
    light = hand.screenshot()
    browser = ana.page.context.new_cdp_session(ana.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert hand.screenshot() == light
    ana.page.evaluate("document.querySelector('[name=color-scheme]').remove()")
    assert hand.screenshot() != light


def test_so_does_a_dark_mode_that_ignores_the_pages_wish(visit):
    """Chromium does when it forces dark colours while it reports a preference for light ones."""

    def colours():
        """The two commonest on a black suit and on a red one: the face and the ink."""
        ana.game()
        pips = (ana.page.locator(f'.hand [data-suit="{suit}"] .pip').first for suit in "SD")
        return [ana.page.evaluate(COMMONEST_COLOURS, list(pip.screenshot())) for pip in pips]

    ana = visit(DESKTOP, color_scheme="light")
    ana.start(seed="dark")
    light = colours()
    browser = ana.page.context.new_cdp_session(ana.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    ana.page.reload()
    assert colours() == light
    ana.page.evaluate("delete document.documentElement.dataset.darkened")
    assert colours() != light


def test_settings_change_the_cards_the_sounds_and_the_pace_and_are_kept(visit):
    def colours():
        cards = ana.page.locator(".hand [data-suit]")
        return {*cards.evaluate_all("all => all.map(card => getComputedStyle(card).color)")}

    def index_height():
        return ana.page.locator(".hand .index").first.bounding_box()["height"]

    def play_a_turn(game):
        """How many notes sounded, and the longest flight in milliseconds."""
        ana.page.evaluate("""() => {
            window.seen = {notes: 0, flight: 0};
            OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => seen.notes++;
            window.animate ??= Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
                seen.flight = Math.max(seen.flight, timing.duration);
                return animate.call(this, frames, timing);
            };
        }""")
        game = ana.play(game, DRAW)
        return ana.play(game, offered(game, "discard")[0]), ana.page.evaluate("seen")

    ana = visit(reduced_motion="no-preference")
    _, usual = play_a_turn(ana.start(seed="dark"))
    usual_height = index_height()
    assert (len(colours()), usual["notes"]) == (2, 0)
    ana.press("Menu")
    for option in ("Four colours", "Larger", "Quiet", "Quick"):
        ana.tap(ana.page.get_by_label(option))
    check_screen(ana)
    ana.page.reload()
    _, chosen = play_a_turn(ana.game())
    assert len(colours()) == 4
    assert index_height() > usual_height * 1.15
    assert chosen["notes"] > 0
    assert chosen["flight"] < usual["flight"]


ROWS_OF_RANKS = """all => Object.values(Object.groupBy(all, card => card.dataset.kind))
    .map(cards => new Set(cards.map(card => card.offsetTop)).size)"""


def test_a_rank_keeps_to_one_row(visit):
    ana = visit()
    ana.play(ana.start(seed=OPENING), DRAW)
    for screen in every_screen(ana):
        assert {*ana.page.locator(".held-card").evaluate_all(ROWS_OF_RANKS)} == {1}, screen


def test_melds_are_fanned_where_there_is_room(visit):
    ana = visit(DESKTOP)
    game = ana.play(ana.start(seed=OPENING), DRAW)
    ana.lay([SEVENS, TENS])
    indexes = ana.page.locator(".ours [data-rank] .index:visible")
    expect(indexes).to_have_text(["7"] * 5 + ["10"] * 3)
    expect(ana.page.locator(".held-card:disabled")).to_have_count(8)
    game = ana.play(game, {"type": "discard", "card": "5C"})
    expect(ana.page.locator(".held-card")).to_have_count(len(game["hand"]))
    courts = [card for card in game["hand"] if card[0] in "JQK" and card != "JK"]
    assert ana.page.locator(".hand .court:visible").count() == len(courts) > 0


def test_notices_leave_the_links_and_the_buttons_in_view(visit):
    show = "all => all.forEach(each => each.textContent = 'No connection. Trying again…')"
    covered = """all => all.filter(each => [...document.querySelectorAll(".notice")].some(over => {
        const [a, b] = [each, over].map(element => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })).length"""
    ana = visit()
    game = ana.start()
    for route in ("rules", f"game/{game['id']}"):
        open_page(ana, route)
        ana.page.locator(".notice").evaluate_all(show)
        controls = ana.page.locator(".masthead a, .table-bar :is(a, button), .actions button")
        for width, height in SCREENS:
            ana.page.set_viewport_size({"width": width, "height": height})
            assert controls.evaluate_all(covered) == 0, (route, width)
