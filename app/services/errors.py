"""Every way in which a service says no. The API gives each code its status."""

from collections.abc import Mapping
from typing import Self

from app.engine import IllegalMove

SENTENCES = {
    "unauthorized": "Send a valid token in the header Authorization: Bearer TOKEN.",
    "forbidden": "This key lacks the scope {scope}.",
    "hints_disabled": "There are no hints at a table, or while a game's contest is open.",
    "identity_required": "Sign in to play the daily. Guests can play casual games.",
    "record_sealed": "This record shows the cards, so it opens when its contest closes.",
    "not_found": "There is no such {what}.",
    "attempt_spent": "This account has already used its attempt at the daily of {date}.",
    "challenge_closed": "This challenge has closed. Start a new one.",
    "client_too_old": "This game has a rule that your app cannot play yet. Update the app to join.",
    "daily_closed": "The daily of {date} takes no more ranked play. Try today's.",
    "daily_not_closed": "The daily of {date} can be practised once it has closed.",
    "day_begun": "Someone has begun today's daily. Move the clock to tomorrow, and deal that.",
    "game_damaged": "The stored moves of this game do not replay. Tell the operator.",
    "game_not_over": "There is no finished game here yet. Play it to its end first.",
    "game_over": "This game is over. Start a new one to play on.",
    "group_full": "There is room for {limit} players here, and every place is taken.",
    "log_diverges": "These moves do not begin with the {played} that you have played.",
    "not_ranked": "You have no ranked result here.",
    "not_owner": "Only the player who leads this {what} can do that.",
    "partner_plays_on": "You cannot resign for your partner too. Leave the table instead.",
    "round_closed": "Round {round} of this tournament takes no more attempts.",
    "seat_taken": "Someone sits there. Pick a free seat, or ask the host to swap you.",
    "table_started": "The cards have been dealt at this table.",
    "still_playing": "Someone is still playing. Wait until their game is over or time is up.",
    "stale_version": "The game is at version {version}. Load it and choose your move again.",
    "too_many_games": "You have {limit} unfinished games. Finish or resign one first.",
    "too_many_challenges": "You are in {limit} open challenges. Wait for one to close.",
    "too_many_tables": "You sit at {limit} unfinished tables. Finish or leave one first.",
    "too_many_leagues": "You are in {limit} leagues. Leave one first.",
    "too_many_tournaments": "{limit} tournaments are running. End one first.",
    "id_taken": "There is a tournament {id} already, and an id is never used again.",
    "invalid_invite": "This invitation is unknown or has been replaced. Ask for a new one.",
    "invalid_recovery_code": "This recovery code is unknown or has been replaced.",
    "invalid_id_token": "The sign-in was not accepted. {reason}",
    "invalid_link_code": "This code is unknown, used or expired. Ask for a new one.",
    "invalid_request": "{field}: {reason}",
    "name_rejected": "That name is not allowed here. Choose another.",
    "score_mismatch": "The moves score {score}, not {claimed}. The true score is ranked.",
    "unavailable": "{what} is not available just now. Try again in a moment.",
}


class Problem(Exception):
    """A refusal. Its text is a sentence with `params` in it, and `members` are extra fields."""

    sentences = SENTENCES

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params = params
        self.members: dict[str, object] = {}

    def adding(self, **members: object) -> Self:
        self.members.update(members)
        return self

    def __str__(self) -> str:
        return self.sentences[self.code].format_map(self.params)


class BrokenRule(Problem):
    """A refusal by the rules of the game, under the rule's own code."""

    def __init__(self, refusal: IllegalMove) -> None:
        super().__init__(refusal.code, **refusal.params)
        self._refusal = refusal

    def __str__(self) -> str:
        return self._refusal.detail


class Held(Problem):
    """The `not_ranked` of a held result. It says that the result is held, but not why."""

    def __str__(self) -> str:
        return "Your result is saved. It is held for a check before it can go on the boards."


class RoundRefusal(Problem):
    """Why no attempt can begin at a tournament's round."""

    sentences = {  # noqa: RUF012
        **SENTENCES,
        "identity_required": "Sign in to play in this tournament.",
        "attempt_spent": "This account has already used its attempt at round {round}.",
    }


class InvalidText(Problem):
    """Something that a player typed cannot be used. Its sentence, for them, names no field."""

    def __init__(self, field: str, reason: str, **params: int | str) -> None:
        super().__init__("invalid_request", field=field, reason=reason, **params)
        self.adding(errors={field: [reason]})

    def __str__(self) -> str:
        return str(self.params["reason"])


def invalid(errors: Mapping[str, list[str]]) -> Problem:
    """Malformed input, by field."""
    field, reasons = next(iter(errors.items()))
    return Problem("invalid_request", field=field, reason=reasons[0]).adding(errors=errors)
