"""Making a table, sitting down at it, and finding it again."""

from playwright.sync_api import expect

from tests.support.tables import Party
from tests.web.screens import check_widths, come_back


def test_two_taps_make_a_table_and_a_newcomer_picks_a_side_and_plays_at_the_deal(visit):
    ana, bo = visit(), visit()
    ana.go()
    ana.follow("New table")
    for option in ("Partnership", "Live"):
        ana.tap(ana.page.get_by_label(option))
    ana.sees("Live: 1 minute a turn")
    check_widths(ana)
    ana.press("Make the table")
    link = ana.page.locator(".share").inner_text()
    host = ana.api("GET", "/me")["name"]

    bo.page.goto(link)
    bo.sees("Live: 1 minute a turn")
    expect(bo.page.locator('[data-seat="0"]')).to_contain_text(host)
    bo.tap(bo.page.get_by_label(f"With {host}"))
    bo.page.get_by_label("Your name").fill("<b>Bo</b>")
    check_widths(bo)
    bo.press("Join")
    expect(ana.page.locator('[data-seat="2"]')).to_contain_text("<b>Bo</b>")
    bo.tap(bo.page.locator('[data-seat="3"] button'))
    expect(ana.page.locator('[data-seat="3"]')).to_contain_text("<b>Bo</b>")
    check_widths(ana)
    ana.press("Swap with <b>Bo</b>")
    expect(bo.page.locator('[data-seat="0"]')).to_contain_text("(you)")

    ana.press("Deal, with 2 computers")
    for visitor, seat in ((bo, 0), (ana, 3)):
        game = visitor.game()
        assert (game["seat"], visitor.hand()) == (seat, game["hand"])


def test_the_host_removes_someone_and_leaves_and_the_next_one_deals(visit, backstage):
    party = Party.of(backstage, "ABC.", deal=False)
    ana, cy = (visit().sit(party, seat) for seat in (0, 2))
    old_link = cy.page.locator(".share").inner_text()
    ana.press("Remove BBB")
    ana.press("Remove")
    expect(cy.page.locator('[data-seat="1"]')).to_contain_text("Free seat")
    expect(cy.page.locator(".share")).not_to_have_text(old_link)
    ana.allow_failed_request("404")
    ana.press("Leave the table")
    ana.press("Leave")
    ana.sees_heading("Today’s deal")
    cy.press("Deal, with 3 computers")
    cy.sees("nobody can join after the deal")
    cy.press("Deal")
    expect(cy.page.locator('.seat[data-seat="0"]')).to_contain_text("computer partner")


def test_the_front_page_lists_first_the_tables_that_wait_for_me(visit, backstage):
    me = backstage.guest("Ana")
    slow, quick, theirs, _ = (
        Party([me, backstage.guest(name)], ruleset="two_player", turn_seconds=seconds, deal=deal)
        for name, seconds, deal in [
            ("Slow", 259_200, True),
            ("Quick", 900, True),
            ("Busy", 900, True),
            ("Late", 900, False),
        ]
    )
    for party, seat in ((slow, 0), (quick, 0), (theirs, 1)):
        party.play_to_turn_of(seat)
    ana = visit()
    ana.use_token(me.token)
    ana.go()
    waiting = ana.page.locator(".page > :first-child a")
    expect(waiting).to_contain_text(["QuickYour turn · until ", "SlowYour turn · 3 days left"])
    others = ana.page.locator(".panel", has_text="With friends").get_by_role("listitem")
    expect(others).to_contain_text(["Busy’s turn", "Not dealt yet"])
    check_widths(ana)
    theirs.play_to_turn_of(0)
    come_back(ana)
    expect(waiting).to_have_count(3)


def test_a_guest_can_deal_once_the_host_has_had_two_minutes(visit, backstage):
    party = Party.of(backstage, "AB", deal=False)
    bo = visit()
    bo.page.clock.install()
    bo.sit(party, 1).sees("Play begins when")
    bo.page.clock.run_for(120_000)
    expect(bo.page.get_by_role("button", name="Deal")).to_be_visible()
