"""The English sentences, from `app/web/messages/en.json`. `say.mjs` beside it does the same.

They are in ICU MessageFormat. The engine takes no library, so this reads the part of that format
which English needs: values, `number`, `select` and `plural`.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any, Self, TypeAlias

from app.engine.cards import JOKER, Card
from app.engine.moves import Json

ENGLISH: dict[str, str] = json.loads(
    (Path(__file__).parents[1] / "web/messages/en.json").read_bytes()
)

_Parts: TypeAlias = list["str | tuple[str, str, dict[str, _Parts]]"]
"""Text, and for each `{…}` its name, its kind and its branches."""


def say(message: str, params: Mapping[str, Any]) -> str:
    """The sentence of that key, with cards and ranks as a player would say them."""
    words = dict(params)
    for name, value in params.items():
        if name in ("card", "top", "thrown", "instead_of"):
            words[name] = card_name(value)
        elif name in ("rank", "held"):
            words[name] = rank_name(value)
        elif name in ("cards", "kept", "wilds"):
            # A take melds the pile's top card too.
            words[name] = cards_in_words(value, params.get("top", "") if name == "cards" else "")
    aside = f" {_format('aside.' + params['aside'], **words)}" if "aside" in params else ""
    return _format(message, **words) + aside


def explanation(message: str, params: Mapping[str, Any]) -> Json:
    """As the API gives it. A key is `KIND.CODE`, or `KIND.CODE.VARIANT` if a code has several."""
    code, detail = message.split(".")[1], say(message, params)
    return {"code": code, "message": message, "detail": detail, "params": dict(params)}


def codes(kind: str) -> list[str]:
    return list(dict.fromkeys(key.split(".")[1] for key in ENGLISH if key.startswith(f"{kind}.")))


class Fault(str):
    """What is wrong with a field. It is text, so that marshmallow carries it to the answer."""

    message: str
    params: Json

    def format(self, *_: object, **__: object) -> Self:
        """marshmallow takes a validator's error for a template, but this one is filled already."""
        return self


def fault(cause: str, path: str = "", **params: int | str) -> Fault:
    """The sentence `field.CAUSE`, without the field's name. `path` leads on inside the field."""
    found = Fault(_format(f"field.{cause}", where=path, **params).removeprefix(": "))
    found.message, found.params = f"field.{cause}", params | ({"path": path} if path else {})
    return found


@cache
def rank_name(rank: str) -> str:
    """The plural that a player would say: "sixes", "kings"."""
    return _format("rank.name", rank=rank)


@cache
def card_name(card: Card) -> str:
    """What a player would say: "king of hearts", "joker"."""
    return _format("card.name", rank=_rank_of(card), suit=_format("suit.name", suit=card[1]))


def cards_in_words(cards: Iterable[Card], top: Card = "") -> str:
    """Such as "two eights, the joker and the pile's eight of hearts"."""
    ranks: dict[str, list[Card]] = {}
    for card in cards:
        ranks.setdefault(_rank_of(card), []).append(card)
    names = [
        say("list.several", {"count": len(alike), "rank": rank})
        if len(alike) > 1
        else say("list.one", {"card": alike[0]})
        for rank, alike in ranks.items()
    ]
    names += [say("list.top", {"top": top})] if top else []
    if len(names) < 2:
        return "".join(names)
    first = reduce(lambda first, then: _format("list.comma", first=first, next=then), names[:-1])
    return _format("list.and", first=first, next=names[-1])


def _rank_of(card: Card) -> str:
    return card if card == JOKER else card[0]


def _format(message: str, /, **values: Any) -> str:
    return _fill(_parsed(message), values)


@cache
def _parsed(message: str) -> _Parts:
    return _parse(iter(re.split("([{}])", ENGLISH[message])))


def _parse(pieces: Iterator[str]) -> _Parts:
    """Up to the brace that closes a branch. The pieces are text and braces in turn."""
    parts: _Parts = [next(pieces)]
    while next(pieces, "}") == "{":
        name, kind, label, *_ = (*map(str.strip, next(pieces).split(",")), "", "")
        branches = {}
        while next(pieces) == "{":
            branches[label] = _parse(pieces)
            label = next(pieces).strip()
        parts += [(name, kind, branches), next(pieces)]
    return parts


def _fill(parts: _Parts, values: Json) -> str:
    return "".join([part if isinstance(part, str) else _value(*part, values) for part in parts])


def _value(name: str, kind: str, branches: dict[str, _Parts], values: Json) -> str:
    value = values[name]
    if kind == "select":
        return _fill(branches.get(value, branches["other"]), values)
    if kind == "plural":
        branch = branches.get(f"={value}") or branches.get("one" if value == 1 else "")
        return _fill(branch or branches["other"], values).replace("#", f"{value:,}")
    return f"{value:,}" if kind == "number" else str(value)
