"""Plays seeded games on the service and in the port, and compares every answer.

    python -m tests.offline.compare FIRST LAST

plays the games of those numbers, and prints how much it compared.
"""

import json
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing

from app import bots, engine
from app.engine.cards import MELD_RANKS, PACK, by_rank
from tests.offline import port
from tests.support.api import Api

NAME = "Ana"
NO_ID_OR_TIMES = {"id": "", "created_at": "", "finished_at": None}
PLAIN_MOVES = [{"type": kind} for kind in ("draw", "pass", "ask", "take_pile")]
ANSWERS = [{"type": "answer", "yes": yes} for yes in (True, False)]
JUNK = [None, True, False, 0, 1, 2.5, "", "x", "10h", " k♥\ufe0f", "joker", "3", "A", [], [[]], {}]


class Transcript:
    """Asks the service, and notes each question as the port takes it, with the answer."""

    def __init__(self, api):
        self._guest = api.guest(NAME)
        self.script, self.expected = [], []

    def ask(self, call, path, body=None):
        # Without the check against openapi.yaml, which would take most of the time.
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        answer = self._guest.send(method, path, data, {"Content-Type": "application/json"}).json
        self.script.append(call)
        self.expected.append(_without_id_or_times(answer))
        return answer

    def start(self, terms):
        game = self.ask(["start", {**terms, "name": NAME}], "/v1/games", terms)
        self.path = f"/v1/games/{game.get('id')}"
        return game

    def move(self, game, move, before=()):
        body = {"move": move, "before": before, "version": game["version"]}
        return self.ask(["move", move, before], f"{self.path}/moves", body).get("game", game)

    def check(self, move, before=()):
        body = {"move": move, "before": before}
        return self.ask(["check", move, before], f"{self.path}/checks", body)

    def hint(self, level, before=()):
        path = f"{self.path}/hint?level={level}"
        return self.ask(["hint", before, level], path, {"before": before})

    def replay(self, record, events=False):
        path = f"/v1/replays?events={events}"
        return self.ask(["replay", record, {"events": events}], path, record)

    def compare(self, got=None):
        got = port.answers(self.script) if got is None else got
        for index, (ours, theirs) in enumerate(zip(got, self.expected, strict=True)):
            # As text, since True == 1 in Python.
            same = json.dumps(ours, sort_keys=True) == json.dumps(theirs, sort_keys=True)
            assert same, (self._start_before(index), self.script[index], _differences(ours, theirs))

    def _start_before(self, index):
        return next((call for call in self.script[index::-1] if call[0] == "start"), None)


def _without_id_or_times(answer):
    if "game" in answer:
        return {**answer, "game": _without_id_or_times(answer["game"])}
    return answer | NO_ID_OR_TIMES if "created_at" in answer else answer


def _differences(ours, theirs):
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return {"port": ours, "service": theirs}
    names = [name for name in ours | theirs if ours.get(name, ...) != theirs.get(name, ...)]
    return {name: _differences(ours.get(name, ...), theirs.get(name, ...)) for name in names}


def terms_of(number, chance):
    """Any ten games in a row have every computer in both rulesets."""
    computer = [*bots.LEVELS.values(), "medium-2"][number // 2 % 5]
    ruleset = list(engine.RULESETS)[number % 2]
    rules = {
        name: chance.choice(numbers) if numbers else True
        for name, numbers, rulesets in engine.OPTIONS
        if ruleset in rulesets and chance.random() < (0.6 if name == "ask_partner" else 0.25)
    }
    target = chance.choice([500, 1000, 1500, 1500, 2000, 3000, None])
    given = {"ruleset": ruleset, "rules": rules, "target": target, "seed": f"port-{number}"}
    return given | {"computer": computer}


def play(transcript, number):
    chance = random.Random(number)
    game = transcript.start(terms_of(number, chance))
    # Some follow the hints, some play anything, and some only draw and throw.
    heed, hoards = chance.choice([1, 1, 0.8, 0.8, 0.4, 0]), chance.random() < 0.1
    while game["status"] == "active":
        if chance.random() < 0.25:
            game = _try_something(transcript, game, chance)
            continue
        if chance.random() < heed:
            move = transcript.hint(chance.choice(list(bots.ADVISERS)))["move"]
        else:
            plain = [move for move in game["legal_moves"] if "melds" not in move]
            move = chance.choice(plain if hoards and plain else game["legal_moves"])
        if {"type": "ask"} in game["legal_moves"] and chance.random() < 0.5:
            move = {"type": "ask"}
        gives_up = game["version"] > 700 or chance.random() < 0.001
        game = transcript.move(game, {"type": "resign"} if gives_up else move)
    _look_back(transcript, game, chance)


def _try_something(transcript, game, chance):
    """Most of it is illegal or malformed, as it is when a person lays cards."""
    melds = [move for move in game["legal_moves"] if move["type"] == "meld"]
    before = [chance.choice([*melds, _laying(game, chance, "meld")]) for _ in range(2)]
    before = before[: chance.choice([0, 0, 1, 2])]
    discard = {"type": "discard", "card": chance.choice([*game["hand"], chance.choice(PACK)])}
    laying = _laying(game, chance, "take_pile" if game["turn"]["phase"] == "draw" else "meld")
    move = chance.choice([laying, laying, discard, chance.choice(PLAIN_MOVES + ANSWERS)])
    if chance.random() < 0.2:
        move, before = damaged([move, before], chance, keep=1)
    match chance.randrange(12):
        case 0:
            transcript.ask(["reload", {"name": NAME}], transcript.path)
        case 1 | 2:
            transcript.hint(chance.choice(list(bots.ADVISERS)), before)
        case 3 | 4 | 5 | 6:
            transcript.check(move if chance.random() < 0.2 else laying, before)
        case _:
            return transcript.move(game, move, before)
    return game


def _laying(game, chance, kind):
    ranks = by_rank(game["hand"])
    wilds = ranks.pop("W", [])
    top = [game["pile"]["top"][0]] if kind == "take_pile" and game["pile"]["top"] else []
    longest = sorted(ranks, key=lambda rank: -len(ranks[rank]) * chance.random())
    groups = []
    for rank in (top + longest)[: chance.choice([1, 1, 2, 3, 9])] or ["K"]:
        cards = ranks.pop(rank, [])[: chance.choice([1, 2, 9, 9])]
        cards += [wilds.pop() for _ in range(min(len(wilds), chance.choice([0, 0, 1, 2, 4])))]
        cards += [chance.choice(game["hand"])] * (not cards or chance.random() < 0.05)
        groups.append({"cards": cards} | ({"rank": rank} if rank in MELD_RANKS else {}))
    return {"type": kind, "melds": groups}


def damaged(value, chance, keep=0):
    """With one part replaced, dropped or added. The outer `keep` levels stay as they are."""
    if not value or not isinstance(value, dict | list) or (keep <= 0 and chance.random() < 0.1):
        return chance.choice(JUNK)
    value = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if keep > 0 or chance.random() < 0.7:
        value[key] = damaged(value[key], chance, keep - 1)
    elif isinstance(value, dict) and chance.random() < 0.5:
        value[chance.choice(["card", "melds", "yes", "rank", "größe"])] = chance.choice(JUNK)
    else:
        del value[key]
    return value


def _look_back(transcript, game, chance):
    since = chance.choice([-1, chance.randrange(game["version"])])
    seen = transcript.ask(["events", since], f"{transcript.path}/events?since={since}")
    transcript.expected[-1] = seen["events"]
    record = transcript.ask(["record"], f"{transcript.path}/record")
    transcript.replay(record, events=chance.random() < 0.2)
    start = record | {"moves": record["moves"][:30]}
    transcript.replay(damaged(start, chance, keep=1))
    transcript.replay(start | {"moves": damaged(start["moves"], chance, keep=1)})
    transcript.replay(start | {"computer": chance.choice([None, *bots.LEVELS.values()])})
    transcript.hint("hard")
    transcript.check({"type": "take_pile"})
    transcript.move(game, {"type": "draw"})


def transcript_of(api, numbers):
    transcript = Transcript(api)
    for number in numbers:
        play(transcript, number)
    return transcript


def main(first, last):
    calls, sentences = Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder, closing(Api(f"sqlite:///{folder}/a.db")) as api:
        for start in range(first, last + 1, 25):
            transcript = transcript_of(api, range(start, min(start + 25, last + 1)))
            transcript.compare()
            calls.update(call for call, *_ in transcript.script)
            for answer in filter(lambda one: isinstance(one, dict), transcript.expected):
                said = answer.get("reason") or answer.get("refusal") or answer
                sentences[said.get("message")] += 1
    print(f"All {calls.total():,} answers are the same: {dict(calls)}")
    print(f"They hold {len(sentences) - 1} different sentences.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
