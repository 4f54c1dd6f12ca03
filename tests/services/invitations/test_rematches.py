"""What an invitation says before it is accepted, and rematches of challenges and tables."""

import datetime as dt

import pytest

from app.services.challenges import joining
from app.services.leagues import managing
from tests.support.every_table import accept, start_attempt
from tests.support.tables import RESIGN, Party, sit_down


def invite(client, group):
    seen = client.get(f"/v1/invites/{group['invite_code']}")
    return seen["status"], seen["joined"]


def give_up(player, challenge):
    player.move(start_attempt(player, challenge), RESIGN)


def offered(player, path):
    rematch = player.get(path)["rematch"]
    return rematch and (rematch["id"], rematch["joined"])


def hours_of(challenge):
    closes, made = (dt.datetime.fromisoformat(challenge[at]) for at in ("closes_at", "created_at"))
    return (closes - made) / dt.timedelta(hours=1)


@pytest.mark.parametrize("kind", ["leagues", "challenges", "tables"])
def test_an_invitation_says_whether_there_is_room_and_whether_i_am_in(api, monkeypatch, kind):
    for module in (joining, managing):
        monkeypatch.setattr(module, "MOST_MEMBERS", 2)
    ana, bo = api.guest(), api.guest()
    group = ana.post(f"/v1/{kind}", {"name": "Club"} if kind == "leagues" else {})
    assert [invite(one, group) for one in (api, bo)] == [("open", None)] * 2
    sit_down(bo, group)
    assert [invite(one, group) for one in (api, bo)] == [("full", None), ("full", group["id"])]
    if kind != "leagues":
        api.clock.advance(days=3) if kind == "challenges" else ana.post(
            f"/v1/tables/{group['id']}/start"
        )
        assert [invite(one, group) for one in (api, bo)] == [
            ("closed", None),
            ("closed", group["id"]),
        ]


def test_a_challenge_has_one_rematch_on_the_same_terms_which_all_can_see(api):
    ana, bo = api.guest("Ana"), api.guest("Bo")
    terms = {"level": "easy", "target": 1000, "rules": {"draw_count": 1}}
    old = ana.post("/v1/challenges", {**terms, "hours": 168})
    path = f"/v1/challenges/{old['id']}"
    accept(bo, old)
    bo.refused(409, "still_playing", "POST", f"{path}/rematch")
    api.guest().refused(404, "not_found", "POST", f"{path}/rematch")
    give_up(bo, old)
    api.clock.advance(hours=1)
    ana.post(f"{path}/close")

    answers = [player.request("POST", f"{path}/rematch") for player in (bo, bo, ana)]
    new = answers[-1].json
    assert [(one.status, one.json["id"]) for one in answers] == [
        (status, new["id"]) for status in (201, 200, 200)
    ]
    assert all(new[name] == old[name] for name in ("ruleset", "rules", "level", "target"))
    assert (hours_of(new), new["players"], new["rematch"]) == (168, 2, None)
    assert new["seed_sha256"] != old["seed_sha256"]
    told = {"id": new["id"], "from": bo.session["player"], "joined": True}
    assert ana.get(path)["rematch"] == told
    assert [one["rematch"] for one in ana.get("/v1/challenges")["challenges"]] == [None, told]


def test_a_challenges_rematch_that_has_closed_makes_way_for_another(api):
    ana, bo = api.guest(), api.guest()
    old = ana.post("/v1/challenges", {"hours": 1})
    path = f"/v1/challenges/{old['id']}"
    accept(bo, old)
    give_up(bo, old)
    missed = bo.post(f"{path}/rematch")["id"]
    assert [offered(one, path) for one in (ana, bo)] == [(missed, False), (missed, True)]
    api.clock.advance(hours=1)
    assert [offered(one, path) for one in (ana, bo)] == [None, (missed, True)]
    assert bo.post(f"{path}/rematch")["id"] == missed
    made = ana.request("POST", f"{path}/rematch")
    assert (made.status, offered(bo, path)) == (201, (made.json["id"], False))
    ana.delete("/v1/me")
    assert bo.get(path)["rematch"]["from"] is None


def test_at_a_tables_rematch_each_takes_their_old_seat_if_it_is_free(api):
    party = Party.of(api, "AB.D", turn_seconds=45, rules={"draw_count": 2})
    ana, bo, _, di = party.people
    path = f"{party.path}/rematch"
    di.refused(409, "still_playing", "POST", path)
    party.move(lambda _: RESIGN)
    old = party.table()
    new = di.post(path)
    assert (new["seat"], new["host"]["id"], new["status"]) == (3, di.id, "open")
    assert all(new[name] == old[name] for name in ("rules", "level", "target", "turn_seconds"))
    [listed] = bo.get("/v1/tables")["tables"]
    assert listed["rematch"] == {"id": new["id"], "from": di.session["player"], "joined": False}
    assert listed["revision"] > old["revision"]
    sit_down(api.guest(), new)
    assert [player.post(path)["seat"] for player in (bo, ana, ana)] == [1, 2, 2]


def test_a_tables_rematch_refuses_the_removed_and_can_go(api):
    party = Party.of(api, "AB")
    party.move(lambda _: RESIGN)
    ana, bo = party.people
    path = f"{party.path}/rematch"
    new = f"/v1/tables/{ana.post(path)['id']}"
    bo.post(path)
    ana.delete(f"{new}/players/{bo.id}")
    bo.refused(404, "invalid_invite", "POST", path)
    before = party.table()["revision"]
    ana.delete(f"{new}/players/{ana.id}")
    assert (party.table()["rematch"], party.table()["revision"]) == (None, before + 1)
    assert bo.request("POST", path).status == 201


def test_a_tables_rematch_that_was_dealt_without_me_makes_way_for_another(api):
    party = Party.of(api, "AB.D")
    party.move(lambda _: RESIGN)
    ana, bo, _, di = party.people
    path = f"{party.path}/rematch"

    def seen():
        return [offered(player, party.path) for player in (ana, bo, di)]

    first = ana.post(path)["id"]
    revision = party.table()["revision"]
    game_id = ana.post(f"/v1/tables/{first}/start")["game_id"]
    assert (seen(), party.table()["revision"]) == ([(first, True), None, None], revision + 1)
    made = di.request("POST", path)
    second = made.json["id"]
    assert (made.status, seen()) == (201, [(first, True), (second, False), (second, True)])
    assert [player.post(path)["id"] for player in (ana, bo)] == [first, second]
    ana.move({"id": game_id, "version": 0}, RESIGN)
    assert offered(ana, party.path) == (second, False)
