from tests.support.contests import Challenge
from tests.support.history import copy_table
from tests.support.tables import RESIGN, Party, sit_down


def items(player):
    return player.get("/v1/me/waiting")["items"]


def kinds(player):
    return [(one["kind"], one["id"]) for one in items(player)]


def test_a_turn_waits_for_its_player_and_a_table_for_whoever_is_away(api):
    party = Party.of(api, "AB")
    ana, bo = party.people
    [turn] = items(ana)
    assert (turn["kind"], turn["id"]) == ("turn", party.id)
    assert (turn["deadline"], turn["with"]) == (party.table()["deadline"], [bo.session["player"]])
    assert items(bo) == []

    # Nobody looks at the table itself.
    api.clock.advance(minutes=5)
    assert (kinds(bo), kinds(ana)) == ([("turn", party.id)], [])
    party.play_to_turn_of(0)
    api.clock.advance(minutes=5)
    assert [(one["kind"], one["deadline"]) for one in items(ana)] == [("turn", None)]
    ana.post(f"{party.path}/return")
    assert items(ana) == []


def test_an_ending_shows_for_a_week_and_a_rematch_while_it_can_be_joined(api):
    party = Party.of(api, "AB")
    ana, bo = party.people
    party.move(lambda _: RESIGN)
    rematch = ana.post(f"{party.path}/rematch")
    ended, offer = ("table_ended", party.id), ("table_rematch", party.id)
    assert (kinds(ana), kinds(bo)) == ([ended], [offer, ended])
    api.clock.advance(days=7)
    assert kinds(bo) == [offer]

    sit_down(cy := api.guest(), rematch)
    assert kinds(bo) == [], "It is full."
    cy.delete("/v1/me")
    assert kinds(bo) == [offer]
    bo.post(f"{party.path}/rematch")
    assert kinds(bo) == []
    ana.delete(f"/v1/tables/{rematch['id']}/players/{bo.id}")
    assert kinds(bo) == [], "He was removed."


def test_a_challenge_waits_until_my_attempt_is_over_and_then_its_rematch(api):
    ana, bo = api.guest("Ana"), api.guest("Bo")
    challenge = Challenge(ana, bo, hours=2)
    challenge.begin(bo)
    challenge.resign(ana)
    assert items(ana) == []
    api.clock.advance(hours=1)
    rematch = ana.post(f"{challenge.path}/rematch")
    assert (kinds(ana), kinds(bo)) == (
        [("challenge", rematch["id"])],
        [("challenge", challenge.id)],
    )

    api.clock.advance(hours=1)
    [offer] = items(bo)
    assert (offer["kind"], offer["id"]) == ("challenge_rematch", challenge.id)
    assert (offer["deadline"], offer["with"]) == (rematch["closes_at"], [ana.session["player"]])
    bo.post(f"{challenge.path}/rematch")
    assert kinds(bo) == [("challenge", rematch["id"])]
    api.clock.advance(hours=1)
    assert items(ana) == items(bo) == []


def test_the_most_pressing_come_first_and_no_more_than_a_hundred(api):
    ana, bo = api.guest(), api.guest()
    slow, quick, over = (
        Party([ana, bo], ruleset="two_player", turn_seconds=seconds) for seconds in (86_400, 60, 60)
    )
    challenge = Challenge(ana, hours=3)
    over.move(lambda _: RESIGN)
    bo.post(f"{over.path}/rematch")
    copy_table(api, over.id, 120)
    found = kinds(ana)
    assert [its_id for _, its_id in found[:4]] == [quick.id, challenge.id, slow.id, over.id]
    assert [kind for kind, _ in found[3:]] == ["table_rematch", *["table_ended"] * 96]
