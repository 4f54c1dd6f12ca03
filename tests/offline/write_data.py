"""Prints app/web/offline/data.mjs: all that the port takes from the Python side as it is."""

import json

from app import bots, engine
from app.bots.generation_2.players import shipped
from app.engine.messages import ENGLISH
from app.engine.reading import TARGET_RULE

HEAD = "// Written by `make spec`, since no way to import JSON works everywhere. Do not edit it.\n"


def module():
    values = {
        "RULESETS": {name: ruleset._asdict() for name, ruleset in engine.RULESETS.items()},
        "OPTIONS": [option._asdict() for option in engine.OPTIONS],
        "TARGETS": TARGET_RULE.params,
        "LEVELS": bots.LEVELS,
        "ENGLISH": {key: text for key, text in ENGLISH.items() if _is_said_offline(key)},
        "MEDIUM_2": shipped("medium-2"),
        "HARD_3": shipped("hard-3", "app.bots.generation_3"),
    }
    compact = {name: json.dumps(value, separators=(",", ":")) for name, value in values.items()}
    return HEAD + "".join(f"export const {name} = {text};\n" for name, text in compact.items())


def _is_said_offline(key):
    problems = "problem.game_over", "problem.hints_disabled"
    return key in problems or not key.startswith(("problem.", "lesson.", "flag."))


if __name__ == "__main__":
    print(module(), end="")
