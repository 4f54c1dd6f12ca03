"""Every way in which a service says no. The API gives each code its status."""

from collections.abc import Mapping
from typing import Self

from app.engine import IllegalMove
from app.engine.messages import Fault, say


class Problem(Exception):
    """A refusal. `key` is its code, or `CODE.VARIANT` where a code has several sentences.

    The sentence is `problem.KEY` in `app/web/messages/`, and `members` are extra fields.
    """

    def __init__(self, key: str, **params: int | str) -> None:
        super().__init__(key)
        self.code = key.partition(".")[0]
        self.message = f"problem.{key}"
        self.params = params
        self.members: dict[str, object] = {}

    def adding(self, **members: object) -> Self:
        self.members.update(members)
        return self

    def __str__(self) -> str:
        return say(self.message, self.params)


class BrokenRule(Problem):
    """A refusal by the rules of the game, under the rule's own code."""

    def __init__(self, refusal: IllegalMove) -> None:
        super().__init__(refusal.code, **refusal.params)
        self.message = refusal.message


def invalid(errors: Mapping[str, list[str]]) -> Problem:
    """Malformed input, by field. Make each text with `fault`, or it cannot be translated."""
    field, (reason, *_) = next(iter(errors.items()))
    problem = Problem("invalid_request", field=field, reason=reason)
    if isinstance(reason, Fault):
        where = f"{field}: {reason.params['path']}" if "path" in reason.params else field
        problem.message = reason.message
        problem.params |= {"where": where, **reason.params}
    return problem.adding(errors=errors)
