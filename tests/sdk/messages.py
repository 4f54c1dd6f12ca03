"""Messages for generated models to read and write back, and the judging of what they wrote."""

import json
import re
from datetime import datetime
from functools import cache

from app.api.reference.document import openapi
from app.api.reference.sdk import for_generators
from tests.support.api import Remote
from tests.support.contract import operation_for

_LATER = "added_later"
_MAPS = ("params", "errors")


@cache
def _operations():
    paths = for_generators(openapi())["paths"]
    return {one["operationId"]: one for path in paths.values() for one in path.values()}


def _media(part):
    """The model of a request or an answer, and its example."""
    for media in part.get("content", {}).values():
        yield media["schema"]["$ref"].rpartition("/")[2], media.get("example")


class _Recorder(Remote):
    def __init__(self, url):
        super().__init__(url)
        self.seen = []

    def send(self, method, path, data, headers):
        answer = super().send(method, path, data, headers)
        operation = _operations()[operation_for(method, path)["operationId"]]
        if data:
            self.seen += [(name, json.loads(data)) for name, _ in _media(operation["requestBody"])]
        answered = operation["responses"][str(answer.status)]
        self.seen += [(name, answer.json) for name, _ in _media(answered)]
        return answer


class Messages:
    """A whole daily, what an app asks around it, every example, and a later version of each."""

    def __init__(self, site):
        self._site = site
        recorder = _Recorder(site)
        ana = recorder.guest("Zoë 🃏")
        game = ana.play(ana.start_daily())
        self._score = ana.post("/v1/dailies/today/submissions")["result"]["score"]
        self._moves = sum(name == "MoveRequest" for name, _ in recorder.seen)
        _look_around(ana, game)
        examples = [
            (name, example)
            for operation in _operations().values()
            for part in (operation.get("requestBody", {}), *operation["responses"].values())
            for name, example in _media(part)
            if example
        ]
        today = recorder.seen + examples
        later = [(name, _with_new_fields(value)) for name, value in dict(today).items()]
        self._all = [
            *today,
            *later,
            ("EventList", {"events": [{"type": _LATER, "version": 3, _LATER: [1]}]}),
            ("Review", {"hands": [{"number": 4, "points": [5, 0], "par": None}], "lessons": []}),
            ("Problem", dict(today)["Problem"] | {"code": _LATER}),
            ("Game", game | {"status": _LATER, "level": _LATER}),
        ]

    @property
    def lines(self):
        """A model's name, a space and JSON. A program answers each with a line of JSON."""
        return "".join(f"{name} {json.dumps(value)}\n" for name, value in self._all)

    def check(self, output, nulls_emptied=()):
        """Nothing was lost, and the server takes the moves as they were written."""
        moves, emptied = [], set()
        for (name, value), line in zip(self._all, output.splitlines(), strict=True):
            written = json.loads(line)
            assert _meaning(written) == _meaning(value), name
            emptied.update(_emptied(value, written))
            if name == "MoveRequest":
                moves.append(line.encode())
        assert emptied == set(nulls_emptied)
        bea = Remote(self._site).guest()
        path = f"/v1/games/{bea.start_daily()['id']}/moves"
        for move in moves[: self._moves]:
            bea.post(path, data=move)
        assert bea.post("/v1/dailies/today/submissions")["result"]["score"] == self._score


def _look_around(ana, daily):
    casual = ana.play(ana.post("/v1/games", {"ruleset": "partnership"}), moves=3)
    ana.get(f"/v1/games/{casual['id']}/hint")
    ana.move(casual, {"type": "resign"})
    ana.post("/v1/replays?events=true", ana.get(f"/v1/games/{casual['id']}/record"))
    ana.get("/v1/rulesets")
    for path in ("dailies", "dailies/today", "dailies/today/stats", "leaderboards/daily/today"):
        ana.get(f"/v1/{path}")
    for path in ("me", "me/stats", "me/export", "games", f"games/{daily['id']}/events"):
        ana.get(f"/v1/{path}")
    ana.refused(422, "invalid_request", "PATCH", "/v1/me", {"name": "a" * 33})


def _with_new_fields(value):
    if isinstance(value, dict):
        inner = {key: one if key in _MAPS else _with_new_fields(one) for key, one in value.items()}
        return inner | {_LATER: {"any": [1, None]}}
    return list(map(_with_new_fields, value)) if isinstance(value, list) else value


def _emptied(sent, written):
    """The fields that went in as null and came back as an empty list, which means another thing."""
    if isinstance(sent, list) and written:
        for one, back in zip(sent, written, strict=True):
            yield from _emptied(one, back)
    elif isinstance(sent, dict) and written:
        for key, one in sent.items():
            if one is None and written.get(key) == []:
                yield key
            yield from _emptied(one, written.get(key))


def _meaning(value):
    """Without what languages differ in: unknown fields, empty ones, and how a time is spelled."""
    if isinstance(value, dict):
        kept = {key: _meaning(one) for key, one in value.items() if key != _LATER}
        return {key: one for key, one in kept.items() if one not in (None, [], {})}
    if isinstance(value, list):
        return list(map(_meaning, value))
    if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\dT", value):
        # JavaScript keeps only milliseconds.
        return datetime.fromisoformat(value).isoformat(timespec="milliseconds")
    return value
