"""People at one table, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.support.api import eager_move
from tests.support.strangers import Match, give_rating, only_discard
from tests.support.tables import Party
from tests.web.screens import check_widths, come_back, hide
from tests.web.visitor import DESKTOP, DRAW, PHONE, offered, shown

SLOW = {"turn_seconds": 900}


def clock(visitor):
    return visitor.page.locator(".closing")


def end_turn(party):
    """Through the API, for whoever is to play."""
    seat = party.table()["turn"]
    return party.play_until(lambda game: game["seat"] != seat)


def play_turn(visitor, party, seat):
    """By tapping. Gives the game once the turn has passed, or the hand has ended."""
    game = visitor.catch_up(party.game(seat))
    assert visitor.hand() == game["hand"]
    expect(clock(visitor)).to_contain_text("Your turn")
    while game["turn"] and game["turn"]["seat"] == seat and not game["scoresheet"]:
        game = visitor.play(game, eager_move(game))
    return game


def test_three_browsers_and_a_computer_play_a_hand_through_every_kind_of_break(visit, backstage):
    party = Party.of(backstage, "ABC.", seed="company", deal=False, target=5000, **SLOW)
    ana, bo, cy = visitors = [
        visit(device).sit(party, seat) for seat, device in enumerate((DESKTOP, PHONE, PHONE))
    ]
    cy.sees("Play begins when AAA deals.")
    ana.press("Deal, with 1 computer")
    cy.game()
    party.deal()
    expect(cy.page.locator(".seat", has_text="computer")).to_have_attribute("data-seat", "3")

    def play_round():
        for seat, visitor in enumerate(visitors):
            if not party.game(seat)["scoresheet"]:
                last = visitor, play_turn(visitor, party, seat)
        return last

    play_round()
    expect(clock(cy)).to_contain_text("AAA’s turn")
    bo.page.reload()

    # Cy loses the connection, and with it a turn.
    for failure in ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED"):
        cy.allow_failed_request(failure)
    cy.page.context.set_offline(True)
    for seat in (0, 1):
        play_turn(visitors[seat], party, seat)
    cy.sees("No connection.")
    party.run_out_the_clock(backstage)
    assert party.table()["turn"] == 0
    ana.sees("The computer, for CCC,")
    cy.page.context.set_offline(False)
    events = party.people[2].get(f"{party.game_path}/events")["events"]
    assert [event for event in events if event.get("stand_in")][-1]["type"] == "discarded"
    cy.is_told("The computer played for you: it ")
    expect(cy.page.locator("#connection")).to_be_empty()
    cy.press("I’m back")
    cy.is_told("Waiting for AAA…")

    while not party.game(0)["scoresheet"]:
        last, game = play_round()
    for seat, visitor in enumerate(visitors):
        if visitor is not last:
            visitor.sees_totals(game["scoresheet"][0], seat)
            whose = "Your turn" if party.table()["turn"] == seat else "’s turn"
            expect(visitor.page.get_by_role("dialog").get_by_role("timer")).to_contain_text(whose)
            visitor.tap(visitor.page.locator("dialog .primary"))
        dealt = visitor.catch_up(party.game(seat))
        assert (dealt["hand_number"], visitor.hand()) == (2, dealt["hand"])


# The first flight hangs in the air until the test lets it go on.
WATCH_THE_PILE = """() => {
    window.tops = [];
    new MutationObserver(() => {
        window.held ??= document.querySelector(".flying")?.getAnimations()[0];
        if (window.held && !window.mayLand) held.pause();
        const flown = document.querySelector(".flying .card:not(.back) .index")?.textContent;
        if (flown && tops.at(-1) !== flown) tops.push(flown);
    }).observe(document.querySelector(".table"), {childList: true});
}"""


def test_the_others_moves_fly_in_order_while_i_pick_cards(visit, backstage):
    party = Party.of(backstage, "ABCD", seed="company", **SLOW)
    di, waiting = visit(reduced_motion="no-preference"), []
    di.page.route("**/updates?revision=*", lambda route: waiting.append(route), times=1)
    with di.page.expect_request("**/updates?revision=*"):
        hand = di.sit(party, 3).game()["hand"]
    di.pick(hand[:1])
    last_card = di.middle_of(".held-card:last-child")
    di.page.evaluate(WATCH_THE_PILE)
    di.tap_now('[data-key="stock"]')
    di.is_told("Waiting for AAA…")
    thrown = []
    for seat in range(3):
        game = party.people[seat].move(party.game(seat), DRAW)["game"]
        move = next(m for m in offered(game, "discard") if m["card"][0] not in [*thrown, "T", "J"])
        thrown.append(move["card"][0])
        party.people[seat].move(game, move)
    waiting[0].continue_()
    di.page.wait_for_selector(".flying", state="attached")
    di.tap_at(last_card)
    assert di.picked() == [hand[0], hand[-1]]
    di.page.evaluate("() => { window.mayLand = true; held.play() }")
    game = di.catch_up(party.game(3))
    assert di.page.evaluate("tops") == thrown
    assert di.picked() == [hand[0], hand[-1]]
    di.play(game, DRAW)
    assert di.picked() == [hand[0], hand[-1]]


def test_a_long_backlog_of_updates_is_skipped(visit, backstage):
    party = Party.of(backstage, seed="company", **SLOW)
    di = visit(reduced_motion="no-preference").sit(party, 3)
    di.game()
    di.page.evaluate(WATCH_THE_PILE)
    for turn in range(1, 19):
        game = party.move(lambda _: DRAW)["game"]
        party.people[game["seat"]].move(game, offered(game, "discard")[0])
        expect(clock(di)).to_contain_text(("AAA", "BBB", "CCC", "Your")[turn % 4])
    di.page.evaluate("() => { window.mayLand = true; held.play() }")
    game = di.catch_up(party.game(3))
    assert di.hand() == game["hand"]
    assert len(di.page.evaluate("tops")) <= 1


def test_a_table_is_still_followed_after_the_server_has_failed_for_a_while(visit, backstage):
    party = Party.of(backstage, "AB", seed="company", **SLOW)
    bo = visit().sit(party, 1)
    bo.game()
    bo.allow_failed_request("500")
    bo.page.route("**/v1/tables/**", lambda route: route.fulfill(status=500))
    with bo.page.expect_response(f"**{party.path}"):
        come_back(bo)
    bo.page.unroute("**/v1/tables/**")
    end_turn(party)
    bo.is_told("Your turn.")


def test_the_table_shows_who_is_away_or_has_left_and_one_button_comes_back(visit, backstage):
    names = ["Ana", "W" * 32, "שרה", "Di"]
    rules = {"hand_size": 13, "pile_always_frozen": True}
    party = Party([*map(backstage.guest, names)], seed="company", rules=rules, **SLOW)
    ana, bo = (visit().sit(party, seat) for seat in (0, 1))
    ana.sees("13 cards each · pile always frozen")
    party.leave(3)
    for _ in range(2):
        party.play_to_turn_of(1)
        party.run_out_the_clock(backstage)
    party.play_to_turn_of(0)
    expect(ana.page.locator('[data-seat="1"]')).to_contain_text("away")
    expect(ana.page.locator('[data-seat="3"]')).to_contain_text("player left")
    bo.is_told("You are away. The computer played 2 turns for you")
    bo.tap_now(".recap")
    expect(bo.page.locator(".log li", has_text="The computer, for you,")).to_have_count(2)
    bo.press("Close")
    for visitor, seat in ((ana, 0), (bo, 1)):
        visitor.catch_up(party.game(seat))
        check_widths(visitor)
    bo.press("I’m back")
    expect(ana.page.locator('[data-seat="1"]')).not_to_contain_text("away")
    bo.is_told("Waiting for Ana…")
    bo.page.reload()
    bo.is_told("Waiting for Ana…")

    ana.press("Menu")
    expect(ana.page.get_by_role("button", name="Resign")).to_have_count(0)
    ana.allow_failed_request("404")
    ana.press("Give up my seat")
    ana.press("Give it up")
    ana.sees_heading("Today’s deal")
    expect(bo.page.locator('[data-seat="0"]')).to_contain_text("left")


def test_a_turn_that_ran_out_is_told_with_a_card_picked_and_after_a_late_discard(visit, backstage):
    party = Party.of(backstage, "AB", seed="company", **SLOW)
    ana, held = visit().sit(party, 0), []
    game = ana.play(ana.game(), DRAW)
    ana.pick(game["hand"][-1:])
    party.run_out_the_clock(backstage)
    party.play_to_turn_of(0)
    ana.is_told("Time ran out. The computer played for you: it ")
    assert ana.picked() == []

    # This time the page hears nothing until its own move is refused.
    game = ana.play(ana.catch_up(party.game(0)), DRAW)
    ana.page.route("**/updates?*", lambda route: held.append(route))
    with ana.page.expect_request("**/updates?*"):
        come_back(ana)
    party.run_out_the_clock(backstage)
    assert party.table()["turn"] == 1
    ana.allow_failed_request("409")
    ana.make({"type": "discard", "card": game["hand"][-1]})
    ana.is_told("Your move came too late.")


def test_a_hidden_tab_calls_me_to_my_turn(visit, backstage):
    party = Party.of(backstage, "AB", seed="company", **SLOW)
    bo = visit().sit(party, 1)
    bo.game()
    bo.press("Menu")
    bo.tap(bo.page.get_by_label("Quiet"))
    bo.press("Close")
    count = "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    bo.page.evaluate(f"() => {{ window.notes = 0; {count} }}")
    title = bo.page.title()
    hide(bo)
    end_turn(party)
    expect(bo.page).to_have_title(f"Your turn · {title}")
    assert bo.page.evaluate("notes") > 0
    hide(bo, False)
    expect(bo.page).to_have_title(title)


def test_a_phone_that_slept_does_not_wait_for_its_dead_connection(visit, backstage):
    party = Party.of(backstage, "AB", seed="company", **SLOW)
    bo, dead = visit(), []
    bo.page.route("**/updates?revision=*", lambda route: dead.append(route), times=1)
    # Its own timeout would otherwise end that request in the end.
    bo.page.add_init_script(
        "const later = setTimeout; window.setTimeout = (f, ms) => ms > 9000 ? 0 : later(f, ms)"
    )
    with bo.page.expect_request("**/updates?revision=*"):
        bo.sit(party, 1)
    game = end_turn(party)
    come_back(bo)
    bo.is_told("Your turn.")
    assert bo.hand() == game["hand"]


@pytest.fixture
def finished(backstage):
    party = Party.of(backstage, "AB.D", seed="company", **SLOW)
    party.finish()
    return party


def test_the_result_the_review_and_the_replay_are_from_my_seat(visit, finished):
    game = finished.game(3)
    theirs, ours = map(shown, game["totals"])
    di = visit().sit(finished, 3)
    di.sees_heading("You won!" if game["winner"] == 1 else "You lost")
    di.sees(f"You & BBB {ours} AAA & Rory {theirs}")
    expect(di.page.locator(".sum dd").first).to_have_text(ours)
    expect(di.page.locator("summary span").last).to_have_text(f"{ours} to {theirs}")
    check_widths(di)

    di.follow("Review the game")
    points = [side["points"] for side in game["scoresheet"][0]["sides"]][::-1]
    cells = di.page.locator("tbody tr").first.locator("td")
    expect(cells).to_contain_text([shown(each) for each in points])
    di.follow("Watch the replay")
    expect(di.page.locator(".at-foot b")).to_have_text("DDD")
    expect(di.page.locator(".ours")).to_have_attribute("data-side", "1")
    di.page.get_by_label("Move", exact=True).press("End")
    di.sees(f"DDD scored {shown(game['result']['score'])}.")
    check_widths(di)


def test_the_result_and_the_replay_tell_my_turns_from_my_stand_ins(visit, backstage):
    party = Party.of(backstage, "AB", seed="ending", level="hard")
    for _ in range(2):
        party.play_until(lambda game: game["seat"] == 1, only_discard)
        party.run_out_the_clock(backstage)
    assert party.play_until(lambda _: False, only_discard)["winner"] == 1
    bo = visit().sit(party, 1)
    bo.sees_heading("Your stand-in won")
    expect(bo.page.locator("details").last).to_contain_text("The computer, for you, went out")

    bo.follow("Watch the replay")
    told = set()
    for _ in range(8):
        bo.page.get_by_label("Move", exact=True).press("ArrowRight")
        told.add(bo.page.locator(".advice").inner_text().split(" drew")[0])
    assert {"AAA", "The computer, for BBB,"} <= told
    assert "BBB" not in told


def test_a_rematch_shows_to_the_others(visit, finished):
    ana, bo, di = (visit().sit(finished, seat) for seat in (0, 1, 3))
    bo.sees("Rematch")
    di.go()
    ana.press("Rematch")
    bo.sees("AAA has asked for a rematch.")
    bo.press("Join the rematch")
    expect(ana.page.locator('[data-seat="1"]')).to_contain_text("BBB")
    come_back(di)
    di.sees("rematch by AAA")


def test_a_matched_table_shows_ratings_and_warns_before_each_way_to_forfeit(visit, backstage):
    people = [give_rating(backstage, backstage.guest(), 1620), backstage.guest()]
    match = Match(backstage, people)
    seat = match.people.index(people[0])
    ana = visit().sit(match, seat)
    expect(ana.page.locator(".seat-rating")).to_contain_text(["1,500?", "1,620"])
    warning = ana.page.get_by_text("One more missed turn forfeits this game.", exact=True)

    def next_turn():
        match.play_until(lambda game: game["seat"] == seat, only_discard)
        return ana.catch_up(match.game(seat))

    for forgiven in (True, False):
        next_turn()
        expect(warning).to_have_count(0)
        match.run_out_the_clock(backstage)
        game = next_turn()
        expect(warning).to_be_visible()
        game = ana.play(game, DRAW)
        expect(warning).to_be_visible()
        ana.play(game, only_discard(game))
        expect(warning).to_have_count(0 if forgiven else 1)
    next_turn()
    check_widths(ana)

    ana.follow("Leave the table")
    ana.sees("The clock runs on. One more missed turn")
    ana.press("Cancel")
    ana.press("Menu")
    ana.press("Resign")
    ana.sees("your rating counts it as a loss")
    ana.press("Cancel")
    assert not ana.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    ana.go("rules")
    ana.sees("Your rated game’s clock runs on. One more missed turn")
    match.run_out_the_clock(backstage)
    assert match.column("outcome")[seat] == "forfeited"


def test_a_matched_table_tells_of_forfeits_and_of_a_game_that_never_began(visit, backstage):
    match = Match(backstage, 4)
    for seat in (3, 0):
        match.play_until(lambda game, seat=seat: game["seat"] == seat, only_discard)
    match.walk_out(2)
    leaver, partner = visit().sit(match, 2), visit().sit(match, 0)
    leaver.sees("The others are playing on.")
    partner.press("Menu")
    partner.sees("Resign")
    partner.press("Give up my seat")
    partner.sees("You forfeit this game")
    partner.press("Give it up")
    leaver.sees("Scoresheet")
    leaver.sees_heading("You forfeited")

    match = Match(backstage)
    match.walk_out(0)
    visit().sit(match, 1).sees_heading("No game: someone never began")
