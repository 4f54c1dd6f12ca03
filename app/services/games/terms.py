"""The terms on which a game is played, and how they are stored."""

from functools import cache
from typing import NamedTuple

import orjson

from app import bots
from app.engine import RULESETS, Ruleset, read_rules
from app.ids import new_secret


def ruleset_columns(ruleset: Ruleset) -> dict[str, object]:
    return {"ruleset": ruleset.name, "rules": stored_rules(ruleset)}


def stored_rules(ruleset: Ruleset) -> str | None:
    house_rules = ruleset.house_rules
    return orjson.dumps(house_rules).decode() if house_rules else None


@cache
def read_ruleset(name: str, rules: str | None) -> Ruleset:
    return read_rules(RULESETS[name], orjson.loads(rules or "{}"))


class Setup(NamedTuple):
    """What is fixed when a game starts."""

    ruleset: Ruleset
    level: str
    target: int
    seed: str
    computer: str

    def __repr__(self) -> str:
        # The seed must not reach a log line.
        return f"<Setup {self.ruleset.name}>"


def casual_setup(
    ruleset: Ruleset,
    level: str,
    target: int | None = None,
    seed: str | None = None,
    computer: str | None = None,
) -> Setup:
    """A `computer` takes the place of the level's newest version."""
    computer = computer or bots.LEVELS[level]
    target = target or ruleset.targets[0]
    return Setup(ruleset, bots.level_of(computer), target, seed or new_secret(), computer)
