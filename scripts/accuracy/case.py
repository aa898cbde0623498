"""A report, its data, and the right answers about its numerals."""
from dataclasses import dataclass
from pathlib import Path

from .numerals import Numeral
from .spans import Span


class CaseError(Exception):
    """A case cannot be read. The message names the file and the cause."""


@dataclass(frozen=True)
class Label:
    """A numeral that states a fact of the data. Mentions of one fact have the same `fact`."""

    span: Span
    numeral: Numeral
    fact: str


@dataclass(frozen=True)
class Case:
    """`name` starts with the author or style. `derived` numerals follow from the data; `unsure` ones count
    neither way. Any other numeral is right, and about something that the data does not have."""

    name: str
    report_name: str
    report: bytes
    data: tuple[Path, ...]
    labels: tuple[Label, ...]
    derived: tuple[Span, ...]
    unsure: tuple[Span, ...]
    numeral_count: int
