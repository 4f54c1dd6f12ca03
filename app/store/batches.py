"""Splitting a list of values that is too long for one statement."""

from collections.abc import Sequence

_MOST_VALUES = 900
"""SQLite before 3.32 takes 999 in a statement."""


def batches(values: Sequence[str]) -> list[Sequence[str]]:
    return [values[start : start + _MOST_VALUES] for start in range(0, len(values), _MOST_VALUES)]
