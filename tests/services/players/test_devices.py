"""Link codes and signing out."""

import math
from functools import partial

import sqlalchemy as sa

from app.ids import new_code
from tests.support.accounts import (
    is_signed_in,
    link_code,
    second_device,
    stored,
    tables_about,
    tables_holding,
)
from tests.support.api import Guest
from tests.support.boards import DAILY, rank_guests
from tests.support.operating import opened
from tests.support.overlaps import at_once, overlaps

KEY = {"Idempotency-Key": "k3Jx9-Qm2vLp8Zr5Tn7Wc4"}

TYPINGS = [
    str,
    str.lower,
    str.title,
    lambda code: code.replace("-", ""),
    lambda code: f"  {code.replace('-', ' ')}\r\n",
    lambda code: " ".join(code),
    lambda code: code.replace("-", "\u2013"),  # smart punctuation
    lambda code: code.replace("-", "\u00a0\u2011\t"),
    lambda code: f"\ufeff\u200e“{code}”.\u200b",  # pasted from a message
    lambda code: "".join(chr(ord(c) + 0xFEE0) for c in code.lower()),  # full width
    lambda code: code.replace("-", "ー"),  # a Japanese keyboard's hyphen key
    lambda code: code.translate(str.maketrans("23456789", "۲۳۴۵۶۷۸۹")),
    lambda code: code.translate(str.maketrans("23456789", "२३४५६७८९")),
]


def use(client, code, **options):
    return client.request("POST", "/v1/tokens", {"link_code": code}, **options)


def assert_unusable(api, code, **options):
    api.refused(422, "invalid_link_code", "POST", "/v1/tokens", {"link_code": code}, **options)


def test_a_code_signs_a_second_device_in_once(api):
    phone = api.guest("Ana")
    game = phone.post("/v1/games")
    issued = phone.request("POST", "/v1/me/link-codes")
    code = issued.json["code"]
    assert (issued.status, issued.json["expires_at"]) == (201, "2026-03-11T12:05:00Z")
    assert issued.headers["Cache-Control"] == "no-store"
    assert not tables_holding(api, code, code.replace("-", ""))

    answer = use(api, code)
    tablet = Guest(api, answer.json)
    assert (answer.status, answer.json["outcome"], tablet.id) == (201, "existing", phone.id)
    assert tablet.token != phone.token
    assert tablet.get(f"/v1/games/{game['id']}") == phone.get(f"/v1/games/{game['id']}")
    assert_unusable(api, code)


def test_a_check_names_a_codes_player_and_spends_nothing(api):
    ana, path = api.guest("Ana"), "/v1/tokens/checks"
    link, recovery = (
        ana.post(f"/v1/me/{kind}")["code"] for kind in ("link-codes", "recovery-code")
    )
    for code in (link, link.lower(), recovery):
        assert api.post(path, {"code": code}) == ana.session["player"]
    assert use(api, link).status == 201
    lapsed = ana.post("/v1/me/link-codes")["code"]
    api.clock.advance(minutes=5)
    for code in (link, lapsed, "", "\0"):
        api.refused(422, "invalid_link_code", "POST", path, {"code": code})
    ana.post("/v1/me/recovery-code")
    api.refused(422, "invalid_recovery_code", "POST", path, {"code": recovery})


def test_codes_have_60_bits_and_no_look_alikes():
    codes = [new_code().replace("-", "") for _ in range(1000)]
    places = [set(place) for place in zip(*codes, strict=True)]
    assert sum(math.log2(len(place)) for place in places) >= 60
    for alike in ("0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert len(set(alike) & set().union(*places)) <= 1


def test_a_code_works_however_it_is_typed(api):
    ana = api.guest()
    for typing in TYPINGS:
        typed = typing(link_code(ana))
        assert api.post("/v1/tokens", {"link_code": typed})["player"]["id"] == ana.id, typed


def test_a_wrong_code_is_refused_and_spends_nothing(api):
    code = link_code(api.guest())
    for wrong in ("", "---", code[:-1], code + "A", "\x00", "\ud83d", "%", new_code()):
        assert_unusable(api, wrong)
    for body in (None, {"link_code": 7}, {"link_code": code, "id_token": "x"}):
        api.refused(422, "invalid_request", "POST", "/v1/tokens", body)
    assert use(api, code).status == 201


def test_a_code_lasts_five_minutes_and_is_then_swept(api):
    ana = api.guest()
    first, second = link_code(ana), link_code(ana)
    api.clock.advance(minutes=4, seconds=59)
    assert use(api, first).status == 201
    api.clock.advance(seconds=1)
    assert_unusable(api, second)
    link_code(api.guest())
    assert "link_codes" not in tables_about(api, ana.id)


def test_a_code_does_not_merge_the_guest_who_types_it(api):
    ana, bea = api.guest(), api.guest("Bea")
    assert use(bea, link_code(ana)).json["player"]["id"] == ana.id
    assert bea.get("/v1/me")["name"] == "Bea"


def test_of_two_requests_with_one_code_exactly_one_wins(api, make_api):
    node, ana = make_api(), api.guest()
    for overlap in overlaps(api):
        code = link_code(ana)
        answers = overlap(partial(use, api, code), partial(use, node, code))
        assert sorted(answer.status for answer in answers) == [201, 422]


def test_of_many_requests_with_one_code_exactly_one_wins(api):
    answers = at_once(*[partial(use, api, link_code(api.guest()))] * 6)
    assert sorted(answer.status for answer in answers) == [201, *[422] * 5]
    assert len(stored(api)["tokens"]) == 2


def test_a_lost_answer_does_not_cost_the_code(api):
    ana = api.guest()
    code = link_code(ana)
    api.clock.advance(minutes=4)
    use(api, code, headers=KEY)
    api.clock.advance(minutes=4)
    again = Guest(api, use(api, code, headers=KEY).json)
    assert (again.get("/v1/me")["id"], again.session["outcome"]) == (ana.id, "existing")
    assert_unusable(api, code, headers={"Idempotency-Key": "z" * 22})
    api.clock.advance(minutes=1)
    assert_unusable(api, code, headers=KEY)


def test_a_repeat_that_overlaps_its_original_also_gets_in(api, make_api):
    node, ana = make_api(), api.guest()
    for overlap in overlaps(api):
        code = link_code(ana)
        answers = overlap(*(partial(use, one, code, headers=KEY) for one in (api, node)))
        assert [Guest(api, one.json).get("/v1/me")["id"] for one in answers] == [ana.id] * 2


def test_one_device_signs_out(api, make_api):
    phone = api.guest()
    tablet, elsewhere = second_device(phone), phone.on(make_api())
    assert is_signed_in(elsewhere)
    assert phone.request("DELETE", "/v1/tokens/current").status == 204
    assert [is_signed_in(one) for one in (phone, elsewhere, tablet)] == [False, False, True]
    phone.refused(401, "unauthorized", "GET", "/v1/rulesets")


def test_signing_out_everywhere_closes_every_way_in_and_nobody_elses(api):
    phone, bea = Guest(api, api.post("/v1/players", headers=KEY)), api.guest()
    tablet, code, her_code = second_device(phone), link_code(phone), link_code(bea)
    assert tablet.request("DELETE", "/v1/tokens").status == 204
    assert [is_signed_in(one) for one in (phone, tablet, bea)] == [False, False, True]
    assert_unusable(api, code)
    assert api.post("/v1/players", headers=KEY)["player"]["id"] != phone.id
    assert use(api, her_code).status == 201


def test_no_request_in_flight_outlives_signing_out_everywhere(api, make_api):
    node = make_api()
    for way_in in ("new code", "code", "repeat"):
        for overlap in overlaps(api):
            ana = api.guest()
            code = link_code(ana)
            if way_in == "repeat":
                use(api, code, headers=KEY)
            request = partial(use, api, code, headers=KEY)
            if way_in == "new code":
                request = partial(ana.request, "POST", "/v1/me/link-codes")
            answer, _ = overlap(request, partial(ana.on(node).delete, "/v1/tokens"))
            assert answer.status in (201, 401, 422)
            assert tables_about(api, ana.id) == {"players"}, way_in


FIRST_USES = ["/v1/games", DAILY, f"{DAILY}?limit=3", f"{DAILY}?around=me", f"{DAILY}?league={{}}"]


def devices(player):
    return player.get("/v1/me")["devices"]


def ranked_in_a_league(api):
    """A player, and paths that each check a token in another way."""
    [ana] = rank_guests(api, [500])
    league = ana.post("/v1/leagues", {"name": "Club"})
    ana.get(DAILY)  # so that this first page is cached
    return ana, [path.format(league["id"]) for path in FIRST_USES]


def test_a_token_whose_answer_was_lost_is_no_device(api):
    ana = api.guest()
    body = {"link_code": link_code(ana)}
    api.post("/v1/tokens", body, headers=KEY)
    assert devices(ana) == 1
    second = Guest(api, api.post("/v1/tokens", body, headers=KEY))
    assert devices(second) == 2
    ana.delete("/v1/tokens/current")
    assert devices(second) == 1


def test_any_request_makes_a_token_a_device(api):
    ana, paths = ranked_in_a_league(api)
    for count, path in enumerate(paths, 1):
        new = second_device(ana)
        assert devices(ana) == count
        new.get(path)
        assert devices(ana) == count + 1, path


def test_a_used_token_costs_no_statement_of_its_own_on_a_board_and_one_elsewhere(sqlite_api):
    ana, paths = ranked_in_a_league(sqlite_api)
    statements = []
    sqlite_api.close()
    engine = sqlite_api.backend.database.engine
    sa.event.listen(engine, "connect", lambda new, _: new.set_trace_callback(statements.append))
    for path in paths:
        ana.get(path)
    about_tokens = [one for one in statements if "tokens" in one]
    assert len([one for one in about_tokens if "boards" not in one]) == 1


def test_a_new_token_reads_while_the_database_takes_no_writes(api):
    ana, _ = ranked_in_a_league(api)
    new = second_device(ana)
    with opened(api.database_url) as database, database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("LOCK TABLE tokens IN EXCLUSIVE MODE")
        assert new.get(f"{DAILY}?around=me")["me"]["rank"] == 1
        assert (devices(new), devices(ana)) == (2, 1)
    new.get(DAILY)
    assert devices(ana) == 2
