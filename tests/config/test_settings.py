"""Settings: their defaults, the ways in which they are written, and each one's refusals."""

import json
import re
from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from app.cli import main
from app.config import BadSetting, load_settings, setting_names
from app.config.doubts import doubts

ROOT = Path(__file__).parents[2]
BAD = {
    "DATABASE_URL": [
        *("canasta.db", "mysql://me:sesame@host/db", "postgres://me:sesame@host:port/db"),
        *("postgres://me:open@sesame@host/db", "postgres://me:open@x/sesame@host/db"),
        *("sqlite://", "sqlite:///:memory:", "sqlite://canasta.db", "sqlite:///no/folder/a.db"),
        *("sqlite:///a.db?timeout=soon", "sqlite:///c.db # local file", "sqlite:///c.db#local"),
        *("sqlite:///c.db ; local", "sqlite:///c.db;", 'sqlite:///"c.db"', "sqlite:///c.db'"),
        *("sqlite:/// c.db", "sqlite:///c .db", "sqlite:///c.db PORT=80", "sqlite:///${NAME}.db"),
        "postgres://me:sesame@host/db # live",
    ],
    "CANASTA_DATABASE_CONNECTIONS": ["1", "many", "101"],
    "PORT": ["http", "-1", "65536", "80.5", "9" * 5000],
    "WEB_CONCURRENCY": ["0", "many"],
    "CANASTA_DAILY_TIMEZONE": ["Mars/Olympus", "../../etc", "Europe", "+02:00"],
    "CANASTA_DAILY_GRACE_MINUTES": ["-5", "2h", "99999"],
    "CANASTA_DAILY_COMPUTER": ["medium", "medium-9"],
    "CANASTA_DAILY_DEALS": ["open"],
    "CANASTA_DAILY_REQUIRES_IDENTITY": ["maybe"],
    "CANASTA_FAIR_PLAY": ["on", "strike"],
    "CANASTA_IDENTITY_PROVIDERS": [
        *("google", "{}", "[1]", "[" * 5000, '[{"issuer": "https://id.example"}]'),
        *(
            json.dumps([{"issuer": "https://id.example", "audiences": audiences}])
            for audiences in ("app", [], [""])
        ),
        *(
            json.dumps([{"issuer": issuer, "audiences": ["app"]}])
            for issuer in (
                *("http://id.example", "https://id.example?a", "https://id.example#a", "https://"),
                *("https://me:sesame@id.example", "https://id.example:x", "https://id .example"),
                *("", "id.example", "http://localhost.example", "https://exa%mple.com"),
                *("https://@id.example", "https://id.example\\@other.example"),
            )
        ),
    ],
    "CANASTA_NAME_BLOCKLIST": ["missing.txt", "."],
    "CANASTA_NAME_ALLOWLIST": ["missing.txt"],
    "CANASTA_METRICS_TOKEN": ["open sesame", "sésame"],
    "CANASTA_SANDBOX": ["test"],
    "CANASTA_CORS_ORIGINS": [
        *("example.com", "https://example.com/play", "https://*.example", ",", "null"),
        *("https://a.example:https", "https://a.example:65536", "https://a.example?b", "http://["),
        *("https://a.example#b", "https://me@a.example", "https://a.example;", "http://127.1"),
        *('https://a.example,"https://b.example"', "https://straße.example", "https://a..example"),
    ],
    "CANASTA_RATE_LIMITS": ["100"],
    "REDIS_URL": [
        *("host:6379", "http://:sesame@host", "redis://:sesame@host:port", "redis://"),
        *("redis://:sesame@host/first", "redis://:sesame@host?colour=red"),
    ],
    "CANASTA_TRUSTED_PROXIES": ["10.0.0.1", "-1", "yes"],
    "CANASTA_ADDRESS_HEADER": ["X-Forwarded-For", "X-Real-IP: 1", "HTTP_X_REAL_IP"],
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_defaults(tmp_path):
    settings = load_settings({})
    assert str(settings.database_url) == f"sqlite:///{tmp_path}/canasta.db"
    assert (settings.port, settings.workers, settings.trusted_proxies) == (8000, 2, None)
    assert (settings.timezone.key, settings.grace) == ("UTC", timedelta(hours=2))
    assert (settings.deals, settings.requires_identity) == ("hidden", False)
    assert (settings.rate_limits, settings.redis_url, settings.cors_origins) == (True, None, ("*",))
    assert load_settings(dict.fromkeys(BAD, " ")) == settings


def test_every_setting_is_tested_here_and_in_the_manual_and_the_compose_file():
    names, manual = set(setting_names()), (ROOT / "docs/running/settings.md").read_text()
    assert names == BAD.keys() == set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.M))
    web = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["web"]
    assert names == web["environment"].keys() - {"PGPASSWORD"}


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("CANASTA_FAIRPLAY", "CANASTA_FAIR_PLAY"),
        ("canasta_fair_play", "CANASTA_FAIR_PLAY"),
        ("CANSTA_FAIR_PLAY", "CANASTA_FAIR_PLAY"),
        ("CANASTA_TIMEZONE", "CANASTA_DAILY_TIMEZONE"),
        ("DATABASE_URI", "DATABASE_URL"),
        ("CANASTA_WILD", None),
    ],
)
def test_a_misspelt_setting_gets_a_warning_without_its_value(name, meant):
    others = {"PATH": "/bin", "REDIS_TLS_URL": "x", "PGPORT": "1", "CANASTA_FAIR_PLAY": "off"}
    environ = {name: "sesame", **others}
    [doubt] = doubts(load_settings(environ), environ)
    advice = f" Did you mean {meant}?" if meant else ""
    assert doubt == f"{name} is not a setting, so it is ignored.{advice}"


@pytest.mark.parametrize(
    ("name", "value"),
    [(name, value) for name, values in BAD.items() for value in values],
    ids=lambda text: text[:40],
)
def test_a_bad_setting_stops_the_start_and_is_named(name, value, tmp_path, monkeypatch):
    monkeypatch.setattr("app.db.migrate.upgrade", lambda _: pytest.fail("The start went on."))
    result = CliRunner().invoke(main, ["serve"], env=dict.fromkeys(BAD) | {name: value})
    assert result.exit_code == 1
    assert re.fullmatch(f"Error: {name}: .+\n", result.output)
    assert "sesame" not in result.output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_a_postgresql_url_is_taken_as_hosts_hand_it_out(scheme):
    given = f"{scheme}://me:open%40sesame@db.example:6543/canasta?sslmode=require\n"
    settings = load_settings({"DATABASE_URL": given, "REDIS_URL": "rediss://:sesame@host/1"})
    url = settings.database_url
    assert (url.drivername, url.password) == ("postgresql+psycopg", "open@sesame")
    assert (url.host, url.port, url.query["sslmode"]) == ("db.example", 6543, "require")
    assert "sesame" not in repr(settings)


@pytest.mark.parametrize(("text", "meant"), [("ON", True), ("1", True), ("False", False)])
def test_a_switch_is_read_as_people_write_it(text, meant):
    assert load_settings({"CANASTA_RATE_LIMITS": text}).rate_limits is meant


def test_origins_are_split_at_commas_or_spaces():
    given = {"CANASTA_CORS_ORIGINS": "https://a.example/, http://b.example:3000 app://c"}
    expected = ("https://a.example", "http://b.example:3000", "app://c")
    assert load_settings(given).cors_origins == expected


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *[(text, "a comment") for text in ("sesame # why", "sesame\t#why", " #why", "# why")],
        *[(text, "quotes") for text in ('"sesame"', "'sesame' ", "“sesame”", '""')],
        *[(text, "an invisible") for text in ("\ufeffsesame", "sesame\u200b")],
    ],
)
def test_what_an_env_file_leaves_in_any_setting_is_named(written, cause):
    for name in BAD:
        with pytest.raises(BadSetting, match=f"{name}: has {cause}") as refusal:
            load_settings({name: written})
        assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize("layout", ["{} ", " {}", "\ufeff{}", "export {}"])
def test_so_is_what_it_leaves_around_a_settings_name(layout):
    for name in BAD:
        with pytest.raises(BadSetting, match=f"{name}: is written as"):
            load_settings({layout.format(name): "sesame"})


def test_a_value_keeps_the_signs_that_are_its_own(tmp_path):
    (tmp_path / "Ana's v1.2 files").mkdir()
    (tmp_path / "ana's.db").touch()
    for name in ("my games.db", "Ana's v1.2 files/c.db", "ana's.db"):
        url = load_settings({"DATABASE_URL": f" sqlite:///{name}\r"}).database_url
        assert url.database == str(tmp_path / name)
    assert load_settings({"CANASTA_METRICS_TOKEN": "#a#b'"}).metrics_token == "#a#b'"
