"""What the product does: players, games, dailies and leaderboards. Nothing here knows HTTP."""
