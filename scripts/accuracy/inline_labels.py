"""Cases whose labels stand in the report: {{pe_ratio|28.3}}, {{=|18}} if derived, {{?|40}} if unsure."""
import re
from pathlib import Path

from .case import Case, CaseError, Label
from .numerals import find_numerals, read_numeral
from .spans import Span

REPORT_NAMES = ("report.md", "report.html")
DATA_SUFFIXES = (".json", ".csv", ".tsv")
DERIVED, UNSURE = "=", "?"
LABEL = re.compile(rb"\{\{([^{}|\n]+)\|([^{}|\n]+)\}\}")
UNSEEN = re.compile(r"<(style|script)\b.*?</\1>|<[/!a-zA-Z][^<>]*>|&#\w+;|\]\([^)]*\)", re.DOTALL)


def find_report(folder: Path) -> Path | None:
    return next((folder / name for name in REPORT_NAMES if (folder / name).is_file()), None)


def strip_labels(source: bytes) -> tuple[bytes, list[tuple[str, Span]]]:
    """The report as a reader has it, and each label's name and place in that."""
    first, *rest = LABEL.split(source)
    report, places = first, []
    for name, numeral, following in zip(rest[0::3], rest[1::3], rest[2::3]):
        places.append((name.decode(), Span(len(report), len(report) + len(numeral))))
        report += numeral + following
    return report, places


def read_inline_case(path: Path) -> Case:
    report, places = strip_labels(path.read_bytes())
    if broken := re.search(rb"\{\{.{0,30}|.{0,30}\|[0-9.,]+\}\}", report):
        raise CaseError(f"{path}: a label is not {{{{fact|numeral}}}}: {broken[0].decode(errors='ignore')}")
    try:
        labels = tuple(Label(span, read_numeral(span.within(report).decode()), name)
                       for name, span in places if name not in (DERIVED, UNSURE))
    except ValueError as error:
        raise CaseError(f"{path}: {error}; leave signs and units outside the label") from error
    data = tuple(sorted(file for file in path.parent.iterdir() if file.suffix in DATA_SUFFIXES))
    if not labels or not data:
        raise CaseError(f"{path}: a case needs labels, and a data file beside the report")
    return Case(
        name=path.parent.name,
        report_name=path.name,
        report=report,
        data=data,
        labels=labels,
        derived=tuple(span for name, span in places if name == DERIVED),
        unsure=tuple(span for name, span in places if name == UNSURE),
        numeral_count=len(find_numerals(UNSEEN.sub(" ", report.decode(errors="replace")))),
    )
