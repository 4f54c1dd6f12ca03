"""The code that brings a player back on a new device."""

import datetime as dt
import math
from functools import partial

import pytest

from app.ids import new_code
from app.services.operator.pruning import prune
from tests.services.players.test_devices import KEY, TYPINGS
from tests.support.accounts import (
    is_signed_in,
    link_code,
    second_device,
    stored,
    tables_about,
    tables_holding,
)
from tests.support.api import Guest
from tests.support.overlaps import overlaps

ISSUE = "/v1/me/recovery-code"


def recovery_code(player, **options):
    return player.post(ISSUE, **options)["code"]


def use(client, code, **options):
    return client.request("POST", "/v1/tokens", {"recovery_code": code}, **options)


def assert_unusable(api, code, **options):
    body = {"recovery_code": code}
    api.refused(422, "invalid_recovery_code", "POST", "/v1/tokens", body, **options)


def test_a_code_brings_the_player_back_any_number_of_times(api):
    phone = api.guest("Ana")
    game = phone.post("/v1/games")
    assert phone.get("/v1/me")["has_recovery_code"] is False
    issued = phone.request("POST", ISSUE)
    assert (issued.status, issued.headers["Cache-Control"]) == (201, "no-store")
    assert api.guest().get("/v1/me")["has_recovery_code"] is False
    phone.delete("/v1/tokens/current")

    tokens = {phone.token}
    for _ in range(3):
        api.clock.advance(days=400)
        answer = use(api, issued.json["code"])
        again = Guest(api, answer.json)
        assert (answer.status, answer.json["outcome"], again.id) == (201, "existing", phone.id)
        assert again.get("/v1/me")["has_recovery_code"] is True
        assert again.get(f"/v1/games/{game['id']}")["hand"] == game["hand"]
        tokens.add(again.token)
    assert len(tokens) == 4


def test_a_code_is_neither_stored_nor_exported_nor_logged(api, caplog):
    caplog.set_level("INFO")
    ana = api.guest()
    code = recovery_code(ana)
    use(api, code)
    spellings = [code, code.replace("-", ""), code.replace("-", "").lower()]
    assert "recovery_codes" in tables_about(api, ana.id)
    assert not tables_holding(api, *spellings)
    assert caplog.records
    shown = str([ana.get("/v1/me"), ana.get("/v1/me/export"), *map(vars, caplog.records)])
    assert not any(one in shown for one in spellings)


def test_codes_have_100_bits(sqlite_api):
    ana = sqlite_api.guest()
    codes = [recovery_code(ana).replace("-", "") for _ in range(80)]
    assert sum(math.log2(len(set(place))) for place in zip(*codes, strict=True)) >= 100


def test_a_code_works_however_it_is_typed(sqlite_api):
    ana = sqlite_api.guest()
    code = recovery_code(ana)
    for typing in TYPINGS:
        assert use(sqlite_api, typing(code)).json["player"]["id"] == ana.id, typing(code)


def test_a_wrong_code_is_refused(api):
    ana = api.guest()
    code, link = recovery_code(ana), link_code(ana)
    (row,) = stored(api)["recovery_codes"]
    for wrong in ("", "-", code[:-1], code + "A", "\x00", "\ud83d", "%", link, row.hash):
        assert_unusable(api, wrong)
    api.refused(422, "invalid_link_code", "POST", "/v1/tokens", {"link_code": code})
    for body in (
        {"recovery_code": 7},
        {"recovery_code": None},
        {"recovery_code": "A" * 201},
        {"recovery_code": code, "link_code": link},
        {"recovery_code": code, "id_token": "x"},
        {"recovery_code": code, "nonce": "x"},
    ):
        api.refused(422, "invalid_request", "POST", "/v1/tokens", body)
    api.refused(401, "unauthorized", "POST", ISSUE)


def test_a_new_code_ends_the_old_one_even_on_a_retry(api):
    ana, bea = api.guest(), api.guest()
    hers, old = recovery_code(bea), recovery_code(ana, headers=KEY)
    tablet = Guest(api, use(api, old, headers=KEY).json)
    new = recovery_code(ana, headers=KEY)
    assert_unusable(api, old)
    assert_unusable(api, old, headers=KEY)
    assert [use(api, one).json["player"]["id"] for one in (new, hers)] == [ana.id, bea.id]
    assert is_signed_in(tablet)


def test_a_code_does_not_merge_the_guest_who_types_it(sqlite_api):
    ana, bea = sqlite_api.guest(), sqlite_api.guest("Bea")
    assert use(bea, recovery_code(ana)).json["player"]["id"] == ana.id
    assert bea.get("/v1/me")["name"] == "Bea"


@pytest.mark.parametrize("path", ["/v1/tokens", "/v1/me"])
def test_signing_out_everywhere_or_deleting_ends_my_code_and_nobody_elses(api, path):
    ana, bea = api.guest(), api.guest()
    code, hers = recovery_code(ana), recovery_code(bea)
    Guest(api, use(api, code, headers=KEY).json).delete(path)
    assert_unusable(api, code, headers=KEY)
    assert "recovery_codes" not in tables_about(api, ana.id)
    assert use(api, hers).status == 201


def test_pruning_spares_the_holder_of_a_code(api):
    ana, idle = api.guest(), api.guest()
    recovery_code(ana)
    api.clock.advance(days=400)
    assert prune(api.backend, dt.timedelta(days=30))["guest"] == 1
    assert (is_signed_in(ana), is_signed_in(idle)) == (True, False)


def test_guessing_is_limited_by_address(make_api):
    api = make_api(CANASTA_RATE_LIMITS="on")
    guests = [api.guest(), api.guest()]
    code = recovery_code(guests[0])
    for number in range(300):
        assert_unusable([api, *guests][number % 3], new_code(groups=5))
    assert [use(one, code).status for one in (api, api.guest())] == [429, 429]


@pytest.mark.parametrize(("path", "left"), [("/v1/tokens", {"players"}), ("/v1/me", set())])
@pytest.mark.parametrize("way_in", ["new code", "code"])
def test_no_request_in_flight_outlives_signing_out_or_deletion(api, make_api, way_in, path, left):
    node = make_api()
    for overlap in overlaps(api):
        ana = api.guest()
        request, refusal = partial(use, api, recovery_code(ana)), 422
        if way_in == "new code":
            request, refusal = partial(ana.request, "POST", ISSUE), 401
        answer, _ = overlap(request, partial(ana.on(node).delete, path))
        assert answer.status in (201, refusal)
        assert tables_about(api, ana.id) == left


def test_of_two_codes_drawn_at_once_exactly_one_works(api, make_api):
    node = make_api()
    for overlap in overlaps(api):
        phone = api.guest()
        tablet = second_device(phone).on(node)
        codes = overlap(partial(recovery_code, phone), partial(recovery_code, tablet))
        assert sorted(use(api, code).status for code in codes) == [201, 422]
