"""What the table shows: the seats, the melds, the recap and the end of a hand."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Remote, eager_move
from tests.web.deals import OPENING, SEVENS, TENS
from tests.web.screens import check_screen
from tests.web.visitor import DESKTOP, DRAW, FROZEN, is_wild, offered


def test_partnership_players_sit_round_the_table(visit):
    ana = visit(DESKTOP)
    ana.go()
    for option in ("Partnership", "Hard"):
        ana.tap(ana.page.get_by_label(option))
    ana.press("Deal")
    game = ana.game()
    assert (game["ruleset"], game["level"], game["target"]) == ("partnership", "hard", 5000)
    me, left, partner, right = (ana.middle_of(f'[data-seat="{seat}"]') for seat in range(4))
    pile = ana.middle_of(".pile")
    assert left[0] < pile[0] < right[0]
    theirs, ours = (ana.middle_of(f"{side} .melds") for side in (".theirs", ".ours"))
    assert partner[1] < theirs[1] < min(left[1], right[1]) < ours[1] < me[1]
    assert abs(partner[0] - me[0]) < 1
    for seat in game["seats"][1:]:
        backs = ana.page.locator(f'[data-seat="{seat["seat"]}"] .back')
        expect(backs).to_have_count(seat["hand_size"])
    expect(ana.page.locator(".opening")).to_have_text(["opens at 50"] * 2)


def test_a_partnership_hand_is_played_with_the_mouse(visit):
    ana = visit(DESKTOP)
    game = ana.start(seed="round", ruleset="partnership", computer="hard-1")
    while not game["scoresheet"]:
        game = ana.play(game, eager_move(game))
    assert ana.hand() == game["hand"]
    ana.sees(f"Hand {game['hand_number']} · to 5,000")
    ana.check_access()


def test_the_table_is_seen_from_the_seat_that_the_game_names(visit):
    ana = visit()
    game = ana.reach(lambda game: game["sides"][0]["melds"], seed="seats")
    game["seat"] = game["turn"]["seat"] = 1
    game["sides"].reverse()
    game["seats"][0]["name"] = "Bo"
    ana.page.route(f"**/games/{game['id']}", lambda route: route.fulfill(json=game))
    ana.page.reload()
    expect(ana.page.locator(".seat b")).to_have_text(["Bo", "You"])
    expect(ana.page.locator(".ours")).to_have_attribute("data-side", "1")
    expect(ana.page.locator(".ours button")).to_have_count(len(game["sides"][1]["melds"]))


@pytest.mark.parametrize(
    ("status", "has_freezer", "note"),
    [
        ("frozen", False, "Frozen until you have opened."),
        ("frozen", True, "Frozen by the "),
        ("blocked", False, "blocks the pile."),
    ],
)
def test_a_pile_that_cannot_be_taken_says_why(visit, status, has_freezer, note):
    def wanted(game):
        pile = game["pile"]
        return pile["refusal"] and (pile["status"], bool(pile["frozen_by"])) == (
            status,
            has_freezer,
        )

    ana = visit(DESKTOP)
    game = ana.reach(wanted, seed="refusals")
    expect(ana.page.locator(".mark")).to_have_text(status.capitalize())
    expect(ana.page.locator(".pile-note")).to_contain_text(note)
    ana.tap_now(".pile")
    ana.is_told(game["pile"]["refusal"]["detail"])


def test_the_recap_names_the_melds_with_which_the_pile_was_taken(visit):
    ana = visit()
    ana.reach(lambda game: game["sides"][1]["opened"], seed="t93", ruleset="partnership")
    recap = ana.page.locator(".recap-lines span", has_text="took the pile")
    expect(recap.first).to_contain_text("melded 3 sixes with a joker")


def test_the_recap_names_a_canasta(visit):
    ana = visit()
    game = ana.reach(lambda game: any(m["canasta"] for m in game["sides"][1]["melds"]), seed="both")
    [kind] = {meld["canasta"] for meld in game["sides"][1]["melds"]} - {None}
    expect(ana.page.locator(".recap")).to_contain_text(f"(a {kind} canasta)")


def test_the_log_counts_a_piles_red_threes_and_the_cards_just_melded_are_marked(visit):
    ana = visit()
    game = ana.play(ana.start(seed=OPENING), DRAW)
    ana.lay([SEVENS, TENS])
    game = ana.play(game, {"type": "discard", "card": "5C"})
    melds = game["sides"][1]["melds"]
    assert melds
    expect(ana.page.locator(".added")).to_have_text([f"+{len(meld['cards'])}" for meld in melds])
    assert ana.page.locator(".recap-lines").bounding_box()["height"] < 20

    size = game["pile"]["size"]
    game = ana.play(game, {"type": "take_pile", "melds": [{"rank": "8", "cards": ["8C", "8S"]}]})
    ana.tap_now(".recap")
    expect(ana.page.locator(".log li")).to_contain_text(
        [
            "melded 5 sevens and 3 tens and threw the five of clubs.",
            "Computer",
            f"You took the pile ({size} cards), laid out a red three",
        ]
    )
    check_screen(ana)


def test_melds_show_their_size_their_wild_cards_and_their_kind_of_canasta(visit):
    def kinds(game):
        return [meld["canasta"] for side in game["sides"][::-1] for meld in side["melds"]]

    ana = visit(DESKTOP)
    game = ana.reach(lambda game: {"natural", "mixed"} <= {*kinds(game)}, seed="both")
    expect(ana.page.locator(".ribbon")).to_have_text([k.capitalize() for k in kinds(game) if k])
    for side, index in zip(game["sides"], "01", strict=True):
        for meld in side["melds"]:
            spot = ana.page.locator(f'[data-key="meld-{index}-{meld["rank"]}"]')
            wilds = sum(map(is_wild, meld["cards"]))
            expect(spot.locator(".wilds")).to_have_text([f"{wilds} wild"] if wilds else [])
            expect(spot.locator(".count")).to_have_text(str(len(meld["cards"])))
    ana.check_access()


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(visit, motion, flies):
    ana = visit(reduced_motion=motion)
    game = ana.play(ana.start(seed="motion"), DRAW)
    ana.page.evaluate("""() => {
        window.backsFlown = 0;
        new MutationObserver(() => backsFlown += document.querySelectorAll(".flying .back").length)
            .observe(document.querySelector(".table"), {childList: true});
    }""")
    game = ana.play(game, offered(game, "discard")[0])
    assert (ana.page.evaluate("backsFlown") > 0) == flies
    assert ana.hand() == game["hand"]
    expect(ana.page.locator(".flying")).to_have_count(0)
    expect(ana.page.locator(".recap")).to_contain_text("Computer")


def before_the_end_of_a_hand(visitor):
    """The player's last position in a first hand, which a twin game reveals."""
    setup = {"ruleset": "partnership", "seed": "crossing"}
    twin = visitor.reach(lambda game: game["scoresheet"], **setup)
    last = max(
        event["version"]
        for event in visitor.api("GET", f"/games/{twin['id']}/events")["events"]
        if event.get("seat") == 0
        and event["version"] <= twin["scoresheet"][0]["version"]
        and event["type"] != "red_three"
    )
    game = visitor.api("POST", "/games", {**FROZEN, **setup})
    return visitor.skip_to(game, lambda game: game["version"] == last - 1)


def test_the_end_of_a_hand_can_be_studied_and_survives_a_reload(visit):
    def study():
        ana.sees_heading("Hand 1:")
        expect(
            ana.page.get_by_role("dialog").get_by_role("button", name="Next hand")
        ).to_be_focused()
        ana.press("See the table")
        ana.sees("Hand 1 · to")
        return ana.page.locator(".felt, .leftovers").all_inner_texts()

    ana = visit(reduced_motion="no-preference")
    game = before_the_end_of_a_hand(ana)
    ana.make(eager_move(game))
    table = study()
    events = ana.api("GET", f"/games/{game['id']}/events")["events"]
    scored = next(event for event in events if event["type"] == "hand_scored")
    expect(ana.page.locator(".leftovers .card")).to_have_count(sum(map(len, scored["hands"])))
    melds = [meld for side in scored["sides"] for meld in side["melds"]]
    expect(ana.page.locator("[data-rank]")).to_have_count(len(melds))
    ana.check_access()

    ana.page.reload()
    assert study() == table
    ana.press("Next hand")
    assert ana.game()["hand"] == ana.hand()
    expect(ana.page.locator(".hand :focus")).to_have_count(1)
    expect(ana.page.locator(".recap")).to_contain_text("Sam")
    ana.page.reload()
    assert ana.game()["hand_number"] == 2
    expect(ana.page.get_by_role("dialog")).to_have_count(0)


def test_a_reload_as_the_last_hand_ends_shows_its_scoresheet_before_the_result(visit, site):
    def idle(game):
        return min(game["legal_moves"], key=lambda move: "melds" in move)

    guest, setup = Remote(site).guest("Ana"), {**FROZEN, "seed": "ending"}
    twin, turns = guest.post("/v1/games", setup), 0
    while twin["status"] == "active":
        twin, turns = guest.play(twin, idle, moves=1), turns + 1
    game = guest.play(guest.post("/v1/games", setup), idle, moves=turns - 1)
    ana = visit()
    ana.use_token(guest.token)
    ana.make(idle(ana.show(game)))
    for _ in range(2):
        ana.sees_heading(f"Hand {len(twin['scoresheet'])}:")
        ana.page.reload()
    ana.tap(ana.page.get_by_role("dialog").get_by_role("button", name="See the result"))
    ana.sees_heading("You lost")


def test_the_rules_open_over_the_table(visit):
    ana = visit()
    game = ana.start(seed="rules")
    ana.pick(game["hand"][:1])
    ana.press("How to play")
    ana.sees_heading("Taking the pile")
    ana.check_access()
    ana.press("Close")
    expect(ana.page.locator('[aria-pressed="true"]')).to_have_count(1)
