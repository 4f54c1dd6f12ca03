"""The times of the turns tell a copy from its source, and a pausing script from a person."""

import pytest

from app.analysis.fair_play.lines import turns_of
from tests.support.accounts import BOARDS, admin, assert_boards_add_up, standings
from tests.support.api import TODAY
from tests.support.back_office import deal_today, game_of, journal, office

SUBMIT = f"/v1/dailies/{TODAY}/submissions"
ALL = 1000


class Attempt:
    """Everyone here plays the same game, at times that the test chooses."""

    def __init__(self, api, name):
        self.api, self.player = api, api.guest(name)
        self.left = [journal(turn) for turn in turns_of(game_of(deal_today(api), "Ana"))]
        self.sent = []
        self.id = self.player.start_daily()["id"]

    def play(self, turns=ALL, seconds=10, together=1):
        """So many turns, each taking so long, and so many of them in one request."""
        due, self.left = self.left[:turns], self.left[turns:]
        for at in range(0, len(due), together):
            for turn in due[at : at + together]:
                self.api.clock.advance(seconds=seconds)
                self.sent += turn
            self.player.request("POST", SUBMIT, {"moves": self.sent})
        return self

    def resign(self):
        self.api.clock.advance(seconds=10)
        self.player.move(self.player.start_daily(), {"type": "resign"})
        return self

    @property
    def standing(self):
        return self.player.start_daily()["daily"]["standing"]


@pytest.fixture
def holding(make_api):
    return make_api(CANASTA_FAIR_PLAY="hold")


def sources(api):
    """The game that each flagged result is said to have copied, by its player's name."""
    flagged = office(api).every("results", f"/flags?date={TODAY}")
    return {
        one["player"]["name"]: flag["params"]["game_id"]
        for one in flagged
        for flag in one["flags"]
        if flag["code"] == "copied"
    }


def counted(api):
    [day] = office(api).get(f"/stats?from={TODAY}&to={TODAY}")["days"]
    return day["flagged"], day["undecided"]


def test_a_copier_who_resigns_does_not_get_the_original_held(holding):
    ana = Attempt(holding, "Ana").play(17)
    Attempt(holding, "Bo").play(16).resign()
    assert (ana.play().standing, office(holding).flags()) == ("ranked", {})


@pytest.mark.parametrize("source_ends", ["before the copy", "after the copy", "by resigning"])
@pytest.mark.parametrize("begins_first", ["Ana", "Bo"])
def test_the_source_is_whoever_played_the_turns_first(sqlite_api, begins_first, source_ends):
    names = sorted(["Ana", "Bo"], key=lambda name: name != begins_first)
    attempts = {}
    for name in names:
        attempts[name] = Attempt(sqlite_api, name)
        sqlite_api.clock.advance(minutes=1)
    ana, bo = attempts["Ana"].play(-1), attempts["Bo"].play(5)
    if source_ends == "before the copy":
        ana.play()
    bo.play()
    if source_ends == "by resigning":
        ana.resign()
    elif source_ends == "after the copy":
        ana.play()
    assert (sources(sqlite_api), counted(sqlite_api)) == ({"Bo": ana.id}, (1, 1))
    assert bo.standing == "ranked", "Flags alone leave the boards as they are."


def test_a_copier_who_follows_turn_by_turn_and_finishes_first_is_the_copy(sqlite_api):
    bo, ana = Attempt(sqlite_api, "Bo").play(2), Attempt(sqlite_api, "Ana").play(2)
    while len(ana.left) > 1:
        ana.play(1)
        bo.play(1)
    bo.play()
    ana.play()
    assert sources(sqlite_api) == {"Bo": ana.id}


def test_a_ranked_copy_leaves_the_boards_when_its_source_ends(holding):
    ana = Attempt(holding, "Ana").play(-1)
    bo = Attempt(holding, "Bo").play(together=ALL)
    assert bo.standing == "ranked"
    assert (ana.play().standing, bo.standing, counted(holding)) == ("ranked", "held", (1, 1))
    assert [[name for _, name, _ in standings(holding, one)] for one in BOARDS] == [["Ana"]] * 4
    assert_boards_add_up(holding)

    office(holding).verdict(bo.id, "clear")
    assert (bo.standing, counted(holding)) == ("ranked", (1, 0))
    events = office(holding).events("result_ranked", "result_removed")
    its_own = [one["type"] for one in events if one["game_id"] == bo.id]
    assert its_own == ["result_ranked", "result_removed", "result_ranked"]


@pytest.mark.parametrize(
    ("before", "standing", "undecided"),
    [("clear", "ranked", 0), ("strike", "removed", 0), ("ban", "held", 1), ("too_fast", "held", 1)],
)
def test_a_late_flag_adds_to_what_was_known_of_the_copy(holding, before, standing, undecided):
    ana = Attempt(holding, "Ana").play(-1, together=ALL)
    holding.clock.advance(minutes=1)
    bo = Attempt(holding, "Bo").play(seconds=0 if before == "too_fast" else 10, together=ALL)
    if before == "ban":
        admin(holding, "ban", bo.player.id)
    elif before != "too_fast":
        office(holding).verdict(bo.id, before)
    ana.play()
    if before == "ban":
        admin(holding, "unban", bo.player.id)
    codes = ["copied", "too_fast"] if before == "too_fast" else ["copied"]
    assert office(holding).flags() == {"Bo": codes}
    assert (bo.standing, counted(holding)) == (standing, (1, undecided))
    assert_boards_add_up(holding)


def test_the_source_is_found_behind_several_copies_and_after_its_deletion(api):
    ana = Attempt(api, "Ana").play(-1, together=ALL)
    bo = Attempt(api, "Bo").play(-1, together=ALL)
    cy = Attempt(api, "Cy").play(together=ALL)
    Attempt(api, "Di").play(-1, together=ALL).resign()
    ana.play().player.delete("/v1/me")
    bo.play()
    assert sources(api) == {"Bo": None, "Cy": ana.id}
    assert cy.standing == "ranked"


@pytest.mark.parametrize("turns_before", [0, 9, -1])
def test_one_long_pause_does_not_hide_a_script(sqlite_api, turns_before):
    script = Attempt(sqlite_api, "Ana")
    turns = len(script.left)
    script.play(turns_before, seconds=0.5).play(1, seconds=3600).play(seconds=0.5)
    [[flag]] = [one["flags"] for one in office(sqlite_api).get("/flags")["results"]]
    assert flag["code"] == "too_fast"
    assert flag["params"] == {"turns": turns - 1, "seconds": round((turns - 1) / 2)}


@pytest.mark.parametrize("together", [5, ALL])
def test_turns_that_were_saved_and_sent_together_share_the_wait(sqlite_api, together):
    Attempt(sqlite_api, "Ana").play(2, seconds=2).play(seconds=2, together=together)
    assert office(sqlite_api).flags() == {}


def test_half_a_game_that_was_saved_may_also_be_sent_turn_by_turn(sqlite_api):
    ana = Attempt(sqlite_api, "Ana")
    half = len(ana.left) // 2
    ana.play(1, seconds=10 * half).play(half - 1, seconds=0.1).play()
    assert office(sqlite_api).flags() == {}


@pytest.mark.parametrize(("seconds", "flags"), [(2, {}), (1, {"Ana": ["too_fast"]})])
def test_turns_played_while_fair_play_was_off_share_the_time_that_they_took(
    make_api, seconds, flags
):
    api = make_api()
    ana = Attempt(make_api(api.clock, CANASTA_FAIR_PLAY="off"), "Ana").play(-2, seconds)
    ana.player = ana.player.on(api)
    ana.play(seconds=seconds)
    assert office(api).flags() == flags
