"""What the operator's API tells of friends' doings, of finished games and of undecided results."""

from app.services.rounds import results
from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.contests import Challenge, finish, up_to_last_move
from tests.support.results import rank_result
from tests.support.tables import RESIGN, Party, sit_down
from tests.support.tournaments import Cup

NOTICES = ("table_joined", "table_dealt", "challenge_joined", "rematch_offered")


def notices(studio):
    left_out = ("id", "at", "external_id")
    events = studio.events(*NOTICES)
    return [{name: one[name] for name in one if name not in left_out} for one in events]


def test_joining_dealing_and_a_rematch_at_a_table_are_told_once(api):
    party = Party.of(api, "AB")
    ana, bo = party.people
    sit_down(bo, party.made)
    party.deal()
    party.move(lambda _: RESIGN)
    for player in (bo, bo, ana, ana):
        new = player.post(f"{party.path}/rematch")["id"]
    offer = {"kind": "table", "rematch_id": new, "player_id": ana.id, "from_id": bo.id}
    assert notices(office(api)) == [
        {"type": "table_joined", "table_id": party.id, "player_id": bo.id},
        {"type": "table_dealt", "table_id": party.id, "player_id": ana.id},
        {"type": "table_dealt", "table_id": party.id, "player_id": bo.id},
        {"type": "rematch_offered", **offer},
        {"type": "table_joined", "table_id": new, "player_id": ana.id},
    ]


def test_joining_and_a_rematch_of_a_challenge_are_told_once(api):
    ana, bo = api.guest(), api.guest()
    challenge = Challenge(ana, bo, bo)
    challenge.resign(ana)
    for _ in range(2):
        new = ana.post(f"{challenge.path}/rematch")["id"]
    offer = {"kind": "challenge", "rematch_id": new, "player_id": bo.id, "from_id": ana.id}
    assert notices(office(api)) == [
        {
            "type": "challenge_joined",
            "challenge_id": challenge.id,
            "player_id": bo.id,
            "maker_id": ana.id,
        },
        {"type": "rematch_offered", **offer},
    ]


def test_a_finished_game_says_whether_its_cards_could_be_known(make_api):
    api = make_api(CANASTA_DAILY_TARGET="3000")
    ana, bo, terms = api.guest(), api.guest(), {"level": "easy", "target": 500}
    due = {}

    def play(game, is_known, player=ana):
        due[finish(api, player, game)["id"]] = is_known

    play(ana.post("/v1/games", terms), False)
    play(ana.post("/v1/games", {**terms, "seed": "mine"}), True)
    play(Challenge(ana, target=500).begin(ana), False)
    play(ana.start_daily(), False)
    last_move = up_to_last_move(api, bo.start_daily())
    api.clock.advance(days=2)
    play(ana.post("/v1/games", {"daily": TODAY}), True)
    due[bo.post(*last_move)["game"]["id"]] = True
    play(ana.on(make_api(api.clock, CANASTA_DAILY_DEALS="public")).start_daily(), True)

    events = office(api).events("game_finished")
    assert {one["game_id"]: one["known_deal"] for one in events} == due
    assert (events[0]["ruleset"], events[0]["level"]) == ("two_player", "easy")


def test_an_onlooker_sees_a_table_up_to_date_and_none_of_its_secrets(api):
    party, studio = Party.of(api, "AB"), office(api, "read")
    path = f"/tables/{party.id}"
    party.run_out_the_clock(api)
    assert studio.get(path)["seats"][0]["stand_in_turns"] == 1
    party.move(lambda _: RESIGN)
    seen, own = studio.get(path), party.table()
    assert own.keys() - seen.keys() == {"seat", "invite_code", "seed"}
    assert seen["host"] == {**own["host"], "external_id": None}
    assert [seat["outcome"] for seat in seen["seats"]] == ["absent", "resigned"]
    studio.refused(404, "not_found", "GET", "/tables/nothing")


def test_undecided_results_of_every_day_and_round_are_one_list(api):
    studio = office(api)
    cup, flagged = Cup(studio), []
    flag = {"code": "too_fast", "detail": "Quick.", "params": {"turns": 30, "seconds": 1}}
    for score in (100, 300, 200):
        flagged.append(rank_result(api, api.guest().id, str(api.clock().date()), score))
        api.clock.advance(seconds=1)
        flagged.append(cup.rank(api, api.guest(), score))
        cup.rank(api, api.guest(), 0)
        api.clock.advance(days=1)
    with api.backend.database.write() as connection:
        for game_id in flagged:
            results.set_flags(connection, results.find(connection, game_id), [flag])
    studio.verdict(flagged.pop(2), "clear")

    listed = studio.every("results", "/flags?undecided=true", limit=2)
    assert [(one["game_id"], one["rank"]) for one in listed] == [(one, 1) for one in flagged]
    [of_day] = studio.get(f"/flags?undecided=true&date={TODAY}")["results"]
    assert of_day["game_id"] == flagged[0]
