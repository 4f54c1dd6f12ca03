"""Why a move is not allowed: a stable code, and a sentence that a player can act on."""

from app.engine.messages import explanation, say
from app.engine.moves import Json


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. It names only what the mover can see."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def message(self) -> str:
        return f"rule.{self.code}"

    @property
    def detail(self) -> str:
        return say(self.message, self.params)

    def __str__(self) -> str:
        return self.detail

    def to_json(self) -> Json:
        return explanation(self.message, self.params)


class PileRefusal(IllegalMove):
    """Why no move takes the pile, in sentences that suit a player who has chosen no cards yet."""

    @property
    def message(self) -> str:
        variant = ".pile" if self.code in ("opening_too_low", "cannot_go_out") else ""
        return f"rule.{self.code}{variant}"
