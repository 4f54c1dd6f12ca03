"""Canasta Daily: a referee, computer players and leaderboards for Classic Canasta."""

__version__ = "1.3.0"
