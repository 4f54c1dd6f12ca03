"""Choosing the rules, being told of them, and "May I go out?"."""

import pytest
from playwright.sync_api import expect

from tests.support.contests import Challenge
from tests.support.tables import ASK, Party, patient_move
from tests.web.screens import check_widths, come_back
from tests.web.visitor import is_wild


def choose(visitor, legend, label):
    visitor.tap(visitor.page.get_by_role("group", name=legend).get_by_label(label, exact=True))


def test_the_form_folds_the_rules_away_and_remembers_them_and_so_does_play_again(visit):
    ana = visit()
    ana.go()
    choose(ana, "Game", "Partnership")
    choose(ana, "Play to", "Short game")
    expect(ana.page.get_by_text("Cards dealt")).to_be_hidden()
    ana.tap(ana.page.locator("summary"))
    choose(ana, "Cards dealt", "13")
    choose(ana, "May I go out?", "On")
    check_widths(ana)
    choose(ana, "Game", "Two-player")
    ana.page.reload()
    expect(ana.page.locator("summary")).to_have_text("House rules: 13 cards each.")
    ana.press("Deal")
    first = ana.game()
    assert (first["target"], len(first["hand"]), first["rules"]["ask_partner"]) == (500, 13, False)
    expect(ana.page.locator(".house-rules")).to_have_text("13 cards each")

    ana.resign()
    ana.press("Play again")
    again = ana.game()
    assert (again["rules"], again["target"]) == (first["rules"], 500)
    assert again["id"] != first["id"]


def test_a_challenge_says_its_rules_and_its_rematch_keeps_them_and_shows(visit, backstage):
    maker = backstage.guest("Ana")
    challenge = Challenge(maker, ruleset="partnership", rules={"ask_partner": True})
    challenge.resign(maker)
    ana, bo = visit(), visit()
    bo.go(f"join/{maker.get(challenge.path)['invite_code']}")
    bo.sees("House rules: partners may ask to go out.")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Join")
    bo.sees("Report a name")

    ana.use_token(maker.token)
    ana.go(f"challenge/{challenge.id}")
    ana.press("Close the challenge")
    ana.sees("Yet to play: Bo.")
    ana.press("Close it")
    ana.sees("This challenge has closed.")
    ana.press("Rematch")
    ana.sees_heading("Invite friends")
    ana.sees("House rules: partners may ask to go out.")
    come_back(bo)
    bo.sees("Ana has asked for a rematch.")
    bo.press("Join the rematch")
    expect(bo.page).to_have_url(ana.page.url)


def able_to_ask(api):
    """A party, and the game of someone who may ask and has a meld that leaves cards in hand."""

    def small_melds(game):
        mine = {meld["rank"] for meld in game["sides"][game["seat"] % 2]["melds"]}
        # A wild card in the wrong place could spoil the way out, to which a yes binds.
        fitting = [card for card in game["hand"] if card[0] in mine and not is_wild(card)]
        return len(game["hand"]) > 2 and [{"rank": card[0], "cards": [card]} for card in fitting]

    party = Party.of(api, seed="ask-30", rules={"ask_partner": True}, turn_seconds=900)
    game = party.play_until(lambda g: ASK in g["legal_moves"] and small_melds(g), patient_move)
    assert game["turn"], "Nobody could ask."
    return party, game, small_melds(game)[0]


@pytest.mark.parametrize(("button", "bound"), [("Yes, go out", "yes"), ("No, not yet", "no")])
def test_asking_keeps_the_melds_laid_and_the_partner_gets_a_clear_question(
    visit, backstage, button, bound
):
    party, game, group = able_to_ask(backstage)
    seats = game["seat"], (game["seat"] + 2) % 4
    asker, partner = (visit().sit(party, seat) for seat in seats)
    names = [game["seats"][seat]["name"] for seat in seats]
    asker.game()
    asker.lay([group])
    check_widths(asker)
    asker.press("May I go out?")
    partner.is_told(f"{names[0]} asks: “May I go out?”")
    check_widths(partner)
    asker.page.reload()
    asker.is_told(f"Waiting for {names[1]}")
    expect(asker.page.locator(".unsent")).to_have_count(1)

    partner.press(button)
    asker.is_told(f"{names[1]} said {bound}")
    expect(asker.page.locator(f'[data-seat="{seats[1]}"] .says')).to_contain_text(button)
    expect(partner.page.locator(".recap")).to_contain_text(f"asked to go out. You said {bound}.")
    expect(asker.page.locator(".unsent")).to_have_count(1)
    expect(asker.page.get_by_role("button", name="May I go out?")).to_have_count(0)
    assert len(asker.hand()) == len(game["hand"]) - len(group["cards"])


def test_what_a_stand_in_says_and_does_is_not_put_down_to_the_person(visit, backstage):
    party, game, _ = able_to_ask(backstage)
    asker = visit().sit(party, game["seat"])
    partner = game["seats"][(game["seat"] + 2) % 4]["name"]
    asker.play(asker.game(), ASK)
    party.run_out_the_clock(backstage)
    assert party.game(game["seat"])["partner_said"]
    asker.is_told(f"The computer, for {partner}, said yes")
    party.run_out_the_clock(backstage)
    party.table()
    asker.sees_heading("The computer, for you, went out.")


def test_rory_answers_at_once(visit):
    ana = visit()
    terms = {"ruleset": "partnership", "rules": {"ask_partner": True}}
    game = ana.reach(lambda game: ASK in game["legal_moves"], seed="ask", **terms)
    said = "yes" if ana.play(game, ASK)["partner_said"] else "no"
    ana.is_told(f"Rory said {said}")
