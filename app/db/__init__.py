"""Connections, locks, the schema and the migration runner. Each feature has its own queries."""
