"""Signs that a game was not played by a person alone. `docs/running/fair-play.md` explains them."""
