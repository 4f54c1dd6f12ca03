"""Players: accounts, names and signing in."""
