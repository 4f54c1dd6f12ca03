"""Replaying a record."""
