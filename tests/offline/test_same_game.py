"""The port answers as the service does."""

import subprocess

import pytest

from app import bots, engine
from tests.offline import port, write_data
from tests.offline.compare import JUNK, NAME, Transcript, transcript_of
from tests.support.programs import need

SLOW = [pytest.param(first, marks=pytest.mark.slow) for first in range(20, 200, 10)]
DRAW = {"type": "draw"}


@pytest.mark.parametrize("first", [0, 10, *SLOW])
def test_ten_games_get_the_same_answers(sqlite_api, first):
    transcript_of(sqlite_api, range(first, first + 10)).compare()


def test_a_bare_interpreter_gives_them_too(sqlite_api):
    transcript = transcript_of(sqlite_api, [2, 6, 7])
    transcript.compare(port.answers(transcript.script, bare=True))


def test_weights_rulesets_and_sentences_are_todays():
    written = (port.ROOT / "app/web/offline/data.mjs").read_text()
    assert written == write_data.module(), "Run `make spec`."


def test_the_hash_is_the_declared_package_unchanged():
    vendor, package = port.ROOT / "app/web/vendor", port.ROOT / "tests/web/node_modules/js-sha256"
    if not package.is_dir():
        pytest.skip("js-sha256 is not installed: run `npm ci` in tests/web.")
    for ours, theirs in [("mjs", "build/sha256.min.mjs"), ("LICENSE", "LICENSE.txt")]:
        assert (vendor / f"js-sha256.{ours}").read_bytes() == (package / theirs).read_bytes()


def test_terms_get_the_services_defaults_and_refusals(sqlite_api):
    transcript = Transcript(sqlite_api)
    options = [option.name for option in engine.OPTIONS]
    for terms in [
        *({"level": level, "ruleset": name} for level in bots.LEVELS for name in engine.RULESETS),
        *({name: value} for name in ("ruleset", "rules", "level", "target", "x") for value in JUNK),
        *({"rules": {name: value}} for name in [*options, "jokers"] for value in [*JUNK, 13]),
        *({"seed": seed} for seed in ("", "a b", "ß", "a" * 128, "a" * 129, "a\n", 7)),
        {"level": "hard", "computer": "hard-3"},
        {"level": "Hard", "target": 750, "colour": "red"},
    ]:
        transcript.start({"seed": "any", **terms})
    transcript.compare()


def test_moves_past_the_limits_get_the_services_refusals(sqlite_api):
    transcript = Transcript(sqlite_api)
    game = transcript.start({"seed": "any"})
    group = {"cards": ["KH"] * 60}
    meld = {"type": "meld", "melds": [group]}
    for melds in ([], [group] * 2, [group] * 109, [{"cards": ["KH"] * 109}], [{"cards": ["JK"]}]):
        transcript.move(game, {"type": "meld", "melds": melds})
    for before in ([meld] * 31, [DRAW], meld, None):
        transcript.move(game, "draw", before)
    transcript.hint("easy")
    record = {"ruleset": "two_player", "target": 3000, "seed": "any"}
    transcript.replay(record | {"moves": [{"seat": 0, **DRAW}] * 10_001})
    transcript.replay([record])
    transcript.compare()


def test_a_tables_record_replays_with_its_stand_ins(sqlite_api):
    transcript, people = Transcript(sqlite_api), (1, 2)
    state, moves = engine.new_game(engine.PARTNERSHIP._replace(ask_partner=True), 500, "any"), []
    while state.hand_number == 1 and state.status == "active":
        stand_in = state.turn in people
        move = bots.computer_move("easy-2", state, people, stand_in=stand_in)
        moves.append(engine.Played(state.turn, move).to_json() | {"stand_in": stand_in})
        state = engine.apply(state, state.turn, move)
    terms = {"ruleset": "partnership", "rules": {"ask_partner": True}, "target": 500, "seed": "any"}
    record = terms | {"computer": "easy-2", "people": people, "moves": moves}
    assert transcript.replay(record, events=True)["computer_verified"]
    forfeit = [*moves[:5], {"seat": 2, "type": "resign"}]
    assert transcript.replay(record | {"moves": forfeit}, events=True)["status"] == "resigned"
    transcript.compare()
    [resumed] = port.answers([["resume", record]])
    assert resumed["errors"] == {"people": ["Must be one of: 0."]}


def test_a_computer_that_the_port_lacks_is_replayed_unverified_and_never_played(sqlite_api):
    record = played_by_medium("medium-1")
    on_service = sqlite_api.post("/v1/replays", record)
    replayed, *refused = port.answers(
        [
            ["replay", record],
            ["resume", record],
            ["resume", record | {"computer": None}],
            ["resume", record | {"computer": "medium-9"}],
            ["start", {"seed": "any", "computer": "medium-1"}],
        ]
    )
    assert on_service["computer_verified"]
    assert replayed == on_service | {"computer_verified": False}
    choices = "medium-2, easy-2, steady-2, medium-3, hard-3"
    assert {one["detail"] for one in refused} == {f"computer: Must be one of: {choices}."}


def test_a_damaged_record_is_not_played_on():
    record = played_by_medium("medium-3")
    moves = record["moves"]
    damages = [
        {"seed": "other"},
        {"computer": "easy-2"},
        {"moves": moves[:7] + moves[8:]},
        {"moves": "cut off"},
        {"format": 3},
        {"rules": {"draw_count": 1}},
    ]
    refusals = port.answers(
        [["resume", one] for one in [*(record | d for d in damages), None, "{"]]
    )
    assert [one["status"] for one in refusals] == [422] * 8
    assert refusals[1]["code"] == "computer_move_differs"


def test_any_one_discard_of_the_computers_that_has_changed_its_suit_is_noticed():
    record = played_by_medium("medium-3")
    moves = record["moves"]
    script = [
        ["resume", record | {"moves": [*moves[:at], move | {"card": card}, *moves[at + 1 :]]}]
        for at, move in enumerate(moves)
        if move["seat"] == 1 and move.get("card", "JK") != "JK"
        for card in {move["card"][0] + suit for suit in "CDHS"} - {move["card"]}
    ]
    codes = {one.get("code") for one in port.answers(script)}
    assert codes == {"card_not_in_hand", "computer_move_differs"}


def test_a_record_that_stops_in_the_computers_turn_goes_on_from_there():
    record = played_by_medium("medium-3")
    seats = [move["seat"] for move in record["moves"]]
    cut = seats.index(1) + 1
    start = record | {"moves": record["moves"][:cut]}
    game, saved = port.answers([["resume", start, {"name": NAME}], ["record"]])
    assert game["turn"] == {"seat": 0, "phase": "draw"}
    assert saved["moves"] == record["moves"][: seats.index(0, cut)]


def played_by_medium(computer):
    state, moves = engine.new_game(engine.TWO_PLAYER, 3000, "any"), []
    while state.status == "active":
        moves.append(engine.Played(state.turn, bots.computer_move(computer, state)))
        state = engine.apply(state, *moves[-1])
    return engine.Record(engine.TWO_PLAYER, 3000, "any", tuple(moves), computer).to_json()


def test_it_passes_the_conformance_cases():
    tests = port.ROOT / "tests/offline/conformance.test.mjs"
    done = subprocess.run([need("node"), "--test", tests], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
