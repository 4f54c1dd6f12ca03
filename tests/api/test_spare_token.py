"""The cookie that holds the web client's second copy of its token."""

import pytest

from tests.support.api import Api

PAGE = {"X-Canasta-Page": "1", "Sec-Fetch-Site": "same-origin"}
NAME = "__Host-canasta-spare"


def ask(api: Api, method, token=None, cookie=None, headers=PAGE):
    sent = {"Authorization": token and f"Bearer {token}", "Cookie": cookie and f"{NAME}={cookie}"}
    given = {name: value for name, value in sent.items() if value}
    return api.send(method, "/spare-token", None, {**headers, **given})


def test_it_is_kept_handed_back_and_ended_and_no_answer_is_stored(sqlite_api):
    token = sqlite_api.guest().token
    answers = kept, back, none, ended = [
        ask(sqlite_api, "POST", token),
        ask(sqlite_api, "POST", cookie=token),
        ask(sqlite_api, "POST"),
        ask(sqlite_api, "DELETE", token, token),
    ]
    value, *attributes = kept.headers["Set-Cookie"].split("; ")
    assert value == f"{NAME}={token}"
    assert {"Secure", "HttpOnly", "SameSite=Strict", "Path=/", "Max-Age=34560000"} < {*attributes}
    assert (back.json, none.json) == ({"token": token}, {"token": None})
    assert {f"{NAME}=", "Max-Age=0", "Secure"} < {*ended.headers["Set-Cookie"].split("; ")}
    assert {answer.headers["Cache-Control"] for answer in answers} == {"no-store"}
    assert "Set-Cookie" not in ask(sqlite_api, "POST", "x; Domain=example.com").headers


def test_it_authorises_nothing(sqlite_api):
    cookie = {"Cookie": f"{NAME}={sqlite_api.guest().token}", **PAGE}
    sqlite_api.refused(401, "unauthorized", "GET", "/v1/me", headers=cookie)


@pytest.mark.parametrize(
    "headers",
    [{}, {"Sec-Fetch-Site": "same-origin"}, {**PAGE, "Sec-Fetch-Site": "same-site"}],
    ids=["a form in an old browser", "a form", "a neighbouring host"],
)
def test_no_other_page_reads_plants_or_ends_it(sqlite_api, headers):
    for method, token in (("POST", None), ("POST", "planted"), ("DELETE", None), ("GET", None)):
        answer = ask(sqlite_api, method, token, "secret", headers)
        assert answer.status in (404, 405)
        assert "Set-Cookie" not in answer.headers
        assert b"secret" not in answer.data


def test_no_other_origin_may_send_our_header(sqlite_api):
    asked = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    granted = [
        "Access-Control-Allow-Origin" in sqlite_api.send("OPTIONS", path, None, asked).headers
        for path in ("/v1/players", "/spare-token")
    ]
    assert granted == [True, False]
