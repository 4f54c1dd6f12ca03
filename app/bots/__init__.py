"""The computer players, hints and par. `docs/frontend/computer.md` says how they play."""

from app.bots.computers import (
    ADVISERS,
    COMPUTERS,
    DAILY_COMPUTER,
    DAILY_COMPUTERS,
    LEVELS,
    computer_move,
    hint,
    level_of,
    par,
)
from app.bots.reasons import Hint, Reason

__all__ = [
    "ADVISERS", "COMPUTERS", "DAILY_COMPUTER", "DAILY_COMPUTERS", "LEVELS", "Hint", "Reason",
    "computer_move", "hint", "level_of", "par",
]  # fmt: skip
