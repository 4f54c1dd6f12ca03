"""Tables, connections, queries and migrations, for SQLite and PostgreSQL alike."""
