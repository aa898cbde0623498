"""Cases whose report is kept as published, with its labels listed by byte offset in labels.json."""
import json
from pathlib import Path
from typing import Any

from .case import Case, CaseError, Label
from .numerals import read_numeral
from .spans import Span

LIST_NAME = "labels.json"


def locate(entry: dict[str, Any], report: bytes) -> Span:
    span = Span(entry["start"], entry["end"])
    if span.within(report) != entry["text"].encode():
        raise ValueError(f"the report does not have '{entry['text']}' at byte {span.start}")
    return span


def read_label(entry: dict[str, Any], report: bytes) -> Label:
    fact = f"{entry['entity']}:{entry['metric']}" if entry.get("entity") else entry["metric"]
    return Label(locate(entry, report), read_numeral(entry["text"]), fact)


def read_listed_case(path: Path) -> Case:
    try:
        listed = json.loads(path.read_bytes())
        report = (path.parent / listed["report"]).read_bytes()
        faulty = [place for fault in listed.get("faults", []) for place in fault["places"]]
        return Case(
            name=path.parent.name,
            report_name=Path(listed["report"]).name,
            report=report,
            data=tuple(path.parent / name for name in listed["data"]),
            labels=tuple(read_label(entry, report) for entry in listed["claims"]),
            derived=tuple(locate(entry, report) for entry in listed.get("derived", [])),
            unsure=tuple(locate(entry, report) for entry in listed.get("unsure", []) + faulty),
            numeral_count=listed["numerals"],
        )
    except KeyError as error:
        raise CaseError(f"{path}: the field {error} is missing") from error
    except (OSError, TypeError, ValueError) as error:
        raise CaseError(f"{path}: {error}") from error
