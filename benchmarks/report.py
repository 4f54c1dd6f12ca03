"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    least: float | None = None
    most: float | None = None

    def __str__(self) -> str:
        verdict = ""
        if self.least is not None:
            verdict = f"target ≥ {self.least:g}: {'met' if self.value >= self.least else 'MISSED'}"
        if self.most is not None:
            verdict = f"target ≤ {self.most:g}: {'met' if self.value <= self.most else 'MISSED'}"
        digits = 0 if self.value >= 100 else 2
        return f"  {self.name:<58}{self.value:>9,.{digits}f}  {verdict}".rstrip()
