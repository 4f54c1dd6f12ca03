"""Canasta Daily: a referee, computer players and leaderboards for Classic Canasta."""
