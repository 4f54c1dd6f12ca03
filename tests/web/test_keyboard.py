"""The table without a finger or a mouse."""

from playwright.sync_api import expect

from tests.web.visitor import AT_REST, DESKTOP


def test_hints_can_be_followed_by_keyboard_alone(visit):
    ana = visit(DESKTOP)
    game = ana.start(seed="lesson-199301", computer="medium-1")
    before, sent = [], ana.moves_sent()
    # Until a turn has been played with a hint given after some of its melds.
    while not any("before" in body for body in sent):
        hint = ana.api("POST", f"/games/{game['id']}/hint?level=medium", {"before": before})
        move, held = hint["move"], len(ana.hand())
        ana.page.keyboard.press("h")
        expect(ana.page.locator(".advice.hint")).to_have_text(hint["reason"]["detail"])
        ana.page.keyboard.press("m" if "melds" in move else "d")
        if move["type"] == "meld":
            before.append(move)
            laid = sum(len(group["cards"]) for group in move["melds"])
            expect(ana.page.locator(f"{AT_REST} .held-card:enabled")).to_have_count(held - laid)
        else:
            game, before = ana.settle(game), []
    expect(ana.page.get_by_role("log")).to_contain_text("Computer")


def test_the_focus_starts_in_the_hand_moves_between_rows_and_shows(visit):
    def after(*keys):
        for key in keys:
            ana.page.keyboard.press(key)
        return focus.bounding_box()

    ana = visit({"viewport": {"width": 360, "height": 640}})
    game = ana.start(seed="lesson-199301")
    focus = ana.page.locator(".hand :focus")
    expect(focus).to_have_count(1)
    ana.page.keyboard.press("d")
    game = ana.settle(game)

    above, below = after("Home", "ArrowRight"), after("ArrowDown")
    assert below["y"] > above["y"]
    assert abs(below["x"] - above["x"]) <= above["width"]
    # The card's foot is under the next row, and the ring must show there too.
    foot = {**below, "y": below["y"] + below["height"] - 4, "height": 8}
    ringed = ana.page.screenshot(clip=foot)
    assert after("ArrowUp") == above
    assert ana.page.screenshot(clip=foot) != ringed

    after("a")
    expect(ana.page.locator('[aria-pressed="true"]')).to_have_count(5)
    after("m")
    ana.is_told("Meld more, or undo.")
    expect(focus).to_have_attribute("data-card", "8C")
    after("u")
    ana.is_told("Pick cards to meld")
    after("End", "ArrowLeft", "ArrowLeft", "Space", "d")
    ana.settle(game)
    events = ana.api("GET", f"/games/{game['id']}/events?since={game['version']}")["events"]
    assert events[0]["card"] == game["hand"][-3]
    expect(focus).to_have_count(1)


def test_the_keys_work_after_a_click_on_the_felt(visit):
    ana = visit(DESKTOP)
    game = ana.start(seed="keys")
    ana.page.locator(".felt").click(position={"x": 40, "y": 200})
    ana.page.keyboard.press("d")
    assert ana.settle(game)["turn"]["phase"] == "play"
