"""Whatever looks usable works, and one gesture acts once. Taps come as briskly as a person's."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import Party
from tests.web.deals import OPENING, SEVENS, TENS
from tests.web.visitor import AT_REST, DESKTOP, DRAW, PHONE, offered

DISCARD = '[data-key="d"]'
DOUBLE, SLOW_DOUBLE = (0, 0.15), (0, 0.4)


@pytest.fixture
def visit(visit):
    """With a phone's latency, a second tap falls between a request and its answer."""

    def open_client(*device, **options):
        visitor = visit(*device, **options)
        visitor.add_latency(80)
        return visitor

    return open_client


def wait_for_a_hint(visitor):
    """A hint is answered after anything that the taps before it have sent."""
    visitor.page.wait_for_selector(AT_REST)
    visitor.press("Hint")
    expect(visitor.page.locator(".advice.hint")).to_be_visible()


def types(sent):
    return [body["move"]["type"] for body in sent]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_double_tap_on_discard_does_not_draw_as_well_and_tapping_on_does(visit, device):
    ana = visit(device)
    game = ana.play(ana.start(seed="double"), DRAW)
    sent = ana.moves_sent()
    for taps, moves in ((SLOW_DOUBLE, ["discard"]), ((0, 0.3, 0.6), ["discard", "draw"])):
        sent.clear()
        ana.pick([offered(game, "discard")[0]["card"]])
        ana.tap_in_time(ana.middle_of(DISCARD), taps, lambda: ana.is_told("Your turn."))
        wait_for_a_hint(ana)
        assert types(sent) == moves
        if "draw" not in moves:
            game = ana.play(ana.game(), DRAW)


TAP_AS_DRAW_LIGHTS_UP = """() => new Promise(resolve => {
    const button = document.querySelector("[data-key=d]");
    const observer = new MutationObserver(() => {
        if (button.textContent !== "Draw" || !button.matches(".primary")) return;
        observer.disconnect();
        resolve(button.click());
    });
    observer.observe(button, {attributes: true});
    button.click();
})"""


def test_draw_works_as_soon_as_it_is_lit(visit):
    ana = visit(reduced_motion="no-preference")
    game = ana.play(ana.start(seed="double"), DRAW)
    ana.pick([offered(game, "discard")[0]["card"]])
    sent = ana.moves_sent()
    ana.page.evaluate(TAP_AS_DRAW_LIGHTS_UP)
    wait_for_a_hint(ana)
    assert types(sent) == ["discard", "draw"]


def test_a_click_on_the_stock_draws_though_the_felt_is_redrawn_under_it(visit, backstage):
    party = Party.of(backstage, "ABCD", seed="company", turn_seconds=900)
    party.play_to_turn_of(0)
    ana = visit(DESKTOP).sit(party, 0)
    game, sent = ana.game(), ana.moves_sent()
    ana.page.mouse.move(*ana.middle_of('[data-key="stock"]'))
    ana.page.mouse.down()
    party.leave(3)
    expect(ana.page.locator('[data-seat="3"]')).to_contain_text("player left")
    ana.page.mouse.up()
    assert ana.settle(game)["turn"]["phase"] == "play"
    assert types(sent) == ["draw"]


def test_a_double_tap_on_close_does_not_discard_the_card_picked(visit):
    ana = visit()
    game = ana.play(ana.start(seed="double"), DRAW)
    ana.pick(game["hand"][-1:])
    discard = ana.page.locator(DISCARD).bounding_box()
    ana.press("How to play")
    close = ana.page.get_by_role("button", name="Close")
    expect(close).to_be_visible()
    close = close.bounding_box()
    on_both = discard["x"] + 10, max(discard["y"], close["y"]) + 3
    assert on_both[1] < min(box["y"] + box["height"] for box in (discard, close))

    sent = ana.moves_sent()
    dialog = ana.page.locator("dialog")
    ana.tap_in_time(on_both, SLOW_DOUBLE, lambda: expect(dialog).to_have_count(0))
    wait_for_a_hint(ana)
    assert sent == []


def test_a_double_tap_on_a_link_does_not_press_what_the_next_page_puts_there(visit):
    ana = visit()
    game = ana.start(seed="double")
    stock = ana.middle_of('[data-key="stock"]')
    ana.go("rules")
    ana.sees_heading("How to play")
    ana.page.evaluate(
        """([href, [x, y]]) => {
            const link = Object.assign(document.createElement("a"), {href, textContent: "Resume"});
            link.style.cssText = `position: fixed; left: ${x - 9}px; top: ${y - 9}px`;
            document.querySelector("main").append(link);
        }""",
        [f"#/game/{game['id']}", stock],
    )
    sent = ana.moves_sent()
    ana.tap_in_time(stock, SLOW_DOUBLE, ana.game)
    wait_for_a_hint(ana)
    assert sent == []


def test_a_screen_readers_click_is_no_double_tap(visit):
    ana = visit()
    game = ana.play(ana.start(seed="double"), DRAW)
    card = ana.page.locator(".hand button").first
    card.dispatch_event("click", {"detail": 1})
    expect(card).to_have_attribute("aria-pressed", "true")
    ana.page.locator(DISCARD).dispatch_event("click", {"detail": 1})
    assert ana.settle(game)["version"] > game["version"]


def test_a_double_tap_opens_the_house_rules_and_makes_one_game(visit):
    ana, held = visit(), []
    ana.go()
    ana.sees_button("Deal")
    ana.tap_in_time(ana.middle_of("form summary"), SLOW_DOUBLE)
    ana.sees("Cards dealt")

    # A button takes no tap while its request is under way, and so is faded.
    ana.page.route("**/dailies/*/games", lambda route: held.append(route))
    with ana.page.expect_request("**/dailies/*/games"):
        ana.press("Play the daily")
    expect(ana.page.locator(".hero .working")).not_to_have_css("filter", "none")

    ana.tap_in_time(ana.middle_of("form .primary"), SLOW_DOUBLE)
    ana.game()
    assert len(ana.api("GET", "/games")["games"]) == 1


def test_each_deliberate_tap_on_undo_takes_back_a_meld_and_a_double_tap_one(visit):
    ana = visit()
    ana.play(ana.start(seed=OPENING), DRAW)
    jokers = [{"rank": rank, "cards": ["JK"]} for rank in "7T"]
    ana.lay([TENS, SEVENS, *jokers, {"rank": "7", "cards": ["2H"]}])
    # After a reload, each has to wait for the server.
    ana.page.reload()
    ana.game()
    counts, undo = ana.page.locator(".ours [data-rank] .count"), ana.middle_of('[data-key="u"]')
    ana.tap_in_time(undo, DOUBLE)
    ana.game()
    expect(counts).to_have_text(["6", "4"])
    ana.tap_in_time(undo, (0.25, 0.5, 0.75, 1))
    expect(counts).to_have_count(0)


def test_taps_made_while_the_server_is_asked_are_carried_out_in_order(visit):
    ana, held = visit(), []
    ana.start(seed=OPENING)
    sent = ana.moves_sent()
    ana.page.route("**/moves", lambda route: held.append(route), times=1)
    with ana.page.expect_request("**/moves"):
        ana.make(DRAW)
    ana.pick(["TC", "TD"])
    held.pop().continue_()
    game = ana.game()
    assert ana.picked() == ["TC", "TD"]

    ana.pick(["TC", "JK"])
    ana.page.route("**/checks", lambda route: held.append(route))
    with ana.page.expect_request("**/checks"):
        ana.press("Meld")
    ana.pick(["5C"])
    ana.press("Discard")
    ana.page.unroute("**/checks")
    after = ana.settle(game)
    assert after["sides"][0]["melds"][0]["cards"] == [*TENS["cards"], "JK"]
    assert sent[-1]["move"] == {"type": "discard", "card": "5C"}


def test_a_slow_double_tap_on_take_pile_only_shows_the_take(visit):
    ana = visit()
    game = ana.start(seed="t29")
    sent = ana.moves_sent()
    ana.tap_in_time(ana.middle_of('[data-key="m"]'), (0, 0.8), lambda: ana.is_told("Take the pile"))
    ana.game()
    assert sent == []
    ana.tap_now('[data-key="m"]')
    assert ana.settle(game)["pile"]["size"] == 0


def test_in_a_replay_a_double_tap_goes_on_one_hand_and_back_one_page(visit):
    ana = visit()
    game = ana.reach(lambda game: game["hand_number"] == 3, seed="both", target=5000)
    ana.resign()
    ana.follow("Review the game")
    ana.follow("Watch the replay")
    ana.sees("Hand 1 ·")
    ana.tap_in_time(ana.middle_of(".actions :last-child"), SLOW_DOUBLE)
    ana.tap_in_time(ana.middle_of(".actions :nth-child(3)"), DOUBLE)
    ana.sees(f"Hand 2 · move {game['scoresheet'][0]['version'] + 2} of")

    held = []
    ana.page.route("**/summary", lambda route: held.append(route), times=1)
    with ana.page.expect_request("**/summary"):
        ana.tap_in_time(ana.middle_of(".home"), (0, 0.6))
    held[0].continue_()
    ana.sees("Watch the replay")
    assert "#/review/" in ana.page.url
