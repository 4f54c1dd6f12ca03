"""House rules and a game's terms, as they are sent and as they are shown."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from app import bots
from app.api.http import fields as f
from app.engine import OPTIONS, RULESETS, TARGETS, TWO_PLAYER, Json, Malformed, Ruleset, read_rules
from app.engine.reading import TARGET_RULE
from app.services.games.terms import Terms


def _options(*, required: bool) -> dict[str, fields.Field[Any]]:
    options: dict[str, fields.Field[Any]] = {}
    for name, numbers, rulesets in OPTIONS:
        about = "" if len(rulesets) == len(RULESETS) else f"Only for `{'`, `'.join(rulesets)}`."
        kind = fields.Integer if numbers else fields.Boolean
        options[name] = kind(
            required=required,
            allow_none=not required,
            validate=f.among(numbers) if numbers and not required else None,
            metadata=f.described(about, getattr(TWO_PLAYER, name)),
        )
    return options


Rules = Schema.from_dict(_options(required=True), name="Rules")
RulesInput = Schema.from_dict(_options(required=False), name="RulesInput")


def all_rules() -> fields.Nested:
    return f.one(Rules, "Every option. It can be sent back as it is.")


class _SentRules(fields.Nested):
    """Left as it was sent, for the engine to read once the ruleset is known."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


class GivenTerms(Schema):
    ruleset = f.given_text("Default `two_player`.", "two_player", validate=f.among(RULESETS))
    rules = _SentRules(RulesInput, metadata=f.described("House rules. Defaults by ruleset."))
    level = f.given_text("Default `medium`.", "medium", validate=f.among(bots.LEVELS))
    target = fields.Integer(
        strict=True,
        validate=validate.OneOf(TARGETS, error=TARGET_RULE),
        metadata=f.described("Default by ruleset.", 3000),
    )


class GameTerms(GivenTerms):
    @post_load
    def complete(self, given: Json, **_: Any) -> Json:
        """The four fields become one value, `terms`, with their defaults."""
        try:
            ruleset = RULESETS[given.pop("ruleset", TWO_PLAYER.name)]
            ruleset = read_rules(ruleset, given.pop("rules", {}))
        except Malformed as error:
            raise ValidationError(error.fault, "rules") from None
        level, target = given.pop("level", "medium"), given.pop("target", None)
        terms = Terms.chosen(ruleset, level, target, given.pop("computer", None))
        return {**given, "terms": terms}


class ShownTerms(Schema):
    ruleset = f.word(RULESETS)
    rules = all_rules()
    level = f.word(bots.LEVELS, "Of the computer.")
    target = f.integer(3000)


def terms_json(terms: Terms) -> Json:
    return {**ruleset_json(terms.ruleset), "level": terms.level, "target": terms.target}


def ruleset_json(ruleset: Ruleset) -> Json:
    return {"ruleset": ruleset.name, "rules": ruleset.rules}
