import pytest
from click.testing import CliRunner

from app.cli import main
from tests.support.api import TODAY
from tests.support.back_office import office
from tests.support.results import rank_result
from tests.support.strangers import Match, give_rating, look, only_discard, rating_of, seek
from tests.support.tables import DRAW, RESIGN, Party

BOARD = "/v1/leaderboards/ratings/two_player"


def signs(match, viewer=None):
    return [one and (one > 0) - (one < 0) for one in match.column("rating_change", viewer)]


def played(player):
    return player.get("/v1/me/stats")["tables"]


def verified(player, match):
    record = player.get(f"{match.game_path}/record")
    assert player.post("/v1/replays", record)["computer_verified"]
    return record


def test_a_game_played_to_its_end_rates_both_once(api):
    match = Match(api)
    winner = match.finish()["winner"]
    assert (signs(match)[winner], signs(match)[1 - winner]) == (1, -1)
    changes = match.column("rating_change")
    for player, change in zip(match.people, changes, strict=True):
        assert rating_of(player) == {"rating": 1500 + change, "games": 1, "provisional": True}
        assert rating_of(player, "partnership") is None
    [ended] = office(api).events("table_ended")
    assert [seat["rating_change"] for seat in ended["seats"]] == changes
    assert api.get(BOARD)["entries"] == []


def test_friends_are_not_rated(api):
    party = Party.of(api, "AB")
    party.move(lambda _: RESIGN)
    assert [rating_of(one) for one in party.people] == [None, None]


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
@pytest.mark.parametrize("seat", [0, 1], ids=["on turn", "off turn"])
def test_a_leaver_loses_and_the_other_wins_at_once(api, seat, how):
    match = Match(api)
    match.play_a_round()
    match.move(lambda _: DRAW)
    leaver, other = match.people[seat], match.people[1 - seat]
    match.walk_out(seat) if how == "leaves" else leaver.delete("/v1/me")

    assert match.column("outcome", other)[:: 1 - 2 * seat] == ["forfeited", "won"]
    assert signs(match, other)[:: 1 - 2 * seat] == [-1 if how == "leaves" else None, 1]
    assert verified(other, match)["moves"][-1] == {"seat": seat, "type": "resign"}
    assert other.get(f"{match.game_path}/events")["events"][-2]["seat"] == seat
    [ended] = office(api).events("table_ended")
    assert ended["seats"][seat]["player_id"] == (leaver.id if how == "leaves" else None)
    assert played(other) == {"played": 1, "won": 1}
    if how == "leaves":
        assert played(leaver) == {"played": 1, "won": 0}
        leaver.get(f"{match.game_path}/review")


def test_a_client_still_needs_its_turn_to_resign_and_no_computer_resigns(sqlite_api):
    match = Match(sqlite_api)
    body = {"move": RESIGN, "version": 0}
    match.people[1].refused(422, "not_your_turn", "POST", f"{match.game_path}/moves", body)
    record = {"format": 1, "ruleset": "two_player", "target": 3000, "seed": "s"}
    record |= {"computer": "medium-3", "moves": [{"seat": 1, **RESIGN}]}
    sqlite_api.refused(422, "computer_move_differs", "POST", "/v1/replays", record)


def test_someone_who_never_shows_up_loses_and_the_other_has_had_no_game(api):
    match = Match(api)
    match.run_out_the_clock(api)
    match.play_to_turn_of(0)
    match.run_out_the_clock(api)
    assert (match.column("outcome"), signs(match)) == (["forfeited", "void"], [-1, 0])
    assert (rating_of(match.people[1]), played(match.people[1])["played"]) == (None, 0)
    verified(match.people[1], match)


def test_resigning_on_seeing_the_cards_feeds_nobody(api):
    match = Match(api)
    for move in (DRAW, RESIGN):
        match.move(lambda _, move=move: move)
    assert (match.column("outcome"), signs(match)) == (["resigned", "void"], [-1, 0])


def test_a_third_missed_turn_forfeits_though_others_were_played_between(api):
    match = Match(api)
    for _ in range(3):
        assert match.column("outcome") == [None, None]
        # Neither melds, so that the game lasts.
        for seat in (1, 0):
            match.play_until(lambda game, seat=seat: game["seat"] == seat, only_discard)
        match.run_out_the_clock(api)
        match.play_until(lambda game: game["seat"] == 0, only_discard)
    assert match.column("outcome") == ["forfeited", "won"]


def test_a_stand_in_plays_on_beside_a_partner_who_cannot_lose_points(api):
    match = Match(api, 4)
    match.play_until(lambda game: game["seat"] == 3, only_discard)
    match.play_until(lambda game: game["seat"] == 0, only_discard)
    leaver = match.people[2]
    for _ in range(2):
        match.walk_out(2)
    assert leaver.post(f"{match.path}/return")["seats"][2]["status"] == "left"
    assert match.column("outcome", leaver) == [None, None, "forfeited", None]
    leaver.refused(404, "not_found", "GET", match.game_path)
    update = leaver.get(f"{match.path}/updates")
    assert (update["game"], update["events"]) == (None, [])
    assert leaver.get("/v1/me/waiting")["items"] == []

    match.move(lambda _: RESIGN)
    assert match.column("outcome") == ["resigned", "won", "forfeited", "won"]
    assert signs(match) == [0, 1, -1, 1]
    assert played(leaver) == {"played": 1, "won": 0}
    assert leaver.get(match.game_path)["status"] == "resigned"


def test_it_ends_when_a_side_has_nobody_left_or_somebody_never_began(api):
    match = Match(api, 4)
    match.play_until(lambda game: game["seat"] == 3, only_discard)
    match.play_until(lambda game: game["seat"] == 0, only_discard)
    for seat in (1, 3):
        match.walk_out(seat)
    assert match.column("outcome") == ["won", "forfeited", "won", "forfeited"]
    assert signs(match) == [1, -1, 1, -1]
    match = Match(api, 4)
    match.walk_out(3)
    assert match.column("outcome") == ["void", "void", "void", "forfeited"]
    verified(match.people[0], match)


def test_forfeiting_again_and_again_costs_longer_pauses_until_a_day_has_passed(api):
    ana = api.guest()

    def pause_after_forfeit():
        match = Match(api, [ana, api.guest()])
        match.walk_out(match.people.index(ana))
        answer = ana.request("POST", "/v1/seeks", {"pool": "slow"})
        seconds = answer.json["params"]["seconds"] if answer.status == 409 else 0
        if not seconds:
            ana.delete(f"/v1/seeks/{answer.json['id']}")
        api.clock.advance(seconds=seconds)
        return seconds

    assert [pause_after_forfeit() for _ in range(4)] == [0, 300, 600, 1200]
    api.clock.advance(days=1)
    assert pause_after_forfeit() == 0


def win(api, winner, loser):
    match = Match(api, [winner, loser])
    for seat in (1, 0):
        match.play_until(lambda game, seat=seat: game["seat"] == seat, only_discard)
    match.walk_out(match.people.index(loser))
    return rating_of(winner)["rating"]


def test_wins_over_newcomers_lift_nobody_above_1700(sqlite_api):
    api = sqlite_api
    ana = give_rating(api, api.guest(), 1695)
    assert [win(api, ana, api.guest()) for _ in range(2)] == [1700, 1700]
    higher = win(api, ana, give_rating(api, api.guest(), 1700))
    assert win(api, ana, api.guest()) == higher > 1700


def test_no_win_lifts_anyone_far_above_the_beaten(sqlite_api):
    api = sqlite_api
    ana = give_rating(api, api.guest(), 1797)
    assert [win(api, ana, give_rating(api, api.guest(), 1500)) for _ in range(2)] == [1800, 1800]


def test_cooling_off_ends_the_seeks_that_wait(api):
    ana = api.guest()
    made = seek(ana, "slow")
    for status in ("waiting", "expired"):
        match = Match(api, [ana, api.guest()])
        match.walk_out(match.people.index(ana))
        assert look(ana, made)["status"] == status


def test_games_under_way_at_once_each_count(api):
    ana = api.guest()
    matches = [Match(api, [ana, api.guest()], "slow") for _ in range(2)]
    changes = []
    for match in matches:
        match.walk_out(seat := match.people.index(ana))
        changes.append(match.column("rating_change")[seat])
    assert rating_of(ana) == {"rating": 1500 + sum(changes), "games": 2, "provisional": True}


def test_the_board_follows_games_names_countries_bans_and_deletion(api):
    ana, bo = give_rating(api, api.guest("Ana"), 1601, games=9), api.guest("Bo")
    cy, studio = give_rating(api, api.guest("Cy"), 1602), office(api)
    runner = CliRunner(env={"DATABASE_URL": api.database_url}, catch_exceptions=False)

    def shown(query=""):
        assert runner.invoke(main, ["boards", "check"]).exit_code == 0
        entries = api.get(f"{BOARD}?{query}")["entries"]
        return [(one["rank"], one["player"]["name"], one["score"]) for one in entries]

    assert shown() == [(1, "Cy", 1602)]
    rating = win(api, ana, bo)
    assert shown() == [(1, "Ana", rating), (2, "Cy", 1602)]
    cy.patch("/v1/me", {"name": "Cyd", "country": "UY"})
    assert shown("country=UY") == [(1, "Cyd", 1602)]
    assert cy.get(f"{BOARD}?around=me")["me"]["score"] == 1602
    assert studio.get(BOARD.removeprefix("/v1"))["entries"][1]["score"] == 1602

    studio.verdict(rank_result(api, ana.id, TODAY, 500), "clear")
    profile = api.get(f"/v1/players/{ana.id}")
    assert (profile["ratings"]["two_player"], profile["all_time"]["score"]) == (rating_of(ana), 500)
    studio.patch(f"/players/{ana.id}", {"banned": True})
    assert shown() == [(1, "Cyd", 1602)]
    api.refused(404, "not_found", "GET", f"/v1/players/{ana.id}")
    studio.patch(f"/players/{ana.id}", {"banned": False})
    cy.delete("/v1/me")
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE entries SET minus_score = 0")
    assert [runner.invoke(main, ["boards", one]).exit_code for one in ("check", "rebuild")] == [
        1,
        0,
    ]
    assert shown() == [(1, "Ana", rating)]
    api.refused(404, "not_found", "GET", "/v1/leaderboards/ratings/chess")


def test_seeking_again_does_not_outrun_a_forfeit(api):
    match = Match(api)
    match.run_out_the_clock(api)
    match.play_to_turn_of(0)
    api.clock.advance(days=3)
    seek(match.people[0])
    assert rating_of(match.people[0])["rating"] < 1500


def test_a_leaver_whose_answer_was_lost_can_still_read_the_table(api):
    match = Match(api)
    for _ in range(2):
        match.walk_out(0)
    assert match.table()["seats"][0]["player"]["id"] == match.people[0].id
    assert rating_of(match.people[0])["games"] == 1


def test_a_damaged_game_can_be_left_and_rates_nobody(api):
    match = Match(api)
    with api.backend.database.write() as connection:
        connection.exec_driver_sql("UPDATE card_tables SET log = 'rubbish', state = NULL")
    match.walk_out(0)
    assert match.column("outcome", match.people[1]) == ["left", None]
    match.walk_out(1)
    assert [rating_of(one) for one in match.people] == [None, None]
