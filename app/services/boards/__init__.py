"""Boards: ranked entries under a name. What earns an entry is for a contest to say."""
