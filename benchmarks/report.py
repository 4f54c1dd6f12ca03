"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    least: float | None = None
    most: float | None = None
    remark: str = ""

    def __str__(self) -> str:
        least, most = self.least, self.most
        bounds = [f"{sign} {at:g}" for sign, at in (("≥", least), ("≤", most)) if at is not None]
        is_met = (least is None or self.value >= least) and (most is None or self.value <= most)
        verdict = f"target {', '.join(bounds)}: {'met' if is_met else 'MISSED'}" if bounds else ""
        notes = "; ".join(filter(None, [self.remark, verdict]))
        digits = 0 if self.value >= 100 else 2
        return f"  {self.name:<58}{self.value:>9,.{digits}f}  {notes}".rstrip()
