"""What a service says about a day or a round. Only its shape is checked; new fields are ignored."""

import datetime as dt
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import urlencode

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from app.audit.client import CannotCheck, PublicApi
from app.engine import Json
from app.engine.reading import SEED_PATTERN
from app.ids import ID_PATTERN

PAGE_SIZE = 100
MOST_PLAYERS = 10_000_000
_MOST_LATECOMERS = 1000
"""How far a board may outgrow its first total while it is read, as when bans are lifted."""

Progress = Callable[[str, int, int], None]
"""Hears what is being counted, how many are done and how many there are."""


class Subject(NamedTuple):
    """What is audited: a day, or else a round of this tournament."""

    when: str
    """A date or `today`; a round's number or `current`."""
    tournament_id: str | None = None

    @property
    def noun(self) -> str:
        return "round" if self.tournament_id else "day"

    @property
    def path(self) -> str:
        where = f"tournaments/{self.tournament_id}/rounds" if self.tournament_id else "dailies"
        return f"/v1/{where}/{self.when}"

    @property
    def board_path(self) -> str:
        where = f"tournaments/{self.tournament_id}" if self.tournament_id else "daily"
        return f"/v1/leaderboards/{where}/{self.when}"

    def __str__(self) -> str:
        return f"{self.tournament_id}/{self.when}" if self.tournament_id else self.when


class Round(NamedTuple):
    subject: Subject
    status: str
    ruleset: str
    target: int
    computer: str
    deals: str
    closes_at: dt.datetime
    seed_sha256: str
    seed: str | None
    players: int
    rules: Json | None = None
    """A round's. A day has the standard ones."""

    @property
    def noun(self) -> str:
        return self.subject.noun


class Entry(NamedTuple):
    player_id: str
    name: str
    rank: int
    score: int
    games: int
    wins: int
    game_id: str | None
    achieved_at: dt.datetime

    def __str__(self) -> str:
        return f"Game {self.game_id} of {self.name}"


class Stats(NamedTuple):
    players: int
    win_rate: float | None
    median: float | None
    best: int | None
    histogram: list[tuple[int, int, int]]


class PublishedBoard(NamedTuple):
    """One pass over a round's board and figures. It takes many requests, so it is no snapshot."""

    entries: list[Entry]
    totals: set[int]
    """Every `total` that a page gave."""
    round: Round
    stats: Stats


def _object(shape: dict[str, Any]) -> Schema:
    return Schema.from_dict(shape)(unknown=EXCLUDE)


def _number(*, null: bool = False) -> fields.Integer:
    limits = validate.Range(-(2**53), 2**53)
    return fields.Integer(required=True, strict=True, allow_none=null, validate=limits)


def _text(pattern: str = SEED_PATTERN, *, null: bool = False) -> fields.String:
    return fields.String(required=True, allow_none=null, validate=validate.Regexp(pattern + r"\Z"))


def _many(shape: dict[str, Any]) -> fields.Field[Any]:
    return fields.List(fields.Nested(_object(shape)), required=True)


_TERMS = {
    **{name: _text() for name in ("status", "ruleset", "computer", "deals", "seed_sha256")},
    **{name: _number() for name in ("target", "players")},
    "closes_at": fields.AwareDateTime(required=True),
    "seed": _text(null=True),
}
_DAY = _object({**_TERMS, "date": fields.Date(required=True)})
_ROUND = _object({**_TERMS, "number": _number(), "rules": fields.Dict(required=True)})
_PLAYER = _object({"id": _text(ID_PATTERN), "name": fields.String(required=True)})
_PAGE = _object(
    {
        "total": fields.Integer(
            required=True, strict=True, validate=validate.Range(0, MOST_PLAYERS)
        ),
        "next_cursor": _text("[ -~]{1,1000}", null=True),
        "entries": _many(
            {
                **{name: _number() for name in ("rank", "score", "games", "wins")},
                "player": fields.Nested(_PLAYER, required=True),
                "game_id": _text(ID_PATTERN, null=True),
                "achieved_at": fields.AwareDateTime(required=True),
            }
        ),
    }
)
_STATS = _object(
    {
        **{name: fields.Float(required=True, allow_none=True) for name in ("win_rate", "median")},
        "players": _number(),
        "best": _number(null=True),
        "histogram": _many({name: _number() for name in ("from", "to", "count")}),
    }
)


def read_round(api: PublicApi, asked: Subject) -> Round:
    """Its own `subject` has the date or the number that `today` or `current` stands for."""
    said = _read(api, asked.path, _ROUND if asked.tournament_id else _DAY)
    subject = asked._replace(when=str(said.pop("number" if asked.tournament_id else "date")))
    if asked.when not in ("today", "current", subject.when):
        raise CannotCheck(f"Asked for {asked}, the service answered about {subject}.")
    return Round(subject, **said)


def read_board(api: PublicApi, subject: Subject, progress: Progress) -> PublishedBoard:
    entries: list[Entry] = []
    totals: list[int] = []
    cursors: set[str] = set()
    query: dict[str, int | str] = {"limit": PAGE_SIZE}
    while True:
        page = _read(api, f"{subject.board_path}?{urlencode(query)}", _PAGE)
        totals.append(page["total"])
        for entry in page["entries"]:
            player = entry.pop("player")
            entries.append(Entry(player["id"], player["name"][:100], **entry))
        progress("entries", len(entries), page["total"])
        if (cursor := page["next_cursor"]) is None:
            break
        if cursor in cursors or not page["entries"] or len(entries) > totals[0] + _MOST_LATECOMERS:
            raise CannotCheck("The board's pages do not come to an end.")
        cursors.add(cursor)
        query["cursor"] = cursor

    stats = _read(api, f"{subject.path}/stats", _STATS)
    stats["histogram"] = [(bar["from"], bar["to"], bar["count"]) for bar in stats["histogram"]]
    return PublishedBoard(entries, set(totals), read_round(api, subject), Stats(**stats))


def _read(api: PublicApi, path: str, schema: Schema) -> Any:
    try:
        return schema.load(api.get(path))
    except ValidationError as error:
        where, why = [], error.messages
        while isinstance(why, dict):
            name, why = next(iter(why.items()))
            where.append(str(name))
        field = ".".join(where).removesuffix("._schema")
        raise CannotCheck(f"GET {path} answered a malformed `{field}`: {why[0]}") from None
