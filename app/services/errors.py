"""Every way in which the service says no, apart from the rules' own refusals."""

from collections.abc import Mapping
from typing import Self

from app.engine import IllegalMove

PROBLEMS: dict[str, tuple[int, str]] = {
    "bad_request": (400, "The request could not be read as HTTP."),
    "invalid_json": (400, "The body is not valid JSON: {reason}."),
    "unauthorized": (401, "Send a valid token in the header Authorization: Bearer TOKEN."),
    "hints_disabled": (403, "There are no hints in a daily until its day has closed."),
    "identity_required": (403, "Sign in to play the daily. Guests can play casual games."),
    "record_sealed": (403, "This record shows the day's cards, so it opens when the day closes."),
    "not_found": (404, "There is no such {what}."),
    "method_not_allowed": (405, "This route takes only {allowed}."),
    "attempt_spent": (409, "This account has already used its attempt at the daily of {date}."),
    "daily_closed": (409, "The daily of {date} takes no more ranked play. Try today's."),
    "daily_not_closed": (409, "The daily of {date} can be practised once it has closed."),
    "game_damaged": (409, "The stored moves of this game do not replay. Tell the operator."),
    "game_not_over": (409, "There is no finished game here yet. Play it to its end first."),
    "game_over": (409, "This game is over. Start a new one to play on."),
    "log_diverges": (409, "These moves do not begin with the {played} that you have played."),
    "not_ranked": (409, "You have no ranked result here."),
    "stale_version": (409, "The game is at version {version}. Load it and choose your move again."),
    "too_many_games": (409, "You have {limit} unfinished games. Finish or resign one first."),
    "too_large": (413, "A body may hold at most {limit} bytes."),
    "unsupported_media_type": (415, "Send the body with Content-Type: application/json."),
    "invalid_id_token": (422, "The sign-in was not accepted. {reason}"),
    "invalid_link_code": (422, "This code is unknown, used or expired. Ask for a new one."),
    "invalid_request": (422, "{field}: {reason}"),
    "name_rejected": (422, "That name is not allowed here. Choose another."),
    "score_mismatch": (422, "The moves score {score}, not {claimed}. The true score is ranked."),
    "rate_limited": (429, "Too many requests. Try again in {seconds} seconds."),
    "internal_error": (500, "The service made a mistake. Nothing was lost; please report it."),
    "unavailable": (503, "{what} is not available just now. Try again in a moment."),
}


class Problem(Exception):
    """A refusal: `params` are the values in `detail`, and `members` stand beside them."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.status, sentence = PROBLEMS[code]
        self.detail = sentence.format_map(params)
        self.params = params
        self.members: dict[str, object] = {}

    def adding(self, **members: object) -> Self:
        self.members.update(members)
        return self

    def with_status(self, status: int) -> Self:
        self.status = status
        return self

    def __str__(self) -> str:
        return self.detail


def illegal(refusal: IllegalMove) -> Problem:
    """A refusal by the rules, under the rule's own code."""
    problem = Problem("invalid_request", field="move", reason="")
    problem.code, problem.detail, problem.params = refusal.code, refusal.detail, refusal.params
    return problem


def invalid(errors: Mapping[str, list[str]]) -> Problem:
    """Malformed input, by field."""
    field, reasons = next(iter(errors.items()))
    return Problem("invalid_request", field=field, reason=reasons[0]).adding(errors=errors)
