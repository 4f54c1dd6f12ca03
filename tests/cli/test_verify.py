import json

import pytest
from click.testing import CliRunner

from app import bots
from app.analysis import verifying
from app.cli import main, record_files
from app.engine.scoring import SideScore
from tests.support.contests import Challenge
from tests.support.records import played_record, with_another_computer_move

RESIGNED = {"ruleset": "two_player", "target": 3000, "seed": "s"}
RESIGNED["moves"] = [{"seat": 0, "type": "resign"}]


@pytest.fixture(scope="module")
def game():
    return played_record("verify")


@pytest.fixture(autouse=True)
def no_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "not a database")


def verify(*paths, given=None):
    data = given if isinstance(given, str | bytes | None) else json.dumps(given)
    return CliRunner().invoke(main, ["verify", *paths], input=data, catch_exceptions=False)


def test_it_prints_the_scoresheet_and_the_score(game, tmp_path):
    record, state = game
    (tmp_path / "game.json").write_text(json.dumps(record.to_json()))
    result = verify("game.json")
    title, headings, *rows, ending, verdict = result.stdout.splitlines()
    assert result.exit_code == 0
    assert title == "game.json: two_player to 3000, seed verify"
    assert headings.split() == "_".join(["hand", "side", *SideScore._fields]).split("_")
    assert [[int(cell) for cell in row.split()] for row in rows] == [
        [row.number, side, *row.sides[side]] for row in state.scoresheet for side in (0, 1)
    ]
    assert f"side {state.winner} won. Score {state.result.score} = " in ending
    assert verdict == "Every move is legal, and the computer's are those of medium-3."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_files_and_standard_input_are_read_in_any_unicode_encoding(encoding, tmp_path):
    data = (json.dumps(RESIGNED, indent=2) + "\n").replace("\n", "\r\n").encode(encoding)
    (tmp_path / "a b.json").write_bytes(data)
    for result in (verify("a b.json"), verify("-", given=data), verify(given=data)):
        assert result.exit_code == 0
        assert "Resigned at 0 to 0: side 1 won. There is no score." in result.stdout


def test_an_illegal_move_is_named_with_its_index_and_reason():
    draw = {"seat": 0, "type": "draw"}
    result = verify(given={**RESIGNED, "moves": [draw, draw, draw]})
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1:] == [
        'Bad move at index 1, in hand 1: {"seat": 0, "type": "draw"}',
        "already_drew: You have already drawn this turn. Meld or discard.",
    ]


def test_a_record_that_names_no_computer_is_held_to_the_rules_alone(game):
    forged, index = with_another_computer_move(game[0])
    result = verify(given=forged._replace(moves=forged.moves[: index + 1], computer=None).to_json())
    assert result.exit_code == 0
    assert "Unfinished at" in result.stdout
    assert "names no computer" in result.stdout


@pytest.mark.parametrize("computer", bots.COMPUTERS)
def test_every_computer_is_held_to_its_moves(computer):
    record, _ = played_record("verify", computer)
    result = verify(given=record.to_json())
    assert result.exit_code == 0
    assert result.stdout.endswith(f"the computer's are those of {computer}.\n")
    forged, index = with_another_computer_move(record)
    result = verify(given=forged.to_json())
    assert result.exit_code == 1
    assert f"index {index}," in result.stdout
    assert "computer_move_differs" in result.stdout


def test_an_unknown_computer_is_no_verdict():
    result = verify(given=[RESIGNED, {**RESIGNED, "computer": "hard-9"}])
    assert result.exit_code == 3
    assert "hard-9 cannot be checked" in result.stdout
    assert result.stdout.endswith("0 unreadable, 1 with an unknown computer.\n")


def test_an_illegal_move_is_a_verdict_whatever_the_computer():
    record = {**RESIGNED, "moves": RESIGNED["moves"] * 2, "computer": "hard-9"}
    assert verify(given=record).exit_code == 1


def test_a_partnership_challenges_record_is_checked_with_the_partners_moves(sqlite_api):
    ana = sqlite_api.guest()
    challenge = Challenge(ana, ruleset="partnership", target=3000)
    game = challenge.finish(sqlite_api, ana)
    ana.post(f"{challenge.path}/close")
    result = verify(given=ana.get(f"/v1/games/{game['id']}/record"))
    assert f"Score {game['result']['score']} = " in result.stdout
    assert result.stdout.endswith("the computer's are those of easy-2.\n")


@pytest.mark.parametrize(
    "layout", ["{0}\n{0}\n", "{0}{0}", "\ufeff{0}\ufeff{0}", "[{0}, {0}]", "[{0}]\n[{0}]"]
)
def test_a_file_may_hold_several_records(layout):
    result = verify(given=layout.format(json.dumps(RESIGNED)))
    assert result.exit_code == 0
    assert "standard input, record 2: two_player" in result.stdout
    assert result.stdout.endswith("2 good, 0 with a bad move, 0 unreadable.\n")


def test_it_goes_on_after_a_failure_and_a_bad_move_decides_the_status(tmp_path):
    (tmp_path / "good").write_text(json.dumps(RESIGNED))
    (tmp_path / "bad").write_text(json.dumps({**RESIGNED, "moves": RESIGNED["moves"] * 2}))
    assert verify("missing", "good").exit_code == 3
    result = verify("missing\x1b[2J", ".", "bad", "good")
    assert result.exit_code == 1
    assert "missing\\x1b[2J: cannot be read. No such file or directory." in result.stdout
    assert result.stdout.endswith("1 good, 1 with a bad move, 2 unreadable.\n")


UNREADABLE = {
    "It is empty.": b" \n",
    "not JSON: Expecting value (line 2, column 1)": b'{"seed":\n',
    "not text in UTF-8": b"\x89PNG\r\n\x1a\n",
    "nested too deeply": b"[" * 100_000,
    "too long": b"9" * 5000,
    "Must be an object.": b"null",
    "seed: A seed is": {**RESIGNED, "seed": "\ud800"},
    "moves.0.card: Not a card": {
        **RESIGNED,
        "moves": [{"seat": 0, "type": "discard", "card": "X"}],
    },
    "\\x1b[2J: Unknown field": {**RESIGNED, "\x1b[2J": 1},
    "error from the service: Sealed\\x07": {"code": "record_sealed", "detail": "Sealed\a"},
    "a game, not its record": {"id": "x", "legal_moves": []},
    "larger than 1 MiB": b" " * (2**20 + 1),
}


@pytest.mark.parametrize("why", UNREADABLE)
def test_what_is_no_record_is_refused_with_its_cause(why, monkeypatch):
    monkeypatch.setattr(record_files, "MOST_BYTES", 2**20)
    result = verify(given=UNREADABLE[why])
    assert result.exit_code == 3
    assert why in result.stdout


def test_a_file_over_the_limit_is_refused_before_any_of_it_is_replayed(monkeypatch, tmp_path):
    monkeypatch.setattr(record_files, "MOST_BYTES", 2**20)
    (tmp_path / "large").write_text(json.dumps(RESIGNED) + " " * 2**20)
    assert verify("large").stdout == "large: cannot be read. It is larger than 1 MiB.\n"


def test_a_record_of_the_most_moves_is_not_too_long():
    meld = {"seat": 0, "type": "meld", "melds": [{"rank": "K", "cards": ["KH", "KS", "KD"]}]}
    result = verify(given=json.dumps({**RESIGNED, "moves": [meld] * 10_000}, indent=8))
    assert "Bad move at index 0" in result.stdout


def test_a_long_list_of_something_else_is_given_up_on():
    result = verify(given=[0] * 5000)
    assert result.exit_code == 3
    assert "record 1001: cannot be read. After 1,000 that are no records" in result.stdout
    assert result.stdout.endswith("0 good, 0 with a bad move, 1001 unreadable.\n")


@pytest.mark.parametrize(
    ("layout", "good", "why"),
    [
        ("```json\n{0}\n```", 0, "Expecting value (line 1, column 1)"),
        ("[{0},\n {0}\n  {0}]", 0, "Expecting ',' delimiter (line 3, column 3)"),
        ("{0}\n{0}\n  ?", 2, "Expecting value (line 3, column 3)"),
        ('{0}\n {{"seed": "cut off in the middle of it', 1, "starting at (line 2, column 11)"),
    ],
)
def test_what_is_not_json_is_named_by_its_line_after_the_records_before_it(layout, good, why):
    result = verify(given=layout.format(json.dumps(RESIGNED)))
    assert result.exit_code == 3
    assert result.stdout.count("Every move is legal") == good
    assert why in result.stdout


@pytest.mark.parametrize(("module", "step"), [(record_files, "read_record"), (verifying, "verify")])
def test_running_out_of_memory_is_no_verdict(module, step, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(module, step, fail)
    result = verify(given=RESIGNED)
    assert result.exit_code == 3
    assert result.stderr == "Out of memory, so the check is not complete.\n"
