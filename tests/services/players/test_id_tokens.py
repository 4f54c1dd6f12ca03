import ipaddress
import json
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import jwt
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jwt.algorithms import ECAlgorithm, RSAAlgorithm
from jwt.utils import base64url_encode

from app.services.players import id_tokens, provider_keys
from app.services.players.id_tokens import Identity, InvalidIdToken, Providers
from app.services.players.provider_keys import ProviderUnavailable
from tests.support.provider import DISCOVERY, KEYS, Provider

# Long past, so that anything judged by the system's clock would fail.
NOW = datetime(2020, 3, 1, tzinfo=UTC)
STAMP = int(NOW.timestamp())
MINUTE = timedelta(minutes=1)


@pytest.fixture
def provider():
    with Provider("ES256") as provider:
        yield provider


@pytest.fixture
def providers(provider):
    return Providers({provider.issuer: [provider.audience, "second-app"]})


@pytest.fixture
def sign_in(provider, providers):
    return lambda now=NOW, **claims: providers.verify(provider.id_token("ana", now, **claims), now)


def verify_once(provider):
    token = provider.id_token("ana", NOW)
    return Providers({provider.issuer: [provider.audience]}).verify(token, NOW)


def segment(value):
    return base64url_encode(json.dumps(value).encode()).decode()


@pytest.mark.parametrize("algorithm", ["RS256", "RS512", "PS256", "ES256", "ES512", "EdDSA"])
def test_a_good_token_gives_its_identity_whether_or_not_the_key_names_its_algorithm(algorithm):
    with Provider(algorithm) as provider:
        assert verify_once(provider) == Identity(provider.issuer, "ana")
        del provider.keys[0]["alg"]
        assert verify_once(provider) == Identity(provider.issuer, "ana")


@pytest.mark.parametrize(
    "claims",
    [
        {"aud": "second-app"},
        {"aud": [Provider.audience, "second-app"], "azp": "second-app"},
        {"exp": STAMP - 59.5},
        {"iat": STAMP + 60, "nbf": STAMP + 60},
        {"header": {"kid": None}},
        {"nonce": "n", "name": "\x00\ud800"},
    ],
)
def test_tokens_that_pass(sign_in, claims):
    assert sign_in(**claims).subject == "ana"


BAD_CLAIMS = {
    "iss": [None, "elsewhere", "accounts.google.com", ["a"], "\x00\ud800"],
    "aud": [None, "other", "canasta", [], [Provider.audience, "other"], [[]], {}, "\ud800"],
    "azp": ["other", [Provider.audience]],
    "sub": [None, "", 7, "x" * 256, "a\x00", "\ud800"],
    "exp": [None, STAMP - 60, str(STAMP + 600), True, float("nan"), float("inf"), 10**400],
    "iat": [None, STAMP + 61, []],
    "nbf": [STAMP + 61, "soon"],
}


@pytest.mark.parametrize(
    ("claim", "value"),
    [(claim, value) for claim, values in BAD_CLAIMS.items() for value in values],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_claim_is_named_and_costs_no_fetch(provider, sign_in, claim, value):
    with pytest.raises(InvalidIdToken, match=claim):
        sign_in(**{claim: value})
    assert provider.requests == []


def test_providers_share_neither_keys_nor_audiences_and_others_are_not_contacted(provider):
    with Provider("ES256") as second, Provider("ES256") as unlisted:
        providers = Providers({provider.issuer: [provider.audience], second.issuer: ["two"]})
        assert providers.verify(second.id_token("ana", NOW, aud="two"), NOW).issuer == second.issuer
        for token, cause in [
            (second.id_token("ana", NOW), "audience"),
            (second.id_token("ana", NOW, iss=provider.issuer), "not signed"),
            (unlisted.id_token("ana", NOW), "issuer"),
            (
                unlisted.id_token(
                    "ana", NOW, iss=provider.issuer, header={"jku": unlisted.issuer + KEYS}
                ),
                "not signed",
            ),
        ]:
            with pytest.raises(InvalidIdToken, match=cause):
                providers.verify(token, NOW)
        assert unlisted.requests == []


def test_google_has_two_spellings_and_names_the_android_app_in_azp(provider, sign_in, monkeypatch):
    monkeypatch.setattr(id_tokens, "GOOGLE", provider.issuer)
    bare = provider.issuer.removeprefix("http://")
    assert sign_in(iss=bare) == sign_in(azp="android-app") == Identity(provider.issuer, "ana")
    with pytest.raises(InvalidIdToken, match="audience"):
        sign_in(aud="other", azp=provider.audience)


def test_an_issuer_may_have_a_path_and_end_in_a_slash(provider):
    keys = provider.issuer + KEYS
    provider.issuer += "/realm/"
    provider.answers["/realm" + DISCOVERY] = {"issuer": provider.issuer, "jwks_uri": keys}
    assert verify_once(provider).issuer == provider.issuer


def test_forged_tokens(provider, providers):
    header, claims, signature = provider.id_token("ana", NOW).split(".")
    other_claims = provider.id_token("bob", NOW).split(".")[1]
    shared_secret = jwt.PyJWS().encode(b"{}", json.dumps(provider.keys[0]["x"]), "HS256")
    for token, cause in [
        (f"{header}.{other_claims}.{signature}", "signature"),
        (f"{header}.{claims}.", "signature"),
        (f"{segment({'alg': 'RS256', 'kid': provider.key_id})}.{claims}.{signature}", "signature"),
        (f"{segment({'alg': 'none'})}.{claims}.", "algorithm"),
        (shared_secret, "algorithm"),
        (provider.id_token("ana", NOW, header={"crit": ["x"], "x": 1}), "well-formed"),
    ]:
        with pytest.raises(InvalidIdToken, match=cause):
            providers.verify(token, NOW)


@pytest.mark.parametrize(
    "token",
    [
        *["", "..", "a.b.c", "\x00", "\ud800.\ud800.\ud800", "é.é.é", "x" * 2**20],
        f"{segment([])}.{segment({})}.",
        f"{segment({'alg': 'RS256'})}.{segment([])}.",
        f"{segment({'alg': 'RS256'})}.{base64url_encode(b'[' * 9000).decode()}.",
        f"{segment({'alg': 'RS256'})}.{base64url_encode(b'9' * 9000).decode()}.",
    ],
    ids=lambda token: ascii(token[:30]),
)
def test_garbage_is_invalid(providers, token):
    with pytest.raises(InvalidIdToken, match=r"well-formed|longer than"):
        providers.verify(token, NOW)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["\0", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)


@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(
    header=st.dictionaries(st.sampled_from(["alg", "kid", "crit", "b64", "typ"]), JSON, max_size=2),
    claims=st.dictionaries(st.sampled_from([*BAD_CLAIMS, "jti"]), JSON, max_size=1),
)
def test_any_json_in_a_token_is_invalid_and_never_quoted(provider, providers, header, claims):
    body = provider.id_token("ana", NOW, **claims).split(".")[1]
    with pytest.raises(InvalidIdToken) as refusal:
        providers.verify(f"{segment({'alg': 'ES256'} | header)}.{body}.AAAA", NOW)
    assert str(refusal.value).isprintable()
    assert body not in str(refusal.value)


def test_keys_are_kept_for_an_hour_and_a_withdrawn_one_then_stops_working(
    provider, providers, sign_in
):
    old = provider.id_token("ana", NOW, exp=STAMP + 86400)
    sign_in()
    provider.rotate()
    assert providers.verify(old, NOW + 59 * MINUTE).subject == "ana"
    assert provider.requests == [DISCOVERY, KEYS]
    with pytest.raises(InvalidIdToken, match="not signed"):
        providers.verify(old, NOW + 60 * MINUTE)


@pytest.mark.parametrize("header", [{}, {"kid": None}])
def test_a_new_key_works_at_once(provider, sign_in, header):
    first = sign_in()
    provider.rotate(keep_old=True)
    assert sign_in(header=header) == first


@pytest.mark.parametrize("later", [MINUTE, -MINUTE])
def test_unknown_key_ids_cause_a_bounded_number_of_fetches(provider, sign_in, later):
    for number in range(20):
        with pytest.raises(InvalidIdToken, match="not signed"):
            sign_in(header={"kid": str(number)})
    assert sign_in().subject == "ana"
    assert provider.requests.count(KEYS) == provider_keys.FETCHES_A_MINUTE
    provider.rotate()
    assert sign_in(NOW + later).subject == "ana"


def test_threads_share_one_fetch(provider, providers):
    tokens = [provider.id_token(str(number), NOW) for number in range(8)]
    start = threading.Barrier(len(tokens))

    def verify(token):
        start.wait()
        return providers.verify(token, NOW).subject

    with ThreadPoolExecutor(len(tokens)) as pool:
        assert list(pool.map(verify, tokens)) == list("01234567")
    assert provider.requests == [DISCOVERY, KEYS]


def test_an_outage_spares_cached_keys_until_they_are_stale(provider, sign_in):
    first = sign_in()
    provider.down = True
    with pytest.raises(ProviderUnavailable):
        sign_in(header={"kid": "perhaps-new"})
    assert sign_in() == first
    with pytest.raises(ProviderUnavailable):
        sign_in(NOW + 60 * MINUTE)
    provider.down = False
    assert sign_in(NOW + 60 * MINUTE) == first


def test_a_provider_that_is_down_is_not_hammered(provider, sign_in):
    provider.down = True
    for _ in range(20):
        with pytest.raises(ProviderUnavailable, match="connection failed"):
            sign_in()
    assert len(provider.requests) == provider_keys.FETCHES_A_MINUTE


@pytest.mark.parametrize("path", [DISCOVERY, KEYS])
@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"<html>", "not a JSON object"),
        (b"\xff\xfe\xfd", "not a JSON object"),
        (b"[" * 9000, "not a JSON object"),
        ([], "not a JSON object"),
        ({"issuer": 1, "keys": 1}, "exactly this issuer|no usable"),
        (b" " * 2**19 + b"{}", "longer than"),
        (lambda request: request.reply({}, 500), "status 500"),
        (lambda request: request.reply({}, 302, Location="/moved"), "status 302"),
        (lambda request: request.wfile.write(b"hello\r\n"), "connection failed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_from_a_provider(provider, sign_in, path, answer, cause):
    provider.answers[path] = answer
    with pytest.raises(ProviderUnavailable, match=cause):
        sign_in()
    assert provider.requests[-1] == path


@pytest.mark.parametrize("url", [None, 7, "", KEYS, "ftp://{}/keys", "http://me@{}/keys", "\ud800"])
def test_an_unfit_key_address_is_not_fetched(provider, sign_in, url):
    if isinstance(url, str):
        url = url.format(provider.issuer.removeprefix("http://"))
    provider.answers[DISCOVERY] = {"issuer": provider.issuer, "jwks_uri": url}
    with pytest.raises(ProviderUnavailable, match="jwks_uri"):
        sign_in()
    assert provider.requests == [DISCOVERY]


def test_unusable_keys_are_passed_over(provider, sign_in):
    [good] = provider.keys
    provider.keys = [
        *[None, {}, {"kty": []}, {"kty": "RSA", "n": 1, "e": []}, {"kty": "oct", "k": "AAAA"}],
        *[good | change for change in ({"use": "enc"}, {"alg": "HS256"}, {"x": "AA"}, {"y": 1})],
        ECAlgorithm.to_jwk(provider.private_key, as_dict=True),
        RSAAlgorithm.to_jwk(rsa.generate_private_key(65537, 1024).public_key(), as_dict=True),
    ]
    with pytest.raises(ProviderUnavailable, match="no usable"):
        sign_in()
    provider.keys.append(good)
    assert sign_in().subject == "ana"


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_dripping_answer_is_not_waited_for(provider, sign_in, monkeypatch, start):
    monkeypatch.setattr(provider_keys, "TIMEOUT_SECONDS", 0.5)
    given_up = threading.Event()

    def drip(request):
        request.wfile.write(start)
        while not given_up.wait(0.02):
            request.wfile.write(b" ")

    provider.answers[DISCOVERY] = drip
    try:
        for _ in range(provider_keys.FETCHES_A_MINUTE):
            with pytest.raises(ProviderUnavailable, match="took more than"):
                sign_in()
        del provider.answers[DISCOVERY]
        assert sign_in(NOW + MINUTE).subject == "ana"
    finally:
        given_up.set()


def test_https_needs_a_trusted_certificate_and_keys_over_https(provider, tmp_path, monkeypatch):
    key = ec.generate_private_key(ec.SECP256R1())
    name, today = x509.Name.from_rfc4514_string("CN=test"), datetime.now(UTC)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, today - MINUTE, today + 9 * MINUTE)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "provider.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(certificate.public_bytes(pem) + private)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(file)
    with Provider("ES256", tls) as secure:
        with pytest.raises(ProviderUnavailable, match="SSLCertVerificationError"):
            verify_once(secure)
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        assert verify_once(secure).subject == "ana"
        secure.answers[DISCOVERY] = {"issuer": secure.issuer, "jwks_uri": provider.issuer + KEYS}
        with pytest.raises(ProviderUnavailable, match="jwks_uri"):
            verify_once(secure)
    assert provider.requests == []
