"""Leagues: a family, a club or an office, with the daily's boards among its members."""
