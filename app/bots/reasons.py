"""Why a move was chosen. The rule that picks a move names its reason, so none is a guess."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.engine import Json, Move
from app.engine.messages import explanation, say


class Aside(NamedTuple):
    """A second sentence, for when the advice leaves a tempting move unplayed."""

    code: str
    held: str = ""
    """The rank that is held back."""


class Reason(NamedTuple):
    code: str
    params: Mapping[str, Any]

    @property
    def detail(self) -> str:
        """The sentence for the player."""
        return say(f"hint.{self.code}", self.params)

    def to_json(self) -> Json:
        return explanation(f"hint.{self.code}", self.params)


class Hint(NamedTuple):
    """A move, and the reason for which it was chosen."""

    move: Move
    reason: Reason

    def noting(self, aside: Aside | None) -> "Hint":
        """With this aside, in place of any that it had."""
        if aside is None:
            return self
        given = self.reason.params
        params = {name: given[name] for name in given if name not in ("held", "kept")}
        params |= {"aside": aside.code} | ({"held": aside.held} if aside.held else {})
        return because(self.move, self.reason.code, **params)


def because(move: Move, code: str, **params: object) -> Hint:
    return Hint(move, Reason(code, params))
