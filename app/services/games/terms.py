"""The terms on which a game is played. Games, tables, challenges and rounds all store them."""

from functools import cache
from typing import Any, NamedTuple, TypeVar

import orjson

from app import bots
from app.engine import RULESETS, Ruleset, read_rules

_Stored = TypeVar("_Stored", bound=NamedTuple)


class Terms(NamedTuple):
    ruleset: Ruleset
    """With its house rules."""
    level: str
    target: int
    computer: str

    @classmethod
    def chosen(
        cls, ruleset: Ruleset, level: str, target: int | None = None, computer: str | None = None
    ) -> "Terms":
        """A `computer` takes the place of the level's newest version."""
        computer = computer or bots.LEVELS[level]
        return cls(ruleset, bots.level_of(computer), target or ruleset.targets[0], computer)

    def renewed(self) -> "Terms":
        """For a rematch, which is against the level's newest version."""
        return self.chosen(self.ruleset, self.level, self.target)

    def columns(self) -> dict[str, object]:
        house_rules = self.ruleset.house_rules
        rules = orjson.dumps(house_rules).decode() if house_rules else None
        return {**self._asdict(), "ruleset": self.ruleset.name, "rules": rules}


def terms_in(row: Any) -> Terms:
    return Terms(read_ruleset(row.ruleset, row.rules), row.level, row.target, row.computer)


@cache
def read_ruleset(name: str, rules: str | None) -> Ruleset:
    return read_rules(RULESETS[name], orjson.loads(rules or "{}"))


def as_row(value: Any) -> dict[str, object]:
    """Of a value whose other fields than `terms` are each a column."""
    fields: dict[str, Any] = value._asdict()
    return {**fields.pop("terms").columns(), **fields}


def from_row(kind: type[_Stored], row: Any) -> _Stored:
    return kind._make(
        terms_in(row) if one == "terms" else getattr(row, one) for one in kind._fields
    )
