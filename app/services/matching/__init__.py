"""Playing strangers: seeks, the tables that they are matched at, and ratings."""
