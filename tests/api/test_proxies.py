"""Whose word on a client's address is taken, and who may read the metrics."""

from contextlib import closing

import pytest
from flask import request

from tests.support.api import Api

LOOPBACK = ["127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1"]
NEARBY = [
    *("10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1", "fd00::1", "::ffff:10.0.0.1"),
    *("169.254.1.1", "fe80::1%eth0", "100.64.0.0", "100.127.255.255", ""),
]
FAR = [
    *("203.0.113.5", "172.32.0.1", "100.63.255.255", "100.128.0.0", "198.18.0.1"),
    *("2001:db8::1", "::ffff:203.0.113.5"),
]
CLIENT = "198.51.100.7"


def taken_for(api, peer, **headers):
    """The address that rate limits and fair play go by."""
    with api.app.test_client() as client:
        client.get("/healthz", environ_base={"REMOTE_ADDR": peer}, headers=headers)
        return request.remote_addr


def test_by_default_only_a_nearby_peer_is_believed(sqlite_api):
    for peer in (*LOOPBACK, *NEARBY, *FAR):
        due = peer if peer in FAR else CLIENT
        assert taken_for(sqlite_api, peer, X_Forwarded_For=CLIENT) == due, peer
        assert taken_for(sqlite_api, peer) == peer


@pytest.mark.parametrize("proxies", ["", "1"])
def test_nothing_left_of_the_last_address_counts(sqlite_url, proxies):
    with closing(Api(sqlite_url, CANASTA_TRUSTED_PROXIES=proxies)) as api:
        for forwarded, due in {
            f"192.0.2.1, {CLIENT}": CLIENT,
            f'"forged, {CLIENT}': CLIENT,
            f"{CLIENT},10.0.0.9": "10.0.0.9",
            f"{CLIENT}, ": "10.0.0.1",
        }.items():
            assert taken_for(api, "10.0.0.1", X_Forwarded_For=forwarded) == due


@pytest.mark.parametrize(
    "setting", [{"CANASTA_TRUSTED_PROXIES": "0"}, {"CANASTA_ADDRESS_HEADER": "X-Real-IP"}]
)
def test_either_setting_ends_the_default(sqlite_url, setting):
    with closing(Api(sqlite_url, **setting)) as api:
        assert taken_for(api, "127.0.0.1", X_Forwarded_For=CLIENT) == "127.0.0.1"


@pytest.mark.parametrize(
    ("headers", "scheme"),
    [
        ({}, "http"),
        ({"X-Forwarded-Proto": "http"}, "http"),
        ({"X-Forwarded-Proto": "https"}, "https"),
        ({"X-Forwarded-Proto": "https, http"}, "https"),
        ({"Forwarded": "proto=https"}, "https"),
        ({"X-Forwarded-For": CLIENT}, "https"),
    ],
)
def test_a_links_preview_has_whole_addresses_behind_any_proxy(sqlite_api, headers, scheme):
    for peer in ("10.0.0.1", FAR[0]):
        client = sqlite_api.app.test_client()
        page = client.get("/", environ_base={"REMOTE_ADDR": peer}, headers=headers).text
        assert f'"og:url" content="{scheme}://localhost/"' in page
        assert f'"og:image" content="{scheme}://localhost/static/' in page


def metrics(api, peer="127.0.0.1", protocol="HTTP/1.1", **headers):
    environ = {"REMOTE_ADDR": peer, "SERVER_PROTOCOL": protocol}
    answer = api.app.test_client().get("/metrics", environ_overrides=environ, headers=headers)
    assert (b"canasta_" in answer.data) == (answer.status_code == 200)
    return answer.status_code


@pytest.mark.parametrize("proxies", ["", "0", "1"])
def test_without_a_token_the_metrics_are_for_this_machine_alone(sqlite_url, proxies):
    with closing(Api(sqlite_url, CANASTA_TRUSTED_PROXIES=proxies)) as api:
        assert {metrics(api, peer) for peer in LOOPBACK} == {200}
        for peer in (*NEARBY, *FAR):
            assert metrics(api, peer) == metrics(api, peer, X_Forwarded_For="127.0.0.1") == 401
        for name in ("X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via"):
            assert metrics(api, **{name: "127.0.0.1"}) == metrics(api, **{name: ""}) == 401
        assert metrics(api, protocol="HTTP/1.0") == 401


def test_the_operators_own_header_shows_a_proxy_too(sqlite_url):
    with closing(Api(sqlite_url, CANASTA_ADDRESS_HEADER="True-Client-IP")) as api:
        assert (metrics(api), metrics(api, True_Client_IP="127.0.0.1")) == (200, 401)


def test_the_token_serves_from_anywhere(sqlite_url):
    with closing(Api(sqlite_url, CANASTA_METRICS_TOKEN="sesame")) as api:
        assert metrics(api, FAR[0], X_Forwarded_For=CLIENT, Authorization="Bearer sesame") == 200
