"""Pools and seeks."""
