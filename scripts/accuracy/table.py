"""The lines of the table of scores."""
from collections import Counter

from .tally import MEASURES, Measure

SIZES = ("numerals", "planted")
COLUMNS = (*SIZES, *(measure.name for measure in MEASURES))


def show(measure: Measure, counts: Counter[str]) -> str:
    value = measure.of(counts)
    if value is None:
        return "-"
    if measure.out_of is None:
        return f"{value:.0f}"
    return f"{value:.1f}%" if measure.per == 100 else f"{counts[measure.name]} ({value:.1f})"


def line(name: str, name_width: int, cells: tuple[str, ...]) -> str:
    return name.ljust(name_width) + "".join(cell.rjust(len(head) + 2) for cell, head in zip(cells, COLUMNS))


def header(name_width: int) -> str:
    return line("case", name_width, COLUMNS)


def row(name: str, name_width: int, counts: Counter[str]) -> str:
    sizes = (f"{counts[size]:,}" if counts[size] else "-" for size in SIZES)
    return line(name, name_width, (*sizes, *(show(measure, counts) for measure in MEASURES)))
