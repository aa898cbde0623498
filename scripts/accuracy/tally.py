"""What is counted, and the measures worked out from the counts."""
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    name: str
    meaning: str
    higher_is_better: bool
    out_of: str | None = None
    per: int = 100

    def of(self, counts: Counter[str]) -> float | None:
        """None if there was nothing to measure."""
        if self.out_of is None:
            return counts[self.name]
        return self.per * counts[self.name] / counts[self.out_of] if counts[self.out_of] else None


MEASURES = (
    Measure("caught", "percent of planted errors reported at their place", True, "planted"),
    Measure("repaired", "percent of planted errors that a safe fix undoes", True, "planted"),
    Measure("backed", "percent of labelled and derived numerals that `claims` calls right", True, "right"),
    Measure("ticked", "percent of planted errors that are missed and called right", False, "planted"),
    Measure("false alarms", "findings in the untouched reports, per 1,000 numerals", False, "numerals", 1000),
    Measure("wrong fixes", "safe fixes that do anything but undo a planted error", False),
)


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.counts_by_kind: dict[str, Counter[str]] = {}
        self.details: list[str] = []
        self.refusal: str | None = None

    def count_error(self, kind: str, outcome: str) -> None:
        self.counts[outcome] += 1
        self.counts_by_kind.setdefault(kind, Counter())[outcome] += 1


def total(tallies: Iterable[Tally]) -> Tally:
    result = Tally()
    for tally in tallies:
        result.counts.update(tally.counts)
        for kind, counts in tally.counts_by_kind.items():
            result.counts_by_kind.setdefault(kind, Counter()).update(counts)
    return result
